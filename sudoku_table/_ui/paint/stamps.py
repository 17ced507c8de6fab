"""A cache of pictures that are drawn often, with one pixmap for each size on the screen."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPixmap


def stamp(painter: QPainter, reach: float, draw: Callable[..., None], *what: Hashable) -> None:
    """Do `draw(painter, *what)` from a cache. The picture must be within `reach` of the origin."""
    placing = painter.deviceTransform()
    if placing.isRotating():
        draw(painter, *what)
        return
    scale = placing.m11()
    picture = _picture(round(scale, 4), reach, draw, what)
    # Align to whole pixels, or the copy would be blurred.
    half = picture.width() // 2
    corner = QPoint(round(placing.dx()) - half, round(placing.dy()) - half)
    usual = painter.worldTransform()
    painter.setWorldTransform(placing.inverted()[0] * usual)
    painter.drawPixmap(corner, picture)
    painter.setWorldTransform(usual)


@lru_cache(48)
def _picture(
    scale: float, reach: float, draw: Callable[..., None], what: tuple[Hashable, ...]
) -> QPixmap:
    half = ceil(reach * scale)
    picture = QPixmap(2 * half, 2 * half)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(half, half)
        painter.scale(scale, scale)
        draw(painter, *what)
    return picture
