"""The actions used only in solving, alone or together."""

from datetime import date
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Action, Place, check_cells, check_digits
from sudoku_table._rules.notes import check_notes
from sudoku_table._sudoku.grid import CLASSIC, Geometry, Grid, NoteGrid, geometry_of, is_grid
from sudoku_table._text import later, tr

LONGEST_PUZZLE_NAME = 200


class PlaceAndTidy(Place, frozen=True):
    """Place a number, and rub it out of the notes in its row, column and box."""


class NoteInAll(Action, frozen=True):
    """Write or rub out a note in several cells. A `digit` of 0 rubs out all their notes."""

    cells: tuple[int, ...]
    digit: int

    def check(self, geometry: Geometry) -> None:
        check_cells(geometry, self.cells)
        check_digits(geometry, filter(None, [self.digit]))


class CarryOver(Action, frozen=True):
    """Write in the numbers and notes that were entered in another program or game, by cell.

    `owners` has the seat of each number, where several people played them.
    """

    told = later("The numbers already found were written in")

    digits: Grid
    notes: NoteGrid = ()
    owners: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        self.check(geometry_of(self.digits) if is_grid(self.digits) else CLASSIC)

    def check(self, geometry: Geometry) -> None:
        check_notes(geometry, self.notes)
        fit = is_grid(self.digits) and len(self.owners) in (0, len(self.digits))
        if not fit or geometry_of(self.digits) is not geometry:
            raise SudokuTableError(tr("That is not a move in this game."))


class HandTo(Action, frozen=True):
    """Let `seat` play the next number."""

    ends_thought = True

    seat: int


class FillNotes(Action, frozen=True):
    pass


class Redo(Action, frozen=True):
    told = later("{name} redid the change to {cell}")


class Restart(Action, frozen=True):
    told = later("{name} started again")


class Check(Action, frozen=True):
    pass


class RubOutMistakes(Action, frozen=True):
    """Rub out every wrong number, and nothing else."""

    told = later("{name} rubbed out the mistakes")


class AskHint(Action, frozen=True):
    """Ask for a hint, turn to its next page or, on its last page, make its step."""

    told = later("{name} took a hint for {cell}")


class Dismiss(Action, frozen=True):
    """Put a hint or a check away."""


class TurnBack(Action, frozen=True):
    """Go back one page in a hint."""


class MendNotes(Action, frozen=True):
    """Write the true notes in `cells`, where a check found the answer crossed out."""

    cells: tuple[int, ...] = ()

    def check(self, geometry: Geometry) -> None:
        check_cells(geometry, self.cells)


class RubOutNotes(Action, frozen=True):
    """Rub out every note, and stop keeping them up to date."""


class KeepNotes(Action, frozen=True):
    """Keep every note up to date, or stop."""

    on: bool


class Pen(StrEnum):
    """A pattern for highlighting."""

    STRIPES = "stripes"
    DOTS = "dots"
    SQUARES = "squares"


PEN_NAMES = {Pen.STRIPES: later("Stripes"), Pen.DOTS: later("Dots"), Pen.SQUARES: later("Squares")}


class Highlight(Action, frozen=True):
    """Highlight `cells` or, with a `digit`, that note in them. The same pen again removes it."""

    cells: tuple[int, ...]
    digit: int
    pen: Pen

    def check(self, geometry: Geometry) -> None:
        check_cells(geometry, self.cells)
        check_digits(geometry, filter(None, [self.digit]))


class WipeHighlights(Action, frozen=True):
    pass


class NamePuzzle(Action, frozen=True):
    """Name the puzzle. A daily puzzle also gets its `day`."""

    from_a_menu = True

    name: Annotated[str, Meta(max_length=LONGEST_PUZZLE_NAME)]
    day: date | None = None
