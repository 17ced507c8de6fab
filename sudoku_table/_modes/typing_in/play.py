"""Changes to a puzzle that is being typed in or checked."""

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._rules.actions import Action, Clear, Entry, IllegalAction, Place, Undo
from sudoku_table._rules.drafts import (
    Attribute,
    Confirm,
    DraftAction,
    SlideAlong,
    SwapAuthor,
    TakeIn,
    Transcript,
)
from sudoku_table._rules.events import Events
from sudoku_table._rules.solo_actions import Restart
from sudoku_table._sudoku.diagnosis import Diagnosis, diagnose
from sudoku_table._sudoku.grid import with_digit
from sudoku_table._sudoku.slips import has_enough_starters
from sudoku_table._text import tr


class Diagnosed(DraftAction, frozen=True):
    diagnosis: Diagnosis


class TypingState(Struct, frozen=True):
    """`diagnosis` is of an earlier grid until it is `current`.

    A puzzle that `came_sound` was brought in with nothing to correct.
    """

    transcript: Transcript
    diagnosis: Diagnosis = Diagnosis("too_few")
    current: bool = False
    earlier: tuple[Transcript, ...] = ()
    came_sound: bool = False


def must_think(state: TypingState) -> bool:
    return not state.current


def think(state: TypingState) -> Diagnosed:
    return Diagnosed(diagnose(state.transcript.starters))


def apply(state: TypingState, entry: Entry) -> tuple[TypingState, Events]:
    now, earlier = state.transcript, state.earlier
    match entry.action:
        case Diagnosed(diagnosis):
            sound = state.came_sound if earlier else diagnosis.verdict == "one"
            return replace(state, diagnosis=diagnosis, current=True, came_sound=sound), ()
        case TakeIn(transcript):
            return TypingState(transcript), ()
        case Undo() if earlier:
            after, earlier = earlier[-1], earlier[:-1]
        case Undo():
            raise IllegalAction(tr("There is nothing to undo."))
        case action:
            after = _changed(now, action)
            if after == now:
                return state, ()
            # A remark on the reading is said until the first change.
            remark = "" if after.remark == now.remark else after.remark
            after, earlier = replace(after, remark=remark), (*earlier, now)
    current = state.current and after.starters == now.starters
    return replace(state, transcript=after, earlier=earlier, current=current), ()


def _changed(now: Transcript, action: Action) -> Transcript:
    match action:
        case Place(cell, digit):
            return _with(now, cell, *((0, digit) if now.entries[cell] else (digit, 0)))
        case Clear(cell):
            return _with(now, cell, 0, 0)
        case Confirm(cell):
            return _with(now, cell, now.starters[cell], now.entries[cell])
        case SwapAuthor(cell) if now.starters[cell] or now.entries[cell]:
            return _with(now, cell, now.entries[cell], now.starters[cell])
        case SwapAuthor():
            raise IllegalAction(tr("That cell is empty. Type its number first."))
        case Attribute(printed):
            return _attributed(now, printed)
        case SlideAlong(slide):
            starters, entries = slide.applied(now.starters), slide.applied(now.entries)
            if starters and entries:
                return replace(now, starters=starters, entries=entries, notes=())
            raise IllegalAction(tr("There is no room: a number would be lost."))
        case Restart():
            return replace(Transcript.of(now.geometry.blank), picture=now.picture)
    raise IllegalAction(tr("Type only the puzzle’s printed numbers here."))


def _attributed(now: Transcript, printed: bool) -> Transcript:
    after = now
    for cell in now.in_question:
        digit = now.starters[cell] or now.entries[cell]
        after = _with(after, cell, *((digit, 0) if printed else (0, digit)))
    if printed or has_enough_starters(after.starters):
        return after
    # They cannot all be the player's, so the player must say which are.
    advice = tr("Choose each of your own numbers, and press Mark as mine.")
    return replace(now, doubtful=after.doubtful, in_question=(), remark=advice)


def _with(now: Transcript, cell: int, starter: int, entry: int) -> Transcript:
    """A cell that somebody has seen to is no longer in doubt."""
    return replace(
        now,
        starters=with_digit(now.starters, cell, starter),
        entries=with_digit(now.entries, cell, entry),
        doubtful=tuple(other for other in now.doubtful if other != cell),
        in_question=tuple(other for other in now.in_question if other != cell),
    )
