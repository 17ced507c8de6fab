"""Finding the simplest step from the player's own position."""

from sudoku_table._modes.solo.edits import position_of
from sudoku_table._modes.solo.state import (
    SoloState,
    lacking_cells,
    last_right_position,
    wrong_cells,
)
from sudoku_table._rules.hint_making import hint_for
from sudoku_table._rules.hints import Drawing, Hint, HintGiven
from sudoku_table._sudoku.explaining.phrases import unit_name
from sudoku_table._sudoku.grid import BOXES, PEERS, blanks, box_of, cell_name
from sudoku_table._sudoku.techniques.finders import hint_steps
from sudoku_table._sudoku.techniques.step import Candidate, Position
from sudoku_table._text import later, plural, sentences, tr


def must_think(state: SoloState) -> bool:
    return state.aside.thinking


def think(state: SoloState) -> HintGiven:
    if wrong := wrong_cells(state):
        return HintGiven(_about_a_wrong_number(state, wrong))
    if not state.notes_ignored and (lacking := lacking_cells(state)):
        return _about_lacking_notes(lacking)
    return _next_step(state)


def _next_step(state: SoloState) -> HintGiven:
    """Notes are never a premise. They only show which eliminations need not be told."""
    position, notes = position_of(state.snapshot), state.board.notes
    already_out: list[Candidate] = []
    for step in hint_steps(position.copy(), state.setup.deal.unique):
        if step.places or any(not notes[cell] or d in notes[cell] for cell, d in step.removes):
            return hint_for(step, position, tuple(already_out))
        already_out += step.removes
        position.apply(step)
    return HintGiven(_reveal(state, position))


def lacking_in_words(cells: tuple[int, ...]) -> str:
    return plural(
        "The notes in {cell} lack its answer.",
        "The notes of {n} cells lack their answers, the first in {cell}.",
        len(cells),
        cell=cell_name(cells[0]),
    )


def _about_lacking_notes(cells: tuple[int, ...]) -> HintGiven:
    first = cells[0]
    hint = Hint(
        tr(
            "First, a cell in {box} has notes that lack its answer.",
            box=unit_name(BOXES[box_of(first)]),
        ),
        sentences(lacking_in_words(cells), tr("Every number that fits can be written back in.")),
        plural(
            "The notes of {n} cell are mended.", "The notes of {n} cells are mended.", len(cells)
        ),
        Drawing(BOXES[box_of(first)].cells, cells, target=first),
        verb=later("Mend notes"),
    )
    return HintGiven(hint, mends=cells)


def _about_a_wrong_number(state: SoloState, wrong: tuple[int, ...]) -> Hint:
    digits = state.board.digits
    rivals = {c: tuple(p for p in sorted(PEERS[c]) if digits[p] == digits[c]) for c in wrong}
    cell = max(wrong, key=lambda each: bool(rivals[each]))
    reason = (
        tr("It clashes with another {digit} in its row, column or box.", digit=digits[cell])
        if rivals[cell]
        else tr("It clashes with nothing yet, but the puzzle cannot be finished as it stands.")
    )
    return Hint(
        tr("First, one of your numbers in {box} is wrong.", box=unit_name(BOXES[box_of(cell)])),
        sentences(
            tr("Your {digit} in {cell} is wrong.", digit=digits[cell], cell=cell_name(cell)), reason
        ),
        tr("The wrong {digit} in {cell} is rubbed out.", digit=digits[cell], cell=cell_name(cell)),
        Drawing(BOXES[box_of(cell)].cells, (cell, *rivals[cell]), target=cell),
        Candidate(cell, 0),
        verb=later("Rub it out"),
    )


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
            cause, tr("The number in {cell} can be revealed, if you like.", cell=cell_name(cell))
        ),
        tr("Revealed: {cell} is {digit}.", cell=cell_name(cell), digit=digit),
        Drawing((cell,), target=cell),
        Candidate(cell, digit),
        verb=later("Reveal it"),
    )
