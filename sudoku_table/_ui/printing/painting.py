"""Painting a page, on paper or on the screen."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sudoku_table._pages.page import (
    HEIGHT,
    MARGIN,
    WIDTH,
    Crease,
    Mark,
    Page,
    PrintedGrid,
    Scramble,
    Unseen,
    UpsideDown,
    Words,
)
from sudoku_table._ui.art.lettering import CENTRE, LEFT, RIGHT, draw_digit, write, write_wrapped
from sudoku_table._ui.printing.board import paint_board
from sudoku_table._ui.printing.ink import BLACK, MM, black_pen, rect_of
from sudoku_table._ui.theme.colours import WHITE

_ALIGNMENTS = {"left": LEFT, "centre": CENTRE, "right": RIGHT}
_SCRAMBLE_FIGURE = 6.0 * MM


def paint_page(painter: QPainter, page: Page, rect: QRectF) -> None:
    """`rect` is the whole sheet, which is painted white. The painter is left as it was."""
    scale = min(rect.width() / (WIDTH + 2 * MARGIN), rect.height() / (HEIGHT + 2 * MARGIN)) / MM
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(rect, WHITE)
    painter.translate(rect.center())
    painter.scale(scale, scale)
    painter.translate(-WIDTH * MM / 2, -HEIGHT * MM / 2)
    for mark in page.marks:
        _paint(painter, mark)
    painter.restore()


def _paint(painter: QPainter, mark: Mark) -> None:
    match mark:
        case PrintedGrid():
            paint_board(painter, mark)
        case Words():
            writer = write_wrapped if mark.wrapped else write
            box, style = rect_of(mark.box), _ALIGNMENTS[mark.align]
            writer(painter, box, mark.text, mark.size * MM, BLACK, style._replace(bold=mark.bold))
        case Crease():
            line = black_pen(0.25 * MM)
            if not mark.cut:
                line.setDashPattern([8, 8])
            painter.setPen(line)
            painter.drawLine(QPointF(*mark.start) * MM, QPointF(*mark.end) * MM)
        case Scramble():
            _paint_scramble(painter, rect_of(mark.box))
        case Unseen():
            _paint(painter, mark.mark)
        case UpsideDown():
            painter.save()
            painter.translate(rect_of(mark.box).center() * 2)
            painter.rotate(180)
            for turned in mark.marks:
                _paint(painter, turned)
            painter.restore()


def _paint_scramble(painter: QPainter, box: QRectF) -> None:
    rng, reach = Random(0), _SCRAMBLE_FIGURE / 2
    inner = box.adjusted(reach, reach, -reach, -reach)
    across, down = 22, 4
    for column in range(across):
        for row in range(down):
            x = inner.left() + inner.width() * (column + rng.random()) / across
            y = inner.top() + inner.height() * row / (down - 1)
            draw_digit(painter, QPointF(x, y), rng.randint(1, 9), _SCRAMBLE_FIGURE, BLACK, False)
