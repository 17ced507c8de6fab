"""Pages of puzzles, their solutions, and a player's own secret grid."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._pages.page import HEIGHT, WIDTH, Box, Mark, Page, PrintedGrid, Words
from sudoku_table._rules.deal_rules import Handout
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.notes import Notes
from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grid import Geometry, Grid
from sudoku_table._sudoku.levels import Level
from sudoku_table._text import isolated, sentences, tr

PerPage = Literal[1, 2, 4, 6]


class PrintedPuzzle(Struct, frozen=True):
    """A puzzle to print. Only a booklet prints its `solution`."""

    starters: Grid
    title: str = ""
    entries: Grid = ()
    notes: Notes = ()
    solution: Grid | None = None
    faces: Faces = Faces.NUMBERS


class _Layout(NamedTuple):
    columns: int
    side: float
    title_size: float


_LAYOUTS = {
    1: _Layout(1, WIDTH - 2, 10),
    2: _Layout(1, 111, 6.5),
    4: _Layout(2, 89, 5.5),
    6: _Layout(2, 72, 4.6),
}
_FOOTER = Box(0, HEIGHT - 7, WIDTH, 7)


def puzzle_pages(puzzles: Sequence[PrintedPuzzle], per_page: PerPage = 1) -> list[Page]:
    return with_footers(laid_out(puzzles, per_page, solved=False))


def booklet_pages(
    puzzles: Sequence[PrintedPuzzle], per_page: PerPage = 1, first: int = 1
) -> list[Page]:
    """Pages of numbered puzzles, and then of their solutions, which are smaller."""
    pairs, several = list(enumerate(puzzles, first)), len(puzzles) > 1 or first > 1
    front = [
        _retitled(puzzle, tr("Puzzle {number}", number=number) if several else "")
        for number, puzzle in pairs
    ]
    back = [
        _retitled(puzzle, tr("Solution {number}", number=number) if several else tr("Solution"))
        for number, puzzle in pairs
        if puzzle.solution
    ]
    smaller: PerPage = 6 if per_page > 1 else 4 if len(back) > 2 else 2 if len(back) > 1 else 1
    return with_footers(
        laid_out(front, per_page, solved=False) + laid_out(back, smaller, solved=True)
    )


def titled_board(board: PrintedGrid, title: str, size: float) -> tuple[Mark, ...]:
    left, top, width, _ = board.box
    return Words(Box(left, top - 1.7 * size, width, 1.5 * size), title, size, bold=True), board


def place_of(index: int, per_page: PerPage) -> Box:
    """Where a board goes, with room for its title above it."""
    columns, side, title_size = _LAYOUTS[per_page]
    row, column = divmod(index, columns)
    height = _FOOTER.top / (per_page // columns)
    gap = min(16, WIDTH - 2 - columns * side)
    left = (WIDTH - columns * side - (columns - 1) * gap) / 2 + column * (side + gap)
    return Box(left, row * height + (height - side + 1.7 * title_size) / 2, side, side)


def _retitled(puzzle: PrintedPuzzle, lead: str) -> PrintedPuzzle:
    return replace(puzzle, title=" · ".join(filter(None, (lead, puzzle.title))))


def laid_out(puzzles: Sequence[PrintedPuzzle], per_page: PerPage, solved: bool) -> list[list[Mark]]:
    pages: list[list[Mark]] = []
    for index, puzzle in enumerate(puzzles):
        if index % per_page == 0:
            pages.append([])
        box = place_of(index % per_page, per_page)
        if solved:
            board = PrintedGrid(box, puzzle.starters, answers=puzzle.solution or ())
        else:
            board = PrintedGrid(box, puzzle.starters, puzzle.entries, notes=puzzle.notes)
        pages[-1] += titled_board(
            replace(board, faces=puzzle.faces), puzzle.title, _LAYOUTS[per_page].title_size
        )
    return pages


def with_footers(pages: list[list[Mark]]) -> list[Page]:
    for number, marks in enumerate(pages, 1):
        if any(isinstance(mark, PrintedGrid) and _has_entries(mark) for mark in marks):
            marks.append(Words(_FOOTER, tr("The underlined numbers are yours."), 5))
        if len(pages) > 1:
            marks.append(
                Words(
                    _FOOTER,
                    tr("Page {number} of {pages}", number=number, pages=len(pages)),
                    4,
                    align="right",
                )
            )
    return [Page(tuple(marks)) for marks in pages]


def _has_entries(board: PrintedGrid) -> bool:
    return any(new and not old for old, new in zip(board.starters, board.entries, strict=False))


def fresh_puzzle(rng: Random, level: Level, geometry: Geometry) -> PrintedPuzzle:
    starters, solution = make_puzzle(rng, level, geometry)
    return PrintedPuzzle(starters, level.label, solution=solution)


def handout_page(handout: Handout, name: str) -> Page:
    place = place_of(0, 1)
    below = Box(place.left, place.top + place.height + 4, place.width, 22)
    board = PrintedGrid(place, handout.grid, ringed=handout.ringed, faces=handout.faces)
    advice = sentences(handout.advice, tr("Keep this page to yourself."))
    return Page(
        (
            *titled_board(board, tr("For {name}", name=isolated(name)), 10),
            Words(below, advice, 6, wrapped=True),
        )
    )
