"""The picture on each game's box, drawn about the origin in a space of 280 by 200."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._ui.art.disks import Face, draw_disk
from sudoku_table._ui.art.glass import Sand, draw_glass
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.art.shapes import around, draw_panel, fill_circle


def _one_box(painter: QPainter, centre: QPointF, side: float, faces: list[Face | None]) -> None:
    draw_panel(painter, around(centre, side, side), LOOK.paper, 10)
    step = side * 0.315
    for place, face in enumerate(faces):
        well = centre + QPointF(place % 3 - 1, place // 3 - 1) * step
        fill_circle(painter, well, step * 0.47, QColor("#e3ddd0"))
        if face:
            draw_disk(painter, well, face, step * 0.46)


def _board_game(painter: QPainter) -> None:
    faces = [Face(6), Face(2, 1), None, Face(4, 0), Face(9), Face(1, 0), None, Face(7, 1), Face(3)]
    _one_box(painter, QPointF(-42, 0), 180, faces)
    draw_glass(painter, QRectF(58, -92, 78, 184), Sand(0.6, 0))


LIDS: dict[str, tuple[QColor, Callable[[QPainter], None]]] = {
    "vorderman": (QColor("#17503a"), _board_game),
}
