"""A hint, drawn on the board."""

from math import hypot

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from sudoku_table._rules.hints import Drawing
from sudoku_table._sudoku.grid import CELLS
from sudoku_table._sudoku.techniques.step import Candidate, Link
from sudoku_table._ui.art.lettering import BOLD_CENTRE, draw_digit, write
from sudoku_table._ui.art.shapes import CELL, around, cell_in, fill_round, inset, pen
from sudoku_table._ui.table.scene.item import Item, Layer
from sudoku_table._ui.table.scene.markings import draw_note, draw_ring, note_place

_GRID = QRectF(0, 0, 9 * CELL.width(), 9 * CELL.width())
_CLEAR_OF_A_NOTE = 17


def _spot(note: Candidate) -> QPointF:
    return note_place(cell_in(_GRID, note.cell), note.digit)


class HintOverlay(Item[Drawing | None]):
    layer = Layer.HINT

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        if not (hint := self.shown):
            return
        painter.scale(self.box.width() / _GRID.width(), self.box.width() / _GRID.width())
        for cell in {note.cell for note in hint.notes}:
            painter.fillRect(inset(cell_in(_GRID, cell), 5.5), theme.paper)
        if hint.answer and hint.target is not None:
            self._suggest(painter, cell_in(_GRID, hint.target), hint.answer)
        # Its dashes would be mistaken for links.
        self._outline(painter, set() if hint.links else set(hint.region))
        for link in hint.links:
            self._link(painter, link, newest=link is hint.links[-1] and not hint.removes)
        for cell in CELLS:
            painter.save()
            painter.translate(cell_in(_GRID, cell).topLeft())
            if cell in hint.witnesses:
                draw_ring(painter, theme)
            for note in {*hint.notes, *hint.evidence}:
                if note.cell == cell and note not in hint.removes:
                    matters = note in hint.evidence
                    ink = theme.entry_ink if matters else theme.note_ink
                    draw_note(painter, theme, note.digit, matters, ink)
            painter.restore()
        for note in hint.removes:
            self._cross_out(painter, note)

    def _suggest(self, painter: QPainter, well: QRectF, digit: int) -> None:
        """With a question mark and a dashed frame, it cannot pass for one that is written."""
        theme, dashes = self.theme, pen(self.theme.alarm, 5)
        dashes.setDashPattern([2, 2])
        painter.setPen(dashes)
        painter.setBrush(theme.alarm_paper)
        painter.drawRoundedRect(inset(well, 6), 16, 16)
        write(painter, inset(well, 8), f"{digit}?", 66, theme.alarm, BOLD_CENTRE)

    def _cross_out(self, painter: QPainter, note: Candidate) -> None:
        """One thin stroke that reaches well past the note, so that it can still be read."""
        theme = self.theme
        box = around(_spot(note), 34, 30)
        fill_round(painter, inset(box, 1), 6, theme.alarm_paper)
        draw_digit(painter, box.center(), note.digit, 25, theme.alarm)
        painter.setPen(pen(theme.alarm, 2.2))
        painter.drawLine(box.bottomLeft() + QPointF(-3, -3), box.topRight() + QPointF(3, 3))

    def _outline(self, painter: QPainter, region: set[int]) -> None:
        """Only the edges between a cell of the region and one outside it."""
        edges = []
        for cell in region:
            box, (row, column) = cell_in(_GRID, cell), divmod(cell, 9)
            sides = (
                (row > 0 and cell - 9 in region, box.topLeft(), box.topRight()),
                (row < 8 and cell + 9 in region, box.bottomLeft(), box.bottomRight()),
                (column > 0 and cell - 1 in region, box.topLeft(), box.bottomLeft()),
                (column < 8 and cell + 1 in region, box.topRight(), box.bottomRight()),
            )
            edges += [QLineF(start, end) for inner, start, end in sides if not inner]
        stripes = pen(self.theme.alarm_paper, 4)
        stripes.setDashPattern([1.5, 3.2])
        for line in (pen(self.theme.alarm, 9), stripes):
            painter.setPen(line)
            painter.drawLines(edges)

    def _link(self, painter: QPainter, link: Link, newest: bool) -> None:
        """Bowed, so that it passes beside the notes in the same line. The `newest` is bold."""
        start, end = _spot(link.start), _spot(link.end)
        span = end - start
        length = hypot(span.x(), span.y())
        along = span / length
        aside = QPointF(along.y(), -along.x())
        if length < 3 * _CLEAR_OF_A_NOTE:
            # Neighbours have no room between them, so they are joined by a loop at the side.
            inward = cell_in(_GRID, link.start.cell).center() - start
            aside *= 1 if QPointF.dotProduct(aside, inward) >= 0 else -1
            path = QPainterPath(start + aside * 14)
            path.cubicTo(start + aside * 34, end + aside * 34, end + aside * 14)
        else:
            path = QPainterPath(start + along * _CLEAR_OF_A_NOTE)
            path.quadTo(
                (start + end) / 2 + aside * min(34, length / 6), end - along * _CLEAR_OF_A_NOTE
            )
        line = pen(self.theme.alarm, 7 if newest else 4)
        line.setStyle(Qt.PenStyle.SolidLine if link.strong else Qt.PenStyle.DashLine)
        painter.strokePath(path, pen(self.theme.paper, line.widthF() + 3))
        painter.strokePath(path, line)
        tip, back = (
            path.pointAtPercent(1),
            QLineF.fromPolar(26 if newest else 15, path.angleAtPercent(1) + 180).p2(),
        )
        across = QPointF(back.y(), -back.x()) * 0.45
        painter.setPen(pen(self.theme.paper, 1.5))
        painter.setBrush(self.theme.alarm)
        painter.drawPolygon([tip - back * 0.15, tip + back + across, tip + back - across])
