"""The icon of the window and of the installed program."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from sudoku_table._ui.paint.disks import draw_disk
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.theme_choice import theme_named

_SIDE = 128


def window_icon() -> QIcon:
    return QIcon(icon_picture(_SIDE))


def icon_picture(side: int) -> QPixmap:
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / _SIDE, side / _SIDE)
        draw_disk(
            painter,
            theme_named("light kit"),
            QPointF(_SIDE / 2, _SIDE / 2 - 3),
            Face(9, 0),
            _SIDE * 0.45,
        )
    return picture
