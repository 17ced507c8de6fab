"""Scene items are nothing to a screen reader, so each has a widget that stands in for it.

These lie unseen under the canvas. Every key goes to one of them, with a screen reader or without.
"""

from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from sudoku_table._ui.access.board import AccessibleBoard
from sudoku_table._ui.access.cells import cell_in_words
from sudoku_table._ui.access.cursor import AccessibleCursor
from sudoku_table._ui.access.narrator import Narrator
from sudoku_table._ui.art.shapes import inset, outline_round
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.table.canvas import Canvas
from sudoku_table._ui.table.items.buttons import Button
from sudoku_table._ui.table.items.commands import Key
from sudoku_table._ui.table.items.item import Item, Layer, Topic
from sudoku_table._ui.table.table import Table
from sudoku_table._ui.theme.colours import WHITE
from sudoku_table._ui.widgets.basics import label

_PRESS = (Key.Key_Space, Key.Key_Return, Key.Key_Enter)
_ARROWS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)


class FocusRing(Item[None]):
    layer = Layer.IN_HAND

    def draw(self, painter: QPainter) -> None:
        for colour, width in ((self.theme.accent_ink, 11), (WHITE, 5)):
            outline_round(painter, inset(self.box, -3), 12, colour, width)


class AccessibleTable(QWidget):
    table: Table
    narrator: Narrator
    ring: FocusRing

    def __init__(self, parent: QWidget, canvas: Canvas, voice: Voice) -> None:
        super().__init__(parent)
        self._canvas, self._voice = canvas, voice
        self.stand_ins: dict[Item[Any], QWidget] = {}
        self._order: list[Item[Any]] = []
        # It cuts off the part of a zoomed board that is out of sight.
        self._window = QWidget(self)
        self.board = AccessibleBoard(
            self._window, lambda cell: cell_in_words(self.table.stage, cell)
        )
        self.cursor_cell = AccessibleCursor(self, voice.announcer)
        for cell in self.cursor_cell.cells:
            cell.installEventFilter(self)
        self._abouts: dict[QWidget, str] = {}
        self.setStyleSheet("* { min-width: 0; min-height: 0; }")
        canvas.pressed.connect(self.cursor_cell.take_focus)
        canvas.fitted.connect(self._keep_up)

    def follow(self, table: Table) -> None:
        for stand_in in self.stand_ins.values():
            self._hide(stand_in)
            stand_in.deleteLater()
        self.table, self.stand_ins, self._order, self._abouts = table, {}, [], {}
        self.ring = FocusRing(table.stage.scene, None)
        self.ring.hide()
        self.narrator = Narrator(table, self._voice, self.cursor_cell, lambda: self._order)
        table.refreshed.connect(self._keep_up)
        table.stage.motion.stateChanged.connect(self._keep_up)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self._focus_moved(watched, event)
        elif isinstance(event, QKeyEvent) and event.key() not in (Key.Key_Tab, Key.Key_Backtab):
            if event.type() == QEvent.Type.KeyPress:
                self._key_pressed(watched, event)
            elif event.type() == QEvent.Type.KeyRelease:
                self.table.controls.key_released(event)
            return event.type() != QEvent.Type.ShortcutOverride
        return False

    def _key_pressed(self, stand_in: QObject, event: QKeyEvent) -> None:
        self._voice.give_way()
        if isinstance(stand_in, QPushButton) and event.key() in _PRESS:
            if not event.isAutoRepeat():
                stand_in.click()
        elif not event.modifiers() and (read := self.narrator.keys.get(event.key())):
            read()
        else:
            if event.key() in _ARROWS:
                self.cursor_cell.take_focus()
            self.table.key_pressed(event)

    def _focus_moved(self, stand_in: QObject, event: QFocusEvent) -> None:
        focus = QApplication.focusWidget()
        if event.lostFocus() and not (focus and focus is not stand_in and self.isAncestorOf(focus)):
            self.table.controls.let_go()
        item = next((item for item, each in self.stand_ins.items() if each is stand_in), None)
        self.ring.setVisible(item is not None and event.gotFocus())
        # Names are brought up to date on arrival, since a reader speaks each change after that.
        if item and event.gotFocus():
            self.table.stage.column.bring_into_view(item)
            self._place()
            self._name(item)
        elif event.gotFocus():
            stage = self.table.stage
            self.cursor_cell.cell.setAccessibleName(cell_in_words(stage, stage.input.cursor))

    def _keep_up(self) -> None:
        stage = self.table.stage
        speaking = [item for item in stage.scene.speaking if item.isVisible() and item.spoken()]
        order = sorted(speaking, key=lambda item: item.topic)
        if order != self._order:
            for item in set(self._order) - set(order):
                self._hide(self.stand_ins[item])
            self._order = order
            stand_ins = list(map(self._stand_in_for, order))
            for stand_in in stand_ins:
                stand_in.show()
            for before, after in pairwise([*self.cursor_cell.cells, *stand_ins]):
                self.setTabOrder(before, after)
        for item in order:
            if not self.stand_ins[item].hasFocus() or item.topic is Topic.BUTTON:
                self._name(item)
        self._place()
        self.board.rename()
        self.narrator.soon.start()

    def _stand_in_for(self, item: Item[Any]) -> QWidget:
        if item not in self.stand_ins:
            stand_in: QWidget = label("")
            if item.is_a_button:
                stand_in = QPushButton()
                stand_in.clicked.connect(partial(self._activate, item))
            stand_in.setParent(self)
            stand_in.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            stand_in.installEventFilter(self)
            self.stand_ins[item] = stand_in
        return self.stand_ins[item]

    def _activate(self, item: Item[Any]) -> None:
        with self.table.stage.batch():
            self.table.stage.skip_ahead()
            item.activate()

    def _name(self, item: Item[Any]) -> None:
        stand_in, name = self.stand_ins[item], item.spoken()
        if name != stand_in.accessibleName():
            stand_in.setAccessibleName(name)
        if isinstance(item, Button) and (about := item.about()) != self._abouts.get(stand_in):
            self._abouts[stand_in] = about
            stand_in.setAccessibleDescription(about)

    def _place(self) -> None:
        board = self.table.stage.board
        placing = self._canvas.viewportTransform()
        place, grid = (placing.mapRect(area).toRect() for area in (board.place, board.grid))
        self._window.setGeometry(place)
        self.board.lie_over(grid.translated(-place.topLeft()))
        cursor = board.well(self.table.stage.input.cursor)
        self.cursor_cell.lie_over(placing.mapRect(cursor).toRect())
        for item in self._order:
            stand_in, area = self.stand_ins[item], self.table.stage.column.nearest_in_view(item)
            stand_in.setGeometry(placing.mapRect(area).toRect())
            if stand_in.hasFocus():
                self.ring.place(area)

    def _hide(self, stand_in: QWidget) -> None:
        if stand_in.hasFocus():
            self.cursor_cell.take_focus()
        stand_in.hide()
        stand_in.setAccessibleName("")
