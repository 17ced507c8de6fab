"""The theme that looks like the physical kit: disks, plastic, baize and walnut."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from sudoku_table._rules.view import Standing
from sudoku_table._sudoku.grid import Geometry
from sudoku_table._ui.paint.colours import BAIZE, PRINTED, SEAT_PAINTS, WHITE, faded, shade
from sudoku_table._ui.paint.disks import LIFTED_REACH, RADIUS, draw_disk
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.shapes import (
    CELL,
    around,
    cell_in,
    downward,
    draw_dots,
    draw_grid_lines,
    draw_shadow,
    fill_circle,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.paint.sizes import Sizes
from sudoku_table._ui.paint.stamps import stamp
from sudoku_table._ui.paint.theme import Owners, Theme
from sudoku_table._ui.paint.wood import paint_wood

# Each pair is (light theme, dark theme).
_PLASTIC = {
    "shine": ("#ffffff", "#3c3f46"),
    "side": ("#cfccc4", "#1c1d21"),
    "light": ("#fdfdfa", "#33363c"),
    "plain": ("#f1efe9", "#2a2c32"),
    "deep": ("#d6d3ca", "#17181b"),
    "thin": ("#8e8c86", "#75787f"),
    "thick": ("#202024", "#d8d8dc"),
}


class KitTheme(Theme):
    usual_sizes, flat = Sizes(), False

    def dimmed(self, paper: QColor) -> QColor:
        return paper.darker(116)

    def on_the_board(self, face: Face, same: bool, marked: bool) -> tuple[Face, bool]:
        return face, same

    def draw_table_top(self, painter: QPainter, box: QRectF) -> None:
        paint_wood(painter, box)

    def draw_panel(self, painter: QPainter, box: QRectF, fill: QColor, radius: float = 12) -> None:
        draw_shadow(painter, box, radius)
        fill_round(painter, box, radius, downward(box, fill, fill.darker(105)))
        if self.dark:
            outline_round(painter, inset(box, 0.5), radius, faded(self.ink, 110), 1.5)

    def draw_board(self, painter: QPainter, box: QRectF, geometry: Geometry) -> None:
        plastic = {name: QColor(pair[self.dark]) for name, pair in _PLASTIC.items()}
        draw_shadow(painter, box, 20, 7)
        fill_round(painter, box, 20, downward(box, plastic["shine"], plastic["side"]))
        top = box.adjusted(1, 1, -1, -4)
        fill_round(painter, top, 19, downward(top, plastic["light"], plastic["plain"]))
        grid = inset(box, self.sizes.rim)
        for cell in geometry.cells:
            well = cell_in(grid, cell, geometry.side)
            lip = well.center() + QPointF(0, 1)
            fill_circle(painter, lip, well.width() * 0.463, plastic["shine"])
            hollow = downward(well, plastic["deep"], plastic["shine"])
            hollow.setColorAt(0.4, plastic["plain"])
            fill_circle(painter, well.center(), well.width() * 0.457, hollow)
        heavy = pen(plastic["thick"], 40 / geometry.side)
        draw_grid_lines(painter, grid, geometry, pen(plastic["thin"], 1.3), heavy)

    def draw_over_cells(self, painter: QPainter, box: QRectF, geometry: Geometry) -> None:
        """Nothing to draw: `draw_board` has drawn the lines."""

    def draw_number(self, painter: QPainter, face: Face) -> None:
        draw_disk(painter, self, CELL.center() - QPointF(0, 1), face)

    def draw_lifted(self, painter: QPainter, face: Face) -> None:
        stamp(painter, LIFTED_REACH, _draw_lifted_shadow)
        draw_disk(painter, self, QPointF(), face, RADIUS * 1.1)

    def draw_lid(self, painter: QPainter, box: QRectF) -> None:
        draw_shadow(painter, box, 16, 4)
        cloth = QRadialGradient(box.center() - QPointF(0, 120), box.width() * 0.8)
        cloth.setColorAt(0, BAIZE.lighter(118))
        cloth.setColorAt(1, BAIZE.darker(140))
        fill_round(painter, box, 16, cloth)
        outline_round(painter, inset(box, 18), 8, faded(self.accent, 190), 2.5)
        stitches = pen(faded(self.accent, 110), 1.5)
        stitches.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(stitches)
        painter.drawRoundedRect(inset(box, 27), 5, 5)

    def draw_tray(self, painter: QPainter, box: QRectF) -> None:
        outline_round(painter, box.translated(0, 1.5), 18, QColor(255, 215, 160, 40), 2)
        for depth in range(4):
            fill_round(painter, inset(box, depth * 1.5), 18 - depth, shade(52 - depth * 8))

    def draw_plaque(
        self, painter: QPainter, box: QRectF, token: QRectF, seat: int, standing: Standing
    ) -> tuple[QColor, QColor]:
        painter.setOpacity(0.72 if standing is Standing.OUT else 1)
        self.draw_panel(painter, box, SEAT_PAINTS[seat] if standing.lit else self.dull_paper, 14)
        if standing.lit:
            outline_round(painter, box, 14, faded(self.on_table, 60), 11)
            outline_round(painter, box, 14, self.on_table, 5)
        if radius := token.width() / 2:
            fill_circle(painter, token.center() + QPointF(0, 1), radius + 3.5 * standing.lit, WHITE)
            draw_disk(painter, self, token.center(), Face(0, seat), radius)
        painter.setOpacity(1)
        return WHITE if standing.lit else self.ink, WHITE

    def draw_box(self, painter: QPainter, lid: QRectF, colour: QColor, lifted: bool) -> None:
        foot = lid.adjusted(0, lid.height() - 24, 0, 0)
        fill_round(painter, foot.translated(0, 7), 12, shade(90))
        fill_round(painter, foot.translated(0, 4), 12, colour.darker(190))
        colour = colour.lighter(118 if lifted else 100)
        fill_round(painter, lid, 12, downward(lid, colour.lighter(108), colour.darker(118)))
        outline_round(painter, inset(lid, 6), 7, faded(self.accent, 150), 1.5)

    def draw_thumbnail(
        self, painter: QPainter, box: QRectF, geometry: Geometry, owners: Owners
    ) -> None:
        dots = {cell: Face(seat=seat).colour for cell, seat in owners.items()}
        draw_dots(
            painter, box, geometry, dots, PRINTED["paper"], PRINTED["dull_paper"], PRINTED["ink"]
        )


def _draw_lifted_shadow(painter: QPainter) -> None:
    draw_shadow(painter, around(QPointF(2, 3), 2 * RADIUS, 2 * RADIUS), RADIUS, 9)
