"""The graphics scene, which carries the theme to its items."""

from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QGraphicsSceneMouseEvent,
)

from sudoku_table._ui.theme.theme import Theme


class TableScene(QGraphicsScene):
    about_to_press = Signal()

    def __init__(self, parent: QObject, theme: Theme) -> None:
        super().__init__(parent)
        self.theme = theme
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.speaking: list[Any] = []
        """The items that can say what they show, in the order that they were made."""
        self._put_away = QGraphicsRectItem()
        self._put_away.hide()
        self.addItem(self._put_away)

    def keep_for_the_kit(self, *items: QGraphicsItem) -> None:
        """A plain table leaves these out, and says in words what they would show."""
        for item in items if self.theme.sizes.plain else ():
            item.setParentItem(self._put_away)

    def let_go(self) -> None:
        """Drop whatever the mouse is holding, without playing it."""
        if item := self.mouseGrabberItem():
            item.ungrabMouse()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.let_go()
        self.about_to_press.emit()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """The window has dropped those that should not count. The rest are plain presses."""
        self.mousePressEvent(event)
