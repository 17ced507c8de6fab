"""The techniques that people use, tried easiest first."""

from collections.abc import Callable, Iterator
from functools import partial

from sudoku_table._sudoku.techniques.fish import fish
from sudoku_table._sudoku.techniques.locked import claiming, pointing
from sudoku_table._sudoku.techniques.singles import hidden_single, naked_single
from sudoku_table._sudoku.techniques.step import HARDEST, Position, Step, Technique
from sudoku_table._sudoku.techniques.subsets import hidden_subset, naked_subset
from sudoku_table._sudoku.techniques.wings import xy_wing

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
        (Technique.XY_WING, xy_wing),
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
