"""What the players chose, and the grids that they were dealt."""

from collections.abc import Sequence
from string import ascii_uppercase

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.options import FACES, SIZE, Value, allowance_of
from sudoku_table._rules.outcome import Outcome, Score
from sudoku_table._rules.wording import points, shorten
from sudoku_table._sudoku.card import Card
from sudoku_table._sudoku.grid import CLASSIC, Geometry, Grid, geometry_for, geometry_of
from sudoku_table._sudoku.levels import Level
from sudoku_table._text import later, tr

SEAT_COLOURS = (
    later("Red"),
    later("Blue"),
    later("Amber"),
    later("Violet"),
    later("Teal"),
    later("Black"),
)
NUMBERED_SEATS = (later("Player 1"), later("Player 2"))
LONE_SEAT = (later("You"),)
_SEAT_NAMES = {name.casefold(): name for name in (*SEAT_COLOURS, *NUMBERED_SEATS, *LONE_SEAT)}
WEAKEST, STRONGEST, USUAL_STRENGTH = 0.5, 5.0, 1.5
COMPUTER_PREFIX = "computer:"
EVEN_OPPONENT = f"{COMPUTER_PREFIX}even"
"""A computer whose strength is set from the people's ratings before the game is dealt."""
_STRENGTH_BY_NAME = {
    f"{COMPUTER_PREFIX}{hundredths / 100:g}": hundredths / 100
    for hundredths in range(int(100 * WEAKEST), int(100 * STRONGEST) + 1)
} | {EVEN_OPPONENT: USUAL_STRENGTH}
# Birds, so that none is taken for a person.
OPPONENTS = {
    WEAKEST: (later("Wren"), later("Very gentle")),
    1.0: (later("Finch"), later("Gentle", "a computer’s strength")),
    2.0: (later("Starling"), later("Casual")),
    3.0: (later("Magpie"), later("Steady")),
    4.0: (later("Raven"), later("Strong")),
    STRONGEST: (later("Owl"), later("Expert", "a computer’s strength")),
}
"""The name of the computer of each strength, and that strength in words."""
#: The computer that plays as well as you do.
_EVEN_NAME = later("Echo")
_LONGEST_IN_A_SENTENCE = 18


class Player(Struct, frozen=True, omit_defaults=True):
    """A person or a computer at the table.

    A `name` from `computer:0.5` to `computer:5` means a computer of that strength. `even` means
    that the strength was chosen to match the people at the table. `seconds` is this player's own
    time: 0 for no clock, and None for the game's default.
    """

    name: str
    seconds: int | None = None
    even: bool = False

    @classmethod
    def computer(cls, strength: float, seconds: int | None = None) -> "Player":
        return cls(f"{COMPUTER_PREFIX}{round(strength, 2):g}", seconds)

    @property
    def strength(self) -> float | None:
        """A computer's strength; None for a person."""
        return _STRENGTH_BY_NAME.get(self.name)

    @property
    def is_even(self) -> bool:
        return self.even or self.name == EVEN_OPPONENT

    @property
    def key(self) -> str:
        """The player's identity in records. It ignores letter case and rounds a strength."""
        if self.is_even:
            return EVEN_OPPONENT
        return (
            Player.computer(_nearest_named_strength(self.strength)).name
            if self.strength
            else self.name.casefold()
        )

    @property
    def shown_name(self) -> str:
        if self.is_even:
            return tr(_EVEN_NAME)
        if self.strength:
            return tr(OPPONENTS[_nearest_named_strength(self.strength)][0])
        return tr(self.name) if self.name in _SEAT_NAMES.values() else self.name

    @property
    def short_name(self) -> str:
        return _shortened(self.shown_name)

    @property
    def milliseconds(self) -> int:
        return (self.seconds or 0) * 1000


def is_unnamed(name: str) -> bool:
    """True for a default name such as Red, which a seat has until its player gives one.

    These are stored in English, so that records are the same in every language.
    """
    return name.casefold() in _SEAT_NAMES


def _nearest_named_strength(strength: float) -> float:
    return list(OPPONENTS)[int(strength + 0.25)]


def strength_in_words(strength: float) -> str:
    return tr(OPPONENTS[_nearest_named_strength(strength)][1])


def full_name(players: Sequence[Player], seat: int) -> str:
    """The name to show for a seat. Computers with the same name are told apart by a letter."""
    player = players[seat]
    alike = [each for each, other in enumerate(players) if other.key == player.key]
    letter = f" {ascii_uppercase[alike.index(seat)]}" if player.strength and len(alike) > 1 else ""
    return player.shown_name + letter


def _shortened(name: str) -> str:
    return shorten(name, _LONGEST_IN_A_SENTENCE)


class Choices(Struct, frozen=True):
    """A game as asked for. `earlier` holds the games of this series that are already played."""

    players: tuple[Player, ...]
    first: int = 0
    options: dict[str, Value] = {}
    puzzle: Grid | None = None
    earlier: tuple[Outcome, ...] = ()

    @property
    def geometry(self) -> Geometry:
        """The board's shape: that of the puzzle if there is one, or else the size option's."""
        if self.puzzle:
            return geometry_of(self.puzzle)
        return geometry_for(int(self.options.get(SIZE) or CLASSIC.side))


def with_seconds(choices: Choices, seconds: Sequence[int]) -> Choices:
    """The choices with new times for the players.

    A computer given 0 keeps its clock, or it would fill the whole board in one turn.
    """
    players = (
        replace(player, seconds=each or (player.seconds if player.strength else 0))
        for player, each in zip(choices.players, seconds, strict=True)
    )
    return replace(choices, players=tuple(players))


class Deal(Struct, frozen=True):
    """The grids of a game, stored in full so that a record never depends on a generator.

    Everything random during the game, a computer's play included, comes from `seed`. `techniques`
    are those that hints would use.
    """

    starters: Grid
    solution: Grid
    card: Card | None = None
    sheets: tuple[Grid, ...] = ()
    seed: int = 0
    unique: bool = True
    level: Level | None = None
    techniques: tuple[str, ...] = ()


class Setup(Struct, frozen=True):
    """All that is fixed before play: the game's key, the players' choices and the deal."""

    mode: str
    choices: Choices
    deal: Deal

    @property
    def players(self) -> tuple[Player, ...]:
        return self.choices.players

    @property
    def geometry(self) -> Geometry:
        return geometry_of(self.deal.starters)

    @property
    def faces(self) -> Faces:
        return Faces(str(self.choices.options.get(FACES, Faces.NUMBERS)))

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def alone(self) -> bool:
        return len(self.players) == 1

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that are not computers."""
        return tuple(seat for seat in self.seats if not self.is_computer(seat))

    @property
    def lone_person(self) -> int | None:
        """The seat of the only person at the table, if there is just one."""
        people = self.people
        return people[0] if len(people) == 1 else None

    def is_computer(self, seat: int) -> bool:
        return self.players[seat].strength is not None

    def full_name(self, seat: int) -> str:
        return full_name(self.players, seat)

    def name(self, seat: int) -> str:
        return _shortened(self.full_name(seat))

    def option(self, key: str) -> Value:
        return self.choices.options[key]

    def number(self, key: str) -> int:
        return int(self.option(key) or 0)

    def allowance(self, key: str, seat: int) -> int:
        return allowance_of(self.option(key), seat)


def scores_in_words(setup: Setup, scores: Sequence[Score]) -> str:
    """A list of names and scores. A no-break space keeps each score beside its name."""
    return ", ".join(f"{setup.name(seat)}\u00a0{points(scores[seat])}" for seat in setup.seats)


def renamed(name: str, old: str, new: str) -> str:
    return new if name.casefold() == old.casefold() else name
