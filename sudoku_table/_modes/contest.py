"""What every contest shares: base state, undo, take-backs, and the waits between turns."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from sudoku_table._modes.common_options import BY_ITSELF
from sudoku_table._rules.actions import (
    AddRounds,
    Buy,
    Clear,
    CountUp,
    EndTurn,
    Entry,
    IllegalAction,
    OnCell,
    Place,
    Resign,
    SetTurnLength,
    Stop,
    TakeBack,
    Undo,
)
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.events import Events, Lifted, Placed, Remark
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.mode import NO_CLOCK
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.preparing import MOST_SECONDS
from sudoku_table._rules.setup import Setup, with_seconds
from sudoku_table._rules.view import Offer, Retraction
from sudoku_table._text import later, tr

HAND_OVER = Countdown.of(5000)
_MORE_ROUNDS, _MOST_CHANGES = 3, 200
_NEW_LENGTH = later("The new length counts from the next turn on.")
_UNDOABLE_ENDINGS = (Ending.WRONG, Ending.RESIGNED, Ending.AGREED)


class LastMove(Struct, frozen=True):
    """A person's last move, and the state `before` it. `stands` is true once play has gone on."""

    before: Any
    entry: Entry
    stands: bool = False


class FreeChange(Struct, frozen=True):
    """A change that `seat` may undo without asking: a note, or a disk placed in this turn."""

    before: Any
    seat: int | None


class ContestState(Struct, frozen=True, kw_only=True):
    """The base of every contest's state.

    `entered` counts the record's entries. `changes` are the free changes since the last final move.
    """

    moves_are_final: ClassVar[bool] = True

    setup: Setup
    entered: int = 0
    changes: tuple[FreeChange, ...] = ()
    last_move: LastMove | None = None
    outcome: Outcome | None = None

    @property
    def may_undo(self) -> bool:
        return bool(self.changes) and self.changes[-1].seat in (None, *self.setup.people)

    @property
    def waits_for_players(self) -> bool:
        """True if the end of play waits for people. A game among computers is scored at once."""
        return bool(self.setup.people)

    def waits_for(self, seat: int) -> bool:
        """True if a turn handed to `seat` waits to be taken, and never starts by itself."""
        return not (self.setup.is_computer(seat) or self.setup.option(BY_ITSELF.key))

    @property
    def turn_lengths(self) -> tuple[int, ...]:
        return () if self.outcome else tuple(p.seconds or NO_CLOCK for p in self.setup.players)


AnyContestState = TypeVar("AnyContestState", bound=ContestState)
Apply = Callable[[AnyContestState, Entry], tuple[AnyContestState, Events]]


def with_undo(play: Apply[AnyContestState]) -> Apply[AnyContestState]:
    """Wrap a game's `apply` to handle `Undo`, `TakeBack` and `SetTurnLength`."""

    def apply(state: AnyContestState, entry: Entry) -> tuple[AnyContestState, Events]:
        events: Events = ()
        match entry.action:
            case TakeBack():
                after = _taken_back(state, entry.action, entry.at)
            case Undo():
                after = _undone(state, entry.seat)
            case SetTurnLength(seconds):
                after, events = _with_turn_lengths(state, seconds), (Remark(tr(_NEW_LENGTH)),)
            case _:
                after, events = play(state, entry)
                after = _with_history(state, entry, after, events)
        return replace(after, entered=state.entered + 1), events

    return apply


def retraction(state: ContestState, faces: Faces) -> Retraction | None:
    if not (last := state.last_move):
        return None
    move, seat = last.entry.action, last.entry.seat
    name = "" if seat is None else state.setup.name(seat)
    if isinstance(move, Place):
        value, cell = faces.name_of(move.digit), state.setup.geometry.cell_name(move.cell)
        words = tr("{name} put {face} in {cell}.", name=name, face=value, cell=cell)
    elif isinstance(move, Clear):
        words = tr(
            "{name} rubbed out {cell}.", name=name, cell=state.setup.geometry.cell_name(move.cell)
        )
    elif isinstance(move, EndTurn):
        words = tr("{name} ended a turn.", name=name)
    else:
        words = tr(move.told, name=name) + "."
    slip = last.stands or not isinstance(move, EndTurn)
    return Retraction(TakeBack(state.entered - last.before.entered, slip), seat, words)


def end_of_play_prompt(turn_over: str, blanks: int) -> tuple[str, tuple[Offer, ...]]:
    """The prompt after the last round, and its answers. `blanks` cells can still be filled."""
    count = Offer(CountUp(), turn_over, final=True)
    if not blanks:
        return tr("That is the end of play."), (count,)
    more = tr("Play on")
    return tr("That was the last round."), (count, Offer(AddRounds(_MORE_ROUNDS), more))


def _with_history(
    before: AnyContestState, entry: Entry, after: AnyContestState, events: Events
) -> AnyContestState:
    action, last = entry.action, before.last_move
    moved = isinstance(action, Place) or any(isinstance(e, Lifted | Placed) for e in events)
    by_a_person = entry.seat in before.setup.people or isinstance(action, Stop)
    pencilled = isinstance(action, OnCell) and not moved
    ended_for_good = after.outcome and not (
        by_a_person and after.outcome.reason in _UNDOABLE_ENDINGS
    )
    if ended_for_good or isinstance(action, Buy):
        last = None
    elif by_a_person and isinstance(action, OnCell | EndTurn | Resign | Stop) and not pencilled:
        # Only the last move can be taken back, so forget the earlier ones.
        trimmed = (replace(c, before=replace(c.before, last_move=None)) for c in before.changes)
        last = LastMove(replace(before, last_move=None, changes=tuple(trimmed)), entry)
    elif last and not pencilled:
        last = replace(last, stands=True)
    free = pencilled or (isinstance(action, OnCell) and not before.moves_are_final)
    change = FreeChange(replace(before, changes=()), entry.seat)
    changes = (*before.changes[-_MOST_CHANGES:], change) if free else ()
    return replace(after, last_move=last, changes=changes)


def _undone(state: AnyContestState, seat: int | None) -> AnyContestState:
    if not state.changes or state.changes[-1].seat != seat:
        raise IllegalAction(tr("There is nothing to undo."))
    clocks = {name: value for name, value in asdict(state).items() if _delayed(value, 1) != value}
    before: AnyContestState = state.changes[-1].before
    return replace(before, **clocks, setup=state.setup, changes=state.changes[:-1])


def _taken_back(state: AnyContestState, action: TakeBack, now: int) -> AnyContestState:
    offer, last = retraction(state, state.setup.faces), state.last_move
    if not (offer and last and offer.action == action):
        raise IllegalAction(tr("There is nothing to undo."))
    delay = now - last.entry.at
    clocks = {name: _delayed(value, delay) for name, value in asdict(last.before).items()}
    restored: AnyContestState = replace(replace(last.before, **clocks), setup=state.setup)
    return restored


def _delayed(value: Any, by: int) -> Any:
    """`value` with its running clocks moved `by` milliseconds later. Other values are unchanged."""
    if isinstance(value, Countdown) and value.since is not None:
        return replace(value, since=value.since + by)
    if isinstance(value, tuple) and value and isinstance(value[0], Countdown):
        return tuple(_delayed(clock, by) for clock in value)
    return value


def _with_turn_lengths(state: AnyContestState, seconds: tuple[int, ...]) -> AnyContestState:
    setup = state.setup
    if len(seconds) != len(state.turn_lengths) or not all(0 <= s <= MOST_SECONDS for s in seconds):
        raise IllegalAction(tr("That is not a move in this game."))
    return replace(state, setup=replace(setup, choices=with_seconds(setup.choices, seconds)))
