"""Where a computer is looking while it thinks."""

from random import Random

from PySide6.QtGui import QPainter

from sudoku_table._rules.view import View
from sudoku_table._sudoku.grid import UNITS, Unit
from sudoku_table._ui.art.shapes import inset, outline_round
from sudoku_table._ui.table.items.item import Item, Layer

_GLANCE = 3000


def unit_looked_at(view: View, now: int) -> Unit | None:
    """Fuller units draw the eye. It goes by the open board alone, so it gives nothing away."""
    filled = {unit: sum(bool(view.squares[cell].digit) for cell in unit.cells) for unit in UNITS}
    weights = {unit: (1 + count) ** 2 for unit, count in filled.items() if count < 9}
    return Random(now // _GLANCE).choices([*weights], [*weights.values()])[0] if weights else None


class Gaze(Item[int]):
    """A frame in the colour of that seat."""

    layer = Layer.CURSOR

    def draw(self, painter: QPainter) -> None:
        frame = inset(self.box, 1)
        outline_round(painter, frame, 12, self.theme.paper, 11)
        outline_round(painter, frame, 12, self.theme.seat_ink(self.shown), 7)
