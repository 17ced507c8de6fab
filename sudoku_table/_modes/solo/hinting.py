"""Finding the simplest step from the player's own position."""

from copy import deepcopy

from sudoku_table._modes.solo.edits import position_of
from sudoku_table._modes.solo.state import State, last_right_position, wrong_cells
from sudoku_table._rules.hints import Drawing, Hint, HintFound, hint_for
from sudoku_table._sudoku.grid import BOXES, PEERS, blanks, box_of, cell_name
from sudoku_table._sudoku.techniques import steps
from sudoku_table._sudoku.techniques.step import Candidate, Position


def think(state: State) -> HintFound:
    wrong = wrong_cells(state)
    return HintFound(_about_a_wrong_number(state, wrong) if wrong else _next_step(state))


def _next_step(state: State) -> Hint:
    """Notes are never a premise. They only show which eliminations need not be told."""
    position, notes = position_of(state.page), state.board.notes
    already_out: list[Candidate] = []
    for step in steps(deepcopy(position)):
        if step.places or any(not notes[cell] or d in notes[cell] for cell, d in step.removes):
            return hint_for(step, position, tuple(already_out))
        already_out += step.removes
        position.apply(step)
    return _reveal(state, position)


def _about_a_wrong_number(state: State, wrong: tuple[int, ...]) -> Hint:
    digits = state.board.digits
    rivals = {c: tuple(p for p in sorted(PEERS[c]) if digits[p] == digits[c]) for c in wrong}
    cell = max(wrong, key=lambda each: bool(rivals[each]))
    reason = (
        f"It clashes with another {digits[cell]} in its row, column or box."
        if rivals[cell]
        else "It clashes with nothing yet, but the puzzle cannot be finished as it stands."
    )
    number = f"{digits[cell]} in {cell_name(cell)}"
    return Hint(
        "First, one of your numbers in the outlined box is wrong.",
        f"Your {number} is wrong. {reason}",
        f"The wrong {number} is rubbed out.",
        Drawing(BOXES[box_of(cell)].cells, (cell, *rivals[cell]), target=cell),
        Candidate(cell, 0),
        verb="Rub it out",
    )


def _reveal(state: State, position: Position) -> Hint:
    cell = min(blanks(position.digits), key=lambda blank: position.masks[blank].bit_count())
    digit = last_right_position(state)[1][cell]
    cause = (
        "None of the techniques that hints teach makes progress here."
        if state.setup.deal.unique
        else "This puzzle has several solutions, so at some point you must simply choose."
    )
    return Hint(
        "Logic has run out here. The outlined cell can be revealed.",
        f"{cause} The number in {cell_name(cell)} can be revealed, if you like.",
        f"Revealed: {cell_name(cell)} is {digit}.",
        Drawing((cell,), target=cell),
        Candidate(cell, digit),
        verb="Reveal it",
    )
