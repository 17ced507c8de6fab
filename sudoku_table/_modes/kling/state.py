"""A position of the colour clock game."""

from sudoku_table._modes.board import BoardState
from sudoku_table._modes.contest import ContestState
from sudoku_table._rules.actions import Place
from sudoku_table._rules.clocks import Countdown


class ColourClockState(ContestState, frozen=True, kw_only=True):
    """The state of a game of Colour Clock.

    `blunder` is the last move, if it was wrong. `lives` are what each seat has left.
    """

    board: BoardState
    clocks: tuple[Countdown, ...]
    lives: tuple[int, ...]
    moves: int = 0
    begun: bool = False
    latest: Place | None = None
    blunder: Place | None = None

    @property
    def turn_lengths(self) -> tuple[int, ...]:
        """Always empty, since these clocks time the whole game and not a turn."""
        return ()

    @property
    def mover(self) -> int:
        return (self.setup.choices.first + self.moves) % 2
