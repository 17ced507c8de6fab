"""A boxed game on the home screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from sudoku_table._rules.mode import ModeInfo
from sudoku_table._text import tr
from sudoku_table._ui.art.lettering import CENTRE, write, write_wrapped
from sudoku_table._ui.art.lids import LIDS
from sudoku_table._ui.art.look import LOOK, WHITE, faded
from sudoku_table._ui.art.shapes import (
    downward,
    draw_panel,
    draw_shadow,
    fill_round,
    inset,
    outline_round,
)

_ROOM = QRectF(0, 0, 500, 316)
_LID = QRectF(16, 18, 468, 268)
_DEPTH = 11


class GameBox(QPushButton):
    def __init__(self, info: ModeInfo, pick_up: Callable[[], None]) -> None:
        super().__init__(tr(info.title), autoDefault=True)
        self._info = info
        self.setAccessibleDescription(tr(info.blurb))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: pick_up())

    def sizeHint(self) -> QSize:
        """The lid is scaled to its room, so the length of its title asks for none."""
        return _ROOM.size().toSize() / 4

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _ROOM.width(), self.height() / _ROOM.height())
        lifted = self.underMouse() and not self.isDown()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            painter.translate(-_ROOM.center().x(), -_ROOM.center().y() - (6 if lifted else 0))
            if LOOK.large:
                self._draw_label(painter)
            else:
                self._draw_box(painter, lifted)

    def _draw_label(self, painter: QPainter) -> None:
        paper, ink = (LOOK.accent, LOOK.accent_ink) if self.hasFocus() else (LOOK.paper, LOOK.ink)
        draw_panel(painter, _LID, paper)
        if self.hasFocus():
            outline_round(painter, _LID, 12, LOOK.ink, 9)
        line = QRectF(_LID.left() + 14, _LID.top() + 16, _LID.width() - 28, 70)
        write(painter, line, tr(self._info.title), 54, ink, bold=True, align=CENTRE)
        write_wrapped(
            painter, line.adjusted(0, 72, 0, 112), tr(self._info.blurb), 38, ink, align=CENTRE
        )
        write(
            painter,
            line.translated(0, 178),
            self._info.seats_in_words,
            36,
            ink,
            bold=True,
            align=CENTRE,
        )

    def _draw_box(self, painter: QPainter, lifted: bool) -> None:
        info, whole = self._info, _LID.adjusted(0, 0, 0, _DEPTH)
        colour, draw_picture = LIDS[info.key]
        draw_shadow(painter, whole, 10, 10 if lifted else 6)
        if self.hasFocus():
            outline_round(painter, inset(whole, -6), 15, LOOK.accent, 5)
        fill_round(painter, whole, 10, colour.darker(190))
        fill_round(painter, _LID, 10, downward(_LID, colour.lighter(112), colour.darker(125)))
        outline_round(painter, inset(_LID, 7), 5, faded(LOOK.accent, 170), 1.5)
        line = QRectF(_LID.left() + 18, _LID.top() + 14, _LID.width() - 36, 48)
        write(painter, line, tr(info.title), 42, WHITE, bold=True, align=CENTRE)
        write(painter, line.translated(0, 37), tr(info.credit), 22, LOOK.on_table, align=CENTRE)
        words = QRectF(_LID.left() + 240, _LID.top() + 96, 212, 120)
        write_wrapped(painter, words, tr(info.blurb), 25, WHITE)
        write(
            painter, words.adjusted(0, 120, 0, 34), info.seats_in_words, 25, LOOK.accent, bold=True
        )
        painter.translate(_LID.left() + 124, _LID.top() + 174)
        painter.scale(0.73, 0.73)
        draw_picture(painter)
