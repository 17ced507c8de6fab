"""What every contest has: a table that waits, and forgives a slip."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from sudoku_table._rules.actions import (
    AddRounds,
    Buy,
    Clear,
    CountUp,
    EndTurn,
    Entry,
    IllegalAction,
    Note,
    Place,
    Resign,
    SetTurnLength,
    Stop,
    TakeBack,
)
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.events import Events, Lifted, Placed, Remark
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.mode import NO_CLOCK
from sudoku_table._rules.options import Toggle
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.preparing import MOST_SECONDS
from sudoku_table._rules.setup import Setup, with_seconds
from sudoku_table._rules.view import Offer, Retraction, Role
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._text import later, plural, sentences, tr

HAND_OVER = Countdown.of(5000)
BY_ITSELF = Toggle(
    key="auto-hand-over",
    label=later("Hand over by itself"),
    default=False,
    help=later("For brisk players: each turn starts by itself after five seconds."),
)
_MORE_ROUNDS = 3
_NEW_LENGTH = later("The new length counts from the next turn on.")
_BY_A_SLIP = (Ending.WRONG, Ending.RESIGNED, Ending.AGREED)


class LastMove(Struct, frozen=True):
    """A person's last move, and the state `before` it. `entries` counts it and all since.

    It `stands` once anything has been played after it.
    """

    before: Any
    entry: Entry
    entries: int = 1
    stands: bool = False


class ContestState(Struct, frozen=True, kw_only=True):
    setup: Setup
    last_move: LastMove | None = None
    outcome: Outcome | None = None

    @property
    def waits_for_players(self) -> bool:
        """Computers have nobody to wait for."""
        return bool(self.setup.people)

    def waits_for(self, seat: int) -> bool:
        """Whether a turn that is handed to `seat` waits for as long as it takes."""
        return not (self.setup.is_computer(seat) or self.setup.option(BY_ITSELF.key))

    @property
    def turn_lengths(self) -> tuple[int, ...]:
        return () if self.outcome else tuple(p.seconds or NO_CLOCK for p in self.setup.players)


Patient = TypeVar("Patient", bound=ContestState)
Apply = Callable[[Patient, Entry], tuple[Patient, Events]]


def patiently(play: Apply[Patient]) -> Apply[Patient]:
    """A game's `apply`, with taking back and changing the length of a turn."""

    def apply(state: Patient, entry: Entry) -> tuple[Patient, Events]:
        action = entry.action
        if isinstance(action, TakeBack):
            return _taken_back(state, action, entry.at)
        after, events = (
            (_with_turn_lengths(state, action.seconds), (Remark(tr(_NEW_LENGTH)),))
            if isinstance(action, SetTurnLength)
            else play(state, entry)
        )
        return replace(after, last_move=_last_move(state, entry, events, after.outcome)), events

    return apply


def retraction(
    state: ContestState, faces: Faces = Faces.NUMBERS, undo: str = later("Undo Pass")
) -> Retraction | None:
    """`undo` is the label for taking back the end of a turn."""
    if not (last := state.last_move):
        return None
    move, seat = last.entry.action, last.entry.seat
    slip = last.stands or not isinstance(move, EndTurn)
    name = "" if seat is None else state.setup.name(seat)
    if isinstance(move, Place):
        value, cell = faces.name_of(move.digit), cell_name(move.cell)
        words = tr("{name} put {face} in {cell}.", name=name, face=value, cell=cell)
    elif isinstance(move, Clear):
        words = tr("{name} erased {cell}.", name=name, cell=cell_name(move.cell))
    elif isinstance(move, EndTurn):
        words = tr("{name} ended a turn.", name=name)
    else:
        words = tr(move.told, name=name) + "."
    label = tr("Undo slip") if slip else tr(undo)
    return Retraction(TakeBack(last.entries, slip), seat, label, words)


def before_the_count(turn_over: str, blanks: int) -> tuple[str, tuple[Offer, ...]]:
    """The question after the last round, and its answers. `blanks` could still be filled."""
    count = Offer(CountUp(), turn_over, "Space", role=Role.ANSWER)
    if not blanks:
        return tr("That is the end of play. See who has won when you are ready."), (count,)
    more = plural("{n} more round", "{n} more rounds", _MORE_ROUNDS)
    empty = plural("{n} cell is still empty.", "{n} cells are still empty.", blanks)
    question = sentences(tr("That was the last round."), empty, tr("See who has won, or play on?"))
    return question, (count, Offer(AddRounds(_MORE_ROUNDS), more, "M", role=Role.ANSWER))


def round_in_words(this: int, last: int | None) -> str:
    if last is None:
        return tr("Round {round}", round=this)
    if this == last > 1:
        return tr("Last round of {rounds}", rounds=last)
    return tr("Round {round} of {rounds}", round=this, rounds=last)


def _last_move(
    before: ContestState, entry: Entry, events: Events, outcome: Outcome | None
) -> LastMove | None:
    action, earlier = entry.action, before.last_move
    erased = isinstance(action, Clear) and any(isinstance(e, Lifted | Placed) for e in events)
    by_a_person = entry.seat in before.setup.people or isinstance(action, Stop)
    if outcome and not (by_a_person and outcome.reason in _BY_A_SLIP):
        return None
    if by_a_person and (erased or isinstance(action, Place | EndTurn | Buy | Resign | Stop)):
        return LastMove(replace(before, last_move=None), entry)
    aside = isinstance(action, Note | Clear | SetTurnLength) and not erased
    return earlier and replace(
        earlier, entries=earlier.entries + 1, stands=earlier.stands or not aside
    )


def _taken_back(state: Patient, action: TakeBack, now: int) -> tuple[Patient, Events]:
    offer, last = retraction(state), state.last_move
    if not (offer and last and offer.action == action):
        raise IllegalAction(tr("There is no move to take back."))
    delay = now - last.entry.at
    clocks = {name: _delayed(value, delay) for name, value in asdict(last.before).items()}
    restored: Patient = replace(replace(last.before, **clocks), setup=state.setup)
    return restored, (Remark(tr("That is taken back, and no time is lost.")),)


def _delayed(value: Any, by: int) -> Any:
    """Each clock goes on from where it stood when the move was made."""
    if isinstance(value, Countdown) and value.since is not None:
        return replace(value, since=value.since + by)
    if isinstance(value, tuple) and value and isinstance(value[0], Countdown):
        return tuple(_delayed(clock, by) for clock in value)
    return value


def _with_turn_lengths(state: Patient, seconds: tuple[int, ...]) -> Patient:
    setup = state.setup
    if len(seconds) != len(state.turn_lengths) or not all(0 <= s <= MOST_SECONDS for s in seconds):
        raise IllegalAction(tr("The turns cannot have those lengths."))
    return replace(state, setup=replace(setup, choices=with_seconds(setup.choices, seconds)))
