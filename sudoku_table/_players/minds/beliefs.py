"""What the other players' hidden grids probably hold, judging by the numbers that they played."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from sudoku_table._players.minds.skills import Insight
from sudoku_table._sudoku.cover import Move, move_of
from sudoku_table._sudoku.grid import MOST_DIGITS, Geometry, Grid, geometry_of
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position

_BALANCING_ROUNDS = 2
_GROUPS = 3 * MOST_DIGITS * MOST_DIGITS
_CELL, _ROW, _COLUMN, _BOX = range(4)


@cache
def _groups_on(geometry: Geometry) -> dict[Move, tuple[int, ...]]:
    """For each move, the indexes of the six groups of moves that it belongs to.

    They are its cell; its digit in its row, column and box; and its digit where that box meets the
    row and the column.
    """
    groups = {}
    for cell, digit in product(geometry.cells, geometry.digits):
        row, column = divmod(cell, geometry.side)
        crossings = row * 3 + column // geometry.box_width, column * 3 + row // geometry.box_height
        places = (row, column, geometry.box_of(cell), *crossings)
        groups[move_of(cell, digit)] = (cell, *(move_of(place, digit) for place in places))
    return groups


class Hopes:
    """The points that rivals can still expect, as the chance that each move is on their sheets."""

    def __init__(self, geometry: Geometry, chances: dict[Move, float]) -> None:
        self._chances, self._groups = chances, _groups_on(geometry)
        self._totals = [[0.0] * _GROUPS for _ in range(6)]
        cells, rows, columns, boxes, box_rows, box_columns = self._totals
        for move, chance in chances.items():
            cell, row, column, box, box_row, box_column = self._groups[move]
            cells[cell] += chance
            rows[row] += chance
            columns[column] += chance
            boxes[box] += chance
            box_rows[box_row] += chance
            box_columns[box_column] += chance

    def met_by(self, move: Move) -> float:
        return self._chances.get(move, 0)

    def dashed_by(self, move: Move) -> float:
        """The expected points that `move` makes impossible."""
        cells, rows, columns, boxes, box_rows, box_columns = self._totals
        cell, row, column, box, box_row, box_column = self._groups[move]
        overlap = box_rows[box_row] + box_columns[box_column] + 2 * self.met_by(move)
        return cells[cell] + rows[row] + columns[column] + boxes[box] - overlap


def moves_in(masks: Sequence[int]) -> list[Move]:
    return [move_of(cell, digit) for cell, mask in enumerate(masks) for digit in DIGITS_IN[mask]]


def rivals_hopes(played: Sequence[Grid], legal: Sequence[Move], insight: Insight) -> Hopes:
    """The hopes of the average rival. `played` has a grid of each rival's own numbers."""
    geometry = geometry_of(played[0])
    if insight < Insight.MOVES:
        return Hopes(geometry, dict.fromkeys(legal, 1 / geometry.side))
    chances = dict.fromkeys(legal, 0.0)
    for grid in played:
        sheet = _likely_sheet(grid, _BALANCING_ROUNDS if insight is Insight.WHOLE_SHEET else 0)
        for move in legal:
            chances[move] += sheet[move] / len(played)
    return Hopes(geometry, chances)


def _likely_sheet(played: Grid, rounds: int) -> dict[Move, float]:
    """The chance of each move being on a rival's sheet, given the numbers that they `played`.

    Each cell's digits start equally likely. A sheet has each digit once in each unit and one digit
    in each cell, so every round scales the chances in those groups to add up to 1.
    """
    masks = Position(played).masks
    moves, groups_of = moves_in(masks), _groups_on(geometry_of(played))
    chances = [1 / masks[move // MOST_DIGITS].bit_count() for move in moves]
    for kind in (_ROW, _COLUMN, _BOX, _CELL) * rounds:
        groups, totals = [groups_of[move][kind] for move in moves], [0.0] * _GROUPS
        for group, chance in zip(groups, chances, strict=True):
            totals[group] += chance
        chances = [chance / totals[group] for group, chance in zip(groups, chances, strict=True)]
    return dict(zip(moves, chances, strict=True))
