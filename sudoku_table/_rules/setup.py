"""What the players chose, and the grids that they were dealt."""

from collections.abc import Sequence

from msgspec import Struct

from sudoku_table._rules.options import Value
from sudoku_table._rules.outcome import Outcome, Score
from sudoku_table._rules.wording import points
from sudoku_table._sudoku.card import Card
from sudoku_table._sudoku.grading import Level
from sudoku_table._sudoku.grid import BLANK_GRID, Grid

SEAT_COLOURS = ("Red", "Blue", "Amber", "Violet", "Teal", "Black")
_LONGEST_IN_A_SENTENCE = 18


class Player(Struct, frozen=True):
    """`seconds` is this player's own time; None plays without a clock."""

    name: str
    seconds: int | None = None

    @property
    def short_name(self) -> str:
        if len(self.name) <= _LONGEST_IN_A_SENTENCE:
            return self.name
        return self.name[: _LONGEST_IN_A_SENTENCE - 1].rstrip() + "…"

    @property
    def milliseconds(self) -> int:
        return (self.seconds or 0) * 1000


class Choices(Struct, frozen=True):
    """A game as asked for. `earlier` holds the games of this series that are already played."""

    players: tuple[Player, ...]
    first: int = 0
    options: dict[str, Value] = {}
    puzzle: Grid | None = None
    earlier: tuple[Outcome, ...] = ()


class Deal(Struct, frozen=True):
    """The actual grids, so that a record never depends on a generator."""

    starters: Grid = BLANK_GRID
    solution: Grid = BLANK_GRID
    card: Card | None = None
    sheets: tuple[Grid, ...] = ()
    seed: int = 0
    unique: bool = True
    level: Level | None = None


class Setup(Struct, frozen=True):
    mode: str
    choices: Choices
    deal: Deal

    @property
    def players(self) -> tuple[Player, ...]:
        return self.choices.players

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def everyone(self) -> str:
        return "both" if len(self.players) == 2 else "all"

    def name(self, seat: int) -> str:
        return self.players[seat].short_name

    def option(self, key: str) -> Value:
        return self.choices.options[key]

    def number(self, key: str) -> int:
        return int(self.option(key) or 0)


def scores_in_words(setup: Setup, scores: Sequence[Score]) -> str:
    """A no-break space keeps each score on the same line as its name."""
    return ", ".join(f"{setup.name(seat)}\u00a0{points(scores[seat])}" for seat in setup.seats)
