"""The marks drawn over a cell, such as rings and verdicts. None hides a number or a note."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._ui.paint.colours import NINE_COLOURS, WHITE, faded
from sudoku_table._ui.paint.lettering import BOLD_CENTRE, write
from sudoku_table._ui.paint.pictures import draw_cue, draw_value
from sudoku_table._ui.paint.shapes import (
    CELL,
    around,
    draw_verdict,
    fill_box,
    fill_circle,
    inset,
    outline_circle,
    outline_round,
    pen,
)
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.table.scene.item import CellItem, Layer

_MIDDLE = CELL.center()
_INSIDE_THE_CURSOR = inset(CELL, 5)
_PICK = QColor("#c4e0ff")


def draw_counter(
    painter: QPainter,
    theme: Theme,
    centre: QPointF,
    digit: int,
    faces: Faces,
    radius: float,
    paper: QColor,
) -> None:
    """Draw a flat stand-in for a disk: its colour, or its number on `paper`."""
    numbers = not faces.are_colours
    fill_circle(painter, centre, radius, paper if numbers else NINE_COLOURS[digit - 1])
    outline_circle(painter, centre, radius, pen(theme.ink, 1.4))
    if numbers:
        draw_value(painter, centre, digit, faces, radius * 1.25, theme.accent_ink)
    else:
        draw_cue(painter, centre, digit, faces, radius * 1.25)


class Marks(NamedTuple):
    """The marks on one cell.

    `answer` is the right number, which `digit` is judged against. `secret` is the viewer's own
    number. `noted` is True if the cell has notes.
    """

    answer: int = 0
    secret: int = 0
    ringed: bool = False
    clash: bool = False
    wrong: bool = False
    selected: bool = False
    doubtful: bool = False
    digit: int = 0
    faces: Faces = Faces.NUMBERS
    noted: bool = False

    @property
    def any(self) -> bool:
        return any(self[:7])


def draw_ring(painter: QPainter, theme: Theme) -> None:
    radius, width = theme.sizes.ring_radius, theme.sizes.ring_width
    outline_circle(painter, _MIDDLE, radius, pen(theme.paper, width + 3))
    outline_circle(painter, _MIDDLE, radius, pen(theme.ink, width))


def draw_marks(painter: QPainter, theme: Theme, marks: Marks) -> None:
    if marks.wrong or marks.clash:
        _draw_mistake(painter, theme, marks)
    if marks.ringed:
        draw_ring(painter, theme)
    if marks.selected:
        dashes = pen(theme.ink, 4.5)
        dashes.setDashPattern([2.2, 2.2])
        painter.setPen(dashes)
        painter.setBrush(faded(theme.ink, 18))
        painter.drawRect(inset(CELL, 2.5))
    if marks.doubtful and marks.noted:
        outline_round(painter, inset(CELL, 2), 2, theme.mistake, 7)
    elif marks.doubtful:
        badge = _MIDDLE + QPointF(31, -30)
        fill_circle(painter, badge, 17, WHITE)
        outline_circle(painter, badge, 17, pen(theme.accent_ink, 3))
        write(painter, around(badge, 38, 44), "?", 34, theme.accent_ink, BOLD_CENTRE)
    if marks.answer:
        draw_verdict(painter, _MIDDLE + QPointF(32, -31), 14.5, marks.answer == marks.digit)
    if marks.answer not in (0, marks.digit):
        draw_counter(
            painter, theme, _MIDDLE + QPointF(31, 31), marks.answer, marks.faces, 18, WHITE
        )
    if marks.secret:
        _draw_secret(painter, theme, marks)


def _draw_mistake(painter: QPainter, theme: Theme, marks: Marks) -> None:
    """Invert the cell, as no other mark does. Add a cross if it is wrong, or "!" for a clash."""
    fill_box(painter, _INSIDE_THE_CURSOR, theme.mistake)
    height = 52 if marks.faces is Faces.PICTURES else 68
    draw_value(painter, _MIDDLE - QPointF(9, 0), marks.digit, marks.faces, height, theme.paper)
    painter.setPen(pen(theme.paper, 5))
    sign = QPointF(77, 47)
    if marks.wrong:
        for slope in (QPointF(7, 8), QPointF(7, -8)):
            painter.drawLine(sign - slope, sign + slope)
    else:
        painter.drawLine(sign - QPointF(0, 14), sign + QPointF(0, 4))
        painter.drawPoint(sign + QPointF(0, 14))


def _draw_secret(painter: QPainter, theme: Theme, marks: Marks) -> None:
    """Draw a tick if the secret number agrees with the board, or else the number itself."""
    secret, faces = marks.secret, marks.faces
    if secret == marks.digit:
        draw_verdict(painter, _MIDDLE + QPointF(29, -29), 17, True)
    elif marks.digit:
        draw_counter(painter, theme, _MIDDLE + QPointF(31, 31), secret, faces, 18, _PICK)
    else:
        # A colour is drawn well below a disk's size, or it would look like a played disk.
        radius = 25 if faces.are_colours else theme.sizes.secret_radius
        painter.fillRect(_INSIDE_THE_CURSOR, theme.paper)
        draw_counter(painter, theme, _MIDDLE, secret, faces, radius, _PICK)


class MarksItem(CellItem[Marks]):
    layer = Layer.MARKS
    overhang = 4.0

    def draw(self, painter: QPainter) -> None:
        draw_marks(painter, self.theme, self.shown)
