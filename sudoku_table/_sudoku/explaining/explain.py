"""Putting a step into words for somebody who has never heard of its technique."""

from collections.abc import Callable

from msgspec.structs import replace

from sudoku_table._sudoku.explaining import chains, in_units, linked, one_digit, singles, uniqueness
from sudoku_table._sudoku.explaining.explanation import (
    LONGEST_PAGE,
    Explanation,
    HintPage,
    Reasoning,
)
from sudoku_table._sudoku.explaining.phrases import notes_name
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._sudoku.techniques.names import NAMES
from sudoku_table._sudoku.techniques.step import Position, Step, Technique
from sudoku_table._text import sentences, tr

__all__ = ["Explanation", "explain"]
_ROOM_FOR_A_NAME = 20
_REASONS: dict[Technique, Callable[[Step, Position], Reasoning]] = {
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


def explain(step: Step, position: Position) -> Explanation:
    """`position` is the one before `step`."""
    name = tr(NAMES[step.technique])
    where, region, why, witnesses, walk = _REASONS[step.technique](step, position)
    first, *rest = (*walk, *_paged(why))
    pages = (replace(first, words=_named(name, first.words)), *rest)
    return Explanation(
        name, where, region, _named(name, sentences(*why)), pages, witnesses, _done(step)
    )


def _named(name: str, why: str) -> str:
    #: The name of a technique, then its explanation.
    return tr("{technique}. {why}", technique=name, why=why)


def _paged(why: list[str]) -> list[HintPage]:
    pages = why[:1]
    for each in why[1:]:
        if len(pages[-1]) + len(each) < LONGEST_PAGE - _ROOM_FOR_A_NAME:
            pages[-1] = sentences(pages[-1], each)
        else:
            pages.append(each)
    return list(map(HintPage, pages))


def _done(step: Step) -> str:
    if step.places:
        return tr(
            "Placed {digit} in {cell}.", digit=step.places.digit, cell=cell_name(step.places.cell)
        )
    return tr("Removed {notes}.", notes=notes_name(step.removes))
