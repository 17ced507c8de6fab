"""What is written in a well, and what is laid over it."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._ui.art.colours import NINE_COLOURS, draw_cue
from sudoku_table._ui.art.disks import RADIUS
from sudoku_table._ui.art.lettering import draw_digit
from sudoku_table._ui.art.look import LOOK, WHITE, faded, shade
from sudoku_table._ui.art.shapes import draw_verdict, fill_circle, inset, outline_circle, pen
from sudoku_table._ui.table.item import Item, Layer

_NOTE_HEIGHT = 22.5
_GRAPHITE = QColor("#34343a")


def note_place(cell: QRectF, digit: int) -> QPointF:
    row, column = divmod(digit - 1, 3)
    return cell.center() + QPointF(column - 1, row - 1) * (cell.width() * 0.305)


def draw_counter(
    painter: QPainter, centre: QPointF, digit: int, faces: Faces, radius: float, paper: QColor
) -> None:
    """A flat stand-in for a disk: its colour, or its number on `paper`."""
    numbers = faces is Faces.NUMBERS
    fill_circle(painter, centre, radius, paper if numbers else NINE_COLOURS[digit - 1])
    outline_circle(painter, centre, radius, pen(LOOK.accent_ink, 1.4))
    if numbers:
        draw_digit(painter, centre, digit, radius * 1.25, LOOK.accent_ink)
    else:
        draw_cue(painter, centre, digit, faces, radius * 1.25)


class Writing(NamedTuple):
    notes: frozenset[int] = frozenset()
    dead: bool = False
    faces: Faces = Faces.NUMBERS


class Pencilling(Item[Writing]):
    layer = Layer.NOTES
    overhang = 0.0

    def draw(self, painter: QPainter) -> None:
        notes, dead, faces = self.shown
        if dead:
            painter.fillRect(inset(self.box, 1), shade(95))
            painter.fillRect(inset(self.box, 1), QBrush(shade(150), Qt.BrushStyle.BDiagPattern))
        for digit in notes:
            if faces is Faces.NUMBERS:
                draw_digit(painter, note_place(self.box, digit), digit, _NOTE_HEIGHT, _GRAPHITE)
            else:
                draw_counter(painter, note_place(self.box, digit), digit, faces, 13, WHITE)


class Marks(NamedTuple):
    """`answer` judges `digit`. `secret` is the viewer's own, and `lost` if it cannot be played."""

    answer: int = 0
    secret: int = 0
    ringed: bool = False
    digit: int = 0
    lost: bool = False
    faces: Faces = Faces.NUMBERS


class Marking(Item[Marks]):
    layer = Layer.MARKS
    overhang = 4.0

    def draw(self, painter: QPainter) -> None:
        answer, secret, ringed, digit, _, faces = self.shown
        centre = self.box.center()
        if ringed:
            self._ring(painter)
        if answer:
            draw_verdict(painter, centre + QPointF(30, -30), 15, answer == digit)
        if answer and answer != digit:
            draw_counter(painter, centre + QPointF(27, 27), answer, faces, 20, WHITE)
        if secret:
            self._secret(painter)

    def _ring(self, painter: QPainter) -> None:
        outline_circle(painter, self.box.center(), RADIUS, pen(LOOK.ink, 8))
        outline_circle(painter, self.box.center(), RADIUS, pen(LOOK.accent, 5))

    def _secret(self, painter: QPainter) -> None:
        _, secret, _, digit, lost, faces = self.shown
        centre = self.box.center()
        if secret == digit:
            self._ring(painter)
            draw_verdict(painter, centre + QPointF(29, -29), 17, True)
        elif lost:
            painter.fillRect(inset(self.box, 2.5), faded(WHITE, 175))
            draw_counter(painter, centre + QPointF(28, 28), secret, faces, 15, QColor("#e4e0d6"))
        elif digit:
            draw_counter(painter, centre + QPointF(27, 27), secret, faces, 19, LOOK.accent)
        else:
            painter.fillRect(inset(self.box, 2.5), QColor("#fff0b8"))
            draw_counter(painter, centre, secret, faces, RADIUS - 9, LOOK.accent)
