"""The walnut table top."""

from functools import lru_cache
from math import sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from sudoku_table._ui.paint.colours import shade
from sudoku_table._ui.paint.shapes import pen

_PLANKS = ("#54351f", "#4c2f1c", "#573823", "#4f311d", "#533520")
_STRETCH = 8
_STEPS = 16


def paint_wood(painter: QPainter, box: QRectF) -> None:
    ratio = painter.device().devicePixelRatio()
    wood = _wood(round(box.width() * ratio), round(box.height() * ratio))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawImage(QRectF(box.x(), box.y(), wood.width() * _STRETCH / ratio, box.height()), wood)
    painter.restore()


@lru_cache(maxsize=1)
def _wood(width: int, height: int) -> QImage:
    """The wood, squeezed to 1/`_STRETCH` of `width` to save time and memory.

    The grain runs across, so stretching it back does not show.
    """
    rng, narrow = Random(9), width // _STRETCH + 1
    planks = [
        QRectF(0, n * height / len(_PLANKS), narrow, height / len(_PLANKS) + 1)
        for n in range(len(_PLANKS))
    ]
    wood = QImage(narrow, max(1, height), QImage.Format.Format_RGB32)
    with QPainter(wood) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for plank, colour in zip(planks, _PLANKS, strict=True):
            _paint_grain(painter, plank, QColor(colour), rng)
        for plank in planks:
            _paint_lines(painter, plank, rng)
        lamp = QRadialGradient(QPointF(width * 0.55, height * 0.35), max(width, height) * 0.75)
        lamp.setColorAt(0, QColor(255, 200, 130, 18))
        lamp.setColorAt(0.5, shade(10))
        lamp.setColorAt(1, shade(120))
        painter.scale(1 / _STRETCH, 1)
        painter.fillRect(QRectF(0, 0, narrow * _STRETCH, height), lamp)
    return wood


def _paint_grain(painter: QPainter, plank: QRectF, colour: QColor, rng: Random) -> None:
    painter.fillRect(plank, colour)
    # Noise stretched along the plank looks like grain.
    for columns, rows, strength in ((4, 9, 0.16), (7, 60, 0.13), (48, 170, 0.09)):
        noise = rng.randbytes(48 * rows)
        painter.setOpacity(strength)
        painter.drawImage(plank, QImage(noise, columns, rows, 48, QImage.Format.Format_Alpha8))
    painter.setOpacity(1)


def _paint_lines(painter: QPainter, plank: QRectF, rng: Random) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    phase, bends = rng.uniform(0, 6), rng.uniform(3, 7)
    across, top, height = plank.width() / _STEPS, plank.top(), plank.height()
    for _ in range(12):
        depth = rng.uniform(0.12, 0.88)
        painter.setPen(pen(shade(rng.randint(18, 44)), 1))
        sway = [0.09 * sin(phase + depth * 2 + bends * step / _STEPS) for step in range(_STEPS + 1)]
        painter.drawPolyline(
            [QPointF(across * step, top + height * (depth + off)) for step, off in enumerate(sway)]
        )
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.fillRect(QRectF(0, plank.top(), plank.width(), 1.5), shade(90))
    painter.fillRect(QRectF(0, plank.top() + 1.5, plank.width(), 1), QColor(255, 220, 170, 18))
