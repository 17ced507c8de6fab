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
    """What a cell holds."""

    EMPTY = auto()
    STARTER = auto()
    PLAYED = auto()
    LOCKED = auto()


class Square(Struct, frozen=True):
    """One cell as a viewer sees it.

    The mover may take off a `loose` number. `answer` is set once the number has been judged, while
    `wrong` marks it without giving the answer. A `dead` cell is empty and can take no number. A
    `doubtful` one may have been misread or mistyped, or its notes lack its answer. `highlights`
    pairs a note with its pen, and note 0 means the cell itself.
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
    """The squares of a covered board."""
    return (Square(),) * len(geometry.cells)


class Standing(Enum):
    """How a seat stands in the game. `UP` means that it is to move."""

    WAITING = auto()
    UP = auto()
    OUT = auto()
    WINNER = auto()

    @property
    def lit(self) -> bool:
        return self in (Standing.UP, Standing.WINNER)


class SeatView(Struct, frozen=True):
    """What a player's plaque shows."""

    name: str
    standing: Standing
    status: str
    series_total: Score | None = None


class Role(Enum):
    """Where an offer appears: as a fixed button, as an answer to the prompt, or in a menu."""

    BUTTON = auto()
    ANSWER = auto()
    MENU = auto()


class Offer(Struct, frozen=True):
    """An action that the table offers, with its label.

    If it is not `allowed`, pressing it explains why. A `final` one cannot be undone. `ask_first` is
    a question to confirm it, and `yes` labels the answer that goes ahead.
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

    `lost` holds the cells where the number can no longer be played.
    """

    digits: Grid
    legend: str
    lost: frozenset[int] = frozenset()


class PieceView(Struct, frozen=True):
    """The state of a piece that only some games have, such as a timer or a card."""


class Retraction(Struct, frozen=True):
    """The offer to undo the last move, which `seat` made and which `words` describe."""

    action: TakeBack
    seat: int | None
    words: str


class Contest(Struct, frozen=True, kw_only=True):
    """The part of a view that only competitive games have.

    `callers` may act although it is nobody's turn. With `confirms_late`, a final move may still be
    confirmed just after the time has run out.

    `peeker` is the seat that may look at a `secret` now, in its own view. `peek_rule` says who may
    peek, in a game that has peeking. `open_to` is a seat whose secret need not be hidden at all.

    `hand_over` runs while a turn waits to be taken, and the board is covered when it runs out.
    `last_turn` holds the cells that the previous turn changed. `bought` numbers wait to be put
    down. If the mover `may_undo` freely, that comes before any `take_back`.

    `round` is the current round and the final one. `turn_lengths` are each seat's seconds, if they
    can be changed. `again_label`, if set, labels the only way to go on after the game.

    `turns_had` counts each seat's turns that are over or contain a move. `may_place` is false once
    the mover has reached the turn's limit.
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
        """True if all have had equally many turns, and at least one.

        A stopped game goes into the records only then.
        """
        return len(set(self.turns_had)) < 2 and 0 not in self.turns_had


class Solving(Struct, frozen=True):
    """The part of a view for solving a puzzle with no contest.

    With `has_news`, the prompt takes priority over the table's own advice. `explains` is true while
    a hint explains its step, and `lesson` is the key of its technique. The puzzle may have a `name`
    and a `day`. `spoken` is the prompt to read aloud, with cells' places for their letters.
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
    """The part of a view for practising one step.

    Once the step is `done`, `own_work` is true if the player made it, and false if a hint did.
    """

    done: bool = False
    own_work: bool = False


class SolvingTogether(Solving, frozen=True, kw_only=True):
    seats: tuple[SeatView, ...]


class Draft(Struct, frozen=True):
    """The part of a view for a puzzle being typed in. `slide` is a shift that would mend it."""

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
    """The tray of numbers to play. `left` counts each number's disks, in games that count them."""

    left: tuple[int, ...] | None = None
    starters: bool = False

    @classmethod
    def without(cls, geometry: Geometry, played: Sequence[int]) -> "TrayView":
        """The tray after the `played` numbers are taken from a full board's worth."""
        return cls(tuple(max(0, geometry.side - played.count(digit)) for digit in geometry.digits))


Part = TypeVar("Part")


class View(Struct, frozen=True, kw_only=True):
    """All that one viewer sees: the fields that every game has, and a `part` for its kind of game.

    `seat` is the player whom the table faces, and `live` is whether they may move now. `turn`
    changes whenever a half-entered move must be dropped. `prompt` says what to do next, and
    `headline` how the game ended. With `wants_a_move`, the table adds how to make a move.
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
        """The seats that have a plaque."""
        return self.part.seats if isinstance(self.part, Contest | SolvingTogether) else ()

    def find(self, kind: type[Part]) -> Part:
        """The part or the piece of that type. The caller must know that there is one."""
        return next(each for each in (self.part, *self.pieces) if isinstance(each, kind))
