"""The moves of solving alone."""

from random import Random

from msgspec.structs import replace

from sudoku_table._modes.dealing import chosen_puzzle
from sudoku_table._modes.solo import edits
from sudoku_table._modes.solo.state import (
    Aside,
    Snapshot,
    SoloState,
    lacking_cells,
    redone,
    undone,
    wrong_cells,
)
from sudoku_table._rules import actions, solo_actions
from sudoku_table._rules.actions import Action, Entry, IllegalAction
from sudoku_table._rules.events import Events, Placed
from sudoku_table._rules.hints import HintGiven
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._sudoku.generator import level_dealt
from sudoku_table._sudoku.grading import techniques_needed
from sudoku_table._sudoku.grid import CLASSIC, clashes
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.practice import puzzle_needing
from sudoku_table._sudoku.solver import solve
from sudoku_table._sudoku.techniques.step import TECHNIQUES
from sudoku_table._text import plural, tr


def deal(choices: Choices, rng: Random) -> Deal:
    technique = TECHNIQUES.get(str(choices.options.get("technique")))
    if technique and not choices.puzzle and choices.geometry is CLASSIC:
        choices = replace(choices, puzzle=puzzle_needing(technique, rng)[0])
    starters, solution = chosen_puzzle(choices, rng)
    if solve(starters).solutions != "one":
        return Deal(starters, solution, unique=False)
    needed = tuple(each.key for each in techniques_needed(starters)[0])
    level = level_dealt(starters, Level(str(choices.options["level"])))
    return Deal(starters, solution, level=level, techniques=needed)


def start(setup: Setup) -> SoloState:
    automatic, first = bool(setup.option("notes")), setup.choices.first
    return SoloState(setup, edits.first_snapshot(setup.deal.starters, automatic, first))


def outcome(state: SoloState) -> Outcome | None:
    return state.outcome


def deadline(state: SoloState) -> Entry | None:
    return None


def apply(state: SoloState, entry: Entry) -> tuple[SoloState, Events]:
    if isinstance(entry.action, actions.Stop | actions.Resign):
        return _finished(state, entry.at, Ending.AGREED), ()
    before = state.board.digits
    state = _acted(state, entry.action)
    digits = state.board.digits
    new = [
        Placed(cell, digit) for cell, digit in enumerate(digits) if digit not in (0, before[cell])
    ]
    if all(digits) and not clashes(digits):
        state = _finished(state, entry.at, Ending.COMPLETE)
    return state, tuple(new)


def _acted(state: SoloState, action: Action) -> SoloState:
    match action:
        case actions.Undo():
            return replace(undone(state), aside=Aside())
        case solo_actions.Redo():
            return replace(redone(state), aside=Aside())
        case solo_actions.RubOutMistakes():
            return _without_mistakes(state)
        case solo_actions.Check():
            return replace(
                state, aside=Aside(wrong=wrong_cells(state), lacking=lacking_cells(state))
            )
        case solo_actions.NamePuzzle(name, day):
            return replace(state, name=name, day=day or state.day)
    return _hinted(state, action) or _with_snapshot(state, _edited(state, action))


def _without_mistakes(state: SoloState) -> SoloState:
    if not (wrong := wrong_cells(state)):
        raise IllegalAction(tr("There is no mistake to rub out."))
    snapshot = state.snapshot
    for cell in wrong:
        snapshot = edits.with_number(snapshot, cell, 0, tidy=False)
    done = plural("The mistake is rubbed out.", "The {n} mistakes are rubbed out.", len(wrong))
    return replace(_with_snapshot(state, snapshot), aside=Aside(done))


def _hinted(state: SoloState, action: Action) -> SoloState | None:
    aside = state.aside
    match action:
        case solo_actions.Dismiss():
            return replace(state, aside=Aside())
        case solo_actions.AskHint() if aside.given is None:
            return replace(state, aside=Aside(thinking=True))
        case solo_actions.AskHint() if aside.page < len(aside.pages):
            return replace(state, aside=replace(aside, page=aside.page + 1))
        case solo_actions.AskHint() if aside.given:
            made = _with_snapshot(state, edits.with_hint_made(state.snapshot, aside.given))
            return replace(made, aside=Aside(made=aside.given, asked_in=aside.asked_in))
        case solo_actions.TurnBack() if aside.page:
            return replace(state, aside=replace(aside, page=aside.page - 1))
        case HintGiven() if aside.thinking:
            return replace(state, aside=Aside(given=action, asked_in=state), hints=state.hints + 1)
    return None


def _edited(state: SoloState, action: Action) -> Snapshot:
    snapshot = state.snapshot
    match action:
        case actions.Place(cell, digit):
            return edits.with_number(
                snapshot, cell, digit, isinstance(action, solo_actions.PlaceAndTidy)
            )
        case actions.Clear(cell) if snapshot.board.digits[cell]:
            return edits.with_number(snapshot, cell, 0, tidy=False)
        case solo_actions.CarryOver(digits, notes, owners) if set(owners) <= set(state.setup.seats):
            return edits.with_own_notes(edits.with_numbers(snapshot, digits, owners), notes)
        case solo_actions.Restart():
            automatic = snapshot.noting == "automatic"
            return edits.first_snapshot(state.board.starters, automatic, snapshot.seat)
        case solo_actions.Highlight():
            return edits.with_highlight(snapshot, action)
        case solo_actions.WipeHighlights():
            return replace(snapshot, highlights={})
    return _noted(state, action)


def _noted(state: SoloState, action: Action) -> Snapshot:
    snapshot = state.snapshot
    match action:
        case actions.Note(cell) | actions.Clear(cell):
            snapshot.board.with_pencil(action)  # Called only to validate.
            return edits.with_note_in_all(snapshot, [cell], getattr(action, "digit", 0))
        case solo_actions.NoteInAll(cells, digit):
            return edits.with_note_in_all(snapshot, cells, digit)
        case solo_actions.FillNotes():
            return edits.with_all_notes(snapshot)
        case solo_actions.RubOutNotes():
            return edits.without_notes(snapshot)
        case solo_actions.MendNotes(cells):
            return edits.with_true_notes(snapshot, cells)
        case solo_actions.KeepNotes(on):
            return edits.with_automatic_notes(snapshot, on)
    raise IllegalAction(tr("That is not a move in this game."))


def _with_snapshot(state: SoloState, snapshot: Snapshot) -> SoloState:
    aside = state.aside if _keeps_the_hint(state, snapshot) else Aside()
    # A change that the player cannot see is not a step of undo.
    if replace(snapshot, filled=state.snapshot.filled) == state.snapshot:
        return replace(state, snapshot=snapshot, aside=aside)
    earlier = (state.snapshot, state.earlier)
    return replace(state, snapshot=snapshot, earlier=earlier, later=None, aside=aside)


def _keeps_the_hint(state: SoloState, snapshot: Snapshot) -> bool:
    """True if the hint stays on show: only notes changed, and its step is not yet made."""
    given, board = state.aside.given, snapshot.board
    if not given or given.mends or board.digits != state.board.digits:
        return False
    removes = given.hint.drawing.removes
    return not removes or any(not board.notes[c] or d in board.notes[c] for c, d in removes)


def _finished(state: SoloState, now: int, reason: Ending) -> SoloState:
    wrong, seats = wrong_cells(state), state.setup.seats
    finders = [owner for cell, owner in enumerate(state.board.owners) if cell not in wrong]
    winners = tuple(seats) if reason is Ending.COMPLETE else ()
    result = Outcome(reason, tuple(map(finders.count, seats)), winners)
    return replace(state, finished_at=now, outcome=result, aside=Aside())
