"""A boxed game on the home screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from sudoku_table._rules.mode import ModeInfo
from sudoku_table._text import tr
from sudoku_table._ui.widgets.basics import theme_of

_ROOM = QRectF(0, 0, 500, 316)
_LID = QRectF(16, 18, 468, 268)


class GameBox(QPushButton):
    """With larger text it is a plain button, since the words on a lid cannot grow."""

    def __init__(self, info: ModeInfo, pick_up: Callable[[], object]) -> None:
        super().__init__(tr(info.title), autoDefault=True)
        self._info = info
        self.setObjectName("answer")
        self.setAccessibleDescription(tr(info.blurb))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: pick_up())

    def follow_the_theme(self) -> None:
        # A lid is scaled to its room, so the length of its title asks for none.
        policy = QSizePolicy.Policy.Minimum if self._is_plain else QSizePolicy.Policy.Ignored
        self.setSizePolicy(policy, policy)

    def sizeHint(self) -> QSize:
        return super().sizeHint() if self._is_plain else _ROOM.size().toSize() / 4

    @property
    def _is_plain(self) -> bool:
        return bool(theme_of(self).sizes.growth)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_plain:
            super().paintEvent(event)
            return
        scale = min(self.width() / _ROOM.width(), self.height() / _ROOM.height())
        lifted = self.underMouse() and not self.isDown()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            painter.translate(-_ROOM.center().x(), -_ROOM.center().y() - (6 if lifted else 0))
            theme_of(self).draw_game_box(painter, _LID, self._info, self.hasFocus(), lifted)
