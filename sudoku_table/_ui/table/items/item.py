"""The base of everything that lies on the table."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.art.shapes import inset
from sudoku_table._ui.art.tiles import CELL

Shown = TypeVar("Shown")


class Layer(IntEnum):
    TABLE = auto()
    ON_TABLE = auto()
    CARD = auto()
    BOARD = auto()
    NOTES = auto()
    DISKS = auto()
    CURSOR = auto()
    HINT = auto()
    MARKS = auto()
    COVER = auto()
    ON_COVER = auto()
    IN_HAND = auto()


class Topic(IntEnum):
    """What an item is about. Tab visits them in this order."""

    MESSAGE = auto()
    BUTTON = auto()
    PLAYER = auto()
    TIME = auto()
    PIECE = auto()
    TRAY = auto()


class Drag:
    """A mouse button that is down on something. Positions are in scene units."""

    def move(self, position: QPointF) -> None:
        pass

    def release(self, position: QPointF) -> None:
        pass

    def cancel(self) -> None:
        pass


Press = Callable[[QPointF, Qt.MouseButton], Drag | None]


class Item(QGraphicsRectItem, Generic[Shown]):
    """A cached picture of `shown`, drawn in `box` and again only when either changes.

    It is a rectangle item so that Qt finds its bounds without calling into Python. One that
    is `flat` is so plain in large print that it is quicker to draw than to copy.
    """

    layer = Layer.TABLE
    overhang = 14.0
    topic = Topic.PIECE
    cache = QGraphicsItem.CacheMode.DeviceCoordinateCache
    flat = False

    def __init__(self, shown: Shown) -> None:
        super().__init__()
        if self.flat and LOOK.large:
            self.cache = QGraphicsItem.CacheMode.NoCache
        self.shown = shown
        self.box = QRectF()
        self.on_press: Press | None = None
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(self.layer)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    @property
    def area(self) -> QRectF:
        """`box`, in scene units."""
        return self.box.translated(self.pos())

    def place(self, area: QRectF) -> None:
        self.setPos(area.topLeft())
        if area.size() != self.box.size():
            self.box = QRectF(QPointF(0, 0), area.size())
            self.setRect(inset(self.box, -self.overhang))
            self.setTransformOriginPoint(self.box.center())
            # Qt keeps part of the old picture of an item that has outgrown the window.
            self.setCacheMode(QGraphicsItem.CacheMode.NoCache)
            self.setCacheMode(self.cache)

    def display(self, shown: Shown) -> None:
        if shown != self.shown:
            self.shown = shown
            self.update()

    def spoken(self) -> str:
        """What it shows, for someone who cannot see it. Mere decoration says nothing."""
        return ""

    def activate(self) -> None:
        """Do what a click would."""
        middle = self.area.center()
        if self.on_press and (grip := self.on_press(middle, Qt.MouseButton.LeftButton)):
            grip.release(middle)

    def take_presses(self, on_press: Press) -> None:
        self.on_press = on_press
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_moving(self, moving: bool) -> None:
        """While it turns or grows, one picture is stretched instead of a new one being drawn."""
        # Given a size for that picture, Qt leaves streaks on the table.
        mode = QGraphicsItem.CacheMode.ItemCoordinateCache if moving else self.cache
        if mode != self.cacheMode():
            self.setCacheMode(mode)

    def stretch_over(self, area: QRectF) -> None:
        """Lie in `area` for the moment, without being drawn again."""
        across, down = area.width() / self.box.width(), area.height() / self.box.height()
        self.set_moving((across, down) != (1, 1))
        self.setPos(area.topLeft())
        self.setTransform(QTransform.fromScale(across, down))

    def squash(self, width: float) -> None:
        """Narrow the picture about its middle, as a flat thing does while it turns over."""
        middle = self.box.center().x()
        self.set_moving(width < 1)
        self.setTransform(QTransform(max(width, 0.01), 0, 0, 1, middle * (1 - width), 0))

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class CellItem(Item[Shown]):
    """An item that fills one cell. It draws in `CELL`, which is scaled to the zoom."""

    def place(self, area: QRectF) -> None:
        self.overhang = type(self).overhang * area.width() / CELL.width()
        super().place(area)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.scale(self.box.width() / CELL.width(), self.box.width() / CELL.width())
        super().paint(painter, option, widget)
