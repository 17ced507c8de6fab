"""Pages that one player keeps from the others."""

from sudoku_table._pages.page import Box, Page, PrintedGrid, Words
from sudoku_table._pages.puzzles import place_of, titled_board
from sudoku_table._rules.deal_rules import Handout
from sudoku_table._text import isolated, sentences, tr

_PLACE = place_of(0, 1)
_BELOW = Box(_PLACE.left, _PLACE.top + _PLACE.height + 4, _PLACE.width, 22)


def handout_page(handout: Handout, name: str) -> Page:
    board = PrintedGrid(_PLACE, handout.grid, ringed=handout.ringed, faces=handout.faces)
    advice = sentences(handout.advice, tr("Keep this page to yourself."))
    return Page(
        (
            *titled_board(board, tr("For {name}", name=isolated(name)), 10),
            Words(_BELOW, advice, 6, wrapped=True),
        )
    )
