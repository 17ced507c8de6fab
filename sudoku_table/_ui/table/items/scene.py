"""The graphics scene, which hands each mouse press to the topmost thing that wants it."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSceneMouseEvent

from sudoku_table._ui.table.items.item import Drag, Item

AnyItem = TypeVar("AnyItem", bound=Item[Any])
_SAME_PLACE = 50


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject, before_press: Callable[[], None]) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._before_press = before_press
        self._grip: Drag | None = None
        self._pressed_at = QPointF()
        self.speakers: list[Item[Any]] = []

    def put(self, item: AnyItem, area: QRectF | None = None) -> AnyItem:
        self.addItem(item)
        if type(item).spoken is not Item.spoken:
            self.speakers.append(item)
        if area:
            item.place(area)
        return item

    def let_go(self) -> None:
        """Drop whatever the mouse is holding, without playing it."""
        grip, self._grip = self._grip, None
        if grip:
            grip.cancel()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        event.accept()
        self._pressed_at = event.scenePos()
        self.let_go()
        self._before_press()
        if (item := self._item_at(event.scenePos())) and item.on_press:
            self._grip = item.on_press(event.scenePos(), event.button())

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        # The second half of a double click would undo the first, or act for the next player.
        event.accept()
        # Qt takes any two quick taps of a finger for one, however far apart they are.
        if (event.scenePos() - self._pressed_at).manhattanLength() > _SAME_PLACE:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self._grip:
            self._grip.move(event.scenePos())

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        grip, self._grip = self._grip, None
        if grip:
            grip.release(event.scenePos())

    def _item_at(self, position: QPointF) -> Item[Any] | None:
        for item in self.items(position):
            if isinstance(item, Item) and item.on_press and item.area.contains(position):
                return item
        return None
