"""The scene, the base class of its items, and their handling of presses and drags."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QGraphicsSceneMouseEvent,
    QStyleOptionGraphicsItem,
    QWidget,
)

from sudoku_table._ui.paint.shapes import CELL, inset
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.system.clicks import Target
from sudoku_table._ui.table.model.commands import Command

Shown = TypeVar("Shown")
# Generous, so that a shaky click is still a click.
DRAG_DISTANCE = 22
_LEFT = Qt.MouseButton.LeftButton
_BUTTONS = _LEFT | Qt.MouseButton.RightButton


class Layer(IntEnum):
    """The stacking order of items, from the bottom up."""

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

    LID = auto()
    PLAYER = auto()
    TIME = auto()
    PIECE = auto()
    TRAY = auto()


class Drag:
    """The handler of a mouse button while it is down. Positions are in scene units."""

    def move(self, position: QPointF) -> None:
        pass

    def release(self, position: QPointF) -> None:
        pass

    def cancel(self) -> None:
        pass


class Press:
    """A mouse button that has just gone down. Its handler can `follow` it until it comes up."""

    def __init__(self, position: QPointF, left: bool = True) -> None:
        self.position, self.left = position, left
        self.drag = Drag()

    def follow(self, drag: Drag) -> None:
        self.drag = drag


def on_click(run: Callable[[], object]) -> Callable[[Press], object]:
    return lambda press: press.left and run()


class _Held(Drag):
    def __init__(self, let_go: Callable[[], object]) -> None:
        self._let_go = let_go

    def release(self, position: QPointF) -> None:
        self._let_go()


def on_hold(run: Callable[[], object], let_go: Callable[[], object]) -> Callable[[Press], object]:
    def pressed(press: Press) -> None:
        if press.left:
            run()
            press.follow(_Held(let_go))

    return pressed


class TableScene(QGraphicsScene):
    """The graphics scene. It gives its items the theme and `small`, the minimum text size."""

    small = 0.0

    def __init__(self, parent: QObject, theme: Theme) -> None:
        super().__init__(parent)
        self.theme = theme
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.speaking: list[Item[Any]] = []
        """The items that can say what they show, in the order that they were made."""

    def spread_over(self, whole: QRectF, small: float) -> None:
        self.setSceneRect(whole)
        if small != self.small:
            self.small = small
            for item in self.items():
                item.update()

    def let_go(self) -> None:
        """Cancel any drag, without playing it."""
        if item := self.mouseGrabberItem():
            item.ungrabMouse()

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Treat it as a plain press. The window has already filtered out unwanted ones."""
        self.mousePressEvent(event)


class Item(QGraphicsRectItem, Generic[Shown]):
    """A scene item that draws the value `shown` in `box`, and is cached until either changes.

    It is a rectangle item so that Qt finds its bounds without calling into Python. A `flat` item is
    not cached in a flat theme, where it is quicker to draw than to copy.
    """

    layer = Layer.TABLE
    overhang = 14.0
    topic = Topic.PIECE
    cache = QGraphicsItem.CacheMode.DeviceCoordinateCache
    flat = False

    def __init__(
        self, scene: TableScene, shown: Shown, on_press: Callable[[Press], object] | None = None
    ) -> None:
        super().__init__()
        self.theme, self.shown, self.on_press = scene.theme, shown, on_press
        if self.flat and self.theme.flat:
            self.cache = QGraphicsItem.CacheMode.NoCache
        self.box, self._drag, self._scene = QRectF(), Drag(), scene
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(self.layer)
        self.setAcceptedMouseButtons(_BUTTONS if on_press else Qt.MouseButton.NoButton)
        if self.is_a_button:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        scene.addItem(self)
        if type(self).spoken is not Item.spoken:
            scene.speaking.append(self)

    @property
    def is_a_button(self) -> bool:
        return self.on_press is not None and self.topic is not Topic.LID

    @property
    def small(self) -> float:
        return self._scene.small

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
        """The item's description for a screen reader. Empty for decoration."""
        return ""

    def command(self) -> Command | None:
        """The command that does the same as a press on this item, if there is one."""
        return None

    def target(self) -> Target:
        """What the double-click filter should take a click here to be on."""
        return Target(self)

    def activate(self) -> None:
        """Do what a click would."""
        if self.on_press:
            self.on_press(press := Press(self.area.center()))
            press.drag.release(press.position)

    def sceneEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UngrabMouse:
            drag, self._drag = self._drag, Drag()
            drag.cancel()
        return super().sceneEvent(event)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        event.setAccepted(self.area.contains(event.scenePos()))
        if self.on_press and event.isAccepted():
            self.on_press(press := Press(event.scenePos(), event.button() == _LEFT))
            self._drag = press.drag

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._drag.move(event.scenePos())

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        drag, self._drag = self._drag, Drag()
        drag.release(event.scenePos())

    def set_moving(self, moving: bool) -> None:
        """While `moving`, transform one cached picture instead of redrawing for each frame."""
        # Pass no cache size: with one, Qt leaves streaks on the table.
        mode = QGraphicsItem.CacheMode.ItemCoordinateCache if moving else self.cache
        if mode != self.cacheMode():
            self.setCacheMode(mode)

    def stretch_over(self, area: QRectF) -> None:
        """Stretch the cached picture over `area` for now, without redrawing it."""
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
