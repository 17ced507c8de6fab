"""A board's starters, numbers and notes, and who played each number."""

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._rules.actions import Clear, IllegalAction, Note
from sudoku_table._rules.notes import Notes, no_notes, pencilled
from sudoku_table._rules.view import Kind, Square
from sudoku_table._sudoku.grid import Geometry, Grid, geometry_of, with_digit
from sudoku_table._text import tr


class BoardState(Struct, frozen=True):
    """The contents of a board.

    `owners` holds the seat that filled each cell: None for a starter, or a number that is nobody's.
    """

    starters: Grid
    digits: Grid
    owners: tuple[int | None, ...]
    notes: Notes

    @classmethod
    def of(cls, starters: Grid) -> "BoardState":
        return cls(starters, starters, (None,) * len(starters), no_notes(geometry_of(starters)))

    @property
    def geometry(self) -> Geometry:
        return geometry_of(self.starters)

    @property
    def entries(self) -> int:
        """How many numbers the players have filled in."""
        return len(self.owners) - self.owners.count(None)

    @property
    def blanks(self) -> int:
        return self.digits.count(0)

    def check_not_starter(self, cell: int) -> None:
        if self.starters[cell]:
            raise IllegalAction(tr("That is one of the starters. They never change."))

    def check_blank(self, cell: int) -> None:
        self.check_not_starter(cell)
        if self.digits[cell]:
            raise IllegalAction(tr("That cell is already filled. Choose an empty one."))

    def with_cell(self, cell: int, digit: int, owner: int | None) -> "BoardState":
        owners = (*self.owners[:cell], owner, *self.owners[cell + 1 :])
        return replace(self, digits=with_digit(self.digits, cell, digit), owners=owners)

    def with_pencil(self, action: Note | Clear) -> "BoardState":
        if isinstance(action, Clear) and self.digits[action.cell]:
            raise IllegalAction(tr("In this game only notes can be rubbed out."))
        return replace(self, notes=pencilled(self.notes, self.digits, action))

    def squares(self) -> tuple[Square, ...]:
        return tuple(map(self._square, self.geometry.cells))

    def _square(self, cell: int) -> Square:
        digit, owner = self.digits[cell], self.owners[cell]
        if not digit:
            return Square(notes=self.notes[cell])
        if self.starters[cell]:
            return Square(Kind.STARTER, digit)
        return Square(Kind.LOCKED if owner is None else Kind.PLAYED, digit, owner)
