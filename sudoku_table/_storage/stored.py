"""The stored shape of a game, in the library and a game file. See docs/developers/storage.md."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from msgspec import Meta, Struct

import sudoku_table._modes
import sudoku_table._rules.hints
import sudoku_table._rules.solo_actions  # noqa: F401
from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Action, Agreed, Automatic, Entry, OnCell, WithDigit
from sudoku_table._rules.drafts import DraftAction
from sudoku_table._rules.options import Value
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.setup import Choices, Deal, Player, Setup
from sudoku_table._sudoku.card import CardText, card_from_text, card_to_text
from sudoku_table._sudoku.grid import from_text, to_text
from sudoku_table._sudoku.levels import Level
from sudoku_table._text import sentences, tr

RULES = 3
"""The current rules version. A change to any game's rules needs a new one, and an upgrade."""
_SECRETS = ("solution", "card", "sheets")

Milliseconds = Annotated[int, Meta(ge=0, le=10**13)]
_GRIDS = {"puzzle", "starters", "solution", "card", "sealed", "sheets"}


class RetiredAction(Action, frozen=True):
    """An action that only old records hold."""


class _Sealed(Struct):
    sealed: bytes = b"{}"


def sealed(setup: dict[str, Any]) -> dict[str, Any]:
    """The set-up with its secrets in Base64, so that a look at a file gives nothing away."""
    secrets = msgspec.json.encode({name: setup[name] for name in _SECRETS if name in setup})
    rest = {name: value for name, value in setup.items() if name not in _SECRETS}
    return rest | dict(msgspec.to_builtins(_Sealed(secrets)))


def unsealed(setup: dict[str, Any]) -> dict[str, Any]:
    secrets = msgspec.json.decode(msgspec.convert(setup, _Sealed).sealed, type=dict[str, Any])
    return {name: value for name, value in setup.items() if name != "sealed"} | secrets


def _stored_kinds(base: type[Action]) -> Iterator[type[Action]]:
    for kind in base.__subclasses__():
        if kind not in _NEVER_STORED and not issubclass(kind, _NEVER_STORED_WITH_SUBCLASSES):
            yield kind
        yield from _stored_kinds(kind)


_NEVER_STORED = (OnCell, WithDigit, Agreed, Automatic)
_NEVER_STORED_WITH_SUBCLASSES = (DraftAction, RetiredAction)
if TYPE_CHECKING:
    StoredAction = Action
else:
    # The imports have defined every game's actions, so a new one needs no listing here.
    StoredAction = reduce(or_, _stored_kinds(Action))


class StoredEntry(Struct, frozen=True):
    at: Milliseconds
    seat: int | None
    action: StoredAction

    def restored(self) -> Entry:
        return Entry(self.at, self.seat, self.action)


def stored_entries(entries: Sequence[Entry]) -> tuple[StoredEntry, ...]:
    return tuple(StoredEntry(entry.at, entry.seat, entry.action) for entry in entries)


class StoredOutcome(Struct, frozen=True):
    """An `Outcome` as stored. Scores are text, such as "-3" or "37/3", so that they stay exact."""

    reason: Ending
    scores: tuple[Annotated[str, Meta(pattern=r"^-?[0-9]{1,24}(/[1-9][0-9]{0,23})?$")], ...]
    winners: tuple[int, ...]
    resigned: tuple[int, ...] = ()

    @classmethod
    def of(cls, outcome: Outcome) -> "StoredOutcome":
        scores = tuple(map(str, outcome.scores))
        return cls(outcome.reason, scores, outcome.winners, outcome.resigned)

    def restored(self) -> Outcome:
        return Outcome(self.reason, tuple(map(Fraction, self.scores)), self.winners, self.resigned)

    def fits(self, seats: int) -> bool:
        named = {*self.winners, *self.resigned}
        return len(self.scores) == seats > len(self.resigned) and named <= set(range(seats))


class StoredSetup(Struct, frozen=True, kw_only=True):
    mode: str
    rules: Annotated[int, Meta(ge=1)]
    players: tuple[Player, ...]
    first: int
    options: dict[str, Value]
    earlier: tuple[StoredOutcome, ...] = ()
    puzzle: str | None = None
    starters: str
    solution: str
    card: CardText | None = None
    sheets: tuple[str, ...] = ()
    seed: int = 0
    unique: bool = True
    level: Level | None = None
    techniques: tuple[str, ...] = ()

    @classmethod
    def of(cls, setup: Setup) -> "StoredSetup":
        choices, deal = setup.choices, setup.deal
        return cls(
            mode=setup.mode,
            rules=RULES,
            players=choices.players,
            first=choices.first,
            options=choices.options,
            earlier=tuple(map(StoredOutcome.of, choices.earlier)),
            puzzle=to_text(choices.puzzle) if choices.puzzle else None,
            starters=to_text(deal.starters),
            solution=to_text(deal.solution),
            card=card_to_text(deal.card, deal.card.number or 0) if deal.card else None,
            sheets=tuple(map(to_text, deal.sheets)),
            seed=deal.seed,
            unique=deal.unique,
            level=deal.level,
            techniques=deal.techniques,
        )

    def restored(self) -> Setup:
        puzzle = from_text(self.puzzle) if self.puzzle else None
        earlier = tuple(outcome.restored() for outcome in self.earlier)
        deal = Deal(
            from_text(self.starters),
            from_text(self.solution),
            card_from_text(self.card) if self.card else None,
            tuple(map(from_text, self.sheets)),
            self.seed,
            self.unique,
            self.level,
            self.techniques,
        )
        choices = Choices(self.players, self.first, self.options, puzzle, earlier)
        return Setup(self.mode, choices, deal)


class StoredGame(Struct, frozen=True, kw_only=True):
    """A whole game as stored.

    `started` and `played` count from 1970. `time` is the game time when it was last stored.
    """

    key: Annotated[str, Meta(min_length=1, max_length=64)]
    started: Milliseconds
    played: Milliseconds
    time: Milliseconds
    setup: StoredSetup
    entries: tuple[StoredEntry, ...]


def fault_in_words(error: Exception) -> str:
    """Describe a decoding error for the player.

    msgspec gives the location only inside its message, as in "… - at `$.entries[3].at`".
    """
    cause, _, place = str(error).rpartition(" - at `$")
    names = {*re.findall(r"\.(\w+)", place), *re.findall(r"field `(\w+)`", str(error))}
    if entry := re.match(r"\.entries\[(\d+)", place):
        words = tr("Action {number} has been changed or lost.", number=int(entry[1]) + 1)
    elif names & _GRIDS:
        words = tr("Its puzzle has been changed or lost.")
    elif "setup" in names:
        words = tr("Its players or its rules have been changed or lost.")
    else:
        words = tr("Something in it has been changed or lost.")
    return sentences(words, cause if isinstance(error.__cause__, SudokuTableError) else "")
