"""Painting a page, on paper or on the screen."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sudoku_table._pages.page import (
    HEIGHT,
    MARGIN,
    WIDTH,
    Crease,
    Lattice,
    Mark,
    NotPreviewed,
    Page,
    PrintedGrid,
    UpsideDown,
    Words,
)
from sudoku_table._ui.paint.colours import WHITE
from sudoku_table._ui.paint.lettering import CENTRE, LEFT, RIGHT, write, write_wrapped
from sudoku_table._ui.paint.shapes import outline_circle, outline_round
from sudoku_table._ui.printing.board import BLACK, MM, black_pen, paint_board, rect_of

_ALIGNMENTS = {"left": LEFT, "centre": CENTRE, "right": RIGHT}


def paint_page(painter: QPainter, page: Page, rect: QRectF) -> None:
    """Paint a page on a white sheet that fills `rect`. The painter's state is restored."""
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
            writer(
                painter,
                box,
                mark.text,
                mark.size * MM,
                BLACK,
                style._replace(bold=mark.bold, true_zeros=True),
            )
        case Crease():
            line = black_pen(0.25 * MM)
            if not mark.cut:
                line.setDashPattern([8, 8])
            painter.setPen(line)
            painter.drawLine(QPointF(*mark.start) * MM, QPointF(*mark.end) * MM)
        case Lattice():
            _paint_lattice(painter, rect_of(mark.box))
        case NotPreviewed():
            _paint(painter, mark.mark)
        case UpsideDown():
            painter.save()
            painter.translate(rect_of(mark.box).center() * 2)
            painter.rotate(180)
            for turned in mark.marks:
                _paint(painter, turned)
            painter.restore()


def _paint_lattice(painter: QPainter, box: QRectF) -> None:
    """Paint linked rings, as inside an envelope. Their strokes look like a digit's."""
    step = box.height() / 4
    painter.save()
    painter.setClipRect(box)
    for column in range(-1, round(box.width() / step / 2) + 2):
        for across, down in product((-column, column), range(-2, 3)):
            centre = box.center() + QPointF(across, down) * step
            outline_circle(painter, centre, step * 0.72, black_pen(0.5 * MM))
    painter.restore()
    outline_round(painter, box, 0, BLACK, 0.8 * MM)
