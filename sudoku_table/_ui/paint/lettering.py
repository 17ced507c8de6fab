"""Draws text and digits in Atkinson Hyperlegible. Text is always plain, and is made to fit."""

from functools import cache, lru_cache
from typing import NamedTuple

from fontpkg_atkinson_hyperlegible import FAMILY, ROOT
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QTextLayout,
    QTextOption,
    QTransform,
)


class TextStyle(NamedTuple):
    bold: bool = False
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
    true_zeros: bool = False
    """Skip `unslash_zeros`. This is for a PDF, whose text can be searched and copied."""


LEFT, BOLD = TextStyle(), TextStyle(True)
RIGHT = TextStyle(False, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
CENTRE = TextStyle(False, Qt.AlignmentFlag.AlignCenter)
BOLD_RIGHT, BOLD_CENTRE = TextStyle(True, RIGHT.align), TextStyle(True, CENTRE.align)
_MIN_TEXT_SCALE = 0.7


@cache
def font(size: int, bold: bool = False) -> QFont:
    _load_typeface()
    face = QFont(FAMILY)
    face.setPixelSize(size)
    face.setBold(bold)
    # Hinted glyphs change width with the zoom, so measured text would not fit.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return face


@cache
def _load_typeface() -> None:
    for weight in ("Regular", "Bold"):
        QFontDatabase.addApplicationFont(str(ROOT / f"files/AtkinsonHyperlegible-{weight}.ttf"))


def unslash_zeros(figures: str) -> str:
    """Replace each 0 with an O. The font has only a slashed zero, which blurs into an 8."""
    return figures.replace("0", "O")


@lru_cache(512)
def text_width(text: str, size: int, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(unslash_zeros(text))


def write(
    painter: QPainter, box: QRectF, text: str, size: float, colour: QColor, style: TextStyle = LEFT
) -> None:
    """Draw one line. If it is too wide, shrink it a little and then cut it with an ellipsis."""
    bold, align, text = style.bold, style.align, text if style.true_zeros else unslash_zeros(text)
    room = (box.width() - 1) / max(1.0, text_width(text, int(size), bold))
    face = font(max(1, int(int(size) * min(1.0, max(_MIN_TEXT_SCALE, room)))), bold)
    painter.setFont(face)
    painter.setPen(colour)
    fitted = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, align | Qt.TextFlag.TextDontClip, fitted)


def write_wrapped(
    painter: QPainter, box: QRectF, text: str, size: float, colour: QColor, style: TextStyle = LEFT
) -> None:
    """Draw a paragraph, at the largest size up to `size` at which all of it fits."""
    bold, align, text = style.bold, style.align, text if style.true_zeros else unslash_zeros(text)
    flags = align | Qt.TextFlag.TextWordWrap
    for trial in range(max(9, int(size)), 8, -1):
        needed = QFontMetricsF(font(trial, bold)).boundingRect(box, flags, text)
        if needed.height() <= box.height() and needed.width() <= box.width():
            break
    painter.setFont(font(trial, bold))
    painter.setPen(colour)
    painter.drawText(box, flags, text)


@lru_cache(1024)
def wrapped(text: str, size: int, bold: bool, width: float) -> tuple[str, ...]:
    """Split text into lines that fit `width` at this size. An overlong word is broken."""
    option, lines = QTextOption(), []
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for paragraph in text.splitlines():
        layout = QTextLayout(unslash_zeros(paragraph), font(size, bold))
        units = paragraph.encode("utf-16-le")
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width - 2)
            start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
            lines.append(units[start:end].decode("utf-16-le").rstrip())
        layout.endLayout()
    return tuple(lines)


@cache
def _glyph(digit: int, bold: bool) -> QPainterPath:
    glyph = QPainterPath()
    glyph.addText(0, 0, font(200, bold), str(digit))
    return glyph


@cache
def _outline(digit: int, height: float, bold: bool) -> QPainterPath:
    """A digit centred on the origin, scaled so that an 8 would be `height` tall."""
    glyph, eight = _glyph(digit, bold), _glyph(8, bold).boundingRect()
    centred = glyph.translated(-glyph.boundingRect().center().x(), -eight.center().y())
    return QTransform.fromScale(height / eight.height(), height / eight.height()).map(centred)


def draw_digit(
    painter: QPainter, centre: QPointF, digit: int, height: float, colour: QColor, bold: bool = True
) -> None:
    painter.fillPath(_outline(digit, round(height, 1), bold).translated(centre), colour)
