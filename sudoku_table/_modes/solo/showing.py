"""What someone solving alone sees, and what the table says."""

from msgspec.structs import replace

from sudoku_table._modes.solo.state import Aside, State
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.hints import Drawing
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.pieces import DeskView
from sudoku_table._rules.solo_actions import (
    AskHint,
    Check,
    Dismiss,
    FillNotes,
    GoBack,
    Redo,
    Restart,
    Undo,
)
from sudoku_table._rules.view import COVERED, Offer, Role, Square, View, Viewer
from sudoku_table._rules.wording import counted
from sudoku_table._sudoku.grid import DIGITS, clashes

_PUT_AWAY = Offer(Dismiss(), "Put away", role=Role.ANSWER)


def view(state: State, viewer: Viewer) -> View:
    result, covered = state.outcome, viewer.paused
    prompt, answers = _aside(state)
    return View(
        squares=COVERED if covered else _squares(state),
        covered=covered,
        seats=(),
        seat=0,
        live=not (covered or result),
        turn=0,
        prompt=_ending(state, result) if result else prompt,
        offers=(
            *(() if covered else answers),
            Offer(AskHint(), "Hint"),
            Offer(Check(), "Check"),
            Offer(Undo(), "Undo", bool(state.earlier)),
            Offer(Redo(), "Redo", bool(state.later)),
            Offer(FillNotes(), "Fill in all notes", role=Role.MENU),
            Offer(
                Restart(),
                "Restart",
                True,
                "Rub out all your numbers and notes? The timer runs on.",
                Role.MENU,
            ),
        ),
        pieces=(DeskView(_title(state), True, state.finished_at, _drawing(state, covered)),),
        assisted=True,
        thinking=state.aside.thinking,
        has_news=state.aside != Aside(),
        long_prompt=state.aside.explained and not covered,
        stacks=tuple(max(0, 9 - state.board.digits.count(digit)) for digit in DIGITS),
        outcome=result,
        headline=("Solved. Well done!" if result.winners else "Stopped") if result else "",
    )


def _squares(state: State) -> tuple[Square, ...]:
    clashing, wrong = clashes(state.board.digits), state.aside.wrong or ()
    return tuple(
        replace(square, clash=cell in clashing, wrong=cell in wrong)
        for cell, square in enumerate(state.board.squares())
    )


def _title(state: State) -> str:
    deal = state.setup.deal
    if not deal.unique:
        return "Several solutions"
    return deal.level.title() if deal.level else "Beyond Expert"


def _drawing(state: State, covered: bool) -> Drawing | None:
    hint = state.aside.hint
    if hint is None or covered:
        return None
    return hint.drawing if state.aside.explained else Drawing(hint.drawing.region)


def _aside(state: State) -> tuple[str, tuple[Offer, ...]]:
    aside = state.aside
    if aside.thinking:
        return "Looking for the simplest step…", (replace(_PUT_AWAY, label="Cancel"),)
    if hint := aside.hint:
        words, label = (hint.why, hint.verb) if aside.explained else (hint.where, "More")
        return words, (Offer(AskHint(), label, role=Role.ANSWER), _PUT_AWAY)
    if aside.wrong is not None:
        go_back = Offer(GoBack(), "Go back", role=Role.ANSWER)
        return _checked(state, aside.wrong), (go_back, _PUT_AWAY) if aside.wrong else ()
    return aside.remark or _prompt(state), ()


def _checked(state: State, wrong: tuple[int, ...]) -> str:
    entries = state.board.owners.count(0)
    if not entries:
        return "There is nothing to check yet. Check holds your numbers against the solution."
    against = "the solution" if state.setup.deal.unique else "the solutions"
    checked = f"Checked your {counted(entries, 'number')} against {against}"
    if not wrong:
        return f"{checked}: all right so far. Notes are not checked."
    return f"{checked}: {len(wrong)} wrong, crossed. Go back to when all was right?"


def _prompt(state: State) -> str:
    if not state.board.blanks:
        return "The board is full, but something is wrong. Check or Hint will find it."
    if state.setup.deal.unique or state.earlier:
        return "Choose a cell and then a number, or a number and then a cell."
    return "Take care: this puzzle has several solutions. Any valid one counts as right."


def _ending(state: State, result: Outcome) -> str:
    if not result.winners:
        return "You stopped before the end."
    help_taken = counted(state.hints, "hint") if state.hints else "no hints"
    return f"You finished in {minutes_and_seconds(state.finished_at or 0)}, with {help_taken}."
