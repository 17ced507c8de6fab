"""A position of Sudoku Challenge."""

from enum import Enum, auto

from sudoku_table._modes.board import BoardState
from sudoku_table._modes.contest import ContestState
from sudoku_table._rules.actions import Place
from sudoku_table._rules.clocks import Countdown


class Phase(Enum):
    READY = auto()
    HAND_OVER = auto()
    TURN = auto()
    OPEN_FLOOR = auto()
    CALL = auto()


class ChallengeState(ContestState, frozen=True, kw_only=True):
    """The state of a game of Sudoku Challenge.

    `mover` has the turn or the call. On an open floor it is whoever last had one. During a
    hand-over, `clock` counts the five-second wait. `gone_by` holds the seat of each finished turn.

    `missed` and `called_in_vain` are cleared when the grid changes. `out` includes `resigned`.
    While the floor is open, `monitor` counts down to adding the number in `monitors_cell`.
    `wrong_tries` are the moves that everyone has seen judged wrong. `added` are the cells of the
    latest run of numbers.
    """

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
    added: tuple[int, ...] = ()
    gone_by: tuple[int, ...] = ()
    account: tuple[str, ...] = ()

    @property
    def still_in(self) -> frozenset[int]:
        return frozenset(self.setup.seats) - self.out

    @property
    def movers_name(self) -> str:
        return self.setup.name(self.mover)
