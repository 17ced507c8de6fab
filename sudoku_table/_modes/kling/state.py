"""A position of the colour clock game."""

from msgspec import Struct

from sudoku_table._modes.board import BoardState
from sudoku_table._rules.actions import Place
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.setup import Setup


class ColourClockState(Struct, frozen=True):
    """`blunder` is the wrong move that ended the game."""

    setup: Setup
    board: BoardState
    clocks: tuple[Countdown, ...]
    moves: int = 0
    begun: bool = False
    blunder: Place | None = None
    outcome: Outcome | None = None

    @property
    def mover(self) -> int:
        return (self.setup.choices.first + self.moves) % 2
