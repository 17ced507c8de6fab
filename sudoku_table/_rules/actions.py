"""The actions that players and clocks can take, and the record entry that holds one."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._sudoku.grid import CLASSIC, Geometry
from sudoku_table._text import later, tr

TOO_LATE = later("Too late: the time had run out.")


class IllegalAction(SudokuTableError):
    """A well-formed action that the rules refuse. The message tells the player why."""


class Action(Struct, frozen=True, tag=True):
    """The base of every move. Its subclasses' names and fields are stored, so never rename them.

    `told` describes the action in a review, which lists those that changed the board, ended a turn
    or are `notable`. `ends_thought` restarts the count of thinking time. An action with
    `from_a_menu` is accepted during a pause.
    """

    told: ClassVar[str] = later("{name} changed {cell}")
    notable: ClassVar[bool] = False
    ends_thought: ClassVar[bool] = False
    from_a_menu: ClassVar[bool] = False

    def __post_init__(self) -> None:
        self.check(CLASSIC)

    def check(self, geometry: Geometry) -> None:
        """Refuse a cell or a digit that a board of this size does not have."""


def check_cells(geometry: Geometry, cells: Iterable[int]) -> None:
    for cell in cells:
        if cell not in geometry.cells:
            raise SudokuTableError(tr("There is no cell {cell}.", cell=cell))


def check_digits(geometry: Geometry, digits: Iterable[int]) -> None:
    for digit in digits:
        if digit not in geometry.digits:
            raise SudokuTableError(
                tr(
                    "There is no {digit}: this board has 1 to {most}.",
                    digit=digit,
                    most=geometry.side,
                )
            )


class OnCell(Action, frozen=True):
    """An action on one cell."""

    cell: int

    def check(self, geometry: Geometry) -> None:
        check_cells(geometry, [self.cell])


class WithDigit(OnCell, frozen=True):
    """An action with a cell and a digit."""

    digit: int

    def check(self, geometry: Geometry) -> None:
        super().check(geometry)
        check_digits(geometry, [self.digit])


class Place(WithDigit, frozen=True):
    notable = ends_thought = True


class Note(WithDigit, frozen=True):
    """Write a pencil note, or rub it out if it is there."""


class Clear(OnCell, frozen=True):
    """Rub out a cell's number or, if it has none, its notes."""

    told = later("{name} rubbed out the {digit} in {cell}")


class Undo(Action, frozen=True):
    """Reverse the last change that needs nobody's consent."""

    told = later("{name} undid the change to {cell}")


class Begin(Action, frozen=True):
    """Start the waiting clock."""

    ends_thought = True


class EndTurn(Action, frozen=True):
    told = later("{name} ended the turn with nothing placed")
    ends_thought = True


class Buy(Action, frozen=True):
    """Give up the turn for a band of bonus numbers."""

    told = later("{name} bought bonus numbers")
    notable = ends_thought = True


class PutDown(Action, frozen=True):
    """Put a bought number in its `cell`. With no `cell`, put down all that are left."""

    told = later("{name} put down what they had bought")

    cell: int | None = None


class Call(Action, frozen=True):
    """Press a buzzer."""


class AskMonitor(Action, frozen=True):
    """Have the monitor add its number now, by agreement."""


class Resign(Action, frozen=True):
    told = later("{name} resigned")
    notable = from_a_menu = True


class Agreed(Action, frozen=True):
    """An action that the players decide on together, so it belongs to no one seat."""

    from_a_menu = True


class Stop(Agreed, frozen=True):
    """End the game early, by agreement."""

    told = later("The game was stopped by agreement")
    notable = True


class TakeBack(Agreed, frozen=True):
    """Undo a person's last move and all that followed: the last `entries` of the record.

    A `slip` needs the other players' agreement. Reopening a turn that has just ended does not.
    """

    told = later("The move was undone")
    notable = ends_thought = True

    entries: int
    slip: bool


class CountUp(Agreed, frozen=True):
    """After the last round, turn the card or the sheets over."""


class AddRounds(Agreed, frozen=True):
    ends_thought = True

    rounds: int

    def __post_init__(self) -> None:
        if not 1 <= self.rounds <= 999:
            raise SudokuTableError(tr("That is not a move in this game."))


class SetTurnLength(Agreed, frozen=True):
    """Set each seat's `seconds` a turn, from its next turn on. 0 means no clock."""

    seconds: tuple[int, ...]


class Automatic(Action, frozen=True):
    """An action that only the referee enters, when a deadline comes.

    If it `reveals` a number and nobody seems to be there, the game pauses before a second one.
    """

    reveals: ClassVar[bool] = False
    ends_thought = True


class TimeUp(Automatic, frozen=True):
    told = later("{name} ran out of time with nothing placed")


class MonitorAdds(Automatic, frozen=True):
    told = later("The monitor added the {digit} in {cell}")
    reveals = True
    cell: int

    def check(self, geometry: Geometry) -> None:
        check_cells(geometry, [self.cell])


class ForcedMove(Automatic, frozen=True):
    """A random move for a player who had to move and ran out of time. A `digit` of 0 erases."""

    told = later("{name} ran out of time, and chance chose {cell}")

    cell: int
    digit: int

    def check(self, geometry: Geometry) -> None:
        check_cells(geometry, [self.cell])
        check_digits(geometry, filter(None, [self.digit]))


class Entry(Struct, frozen=True):
    """An action at a game time in milliseconds. `seat` is None when it is no one player's."""

    at: int
    seat: int | None
    action: Action
