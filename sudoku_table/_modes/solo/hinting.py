"""Finding the simplest step from the player's own position."""

from functools import lru_cache

from sudoku_table._modes.solo.edits import position_without
from sudoku_table._modes.solo.state import (
    SoloState,
    lacking_cells,
    last_right_position,
    wrong_cells,
)
from sudoku_table._rules.hint_making import hint_for
from sudoku_table._rules.hints import Drawing, Hint, HintGiven
from sudoku_table._sudoku.explaining.phrases import unit_name
from sudoku_table._sudoku.grid import Grid, blanks
from sudoku_table._sudoku.techniques.finders import hint_steps
from sudoku_table._sudoku.techniques.step import Candidate, Position, Step
from sudoku_table._text import in_english, is_translated, later, plural, sentences, tr


def must_think(state: SoloState) -> bool:
    return state.aside.thinking


def think(state: SoloState) -> HintGiven:
    """The hint to record. Its words are English, so that a record is the same in any language."""
    with in_english():
        return _hint(state)


def in_the_players_language(given: HintGiven, asked_in: SoloState | None) -> HintGiven:
    """A recorded hint, translated. It stays English if today's techniques give a different hint."""
    if asked_in is None or not is_translated():
        return given
    again = _hint(asked_in)
    same = (again.hint.drawing, len(again.pages)) == (given.hint.drawing, len(given.pages))
    return again if same else given


def _hint(state: SoloState) -> HintGiven:
    if wrong := wrong_cells(state):
        return _about_a_wrong_number(state, wrong)
    if lacking := lacking_cells(state):
        return _about_lacking_notes(state, lacking)
    snapshot = state.snapshot
    notes = (Candidate(cell, d) for cell in snapshot.filled for d in state.setup.geometry.digits)
    step, position, already_out = _next_step(
        state.board.digits,
        snapshot.ruled_out,
        frozenset(filter(snapshot.has_crossed_out, notes)),
        state.setup.deal.unique,
    )
    if step is None:
        return HintGiven(_reveal(state, position))
    return hint_for(step, position, state.setup.faces, already_out)


# The search is slow, and is repeated each time that its hint is translated.
@lru_cache(maxsize=4)
def _next_step(
    digits: Grid, ruled_out: frozenset[Candidate], crossed_out: frozenset[Candidate], unique: bool
) -> tuple[Step | None, Position, tuple[Candidate, ...]]:
    """The simplest step, the position before it, and the eliminations skipped on the way.

    The reasoning never relies on the player's notes. `crossed_out` only shows which eliminations
    need no explaining.
    """
    position = position_without(digits, ruled_out)
    already_out: list[Candidate] = []
    for step in hint_steps(position.copy(), unique):
        if step.places or not crossed_out.issuperset(step.removes):
            return step, position, tuple(already_out)
        already_out += step.removes
        position.apply(step)
    return None, position, ()


def lacking_in_words(state: SoloState, cells: tuple[int, ...]) -> str:
    return plural(
        "You have crossed out the answer in {cell}.",
        "You have crossed out the answer in {n} cells, the first in {cell}.",
        len(cells),
        cell=state.setup.geometry.cell_name(cells[0]),
    )


def _about_lacking_notes(state: SoloState, cells: tuple[int, ...]) -> HintGiven:
    box = state.setup.geometry.units_of[cells[0]][0]
    hint = Hint(
        tr("First, an answer has been crossed out in {box}.", box=unit_name(box)),
        lacking_in_words(state, cells),
        plural(
            "The notes of {n} cell are mended.", "The notes of {n} cells are mended.", len(cells)
        ),
        Drawing(box.cells, cells, target=cells[0]),
        verb=later("Mend notes"),
    )
    return HintGiven(hint, mends=cells)


def _about_a_wrong_number(state: SoloState, wrong: tuple[int, ...]) -> HintGiven:
    digits, geometry = state.board.digits, state.setup.geometry
    rivals = {
        c: tuple(p for p in sorted(geometry.peers[c]) if digits[p] == digits[c]) for c in wrong
    }
    cell = max(wrong, key=lambda each: bool(rivals[each]))
    box, digit = geometry.units_of[cell][0], state.setup.faces.name_of(digits[cell])
    why = (
        later("Rub out the {digit} in {cell}: it clashes with another {digit}.")
        if rivals[cell]
        else later("Rub out the {digit} in {cell}: the puzzle cannot be finished with it.")
    )
    hint = Hint(
        tr("First, one of your numbers in {box} is wrong.", box=unit_name(box)),
        tr(why, digit=digit, cell=geometry.cell_name(cell)),
        tr(
            "The wrong {digit} in {cell} is rubbed out.", digit=digit, cell=geometry.cell_name(cell)
        ),
        Drawing(box.cells, (cell, *rivals[cell]), target=cell),
        Candidate(cell, 0),
        verb=later("Rub it out"),
    )
    return HintGiven(hint)


def _reveal(state: SoloState, position: Position) -> Hint:
    cell = min(blanks(position.digits), key=lambda blank: position.masks[blank].bit_count())
    digit = last_right_position(state)[1][cell]
    cause = (
        tr("None of the techniques that hints teach makes progress here.")
        if state.setup.deal.unique
        else tr("This puzzle has several solutions, so at some point you must simply choose.")
    )
    return Hint(
        tr("Logic has run out here. A cell can be revealed."),
        sentences(
            cause,
            tr(
                "The number in {cell} can be revealed, if you like.",
                cell=state.setup.geometry.cell_name(cell),
            ),
        ),
        tr(
            "Revealed: {cell} is {digit}.",
            cell=state.setup.geometry.cell_name(cell),
            digit=state.setup.faces.name_of(digit),
        ),
        Drawing((cell,), target=cell),
        Candidate(cell, digit),
        verb=later("Reveal it"),
    )
