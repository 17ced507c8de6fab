"""The large-print theme: flat, with no disks or wood. Shape, not colour, shows who played."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.view import Standing
from sudoku_table._sudoku.grid import Geometry
from sudoku_table._ui.paint.colours import faded
from sudoku_table._ui.paint.disks import draw_disk
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.pictures import draw_value
from sudoku_table._ui.paint.shapes import (
    CELL,
    around,
    draw_dots,
    fill_box,
    fill_round,
    grid_lines,
    inset,
    outline_circle,
    outline_round,
    pen,
    seat_pen,
)
from sudoku_table._ui.paint.sizes import BOARD, Sizes
from sudoku_table._ui.paint.theme import Owners, Theme

_DIGIT_HEIGHT, _HEIGHT_BESIDE_MARK = 68.0, 56.0


class LargePrintTheme(Theme):
    flat = True
    usual_sizes = Sizes(
        text_scale=1.4, note=25, shares_cells=True, on_a_colour=58,
        ring_radius=46, ring_width=3.5, secret_radius=42,
        cursor_inset=0, rim=3, lid_inset=-1, tray_inset=0,
        words=32, reading=38, button=34, small=30,
    ).in_one_column()  # fmt: skip

    def dimmed(self, paper: QColor) -> QColor:
        """The same colour, since dimming would lower the text's contrast."""
        return paper

    def on_the_board(self, face: Face, same: bool, marked: bool) -> tuple[Face, bool]:
        """Never ask for a ring, which would crowd the number. It is underlined instead."""
        return face._replace(makes_room=marked), False

    def draw_table_top(self, painter: QPainter, box: QRectF) -> None:
        fill_box(painter, box, self.paper)

    def draw_board(self, painter: QPainter, box: QRectF, geometry: Geometry) -> None:
        """Fill the grid with plain paper, to hide the card that is tucked under it."""
        fill_box(painter, inset(box, self.sizes.rim), self.paper)

    def draw_panel(self, painter: QPainter, box: QRectF, fill: QColor, radius: float = 12) -> None:
        fill_round(painter, box, radius, fill)
        outline_round(painter, inset(box, 1.5), radius, self.ink, 3)

    def draw_over_cells(self, painter: QPainter, box: QRectF, geometry: Geometry) -> None:
        grid, scale = inset(box, self.sizes.rim), painter.deviceTransform().m11()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for line, heavy in grid_lines(grid, geometry):
            colour, width = (self.ink, 54) if heavy else (faded(self.ink, 170), 18)
            # A whole number of pixels, or some lines would be thinner than others.
            pixels = round(width / geometry.side * scale * box.width() / BOARD)
            half = max(1, pixels) / scale / 2
            painter.fillRect(inset(QRectF(line.p1(), line.p2()), -half), colour)

    def draw_number(self, painter: QPainter, face: Face) -> None:
        numbered = not face.faces.are_colours
        aside = face.makes_room and numbered
        centre = CELL.center() - (QPointF(13, 4) if aside else QPointF())
        height = _HEIGHT_BESIDE_MARK if aside else _DIGIT_HEIGHT
        if not numbered:
            draw_disk(painter, self, centre, face)
            outline_circle(painter, centre, 43, pen(self.ink, 2))
        elif face.seat is None or face.alone:
            ink = self.ink if face.seat is None else self.entry_ink
            draw_value(painter, centre, face.digit, face.faces, height, ink)
        else:
            self._draw_seat_frame(painter, inset(CELL, 7), face.seat)
            height *= 0.86 if face.faces is Faces.PICTURES else 1
            draw_value(painter, centre, face.digit, face.faces, height, self.seat_ink(face.seat))
        if face.locked:
            fill_round(painter, around(QPointF(15, 79), 14, 14), 2, self.ink)

    def draw_lifted(self, painter: QPainter, face: Face) -> None:
        painter.translate(-CELL.center())
        self.draw_panel(painter, CELL, self.paper)
        self.draw_number(painter, face)

    def draw_lid(self, painter: QPainter, box: QRectF) -> None:
        self.draw_panel(painter, box, self.paper, 4)

    def draw_tray(self, painter: QPainter, box: QRectF) -> None:
        """Nothing to draw: the number keys have no tray under them."""

    def draw_plaque(
        self, painter: QPainter, box: QRectF, token: QRectF, seat: int, standing: Standing
    ) -> tuple[QColor, QColor]:
        self.draw_panel(painter, box, self.ink if standing.lit else self.paper, 14)
        if token.width():
            fill_round(painter, inset(token, -4), 14, self.paper)
            self._draw_seat_frame(painter, token, seat)
        return self.paper if standing.lit else self.ink, self.ink

    def draw_box(self, painter: QPainter, lid: QRectF, colour: QColor, lifted: bool) -> None:
        self.draw_panel(painter, lid, self.dull_paper if lifted else self.paper)

    def draw_thumbnail(
        self, painter: QPainter, box: QRectF, geometry: Geometry, owners: Owners
    ) -> None:
        dots = {c: self.ink if seat is None else self.seat_ink(seat) for c, seat in owners.items()}
        draw_dots(painter, box, geometry, dots, self.paper, self.dull_paper, self.ink)

    def _draw_seat_frame(self, painter: QPainter, box: QRectF, seat: int) -> None:
        painter.setPen(seat_pen(seat, self.seat_ink(seat), 4))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 12, 12)
