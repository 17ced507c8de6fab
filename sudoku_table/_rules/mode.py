"""What a game must provide. Every function is pure, and every state immutable."""

from random import Random
from typing import Any, Literal, Protocol, TypeVar, runtime_checkable

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._rules.actions import Action, Entry
from sudoku_table._rules.deal_rules import DealRules
from sudoku_table._rules.events import Events
from sudoku_table._rules.options import Option, Value
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.setup import SEAT_COLOURS, Choices, Deal, Setup
from sudoku_table._rules.view import View, Viewer
from sudoku_table._text import later, plural

State = TypeVar("State")


NO_CLOCK = 0
TURN_LENGTHS = (15, 30, 45, 60, 90, 120, 180, 300, 600, 1200, 1800, NO_CLOCK)


class Timing(Struct, frozen=True):
    """How a game is timed: what a player's seconds measure, and the lengths on offer.

    `NO_CLOCK` among the `presets` allows untimed play. If the time is `for_a_turn`, a computer
    asked to play untimed gets the default clock, or it would fill the whole board in one turn.
    `small_defaults` maps a small board's side to its default.
    """

    label: str
    default: int
    presets: tuple[int, ...]
    #: {time} is such as "2 minutes".
    wording: str = later("{time} a turn")
    for_a_turn: bool = True
    small_defaults: dict[int, int] = {}

    def on(self, side: int) -> "Timing":
        return replace(self, default=self.small_defaults.get(side, self.default))


class Way(Struct, frozen=True):
    """A ready-made way to play: the `options` that differ from the defaults.

    If it favours the first seat, `asks` is the question of who sits there.
    """

    title: str
    blurb: str
    options: dict[str, Value] = {}
    timed: bool = True
    asks: str = ""


class ModeInfo(Struct, frozen=True, kw_only=True):
    """What a game declares about itself.

    The first of `ways` is the game as its author gave it. `series_option` is the key of the option
    that sets how often each player starts in a series.

    `has_computer` means that `_players/minds` can play it. If it is not won `on_points`,
    `on_points_with` may name an option that makes it so. If it is not a `contest`, nobody loses.
    The texts here, and in `timing`, `options` and `ways`, go through `tr` when shown.
    """

    key: str
    title: str
    credit: str
    blurb: str
    in_brief: tuple[str, ...]
    seats: range
    seat_names: tuple[str, ...] = SEAT_COLOURS
    timing: Timing | None
    options: tuple[Option, ...]
    ways: tuple[Way, ...] = ()
    takes_puzzle: bool = True
    needs_one_solution: bool = True
    help_topic: str | None = None
    series_option: str | None = None
    series_name: Literal["series", "match"] = "series"
    has_computer: bool = False
    contest: bool = True
    on_points: bool = True
    on_points_with: str = ""
    deal_rules: DealRules = DealRules()

    @property
    def seats_in_words(self) -> str:
        fewest, most = self.seats[0], self.seats[-1]
        if fewest == most:
            return plural("{n} player", "{n} players", most)
        return plural("{fewest} to {n} players", "", most, fewest=fewest)

    @property
    def help_page(self) -> str:
        return self.help_topic or self.key

    @property
    def alone(self) -> bool:
        return self.seats[-1] == 1


class Mode(Protocol[State]):
    """The rules of one game."""

    INFO: ModeInfo

    def deal(self, choices: Choices, rng: Random) -> Deal:
        """Make the grids. Only this function may be slow."""

    def start(self, setup: Setup) -> State: ...

    def apply(self, state: State, entry: Entry) -> tuple[State, Events]:
        """The state after `entry`, and its events. Raises `IllegalAction` if it is refused."""

    def deadline(self, state: State) -> Entry | None:
        """The automatic entry that comes next if nobody acts first."""

    def view(self, state: State, viewer: Viewer) -> View: ...

    def outcome(self, state: State) -> Outcome | None: ...


@runtime_checkable
class Thinker(Protocol):
    """A mode with work that is too slow for `apply`. The result is entered like any action."""

    def must_think(self, state: Any) -> bool: ...

    def think(self, state: Any) -> Action: ...
