"""A position of Sudoku Challenge."""

from enum import Enum, auto

from msgspec import Struct

from sudoku_table._modes.board import BoardState
from sudoku_table._rules.actions import Place
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.setup import Setup


class Phase(Enum):
    READY = auto()
    TURN = auto()
    OPEN_FLOOR = auto()
    CALL = auto()


class ChallengeState(Struct, frozen=True, kw_only=True):
    """`mover` has the turn or the call; on an open floor it is whoever last had one.

    `missed` and `called_in_vain` count since the grid last changed. `out` includes `resigned`.
    `monitor` runs while the floor is open, towards a number in `monitors_cell`. `wrong_tries`
    are the numbers that everyone has seen judged wrong.
    """

    setup: Setup
    board: BoardState
    mover: int
    clock: Countdown
    phase: Phase = Phase.READY
    turn: int = 0
    run: int = 0
    out: frozenset[int] = frozenset()
    resigned: tuple[int, ...] = ()
    missed: frozenset[int] = frozenset()
    called_in_vain: frozenset[int] = frozenset()
    monitor: Countdown | None = None
    monitors_cell: int = 0
    wrong_tries: tuple[Place, ...] = ()
    account: tuple[str, ...] = ()
    outcome: Outcome | None = None

    @property
    def still_in(self) -> frozenset[int]:
        return frozenset(self.setup.seats) - self.out

    @property
    def movers_name(self) -> str:
        return self.setup.name(self.mover)
