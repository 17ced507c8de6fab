"""Putting a step into words for somebody who has never heard of its technique."""

from collections.abc import Callable
from functools import reduce

from sudoku_table._sudoku.explaining import in_units, linked, one_digit, singles
from sudoku_table._sudoku.explaining.explanation import LONGEST_DONE, Explanation, Reasoning
from sudoku_table._sudoku.explaining.phrases import cells_of, digits_of
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._sudoku.techniques.step import Position, Step, Technique
from sudoku_table._text import later, listed, plural, tr

__all__ = ["Explanation", "explain"]

_TAUGHT_AS: dict[Technique, tuple[str, Callable[[Step, Position], Reasoning]]] = {
    Technique.HIDDEN_SINGLE: (later("Hidden single"), singles.hidden_single),
    Technique.NAKED_SINGLE: (later("Naked single"), singles.naked_single),
    Technique.POINTING: (later("Pointing"), in_units.locked),
    Technique.CLAIMING: (later("Claiming"), in_units.locked),
    Technique.NAKED_PAIR: (later("Naked pair"), in_units.naked_subset),
    Technique.HIDDEN_PAIR: (later("Hidden pair"), in_units.hidden_subset),
    Technique.NAKED_TRIPLE: (later("Naked triple"), in_units.naked_subset),
    Technique.HIDDEN_TRIPLE: (later("Hidden triple"), in_units.hidden_subset),
    Technique.X_WING: (later("X-wing"), one_digit.fish),
    Technique.SWORDFISH: (later("Swordfish"), one_digit.fish),
    Technique.SKYSCRAPER: (later("Skyscraper"), one_digit.joined_pairs),
    Technique.TWO_STRING_KITE: (later("Two-string kite"), one_digit.joined_pairs),
    Technique.TURBOT_FISH: (later("Turbot fish"), one_digit.joined_pairs),
    Technique.XY_WING: (later("XY-wing"), linked.pincer_wing),
    Technique.FINNED_X_WING: (later("Finned X-wing"), one_digit.finned_fish),
    Technique.EMPTY_RECTANGLE: (later("Empty rectangle"), one_digit.empty_rectangle),
    Technique.XYZ_WING: (later("XYZ-wing"), linked.pincer_wing),
    Technique.W_WING: (later("W-wing"), linked.w_wing),
    Technique.NAKED_QUAD: (later("Naked quad"), in_units.naked_subset),
    Technique.JELLYFISH: (later("Jellyfish"), one_digit.fish),
    Technique.HIDDEN_QUAD: (later("Hidden quad"), in_units.hidden_subset),
    Technique.FINNED_SWORDFISH: (later("Finned swordfish"), one_digit.finned_fish),
    Technique.X_CHAIN: (later("X-chain"), linked.chain),
    Technique.XY_CHAIN: (later("XY-chain"), linked.chain),
    Technique.ALTERNATING_CHAIN: (later("Alternating chain"), linked.chain),
    Technique.GROUPED_CHAIN: (later("Grouped chain"), linked.chain),
}


def explain(step: Step, position: Position) -> Explanation:
    """`position` is the one before `step`."""
    name, reason = _TAUGHT_AS[step.technique]
    where, region, why, witnesses = reason(step, position)
    return Explanation(tr(name), where, region, why, witnesses, _done(step))


def _done(step: Step) -> str:
    if step.places:
        return tr(
            "Placed {digit} in {cell}.", digit=step.places.digit, cell=cell_name(step.places.cell)
        )
    digits, cells = digits_of(step.removes), sorted(cells_of(step.removes))
    if len(digits) > 1 and len(step.removes) < len(digits) * len(cells):
        # Not every cell lost every number, so the words must not pair them all up.
        in_full, in_short = _each_removal(step, cells)
    else:
        in_full, in_short = _same_removals(digits, cells)
    return in_full if len(in_full) <= LONGEST_DONE else in_short


def _each_removal(step: Step, cells: list[int]) -> tuple[str, str]:
    #: One item of the list in "Removed {removals}."
    each = (tr("{digit} from {cell}", digit=d, cell=cell_name(cell)) for cell, d in step.removes)
    return (
        tr("Removed {removals}.", removals="; ".join(each)),
        plural("Removed {n} notes from {cells} cells.", "", len(step.removes), cells=len(cells)),
    )


def _same_removals(digits: list[int], cells: list[int]) -> tuple[str, str]:
    # A cell's name has a comma in it, so every two are joined by "and".
    names = reduce(lambda most, last: listed((most, last)), map(cell_name, cells))
    if len(digits) == 1:
        return (
            tr("Removed the note {digit} from {cells}.", digit=digits[0], cells=names),
            plural("Removed the note {digit} from {n} cells.", "", len(cells), digit=digits[0]),
        )
    return (
        tr("Removed the notes {digits} from {cells}.", digits=listed(digits), cells=names),
        plural("Removed the notes {digits} from {n} cells.", "", len(cells), digits=listed(digits)),
    )
