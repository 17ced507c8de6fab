"""A position of the board game, and its score."""

from enum import Enum, auto
from typing import ClassVar

from msgspec import Struct

from sudoku_table._modes.common_options import HEAD_START
from sudoku_table._modes.contest import ContestState
from sudoku_table._modes.vorderman.wells import Well
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.notes import Notes
from sudoku_table._rules.outcome import Ending
from sudoku_table._sudoku.card import Card


class TurnEnd(Enum):
    """How a turn ended."""

    TIME = auto()
    EARLY = auto()
    PURCHASE = auto()


class BoardGameState(ContestState, frozen=True, kw_only=True):
    """The state of the board game.

    `turn` counts finished turns. `idle_turns` counts those in a row that changed nothing, and
    `quiet_turns` those in a row that changed nothing on a full board.

    Between turns `sand` is stopped and `handover` runs. Before the first turn neither runs.
    `count_due` is why play ended, from the last turn until the card is turned. The `bought` cells
    wait for their bonus disks, with the sand stopped.
    """

    moves_are_final: ClassVar[bool] = False

    card: Card
    sand: Countdown
    wells: tuple[Well, ...]
    wells_at_start_of_turn: tuple[Well, ...]
    wells_before_last_turn: tuple[Well, ...]
    notes: Notes
    bought: tuple[int, ...] = ()
    extra_rounds: int = 0
    count_due: Ending | None = None
    turn: int = 0
    handover: Countdown | None = None
    last_turn_end: TurnEnd | None = None
    bands_sold: int = 0
    quiet_turns: int = 0
    idle_turns: int = 0
    begun: bool = False

    @property
    def mover(self) -> int:
        return (self.setup.choices.first + self.turn) % 2

    @property
    def rounds(self) -> int | None:
        """The number of rounds; None if play goes on until the board is full."""
        agreed = self.setup.number("rounds")
        return agreed + self.extra_rounds if agreed else None

    @property
    def at_the_limit(self) -> bool:
        return 0 < self.setup.allowance("disks", self.mover) <= self.placed

    @property
    def placed(self) -> int:
        """How many of this turn's disks are on the board."""
        return sum(well.before is not None for well in self.wells)

    @property
    def running(self) -> bool:
        return self.sand.since is not None

    @property
    def digits(self) -> list[int]:
        pairs = zip(self.setup.deal.starters, self.wells, strict=True)
        return [well.disk.digit if well.disk else starter for starter, well in pairs]


class DiskCount(Struct, frozen=True):
    """The parts of one player's score."""

    right: int
    wrong: int
    corrected: int
    head_start: int

    @property
    def total(self) -> int:
        return self.head_start + self.right - self.wrong - self.corrected


def count_disks(state: BoardGameState, seat: int) -> DiskCount:
    right = wrong = corrected = 0
    for well, answer in zip(state.wells, state.card.solution, strict=True):
        if well.disk and well.disk.seat == seat:
            right += well.disk.digit == answer
            wrong += well.disk.digit != answer
        # A lifted disk that is back on the board has been counted above.
        corrected += sum(d.seat == seat and d.digit != answer for d in well.lifted - {well.disk})
    if not state.setup.option("costly-guesses"):
        corrected = 0
    return DiskCount(right, wrong, corrected, state.setup.allowance(HEAD_START.key, seat))
