"""What the other players' hidden grids probably hold, judging by the numbers that they played."""

from collections.abc import Sequence

from sudoku_table._players.minds.skills import Insight
from sudoku_table._sudoku.cover import Move
from sudoku_table._sudoku.grid import CELLS, DIGITS, Grid, box_of
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position

_BALANCING_ROUNDS = 2
_GROUPS = 27 * 9


def _groups_of(cell: int, digit: int) -> tuple[int, ...]:
    """A move's cell; its digit in its row, column and box; and where that box meets each line."""
    (row, column), box, n = divmod(cell, 9), box_of(cell), digit - 1
    lines = (row * 9 + n, column * 9 + n, box * 9 + n)
    return (cell, *lines, (row * 3 + column // 3) * 9 + n, (column * 3 + row // 3) * 9 + n)


_GROUPS_OF = [_groups_of(cell, digit) for cell in CELLS for digit in DIGITS]
_CELL, _ROW, _COLUMN, _BOX = zip(*(groups[:4] for groups in _GROUPS_OF), strict=True)


class Hopes:
    """The points that some players still hope for, as the chance that each move is on a sheet."""

    def __init__(self, chances: dict[Move, float]) -> None:
        self._chances = chances
        self._totals = [[0.0] * _GROUPS for _ in range(6)]
        cells, rows, columns, boxes, box_rows, box_columns = self._totals
        for move, chance in chances.items():
            cell, row, column, box, box_row, box_column = _GROUPS_OF[move]
            cells[cell] += chance
            rows[row] += chance
            columns[column] += chance
            boxes[box] += chance
            box_rows[box_row] += chance
            box_columns[box_column] += chance

    def met_by(self, move: Move) -> float:
        return self._chances.get(move, 0)

    def dashed_by(self, move: Move) -> float:
        """How many of the hopes `move` makes impossible."""
        cells, rows, columns, boxes, box_rows, box_columns = self._totals
        cell, row, column, box, box_row, box_column = _GROUPS_OF[move]
        overlap = box_rows[box_row] + box_columns[box_column] + 2 * self.met_by(move)
        return cells[cell] + rows[row] + columns[column] + boxes[box] - overlap


def moves_in(masks: Sequence[int]) -> list[Move]:
    return [cell * 9 + digit - 1 for cell, mask in enumerate(masks) for digit in DIGITS_IN[mask]]


def rivals_hopes(played: Sequence[Grid], legal: Sequence[Move], insight: Insight) -> Hopes:
    """The hopes of the average rival. `played` has a grid of each rival's own numbers."""
    if insight < Insight.MOVES:
        return Hopes(dict.fromkeys(legal, 1 / len(DIGITS)))
    chances = dict.fromkeys(legal, 0.0)
    for grid in played:
        sheet = _likely_sheet(grid, _BALANCING_ROUNDS if insight is Insight.WHOLE_SHEET else 0)
        for move in legal:
            chances[move] += sheet[move] / len(played)
    return Hopes(chances)


def _likely_sheet(played: Grid, rounds: int) -> dict[Move, float]:
    """Start with each cell's digits equally likely. A sheet has each digit once in each unit and
    one in each cell, so a round scales the chances in all of those to add up to 1.
    """
    masks = Position(played).masks
    moves = moves_in(masks)
    chances = [1 / masks[move // 9].bit_count() for move in moves]
    for group_of in (_ROW, _COLUMN, _BOX, _CELL) * rounds:
        groups, totals = [group_of[move] for move in moves], [0.0] * _GROUPS
        for group, chance in zip(groups, chances, strict=True):
            totals[group] += chance
        chances = [chance / totals[group] for group, chance in zip(groups, chances, strict=True)]
    return dict(zip(moves, chances, strict=True))
