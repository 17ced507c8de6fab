"""A boxed game on the home screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from sudoku_table._rules.mode import ModeInfo
from sudoku_table._ui.art.lettering import CENTRE, write, write_wrapped
from sudoku_table._ui.art.lids import LIDS
from sudoku_table._ui.art.look import LOOK, WHITE, faded
from sudoku_table._ui.art.shapes import downward, draw_shadow, fill_round, inset, outline_round

_ROOM = QRectF(0, 0, 350, 520)
_LID = QRectF(20, 26, 310, 456)
_DEPTH = 14


class GameBox(QPushButton):
    def __init__(self, info: ModeInfo, pick_up: Callable[[], None]) -> None:
        super().__init__(info.title, autoDefault=True)
        self._info = info
        self.setAccessibleDescription(info.blurb)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: pick_up())

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _ROOM.width(), self.height() / _ROOM.height())
        lifted = self.underMouse() and not self.isDown()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            painter.translate(-_ROOM.center().x(), -_ROOM.center().y() - (8 if lifted else 0))
            whole = _LID.adjusted(0, 0, 0, _DEPTH)
            draw_shadow(painter, whole, 10, 13 if lifted else 8)
            if self.hasFocus():
                outline_round(painter, inset(whole, -7), 15, LOOK.accent, 5)
            self._draw_lid(painter, whole)

    def _draw_lid(self, painter: QPainter, whole: QRectF) -> None:
        info = self._info
        colour, draw_picture = LIDS[info.key]
        fill_round(painter, whole, 10, colour.darker(190))
        fill_round(painter, _LID, 10, downward(_LID, colour.lighter(112), colour.darker(125)))
        outline_round(painter, inset(_LID, 8), 5, faded(LOOK.accent, 170), 1.5)
        line = QRectF(_LID.left() + 18, _LID.top() + 20, _LID.width() - 36, 44)
        write(painter, line, info.title, 36, WHITE, bold=True, align=CENTRE)
        write(painter, line.translated(0, 35), info.credit, 20, LOOK.on_table, align=CENTRE)
        painter.save()
        painter.translate(_LID.center().x(), _LID.top() + 208)
        draw_picture(painter)
        painter.restore()
        blurb = QRectF(line.left(), _LID.top() + 320, line.width(), 84)
        write_wrapped(painter, blurb, info.blurb, 22, WHITE, align=CENTRE)
        players = f"{info.seats_in_words} players"
        write(painter, line.translated(0, 380), players, 22, LOOK.accent, bold=True, align=CENTRE)
