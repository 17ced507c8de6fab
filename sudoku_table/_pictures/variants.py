"""Detecting signs of Sudoku variants in a grid."""

import numpy as np

from sudoku_table._pictures.arrays import Array, joined_groups
from sudoku_table._pictures.model import Extra
from sudoku_table._sudoku.grid import Geometry
from sudoku_table._text import later

# Each follows the words "this Sudoku has".
_CAGES, _DIAGONALS, _LINES, _SIGNS, _SHADED, _IRREGULAR = (
    later("cages"),
    later("marked diagonals"),
    later("lines through its cells"),
    later("signs between its cells"),
    later("shaded regions"),
    later("irregular boxes"),
)
_SEEN, _FEWEST_CELLS = np.log(0.9), 8
_OTHER_SHADE, _HEAVY = 1.4, 1.5


def drawn_extras(geometry: Geometry, extras: Array, paper: Array, filled: Array, ink: Array) -> str:
    """Name the variant marks drawn in the cells, or return "" if there are none.

    `extras` are the model's guesses, and `paper` is each cell's background.
    """
    seen, side = extras > _SEEN, geometry.side
    diagonals = [np.flatnonzero(each) for each in (np.eye(side), np.eye(side)[::-1])]
    # A cage's outline may be lost among the grid's lines, but not its sum.
    sums = (ink[:, 7:14, 7:16] > 0.4).mean(axis=(1, 2)) > 0.1
    caged = seen[:, Extra.CAGE].sum() >= _FEWEST_CELLS or filled.sum() < side < sums.sum() / 2
    # A crossword has numbers in its corners too.
    black_cells = (paper[:, 0] < 0.4 * np.median(paper[:, 0])).sum()
    if caged and black_cells < side / 2:
        return _CAGES
    if any((extras[each].argmax(axis=1) == Extra.LINE).mean() > 0.7 for each in diagonals):
        return _DIAGONALS
    if seen[:, Extra.LINE].sum() >= _FEWEST_CELLS:
        return _LINES
    if seen[:, Extra.SIGN].sum() >= _FEWEST_CELLS:
        return _SIGNS
    same_shade = np.linalg.norm(paper[:, None] - paper, axis=-1) < _OTHER_SHADE
    joined = _neighbours(side) & same_shade
    # Some programs shade the starters, and some light up a row, a column and a box.
    alone = ~joined.any(axis=1)
    if all(alone[each].mean() > 0.85 for each in diagonals) and alone.sum() < 2.5 * side:
        return _DIAGONALS
    regions = [each for each in _odd_regions(geometry, joined) if np.ptp(filled[each] * 1)]
    return _SHADED if len(regions) >= 3 else ""


def odd_boxes(geometry: Geometry, upright: Array, level: Array) -> str:
    """Return "irregular boxes" if the heavy lines outline any, and otherwise "".

    The weights of the edges are indexed by line, and then by cell along it.
    """
    side = geometry.side
    weights = np.stack([upright[1:-1].T, level[1:-1].T]) + 0.02
    thin, heavy = np.percentile(weights, (25, 85))
    open_to_next = weights < np.sqrt(thin * heavy)
    cells, joined = np.arange(side**2).reshape(side, side), np.zeros((side**2,) * 2, bool)
    for lines, is_open in zip((cells, cells.T), open_to_next, strict=True):
        joined[lines[:, :-1], lines[:, 1:]] = is_open
    irregular = heavy > _HEAVY * thin and len(_odd_regions(geometry, joined | joined.T)) >= 2
    return _IRREGULAR if irregular else ""


def _neighbours(side: int) -> Array:
    places = np.indices((side, side)).reshape(2, -1).T
    return np.asarray(np.abs(places[:, None] - places).sum(axis=-1) == 1)


def _odd_regions(geometry: Geometry, joined: Array) -> list[list[int]]:
    """The connected regions of a unit's size that are no row, column or box, even transposed."""
    side = geometry.side
    usual = {frozenset(unit.cells) for unit in geometry.units}
    usual |= {frozenset(cell % side * side + cell // side for cell in each) for each in usual}
    return [
        each for each in joined_groups(joined) if len(each) == side and frozenset(each) not in usual
    ]
