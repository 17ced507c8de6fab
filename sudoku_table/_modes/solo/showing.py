"""What someone solving alone sees, and what the table says."""

from msgspec.structs import replace

from sudoku_table._modes.solo.hinting import in_the_players_language, lacking_in_words
from sudoku_table._modes.solo.state import Aside, SoloState
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.hint_making import drawn_for
from sudoku_table._rules.hints import Drawing, HintGiven
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.pieces import DeskView
from sudoku_table._rules.solo_actions import (
    AskHint,
    Dismiss,
    FillNotes,
    KeepNotes,
    MendNotes,
    Restart,
    RubOutMistakes,
    RubOutNotes,
    TurnBack,
)
from sudoku_table._rules.view import (
    Offer,
    Role,
    Solving,
    Square,
    TrayView,
    View,
    Viewer,
    blank_squares,
)
from sudoku_table._rules.wording import puzzle_name
from sudoku_table._sudoku.grid import clashes
from sudoku_table._sudoku.levels import level_in_words
from sudoku_table._sudoku.techniques.names import NAMES
from sudoku_table._sudoku.techniques.step import TECHNIQUES, Technique
from sudoku_table._text import listed, plural, sentences, tr

_MOST_NAMED = 3
_SINGLES = (Technique.LAST_NUMBER, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE)


def view(state: SoloState, viewer: Viewer) -> View:
    state, result, covered = _translated(state), state.outcome, viewer.paused
    prompt, answers = _aside(state)
    explains, snapshot = bool(state.aside.page) and not covered, state.snapshot
    automatic, given = snapshot.noting == "automatic", state.aside.given
    keep = Offer(
        KeepNotes(not automatic),
        tr("Stop updating notes") if automatic else tr("Keep notes up to date"),
        role=Role.MENU,
    )
    return View(
        squares=blank_squares(state.setup.geometry) if covered else _squares(state),
        covered=covered,
        seat=snapshot.seat,
        live=not (covered or result),
        turn=0,
        prompt=_ending(state, result) if result else prompt,
        wants_a_move=not (prompt or state.earlier),
        offers=(
            *(() if covered else answers),
            Offer(FillNotes(), tr("Fill in all notes"), role=Role.MENU),
            keep,
            Offer(RubOutNotes(), tr("Rub out all notes"), role=Role.MENU),
            Offer(
                Restart(),
                tr("Start again"),
                ask_first=tr("Rub out all your numbers and notes? The timer runs on."),
                role=Role.MENU,
            ),
        ),
        pieces=(
            DeskView(_title(state), True, state.finished_at, None if covered else _drawing(state)),
        ),
        part=Solving(
            state.aside != Aside(),
            explains,
            bool(state.earlier) and not result,
            bool(state.later) and not result,
            given.technique if given and explains else "",
            state.name,
            state.day,
            state.aside.pages[state.aside.page - 1].spoken if explains else "",
        ),
        tray=TrayView.without(state.setup.geometry, state.board.digits),
        faces=state.setup.faces,
        outcome=result,
        headline=(tr("Solved. Well done!") if result.winners else tr("Stopped")) if result else "",
    )


def _translated(state: SoloState) -> SoloState:
    aside = state.aside
    if aside.given:
        aside = replace(aside, given=in_the_players_language(aside.given, aside.asked_in))
    elif aside.made:
        aside = Aside(in_the_players_language(aside.made, aside.asked_in).hint.done)
    return replace(state, aside=aside)


def _squares(state: SoloState) -> tuple[Square, ...]:
    squares, aside = list(state.board.squares()), state.aside
    # Starters are not marked as clashing, since they cannot be changed.
    starters, wrong = state.setup.deal.starters, aside.wrong or ()
    clashing = {cell for cell in clashes(state.board.digits) if not starters[cell]}
    for cell in {*clashing, *wrong, *aside.lacking}:
        squares[cell] = replace(
            squares[cell],
            clash=cell in clashing,
            wrong=cell in wrong,
            doubtful=cell in aside.lacking,
        )
    for (cell, digit), pen in sorted(state.snapshot.highlights.items()):
        if not (digit and digit not in squares[cell].notes):
            squares[cell] = replace(
                squares[cell], highlights=(*squares[cell].highlights, (digit, pen))
            )
    return tuple(squares)


def _title(state: SoloState) -> str:
    deal = state.setup.deal
    level = level_in_words(deal.level, deal.unique)
    name = puzzle_name(state.name, state.day)
    return f"{name} · {level}" if name else level


def _drawing(state: SoloState) -> Drawing | None:
    """The current hint's drawing, without the notes that the player has since crossed out."""
    if state.aside.given is None:
        return None
    drawing = drawn_for(state.aside.given, state.aside.page)
    gone = set(filter(state.snapshot.has_crossed_out, drawing.removes))
    return replace(
        drawing,
        notes=tuple(each for each in drawing.notes if each not in gone),
        removes=tuple(each for each in drawing.removes if each not in gone),
    )


def _aside(state: SoloState) -> tuple[str, tuple[Offer, ...]]:
    aside = state.aside
    if aside.thinking:
        return tr("Looking for the simplest step…"), (_leave_it(),)
    if aside.given:
        return _hint(aside, aside.given)
    if aside.wrong is not None:
        answers = []
        if aside.wrong:
            verb = plural("Rub it out", "Rub them out", len(aside.wrong))
            answers.append(Offer(RubOutMistakes(), verb))
        if aside.lacking:
            answers.append(Offer(MendNotes(aside.lacking), tr("Mend notes")))
        if answers:
            answers.append(_leave_it())
        return _check_in_words(state, aside.wrong), tuple(answers)
    return aside.remark or _prompt(state), ()


def _hint(aside: Aside, given: HintGiven) -> tuple[str, tuple[Offer, ...]]:
    page, last = aside.page, len(aside.pages)
    words = aside.pages[page - 1].words if page else given.hint.where
    answers = [Offer(AskHint(), tr(given.hint.verb) if page == last else tr("Next"))]
    if page > 1:
        answers.append(Offer(TurnBack(), tr("Reread")))
    return words, (*answers, _leave_it())


def _leave_it() -> Offer:
    return Offer(Dismiss(), tr("Leave it"))


def _check_in_words(state: SoloState, wrong: tuple[int, ...]) -> str:
    entries = state.board.entries
    lacking = lacking_in_words(state, state.aside.lacking) if state.aside.lacking else ""
    if not entries and lacking:
        return lacking
    if not entries:
        return tr("There is nothing to check yet. Check holds your numbers against the solution.")
    if not wrong:
        right = plural("Your number is right.", "All your {n} numbers are right.", entries)
        return sentences(right, lacking)
    first = wrong[0]
    found = plural(
        "One mistake. The {digit} in {cell} is wrong.",
        "{n} mistakes. The first is the {digit} in {cell}.",
        len(wrong),
        digit=state.setup.faces.name_of(state.board.digits[first]),
        cell=state.setup.geometry.cell_name(first),
    )
    return sentences(found, lacking)


def _prompt(state: SoloState) -> str:
    if not state.board.blanks:
        return tr("The board is full, but something is wrong. Check or Hint will find it.")
    if state.setup.deal.unique or state.earlier:
        return ""
    return tr("Take care: this puzzle has several solutions. Any valid one counts as right.")


def _ending(state: SoloState, result: Outcome) -> str:
    if not result.winners:
        return tr("You stopped before the end.")
    return sentences(_finished_in(state), _techniques_in_words(state))


def _techniques_in_words(state: SoloState) -> str:
    """A sentence naming the hardest few techniques, since every puzzle needs the easiest."""
    known = [TECHNIQUES[key] for key in state.setup.deal.techniques if key in TECHNIQUES]
    beyond_singles = [each for each in known if each not in _SINGLES]
    names = [tr(NAMES[each]) for each in (beyond_singles or known[1:] or known)[-_MOST_NAMED:]]
    return tr("It needed: {techniques}.", techniques=listed(names)) if names else ""


def _finished_in(state: SoloState) -> str:
    time = minutes_and_seconds(state.finished_at or 0)
    if not state.hints:
        return tr("You finished in {time}, with no hints.", time=time)
    return plural(
        "You finished in {time}, with {n} hint.",
        "You finished in {time}, with {n} hints.",
        state.hints,
        time=time,
    )
