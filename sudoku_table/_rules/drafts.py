"""A puzzle being entered from paper or a picture, and the actions that correct it."""

from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Action
from sudoku_table._rules.notes import check_notes
from sudoku_table._sudoku.grid import CLASSIC, Geometry, Grid, NoteGrid, Slide, geometry_of, is_grid
from sudoku_table._text import tr


class Transcript(Struct, frozen=True):
    """A puzzle as typed or read so far. The fields mean the same as those of `Found`.

    They are stored, so never rename them.
    """

    starters: Grid = CLASSIC.blank
    entries: Grid = CLASSIC.blank
    doubtful: tuple[int, ...] = ()
    remark: str = ""
    picture: bytes = b""
    notes: NoteGrid = ()
    in_question: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        alike = is_grid(self.starters) and is_grid(self.entries)
        alike = alike and len(self.starters) == len(self.entries)
        if not (alike and set(self.in_question) <= set(self.doubtful) <= set(self.geometry.cells)):
            raise SudokuTableError(tr("That is not a move in this game."))
        check_notes(self.geometry, self.notes)

    @classmethod
    def of(cls, starters: Grid) -> "Transcript":
        return cls(starters, geometry_of(starters).blank)

    @property
    def geometry(self) -> Geometry:
        return geometry_of(self.starters)


class DraftAction(Action, frozen=True):
    """An action on a draft. These are never stored, since no game uses them."""


class TakeIn(DraftAction, frozen=True):
    """Replace the draft with an imported puzzle."""

    transcript: Transcript


class Confirm(DraftAction, frozen=True):
    """Confirm that a doubtful cell was read correctly."""

    cell: int


class SwapAuthor(DraftAction, frozen=True):
    """Make a starter the player's own number, or the other way round."""

    cell: int


class Attribute(DraftAction, frozen=True):
    """Mark all the `in_question` numbers as `printed`, or else as the player's own."""

    printed: bool


class SlideAlong(DraftAction, frozen=True):
    """Shift a run of numbers by one cell."""

    slide: Slide
