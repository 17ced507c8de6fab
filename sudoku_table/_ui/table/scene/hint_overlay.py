"""Draws a hint on the board, in a colour of its own that stands out less than the cursor."""

from math import hypot
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.hints import Drawing
from sudoku_table._sudoku.grid import Geometry
from sudoku_table._sudoku.techniques.step import Link
from sudoku_table._ui.paint.lettering import BOLD_CENTRE, write
from sudoku_table._ui.paint.pictures import draw_value
from sudoku_table._ui.paint.shapes import (
    CELL,
    around,
    fill_circle,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.table.scene.item import Item, Layer, TableScene
from sudoku_table._ui.table.scene.notes import MOST_SHARING, SHARED_HEIGHT, slot

_LETTER, _OTHERS = 0, 10


def _places(hint: Drawing, cell: int, corner: QPointF) -> tuple[dict[int, QPointF], float]:
    """The position of each note in a cell, and their height. The cell's letter comes first.

    Notes that the hint does not use are replaced by dots, if that lets the others be large.
    """
    letter = {_LETTER} if cell in dict(hint.letters) else set()
    spoken_of = (*hint.evidence, *hint.removes, *hint.supposed, *hint.denied)
    needed = letter | {digit for each, digit in spoken_of if each == cell}
    shown = needed | {digit for each, digit in hint.notes if each == cell}
    if len(needed) < MOST_SHARING < len(shown):
        shown = needed | {_OTHERS}
    across, height = (2, SHARED_HEIGHT) if len(shown) <= MOST_SHARING else (3, 24.0)
    return {digit: corner + slot(n, across) for n, digit in enumerate(sorted(shown)[-9:])}, height


class Hinted(NamedTuple):
    """A hint's drawing, and the faces to draw its values with."""

    drawing: Drawing
    faces: Faces


class HintOverlay(Item[Hinted | None]):
    layer = Layer.HINT

    def __init__(self, scene: TableScene, geometry: Geometry) -> None:
        super().__init__(scene, None)
        self._side = geometry.side

    def draw(self, painter: QPainter) -> None:
        if not self.shown:
            return
        theme, hint = self.theme, self.shown.drawing
        letters, scale = dict(hint.letters), self.box.width() / self._side / CELL.width()
        painter.scale(scale, scale)
        answered = {hint.target} if hint.answer else set()
        cells = {*letters, *(note.cell for note in hint.notes)} - answered
        for cell in cells:
            painter.fillRect(inset(self._well(cell), 3), theme.paper)
        self._outline(painter, set(hint.region))
        for cell in hint.witnesses:
            width = 8 if theme.dark else 6
            outline_round(painter, inset(self._well(cell), 5), 26, theme.hint_ink, width)
        for link in hint.links:
            if link.start.cell != link.end.cell:
                self._link(painter, hint, link)
        for cell in cells:
            self._write_in(painter, hint, cell, letters.get(cell, ""))
        if hint.answer and hint.target is not None:
            self._suggest(painter, hint, self._well(hint.target), letters.get(hint.target, ""))

    def _well(self, cell: int) -> QRectF:
        row, column = divmod(cell, self._side)
        return CELL.translated(column * CELL.width(), row * CELL.height())

    def _value(
        self, painter: QPainter, at: QPointF, digit: int, height: float, ink: QColor
    ) -> None:
        draw_value(
            painter, at, digit, self.shown.faces if self.shown else Faces.NUMBERS, height, ink
        )

    def _write_in(self, painter: QPainter, hint: Drawing, cell: int, letter: str) -> None:
        theme, (places, height) = self.theme, _places(hint, cell, self._well(cell).topLeft())
        for digit, place in places.items():
            if digit == _LETTER:
                self._letter(painter, place, letter, height, cell in hint.focus)
            elif (cell, digit) in hint.removes:
                self._cross_out(painter, place, digit, height)
            elif digit == _OTHERS:
                for along in (-11, 0, 11):
                    fill_circle(painter, place + QPointF(along, 10), 3.5, theme.note_ink)
            else:
                self._value(painter, place, digit, height, theme.note_ink)
                box = around(place, height + 5, height + 8)
                if (cell, digit) in hint.supposed:
                    outline_round(painter, box, height / 2, theme.hint_ink, 4)
                elif (cell, digit) in hint.denied:
                    painter.setPen(pen(theme.hint_ink, height / 8))
                    painter.drawLine(box.bottomLeft(), box.topRight())

    def _letter(
        self, painter: QPainter, place: QPointF, letter: str, height: float, now: bool
    ) -> None:
        """Draw a cell's letter, inverted if the hint is talking about that cell `now`."""
        theme, box = self.theme, around(place, height + 7, height + 7)
        if now:
            fill_round(painter, box, 5, theme.hint_ink)
        ink = theme.paper if now else theme.hint_ink
        write(painter, inset(box, -8), letter, height * 1.3, ink, BOLD_CENTRE)

    def _suggest(self, painter: QPainter, hint: Drawing, well: QRectF, letter: str) -> None:
        """Draw the answer off-centre and in the hint's colour, so it does not look played."""
        theme = self.theme
        painter.fillRect(inset(well, 3), theme.paper)
        if letter:
            self._letter(painter, well.topLeft() + slot(0, 2), letter, SHARED_HEIGHT, True)
            self._value(painter, well.center() + QPointF(21, 14), hint.answer, 50, theme.hint_ink)
        else:
            self._value(painter, well.center() - QPointF(16, 0), hint.answer, 44, theme.hint_ink)
            write(painter, well.adjusted(54, 0, -6, 0), "?", 60, theme.hint_ink, BOLD_CENTRE)

    def _cross_out(self, painter: QPainter, place: QPointF, digit: int, height: float) -> None:
        """Draw a note crossed out with one long, thin stroke, so that it can still be read."""
        theme, box = self.theme, around(place, height + 5, height + 6)
        fill_round(painter, box, 5, theme.alarm_paper)
        outline_round(painter, box, 5, theme.alarm, 2.5)
        self._value(painter, place, digit, height * 0.92, theme.alarm)
        painter.setPen(pen(theme.alarm, height / 11))
        painter.drawLine(box.bottomLeft(), box.topRight())

    def _outline(self, painter: QPainter, region: set[int]) -> None:
        """Draw the region's outer edges."""
        edges, side = [], self._side
        for cell in region:
            box, column = self._well(cell), cell % side
            sides = (
                (cell - side in region, box.topLeft(), box.topRight()),
                (cell + side in region, box.bottomLeft(), box.bottomRight()),
                (column > 0 and cell - 1 in region, box.topLeft(), box.bottomLeft()),
                (column < side - 1 and cell + 1 in region, box.topRight(), box.bottomRight()),
            )
            edges += [QLineF(start, end) for inner, start, end in sides if not inner]
        painter.setPen(pen(self.theme.hint_ink, 9))
        painter.drawLines(edges)
        stripes = pen(self.theme.paper, 3)
        stripes.setDashPattern([2, 4])
        painter.setPen(stripes)
        painter.drawLines(edges)

    def _link(self, painter: QPainter, hint: Drawing, link: Link) -> None:
        """Draw an arrow from cell to cell, curved so that it misses the cells in between."""
        start, end = (self._well(note.cell).center() for note in link[:2])
        span = end - start
        length = hypot(span.x(), span.y())
        along = span / length
        clear = along * min(CELL.width() * 0.52, length * 0.36)
        path = QPainterPath(start + clear)
        bow = QPointF(along.y(), -along.x()) * min(70, (length - CELL.width()) / 3)
        path.quadTo((start + end) / 2 + bow, end - clear)
        painter.strokePath(path, pen(self.theme.paper, 8))
        painter.strokePath(path, pen(self.theme.hint_ink, 5))
        tip, back = path.pointAtPercent(1), QLineF.fromPolar(20, path.angleAtPercent(1) + 180).p2()
        across = QPointF(back.y(), -back.x()) * 0.45
        painter.setPen(pen(self.theme.paper, 1.5))
        painter.setBrush(self.theme.hint_ink)
        painter.drawPolygon([tip - back * 0.15, tip + back + across, tip + back - across])
