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
    """The action that enters the result of checking the draft."""

    diagnosis: Diagnosis


class TypingState(Struct, frozen=True):
    """The state of a puzzle being typed in or checked.

    Unless `current` is true, `diagnosis` is of an earlier grid. `came_sound` is true if the puzzle
    was imported with nothing to correct.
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
    draft, earlier = state.transcript, state.earlier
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
            after = _changed(draft, action)
            if after == draft:
                return state, ()
            # The remark that came with the import is shown only until the first change.
            remark = "" if after.remark == draft.remark else after.remark
            after, earlier = replace(after, remark=remark), (*earlier, draft)
    current = state.current and after.starters == draft.starters
    return replace(state, transcript=after, earlier=earlier, current=current), ()


def _changed(draft: Transcript, action: Action) -> Transcript:
    match action:
        case Place(cell, digit):
            return _with_cell(draft, cell, *((0, digit) if draft.entries[cell] else (digit, 0)))
        case Clear(cell):
            return _with_cell(draft, cell, 0, 0)
        case Confirm(cell):
            return _with_cell(draft, cell, draft.starters[cell], draft.entries[cell])
        case SwapAuthor(cell) if draft.starters[cell] or draft.entries[cell]:
            return _with_cell(draft, cell, draft.entries[cell], draft.starters[cell])
        case SwapAuthor():
            raise IllegalAction(tr("That cell is empty. Type its number first."))
        case Attribute(printed):
            return _attributed(draft, printed)
        case SlideAlong(slide):
            starters, entries = slide.applied(draft.starters), slide.applied(draft.entries)
            if starters and entries:
                return replace(draft, starters=starters, entries=entries, notes=())
            raise IllegalAction(tr("There is no room: a number would be lost."))
        case Restart():
            return replace(Transcript.of(draft.geometry.blank), picture=draft.picture)
    raise IllegalAction(tr("Type only the puzzle’s printed numbers here."))


def _attributed(draft: Transcript, printed: bool) -> Transcript:
    after = draft
    for cell in draft.in_question:
        digit = draft.starters[cell] or draft.entries[cell]
        after = _with_cell(after, cell, *((digit, 0) if printed else (0, digit)))
    if printed or has_enough_starters(after.starters):
        return after
    # Too few starters would be left, so the player must mark their numbers one by one.
    advice = tr("Choose each of your own numbers, and press Mark as mine.")
    return replace(draft, doubtful=after.doubtful, in_question=(), remark=advice)


def _with_cell(draft: Transcript, cell: int, starter: int, entry: int) -> Transcript:
    """The transcript with one cell set, and no longer marked as doubtful."""
    return replace(
        draft,
        starters=with_digit(draft.starters, cell, starter),
        entries=with_digit(draft.entries, cell, entry),
        doubtful=tuple(other for other in draft.doubtful if other != cell),
        in_question=tuple(other for other in draft.in_question if other != cell),
    )
