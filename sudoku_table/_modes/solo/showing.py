"""What someone solving alone sees, and what the table says."""

from msgspec.structs import replace

from sudoku_table._modes.solo.state import Aside, SoloState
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
from sudoku_table._rules.view import COVERED, Offer, Role, Solving, Square, TrayView, View, Viewer
from sudoku_table._sudoku.grid import DIGITS, cell_name, clashes
from sudoku_table._text import plural, sentences, tr


def view(state: SoloState, viewer: Viewer) -> View:
    result, covered = state.outcome, viewer.paused
    prompt, answers = _aside(state)
    long = state.aside.explained and not covered
    return View(
        squares=COVERED if covered else _squares(state),
        covered=covered,
        seat=0,
        live=not (covered or result),
        turn=0,
        prompt=_ending(state, result) if result else prompt,
        wants_a_move=not prompt,
        offers=(
            *(() if covered else answers),
            Offer(AskHint(), tr("Hint"), "H"),
            Offer(Check(), tr("Check"), "K"),
            Offer(Undo(), tr("Undo"), "U", bool(state.earlier)),
            Offer(Redo(), tr("Redo"), "R", bool(state.later)),
            Offer(FillNotes(), tr("Fill in all notes"), role=Role.MENU),
            Offer(
                Restart(),
                tr("Restart"),
                ask_first=tr("Rub out all your numbers and notes? The timer runs on."),
                role=Role.MENU,
            ),
        ),
        pieces=(DeskView(_title(state), True, state.finished_at, _drawing(state, covered), long),),
        part=Solving(state.aside != Aside(), long),
        tray=TrayView(tuple(max(0, 9 - state.board.digits.count(digit)) for digit in DIGITS)),
        outcome=result,
        headline=(tr("Solved. Well done!") if result.winners else tr("Stopped")) if result else "",
    )


def _squares(state: SoloState) -> tuple[Square, ...]:
    clashing, wrong = clashes(state.board.digits), state.aside.wrong or ()
    return tuple(
        replace(square, clash=cell in clashing, wrong=cell in wrong)
        if cell in clashing or cell in wrong
        else square
        for cell, square in enumerate(state.board.squares())
    )


def _title(state: SoloState) -> str:
    deal = state.setup.deal
    if not deal.unique:
        return tr("Several solutions")
    return deal.level.label if deal.level else tr("Beyond Expert")


def _drawing(state: SoloState, covered: bool) -> Drawing | None:
    hint = state.aside.hint
    if hint is None or covered:
        return None
    return hint.drawing if state.aside.explained else Drawing(hint.drawing.region)


def _aside(state: SoloState) -> tuple[str, tuple[Offer, ...]]:
    aside = state.aside
    if aside.thinking:
        return tr("Looking for the simplest step…"), (
            Offer(Dismiss(), tr("Cancel"), "Escape", role=Role.ANSWER),
        )
    if hint := aside.hint:
        words, label = (hint.why, tr(hint.verb)) if aside.explained else (hint.where, tr("More"))
        return words, (Offer(AskHint(), label, "H", role=Role.ANSWER), _put_away())
    if aside.wrong is not None:
        go_back = Offer(GoBack(), tr("Go back"), "Return", role=Role.ANSWER)
        return _checked(state, aside.wrong), (go_back, _put_away()) if aside.wrong else ()
    return aside.remark or _prompt(state), ()


def _put_away() -> Offer:
    return Offer(Dismiss(), tr("Put away"), "Escape", role=Role.ANSWER)


def _checked(state: SoloState, wrong: tuple[int, ...]) -> str:
    entries = state.board.owners.count(0)
    if not entries:
        return tr("There is nothing to check yet. Check holds your numbers against the solution.")
    if state.setup.deal.unique:
        checked = plural(
            "Checked your {n} number against the solution.",
            "Checked your {n} numbers against the solution.",
            entries,
        )
    else:
        checked = plural(
            "Checked your {n} number against the solutions.",
            "Checked your {n} numbers against the solutions.",
            entries,
        )
    if not wrong:
        return sentences(checked, tr("All right so far. Notes are not checked."))
    found = plural(
        "Found {n} mistake, in {cell}.",
        "Found {n} mistakes, the first in {cell}.",
        len(wrong),
        cell=cell_name(wrong[0]),
    )
    return sentences(checked, found, tr("Go back to when all was right?"))


def _prompt(state: SoloState) -> str:
    if not state.board.blanks:
        return tr("The board is full, but something is wrong. Check or Hint will find it.")
    if state.setup.deal.unique or state.earlier:
        return ""
    return tr("Take care: this puzzle has several solutions. Any valid one counts as right.")


def _ending(state: SoloState, result: Outcome) -> str:
    if not result.winners:
        return tr("You stopped before the end.")
    time = minutes_and_seconds(state.finished_at or 0)
    if not state.hints:
        return tr("You finished in {time}, with no hints.", time=time)
    return plural(
        "You finished in {time}, with {n} hint.",
        "You finished in {time}, with {n} hints.",
        state.hints,
        time=time,
    )
