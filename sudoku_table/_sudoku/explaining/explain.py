"""Putting a step into words for somebody who has never heard of its technique."""

from collections.abc import Callable

from msgspec.structs import replace

from sudoku_table._sudoku.explaining import chains, in_units, linked, one_digit, singles, uniqueness
from sudoku_table._sudoku.explaining.explanation import (
    Explanation,
)
from sudoku_table._sudoku.explaining.phrases import Naming
from sudoku_table._sudoku.explaining.telling import ExplanationBuilder
from sudoku_table._sudoku.techniques.names import NAMES
from sudoku_table._sudoku.techniques.step import Position, Step, Technique
from sudoku_table._text import plural, sentences, tr

_EXPLAINERS: dict[Technique, Callable[[ExplanationBuilder, Position], None]] = {
    Technique.LAST_NUMBER: singles.hidden_single,
    Technique.HIDDEN_SINGLE: singles.hidden_single,
    Technique.NAKED_SINGLE: singles.naked_single,
    Technique.POINTING: in_units.locked,
    Technique.CLAIMING: in_units.locked,
    Technique.NAKED_PAIR: in_units.naked_subset,
    Technique.HIDDEN_PAIR: in_units.hidden_subset,
    Technique.NAKED_TRIPLE: in_units.naked_subset,
    Technique.HIDDEN_TRIPLE: in_units.hidden_subset,
    Technique.X_WING: one_digit.fish,
    Technique.SWORDFISH: one_digit.fish,
    Technique.SKYSCRAPER: one_digit.joined_pairs,
    Technique.TWO_STRING_KITE: one_digit.joined_pairs,
    Technique.TURBOT_FISH: one_digit.joined_pairs,
    Technique.XY_WING: linked.pincer_wing,
    Technique.FINNED_X_WING: one_digit.finned_fish,
    Technique.EMPTY_RECTANGLE: one_digit.empty_rectangle,
    Technique.XYZ_WING: linked.pincer_wing,
    Technique.W_WING: linked.w_wing,
    Technique.NAKED_QUAD: in_units.naked_subset,
    Technique.JELLYFISH: one_digit.fish,
    Technique.HIDDEN_QUAD: in_units.hidden_subset,
    Technique.FINNED_SWORDFISH: one_digit.finned_fish,
    Technique.X_CHAIN: chains.chain,
    Technique.XY_CHAIN: chains.chain,
    Technique.ALTERNATING_CHAIN: chains.chain,
    Technique.GROUPED_CHAIN: chains.chain,
    Technique.UNIQUE_RECTANGLE: uniqueness.unique_rectangle,
    Technique.BUG_PLUS_ONE: uniqueness.bug_plus_one,
    Technique.ALMOST_LOCKED_SETS: linked.almost_locked_sets,
    Technique.FORCING_CHAIN: chains.forcing_chain,
}


def explain(step: Step, position: Position, name_of: Naming = int) -> Explanation:
    """The explanation of `step`, given the position before it."""
    seen, heard = (
        ExplanationBuilder(step, position.geometry, name_of, eye) for eye in (True, False)
    )
    for telling in (seen, heard):
        _EXPLAINERS[step.technique](telling, position)
    pages = [replace(page, spoken=h.words) for page, h in zip(seen.pages, heard.pages, strict=True)]
    gist = sentences(*(page.spoken for page in pages if page.links is None))
    name = tr(NAMES[step.technique])
    #: The name of a technique, then where to look or why it works.
    where, why = (tr("{technique}. {why}", technique=name, why=each) for each in (seen.where, gist))
    return Explanation(where, seen.region, why, tuple(pages), _done_message(seen))


def _done_message(tell: ExplanationBuilder) -> str:
    step = tell.step
    if step.places:
        return tr(
            "Placed {digit} in {cell}.",
            digit=tell.name_of(step.places.digit),
            cell=tell.geometry.cell_name(step.places.cell),
        )
    return plural("Crossed out {n} note.", "Crossed out {n} notes.", len(step.removes))
