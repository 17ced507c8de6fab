"""The actions that only someone solving alone has."""

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Action, Place
from sudoku_table._sudoku.grid import CELLS, DIGITS, Grid
from sudoku_table._text import later, tr


class PlaceAndTidy(Place, frozen=True):
    """Also rub that number out of the notes in its row, column and box."""


class NoteInAll(Action, frozen=True):
    """A `digit` of 0 rubs out all the notes in `cells`."""

    cells: tuple[int, ...]
    digit: int

    def __post_init__(self) -> None:
        if not set(self.cells) <= set(CELLS) or self.digit not in (0, *DIGITS):
            raise SudokuTableError(
                tr("There is no note {digit} in cells {cells}.", digit=self.digit, cells=self.cells)
            )


class CarryOver(Action, frozen=True):
    """Write in the numbers that were entered in another program, by cell."""

    told = later("{name} brought in the numbers from a file")

    digits: Grid

    def __post_init__(self) -> None:
        if len(self.digits) != len(CELLS) or not set(self.digits) <= {0, *DIGITS}:
            raise SudokuTableError(tr("The numbers to carry over are not a grid."))


class FillNotes(Action, frozen=True):
    pass


class Undo(Action, frozen=True):
    told = later("{name} undid the change to {cell}")


class Redo(Action, frozen=True):
    told = later("{name} redid the change to {cell}")


class Restart(Action, frozen=True):
    told = later("{name} started again")


class Check(Action, frozen=True):
    pass


class GoBack(Action, frozen=True):
    """Undo as far as the last position with no wrong number."""

    told = later("{name} went back to when all was right")


class AskHint(Action, frozen=True):
    """The next of a hint's three presses."""

    told = later("{name} took a hint for {cell}")


class Dismiss(Action, frozen=True):
    """Put a hint or a check away."""
