"""Putting a step into words for somebody who has never heard of its technique."""

from collections.abc import Callable

from sudoku_table._sudoku.explaining import in_units, linked, one_digit, singles
from sudoku_table._sudoku.explaining.explanation import LONGEST_DONE, Explanation, Reasoning
from sudoku_table._sudoku.explaining.phrases import cells_of, digits_of, listed
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._sudoku.techniques.step import Position, Step, Technique

__all__ = ["Explanation", "explain"]

_TAUGHT_AS: dict[Technique, tuple[str, Callable[[Step, Position], Reasoning]]] = {
    Technique.HIDDEN_SINGLE: ("Hidden single", singles.hidden_single),
    Technique.NAKED_SINGLE: ("Naked single", singles.naked_single),
    Technique.POINTING: ("Pointing", in_units.locked),
    Technique.CLAIMING: ("Claiming", in_units.locked),
    Technique.NAKED_PAIR: ("Naked pair", in_units.naked_subset),
    Technique.HIDDEN_PAIR: ("Hidden pair", in_units.hidden_subset),
    Technique.NAKED_TRIPLE: ("Naked triple", in_units.naked_subset),
    Technique.HIDDEN_TRIPLE: ("Hidden triple", in_units.hidden_subset),
    Technique.X_WING: ("X-wing", one_digit.fish),
    Technique.SWORDFISH: ("Swordfish", one_digit.fish),
    Technique.SKYSCRAPER: ("Skyscraper", one_digit.joined_pairs),
    Technique.TWO_STRING_KITE: ("Two-string kite", one_digit.joined_pairs),
    Technique.TURBOT_FISH: ("Turbot fish", one_digit.joined_pairs),
    Technique.XY_WING: ("XY-wing", linked.pincer_wing),
    Technique.FINNED_X_WING: ("Finned X-wing", one_digit.finned_fish),
    Technique.EMPTY_RECTANGLE: ("Empty rectangle", one_digit.empty_rectangle),
    Technique.XYZ_WING: ("XYZ-wing", linked.pincer_wing),
    Technique.W_WING: ("W-wing", linked.w_wing),
    Technique.NAKED_QUAD: ("Naked quad", in_units.naked_subset),
    Technique.JELLYFISH: ("Jellyfish", one_digit.fish),
    Technique.HIDDEN_QUAD: ("Hidden quad", in_units.hidden_subset),
    Technique.FINNED_SWORDFISH: ("Finned swordfish", one_digit.finned_fish),
    Technique.X_CHAIN: ("X-chain", linked.chain),
    Technique.XY_CHAIN: ("XY-chain", linked.chain),
    Technique.ALTERNATING_CHAIN: ("Alternating chain", linked.chain),
    Technique.GROUPED_CHAIN: ("Grouped chain", linked.chain),
}


def explain(step: Step, position: Position) -> Explanation:
    """`position` is the one before `step`."""
    name, reason = _TAUGHT_AS[step.technique]
    where, region, why, witnesses = reason(step, position)
    return Explanation(name, where, region, why, witnesses, _done(step))


def _done(step: Step) -> str:
    if step.places:
        return f"Placed {step.places.digit} in {cell_name(step.places.cell)}."
    digits, cells = digits_of(step.removes), sorted(cells_of(step.removes))
    if len(digits) > 1 and len(step.removes) < len(digits) * len(cells):
        # Not every cell lost every number, so the words must not pair them all up.
        in_full = "; ".join(f"{digit} from {cell_name(cell)}" for cell, digit in step.removes)
        in_short = f"{len(step.removes)} notes from {len(cells)} cells"
    else:
        removed = f"the {'notes' if len(digits) > 1 else 'note'} {listed(digits)}"
        in_full = f"{removed} from {' and '.join(map(cell_name, cells))}"
        in_short = f"{removed} from {len(cells)} cells"
    sentence = f"Removed {in_full}."
    return sentence if len(sentence) <= LONGEST_DONE else f"Removed {in_short}."
