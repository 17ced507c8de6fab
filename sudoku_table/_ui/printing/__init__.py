"""Pages for paper: vectors, black on white whatever the look of the window."""

from sudoku_table._ui.printing.card import card_pages
from sudoku_table._ui.printing.output import Paper, print_pages, usual_paper, write_pdf
from sudoku_table._ui.printing.page import Page
from sudoku_table._ui.printing.painting import paint_page
from sudoku_table._ui.printing.players import handicap_pages, sheet_pages
from sudoku_table._ui.printing.puzzles import PerPage, PrintedPuzzle, booklet_pages, puzzle_pages

__all__ = [
    "Page",
    "Paper",
    "PerPage",
    "PrintedPuzzle",
    "booklet_pages",
    "card_pages",
    "handicap_pages",
    "paint_page",
    "print_pages",
    "puzzle_pages",
    "sheet_pages",
    "usual_paper",
    "write_pdf",
]
