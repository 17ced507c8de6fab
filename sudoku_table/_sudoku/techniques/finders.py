"""The finder for each technique, and solving with them, easiest first."""

from collections.abc import Callable, Iterator
from functools import partial

from sudoku_table._sudoku.techniques.almost_locked import almost_locked_sets
from sudoku_table._sudoku.techniques.chains import (
    alternating_chain,
    grouped_chain,
    x_chain,
    xy_chain,
)
from sudoku_table._sudoku.techniques.fish import finned_fish, fish
from sudoku_table._sudoku.techniques.forcing import forcing_chain
from sudoku_table._sudoku.techniques.locked import claiming, pointing
from sudoku_table._sudoku.techniques.single_digit import (
    empty_rectangle,
    skyscraper,
    turbot_fish,
    two_string_kite,
)
from sudoku_table._sudoku.techniques.singles import hidden_single, last_number, naked_single
from sudoku_table._sudoku.techniques.step import HARDEST, Position, Step, Technique
from sudoku_table._sudoku.techniques.subsets import hidden_subset, naked_subset
from sudoku_table._sudoku.techniques.uniqueness import bug_plus_one, unique_rectangle
from sudoku_table._sudoku.techniques.wings import w_wing, xy_wing, xyz_wing

Finder = Callable[[Position], Step | None]


def _sized(
    find: Callable[..., Step | None], size: int, technique: Technique
) -> tuple[Technique, Finder]:
    return technique, partial(find, size=size, technique=technique)


FINDERS: dict[Technique, Finder] = dict(
    [
        (Technique.HIDDEN_SINGLE, hidden_single),
        (Technique.NAKED_SINGLE, naked_single),
        (Technique.POINTING, pointing),
        (Technique.CLAIMING, claiming),
        _sized(naked_subset, 2, Technique.NAKED_PAIR),
        _sized(hidden_subset, 2, Technique.HIDDEN_PAIR),
        _sized(naked_subset, 3, Technique.NAKED_TRIPLE),
        _sized(hidden_subset, 3, Technique.HIDDEN_TRIPLE),
        _sized(fish, 2, Technique.X_WING),
        _sized(fish, 3, Technique.SWORDFISH),
        (Technique.SKYSCRAPER, skyscraper),
        (Technique.TWO_STRING_KITE, two_string_kite),
        (Technique.TURBOT_FISH, turbot_fish),
        (Technique.XY_WING, xy_wing),
        _sized(finned_fish, 2, Technique.FINNED_X_WING),
        (Technique.EMPTY_RECTANGLE, empty_rectangle),
        (Technique.XYZ_WING, xyz_wing),
        (Technique.W_WING, w_wing),
        _sized(naked_subset, 4, Technique.NAKED_QUAD),
        _sized(fish, 4, Technique.JELLYFISH),
        _sized(hidden_subset, 4, Technique.HIDDEN_QUAD),
        _sized(finned_fish, 3, Technique.FINNED_SWORDFISH),
        (Technique.X_CHAIN, x_chain),
        (Technique.XY_CHAIN, xy_chain),
        (Technique.ALTERNATING_CHAIN, alternating_chain),
        (Technique.GROUPED_CHAIN, grouped_chain),
    ]
)


_EVERY_FINDER = FINDERS | {
    Technique.LAST_NUMBER: last_number,
    Technique.UNIQUE_RECTANGLE: unique_rectangle,
    Technique.BUG_PLUS_ONE: bug_plus_one,
    Technique.ALMOST_LOCKED_SETS: almost_locked_sets,
    Technique.FORCING_CHAIN: forcing_chain,
}
_FOR_ONE_SOLUTION = (Technique.UNIQUE_RECTANGLE, Technique.BUG_PLUS_ONE)
HINT_FINDERS = {
    technique: _EVERY_FINDER[technique]
    for technique in (
        Technique.LAST_NUMBER,
        *(each for each in FINDERS if each < Technique.X_CHAIN),
        *_FOR_ONE_SOLUTION,
        *(each for each in FINDERS if each >= Technique.X_CHAIN),
        Technique.ALMOST_LOCKED_SETS,
        Technique.FORCING_CHAIN,
    )
}
"""Every finder, in the order in which hints try them and lessons teach them."""


def steps(position: Position, hardest: Technique = HARDEST) -> Iterator[Step]:
    """Take the easiest step, again and again, until `position` is solved or logic runs out."""
    return _steps(position, [find for technique, find in FINDERS.items() if technique <= hardest])


def hint_steps(position: Position, unique: bool = True) -> Iterator[Step]:
    allowed = (each for each in HINT_FINDERS if unique or each not in _FOR_ONE_SOLUTION)
    return _steps(position, [HINT_FINDERS[each] for each in allowed])


def _steps(position: Position, finders: list[Finder]) -> Iterator[Step]:
    while 0 in position.digits:
        step = next(filter(None, (find(position) for find in finders)), None)
        if step is None:
            return
        position.apply(step)
        yield step
