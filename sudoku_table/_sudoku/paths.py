"""A short line of reasoning that leads to one cell."""

from collections.abc import Sequence

from sudoku_table._sudoku.grid import Grid
from sudoku_table._sudoku.techniques.finders import FINDERS, steps
from sudoku_table._sudoku.techniques.step import ALL_DIGITS, Position, Step, Technique, bit

# Harder steps are too slow to find again for each step that might be left out before them.
_HARDEST_TO_RECHECK = Technique.HIDDEN_TRIPLE


def path_to(grid: Grid, cell: int | None = None) -> list[Step] | None:
    """The steps that fill `cell` or, by default, the first cell possible. None if none do."""
    position, path = Position(grid), []
    following = steps(position)
    while not (last := None if cell is None else _single_in(position, cell)):
        if (step := next(following, None)) is None:
            return None
        if step.places and cell is None:
            last = step
            break
        path.append(step)
    path.append(last)
    for number in reversed(range(len(path) - 1)):
        if any(step.technique > _HARDEST_TO_RECHECK for step in path[number + 1 :]):
            break
        position = Position(grid)
        for step in path[:number]:
            position.apply(step)
        if rest := _found_again(position, path[number + 1 :]):
            path[number:] = rest
    return path


def _single_in(position: Position, cell: int) -> Step | None:
    candidates = position.candidates((cell,), ALL_DIGITS)
    for unit in position.geometry.units_of[cell]:
        for candidate in candidates:
            if position.candidates(unit.cells, bit(candidate.digit)) == (candidate,):
                return Step(Technique.HIDDEN_SINGLE, (unit,), (candidate,), places=candidate)
    if len(candidates) == 1:
        return Step(
            Technique.NAKED_SINGLE,
            position.geometry.units_of[cell],
            candidates,
            places=candidates[0],
        )
    return None


def _found_again(position: Position, path: Sequence[Step]) -> list[Step] | None:
    """Redo `path` from a position that knows less. None if its conclusions no longer follow."""
    found = []
    for wanted in path:
        if wanted.places:
            step = _single_in(position, wanted.places.cell)
        else:
            step = FINDERS[wanted.technique](position)
        if step is None or not set(wanted.removes) <= set(step.removes):
            return None
        position.apply(step)
        found.append(step)
    return found
