"""The actions that only someone solving alone has."""

from sudoku_table._rules.actions import Action, Clear, Note, Place


class PlaceAndTidy(Place, frozen=True):
    """Also rub that number out of the notes in its row, column and box."""


class NoteInAll(Action, frozen=True):
    """A `digit` of 0 rubs out all the notes in `cells`."""

    cells: tuple[int, ...]
    digit: int

    def __post_init__(self) -> None:
        # Making the single actions checks the cells and the digit.
        for cell in self.cells:
            Note(cell, self.digit) if self.digit else Clear(cell)


class FillNotes(Action, frozen=True):
    pass


class Undo(Action, frozen=True):
    pass


class Redo(Action, frozen=True):
    pass


class Restart(Action, frozen=True):
    pass


class Check(Action, frozen=True):
    pass


class GoBack(Action, frozen=True):
    """Undo as far as the last position with no wrong number."""


class AskHint(Action, frozen=True):
    """The next of a hint's three presses."""


class Dismiss(Action, frozen=True):
    """Put a hint or a check away."""
