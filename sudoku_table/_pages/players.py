"""Pages that one player keeps from the others."""

from collections.abc import Sequence

from sudoku_table._pages.page import Board, Box, Page, Words
from sudoku_table._pages.puzzles import place_of, titled_board
from sudoku_table._rules.faces import Faces
from sudoku_table._sudoku.card import Card
from sudoku_table._sudoku.grid import CELLS, Grid
from sudoku_table._text import isolated, sentences, tr

_PLACE = place_of(0, 1)
_BELOW = Box(_PLACE.left, _PLACE.top + _PLACE.height + 4, _PLACE.width, 22)


def handicap_pages(card: Card, name: str) -> list[Page]:
    extras = tuple(cell for cell in CELLS if card.easy[cell] and not card.medium[cell])
    which = (
        tr("This is the EASY half of card {number}.", number=card.number)
        if card.number
        else tr("This is the EASY half of the card.")
    )
    advice = sentences(
        which, tr("The ringed numbers are not on the board: they are yours to play.")
    )
    return [_private_page(Board(_PLACE, card.easy, ringed=extras), name, advice)]


def sheet_pages(names: Sequence[str], sheets: Sequence[Grid], faces: Faces) -> list[Page]:
    scoring = (
        tr("Each cell where the board ends with the same number is a point for you.")
        if faces is Faces.NUMBERS
        else tr("Each cell where the board ends with the same colour is a point for you.")
    )
    advice = sentences(tr("This is your hidden grid."), scoring)
    return [
        _private_page(Board(_PLACE, sheet, faces=faces), name, advice)
        for name, sheet in zip(names, sheets, strict=True)
    ]


def _private_page(board: Board, name: str, advice: str) -> Page:
    advice = sentences(advice, tr("Keep this page to yourself."))
    return Page(
        (
            *titled_board(board, tr("For {name}", name=isolated(name)), 10),
            Words(_BELOW, advice, 6, wrapped=True),
        )
    )
