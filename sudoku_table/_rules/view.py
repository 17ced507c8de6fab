"""What one viewer may see. Whatever is not listed here cannot reach the screen."""

from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from typing import TypeVar

from msgspec import Struct

from sudoku_table._rules.actions import Action, Place, TakeBack
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.drafts import Transcript
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.outcome import Outcome, Score
from sudoku_table._rules.solo_actions import Pen
from sudoku_table._sudoku.grid import Geometry, Grid, Slide, geometry_of


class Viewer(Struct, frozen=True):
    """One seat or, with no seat, everybody at the table."""

    seat: int | None = None
    paused: bool = False


class Kind(Enum):
    EMPTY = auto()
    STARTER = auto()
    PLAYED = auto()
    LOCKED = auto()


class Square(Struct, frozen=True):
    """`loose` may be taken off by the mover. `answer` is set once the number has been judged.

    A `dead` cell is empty and can take no number. `wrong` marks one without giving its answer.
    A `doubtful` one may have been misread or mistyped, or its notes lack its answer.
    `highlights` are by note, and 0 is the cell itself.
    """

    kind: Kind = Kind.EMPTY
    digit: int = 0
    seat: int | None = None
    notes: frozenset[int] = frozenset()
    loose: bool = False
    answer: int = 0
    dead: bool = False
    clash: bool = False
    wrong: bool = False
    doubtful: bool = False
    highlights: tuple[tuple[int, Pen], ...] = ()


def blank_squares(geometry: Geometry) -> tuple[Square, ...]:
    """Those of a covered board."""
    return (Square(),) * len(geometry.cells)


class Standing(Enum):
    WAITING = auto()
    UP = auto()
    OUT = auto()
    WINNER = auto()

    @property
    def lit(self) -> bool:
        return self in (Standing.UP, Standing.WINNER)


class SeatView(Struct, frozen=True):
    name: str
    standing: Standing
    status: str
    series_total: Score | None = None


class Role(Enum):
    BUTTON = auto()
    ANSWER = auto()
    MENU = auto()


class Offer(Struct, frozen=True):
    """One that is not `allowed` explains itself if pressed. A `final` one cannot be undone.

    With a question to `ask_first`, `yes` is the answer that goes ahead.
    """

    action: Action
    label: str
    role: Role = Role.ANSWER
    allowed: bool = True
    ask_first: str = ""
    yes: str = ""
    final: bool = False


class Secret(Struct, frozen=True):
    """Numbers that only the viewer knows, by cell, and a sentence on how to read them.

    The cells in `lost` are those where the number can no longer be played.
    """

    digits: Grid
    legend: str
    lost: frozenset[int] = frozenset()


class PieceView(Struct, frozen=True):
    """The state of one piece of a game's own kit."""


class Retraction(Struct, frozen=True):
    """The offer to undo the last move, which `seat` made and which `words` describe."""

    action: TakeBack
    seat: int | None
    words: str


class Contest(Struct, frozen=True, kw_only=True):
    """`callers` may act although it is nobody's turn. A final move that `confirms_late` may still
    be confirmed just after the time has run out.

    `peeker` has a `secret` in their own view, and `peek_rule` says who may peek, in a game where
    anyone may. The secret of the seat that the table is `open_to` need not be hidden at all.

    While `hand_over` runs, the turn waits to be taken, and once it has run out the board is
    covered. `last_turn` holds the cells that the turn before changed. The `bought` numbers wait to
    be put down. Where the mover `may_undo` freely, that comes before any `take_back`.

    `round` is this round and the last. `turn_lengths` are each seat's seconds, where they may be
    changed. With an `again_label`, there is one way on at the end.

    `turns_had` counts each seat's turns that are over or have a move in them. A mover who has
    reached a limit no longer `may_place` a number.
    """

    seats: tuple[SeatView, ...]
    moves_are_final: bool = True
    confirms_late: bool = False
    callers: tuple[int, ...] = ()
    resigned: tuple[int, ...] = ()
    peek_rule: str = ""
    peeker: int | None = None
    open_to: int | None = None
    secret: Secret | None = None
    hand_over: Countdown | None = None
    last_turn: tuple[int, ...] = ()
    bought: tuple[Place, ...] = ()
    may_undo: bool = False
    round: tuple[int, int] | None = None
    take_back: Retraction | None = None
    turn_lengths: tuple[int, ...] = ()
    again_label: str = ""
    turns_had: tuple[int, ...] = ()
    may_place: bool = True

    @property
    def turns_are_equal(self) -> bool:
        """A game that is stopped goes into the records only if they are."""
        return len(set(self.turns_had)) < 2 and 0 not in self.turns_had


class Solving(Struct, frozen=True):
    """A prompt that `has_news` outranks the table's own advice.

    A hint that `explains` its step has a `lesson`. The puzzle may have a `name` and a `day`.
    A prompt that calls cells by letters is `spoken` with their places.
    """

    has_news: bool = False
    explains: bool = False
    may_undo: bool = False
    may_redo: bool = False
    lesson: str = ""
    name: str = ""
    day: date | None = None
    spoken: str = ""


class Practising(Solving, frozen=True):
    """One step is to be made. Once `done`, it was the player's `own_work` or a hint's."""

    done: bool = False
    own_work: bool = False


class SolvingTogether(Solving, frozen=True, kw_only=True):
    seats: tuple[SeatView, ...]


class Draft(Struct, frozen=True):
    """A puzzle that is being typed in. A `slide` would mend it."""

    transcript: Transcript
    playable: bool
    unique: bool
    verdict: str
    slide: Slide | None = None
    may_undo: bool = False

    @property
    def grid(self) -> Grid:
        return self.transcript.starters


class PictureDraft(Draft, frozen=True):
    """A puzzle that is being checked against the picture that it was read from."""


class TrayView(Struct, frozen=True):
    """`left` counts each number's disks, where they are counted."""

    left: tuple[int, ...] | None = None
    starters: bool = False

    @classmethod
    def without(cls, geometry: Geometry, played: Sequence[int]) -> "TrayView":
        """It began with as many of each number as a full board has."""
        return cls(tuple(max(0, geometry.side - played.count(digit)) for digit in geometry.digits))


Part = TypeVar("Part")


class View(Struct, frozen=True, kw_only=True):
    """What every table has, and the `part` that its kind of table adds.

    `seat` is who the table is turned to, and `live` whether they may move now. `turn` changes
    whenever a half-entered move must be dropped. `prompt` says what to do next, and `headline`
    how the game ended. The table follows a prompt that `wants_a_move` with how to make one.
    """

    squares: tuple[Square, ...]
    covered: bool
    seat: int | None
    live: bool
    turn: int
    prompt: str
    wants_a_move: bool = False
    part: Contest | Solving | Draft
    offers: tuple[Offer, ...] = ()
    pieces: tuple[PieceView, ...] = ()
    tray: TrayView = TrayView()
    faces: Faces = Faces.NUMBERS
    outcome: Outcome | None = None
    headline: str = ""

    @property
    def geometry(self) -> Geometry:
        return geometry_of(self.squares)

    @property
    def seats(self) -> tuple[SeatView, ...]:
        """Those that have a plaque."""
        return self.part.seats if isinstance(self.part, Contest | SolvingTogether) else ()

    def find(self, kind: type[Part]) -> Part:
        """The part or the piece of that kind, for code that knows it to be there."""
        return next(each for each in (self.part, *self.pieces) if isinstance(each, kind))
