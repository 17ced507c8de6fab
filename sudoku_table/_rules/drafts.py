"""A puzzle on its way in from paper or a picture, and the actions that correct it."""

from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Action
from sudoku_table._rules.notes import check_notes
from sudoku_table._sudoku.grid import BLANK_GRID, CELLS, DIGITS, Grid, NoteGrid, Slide
from sudoku_table._text import tr


class Transcript(Struct, frozen=True):
    """The fields are those of `Found`. They are stored, so their names never change."""

    starters: Grid = BLANK_GRID
    entries: Grid = BLANK_GRID
    doubtful: tuple[int, ...] = ()
    remark: str = ""
    picture: bytes = b""
    notes: NoteGrid = ()

    def __post_init__(self) -> None:
        check_notes(self.notes)
        grids = (self.starters, self.entries)
        if not set(self.doubtful) <= set(CELLS) or any(
            len(grid) != len(CELLS) or not set(grid) <= {0, *DIGITS} for grid in grids
        ):
            raise SudokuTableError(tr("The numbers to carry over are not a grid."))


class DraftAction(Action, frozen=True):
    """No game has one, so none is stored."""


class TakeIn(DraftAction, frozen=True):
    transcript: Transcript


class Confirm(DraftAction, frozen=True):
    """A doubtful cell was read rightly."""

    cell: int


class SwapAuthor(DraftAction, frozen=True):
    """Make a starter the player's own number, or the other way round."""

    cell: int


class SlideAlong(DraftAction, frozen=True):
    slide: Slide
