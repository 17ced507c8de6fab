"""The printed card: its two halves, and its back."""

from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from sudoku_table._sudoku.grid import BLANK_GRID, CELLS, Grid
from sudoku_table._text import tr
from sudoku_table._ui.art.lettering import BOLD, BOLD_CENTRE, CENTRE, RIGHT, draw_digit, write
from sudoku_table._ui.art.shapes import (
    around,
    cell_in,
    draw_grid_lines,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.art.stamps import stamp
from sudoku_table._ui.table.items.item import Item, Layer
from sudoku_table._ui.table.items.words import cells_in_words, rows_in_words
from sudoku_table._ui.theme.colours import STARTER_GREEN, WHITE, faded
from sudoku_table._ui.theme.theme import Theme

_SIDE = 300.0
_GRID = QRectF(24, 38, 252, 252)
_SPOT = _GRID.width() / 9
_SCRAMBLE_INKS = tuple(map(QColor, ("#e02828", "#f07820", "#1c4c8c", "#e83c8c", "#58a8d8")))


def grid_on(half: QRectF) -> QRectF:
    """Where the grid is printed on a half that lies flat in `half`."""
    scale = half.width() / _SIDE
    return QRectF(half.topLeft() + _GRID.topLeft() * scale, _GRID.size() * scale)


def band_on(half: QRectF, band: int) -> QRectF:
    grid = grid_on(half)
    return QRectF(
        grid.left(), grid.top() + band * grid.height() / 3, grid.width(), grid.width() / 3
    )


class CardFace(NamedTuple):
    """`masked` shades the blanks, some of which hold extras. `band` is where the sleeve goes."""

    title: str = ""
    corner: str = ""
    digits: Grid = BLANK_GRID
    extras: frozenset[int] = frozenset()
    bonus: tuple[int, ...] = ()
    masked: bool = False
    band: int | None = None


def _draw_grid(painter: QPainter, theme: Theme, grid: QRectF, digits: Grid) -> None:
    thin, thick = pen(QColor("#9a9488"), grid.width() / 320), pen(theme.ink, grid.width() / 105)
    draw_grid_lines(painter, grid, thin, thick)
    for cell, digit in enumerate(digits):
        if digit:
            draw_digit(painter, cell_in(grid, cell).center(), digit, grid.width() / 14, theme.ink)


def _draw_scramble(painter: QPainter, variety: int) -> None:
    """It holds no number at all, so no amount of staring can read one."""
    rng, reach = Random(variety), _SPOT / 2 - 2
    painter.fillRect(around(QPointF(), _SPOT, _SPOT), QColor("#ffd9d0"))
    for ink in _SCRAMBLE_INKS:
        painter.setPen(QPen(ink, 1.3))
        painter.drawLines(
            [QLineF(*(rng.uniform(-reach, reach) for _ in range(4))) for _ in range(5)]
        )


class CardHalf(Item[CardFace]):
    """In a narrow box it is folded back, and only its edge shows."""

    layer = Layer.CARD

    @property
    def folded(self) -> bool:
        return self.box.width() < self.box.height() / 2

    def spoken(self) -> str:
        if self.folded:
            return ""
        shown = self.shown
        name = tr("The card’s {half} half", half=shown.title)
        extras = cells_in_words({cell: shown.digits[cell] for cell in sorted(shown.extras)})
        return ". ".join(filter(None, (name, shown.corner, extras)))

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        shown = self.shown
        if self.folded:
            theme.draw_panel(painter, self.box, theme.dull_paper, 7)
            return
        theme.draw_panel(painter, self.box, theme.paper, 7)
        painter.scale(self.box.width() / _SIDE, self.box.height() / _SIDE)
        heading = QRectF(_GRID.left(), 6, _GRID.width(), 29)
        write(painter, heading, shown.title, 23, theme.card_ink, BOLD)
        write(painter, heading, shown.corner, 20, theme.soft_ink, RIGHT)
        if shown.masked:
            blanks = QPainterPath()
            for cell in (cell for cell in CELLS if not shown.digits[cell]):
                blanks.addRect(cell_in(_GRID, cell))
            painter.fillPath(blanks, theme.dull_paper.lighter(104))
        for cell in (*shown.bonus, *shown.extras):
            spot = cell_in(_GRID, cell)
            if cell in shown.bonus:
                painter.translate(spot.center())
                stamp(painter, _SPOT / 2, _draw_scramble, cell % 2)
                painter.translate(-spot.center())
            else:
                painter.fillRect(spot, faded(theme.accent, 60 if theme.dark else 255))
        _draw_grid(painter, theme, _GRID, shown.digits)
        if shown.band is not None:
            target = inset(band_on(QRectF(0, 0, _SIDE, _SIDE), shown.band), -3)
            outline_round(painter, target, 4, theme.ink, 8)
            outline_round(painter, target, 4, theme.accent, 5)


class CardBack(Item[CardFace]):
    layer = Layer.CARD

    def spoken(self) -> str:
        if not all(self.shown.digits):
            return tr("The solution. Press it, or S, to have the empty cells too")
        return tr("The solution: {rows}", rows=rows_in_words(self.shown.digits))

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        theme.draw_panel(painter, self.box, theme.paper, 9)
        side = self.box.height() - 36
        grid = QRectF(18, 18, side, side)
        _draw_grid(painter, theme, grid, self.shown.digits)
        spine = QRectF(grid.right() + 18, 18, self.box.width() - side - 54, side)
        fill_round(painter, spine, 6, STARTER_GREEN.darker(125))
        painter.translate(spine.center())
        painter.rotate(90)
        line = QRectF(-side / 2, -spine.width() / 2, side, spine.width())
        write(painter, line.translated(0, -16), tr("SOLUTION"), 50, WHITE, BOLD_CENTRE)
        write(painter, line.translated(0, 28), self.shown.corner, 28, WHITE, CENTRE)
