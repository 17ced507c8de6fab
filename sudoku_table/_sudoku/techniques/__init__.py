"""The techniques that people use, tried easiest first."""

from collections.abc import Callable, Iterator
from functools import partial

from sudoku_table._sudoku.techniques.chains import (
    alternating_chain,
    grouped_chain,
    x_chain,
    xy_chain,
)
from sudoku_table._sudoku.techniques.fish import finned_fish, fish
from sudoku_table._sudoku.techniques.locked import claiming, pointing
from sudoku_table._sudoku.techniques.single_digit import (
    empty_rectangle,
    skyscraper,
    turbot_fish,
    two_string_kite,
)
from sudoku_table._sudoku.techniques.singles import hidden_single, naked_single
from sudoku_table._sudoku.techniques.step import HARDEST, Position, Step, Technique
from sudoku_table._sudoku.techniques.subsets import hidden_subset, naked_subset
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


def steps(position: Position, hardest: Technique = HARDEST) -> Iterator[Step]:
    """Take the easiest step, again and again, until `position` is solved or logic runs out."""
    finders = [find for technique, find in FINDERS.items() if technique <= hardest]
    while 0 in position.digits:
        step = next(filter(None, (find(position) for find in finders)), None)
        if step is None:
            return
        position.apply(step)
        yield step
