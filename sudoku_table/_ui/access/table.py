"""Invisible widgets that stand in for scene items, which screen readers cannot see.

They lie under the canvas. Every key goes to one of them or to one of the panel's widgets, whether
or not a screen reader is running.
"""

from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, Qt
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from sudoku_table._text import sentence, sentences, tr
from sudoku_table._ui.access.board import AccessibleBoard
from sudoku_table._ui.access.cells import cell_in_words
from sudoku_table._ui.access.cursor import AccessibleCursor
from sudoku_table._ui.access.narrator import Narrator
from sudoku_table._ui.paint.colours import WHITE
from sudoku_table._ui.paint.shapes import inset, outline_round
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.table.canvas import Canvas
from sudoku_table._ui.table.model import keyboard
from sudoku_table._ui.table.model.commands import key_in_words
from sudoku_table._ui.table.scene.item import Item, Layer, Topic
from sudoku_table._ui.widgets.basics import label


class FocusRing(Item[None]):
    """The outline round the piece whose stand-in has the keyboard focus."""

    layer = Layer.IN_HAND

    def draw(self, painter: QPainter) -> None:
        for colour, width in ((self.theme.accent_ink, 11), (WHITE, 5)):
            outline_round(painter, inset(self.box, -3), 12, colour, width)


class AccessibleTable(QWidget):
    """Owns the stand-ins, keeps them in step with the scene, and passes keys to the model."""

    ring: FocusRing

    def __init__(self, parent: QWidget, canvas: Canvas, voice: Voice) -> None:
        super().__init__(parent)
        self.setUpdatesEnabled(False)
        self._canvas, self._model, self._voice = canvas, canvas.model, voice
        self.stand_ins: dict[Item[Any], QWidget] = {}
        self._order: list[Item[Any]] = []
        # Clips a zoomed board to its visible part.
        self._window = QWidget(self)
        side = self._model.view.geometry.side
        self.board = AccessibleBoard(self._window, side, partial(cell_in_words, self._model))
        self.cursor_cell = AccessibleCursor(self, voice.announcer)
        self.narrator = Narrator(self._model, voice, self.cursor_cell, self._about)
        self._tab_stops: list[QWidget] = [*self.cursor_cell.cells, *canvas.side.parts]
        for widget in self._tab_stops:
            widget.installEventFilter(self)
        for before, after in pairwise(self._tab_stops):
            self.setTabOrder(before, after)
        canvas.pressed.connect(self.cursor_cell.take_focus)
        canvas.side.focus_lost.connect(self.cursor_cell.take_focus)
        canvas.laid.connect(self._attach_to_scene)
        canvas.shown.connect(self._sync)
        self._attach_to_scene()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self._focus_moved(watched, event)
        elif isinstance(event, QKeyEvent) and keyboard.name_of(event) not in ("Tab", "Backtab"):
            if event.type() == QEvent.Type.KeyPress:
                self._key_pressed(watched, event)
            elif event.type() == QEvent.Type.KeyRelease:
                keyboard.key_released(self._model, event)
            return event.type() != QEvent.Type.ShortcutOverride
        return False

    def _attach_to_scene(self) -> None:
        """Drop the old scene's stand-ins and connect to the current scene."""
        for stand_in in self.stand_ins.values():
            self._hide(stand_in)
            stand_in.deleteLater()
        self.stand_ins, self._order = {}, []
        self.ring = FocusRing(self._canvas.stage.scene, None)
        self.ring.hide()
        self._canvas.stage.motion.stateChanged.connect(self._sync)

    def _key_pressed(self, widget: QObject, event: QKeyEvent) -> None:
        self._voice.interrupt_next()
        key = keyboard.name_of(event)
        if isinstance(widget, QPushButton) and key in ("Space", "Enter"):
            if not event.isAutoRepeat():
                widget.click()
            return
        if key in keyboard.ARROWS:
            self.cursor_cell.take_focus()
        keyboard.key_pressed(self._model, event)

    def _focus_moved(self, widget: QObject, event: QFocusEvent) -> None:
        focus = QApplication.focusWidget()
        ours = focus is not widget and focus in (*self._tab_stops, *self.stand_ins.values())
        if event.lostFocus() and not ours:
            self._canvas.stage.scene.let_go()
            self._model.let_go()
        item = next((item for item, each in self.stand_ins.items() if each is widget), None)
        self.ring.setVisible(item is not None and event.gotFocus())
        # Update the name only as focus arrives: a screen reader would speak every later change.
        if item and event.gotFocus():
            self._place()
            self._name(item)
        elif event.gotFocus() and widget in self.cursor_cell.cells:
            self.cursor_cell.cell.setAccessibleName(cell_in_words(self._model, self._model.cursor))

    def _sync(self) -> None:
        speaking = self._canvas.stage.scene.speaking
        order = [item for item in speaking if item.isVisible() and item.spoken()]
        order.sort(key=lambda item: item.topic)
        if order != self._order:
            for item in set(self._order) - set(order):
                self._hide(self.stand_ins[item])
            self._order = order
            stand_ins = list(map(self._stand_in_for, order))
            for stand_in in stand_ins:
                stand_in.show()
            for before, after in pairwise([self._tab_stops[-1], *stand_ins]):
                self.setTabOrder(before, after)
        for item in order:
            if not self.stand_ins[item].hasFocus():
                self._name(item)
        self._place()
        self.board.rename()
        self.narrator.soon.start()

    def _about(self, *topics: Topic) -> str:
        pieces = (sentence(item.spoken()) for item in self._order if item.topic in topics)
        status = self._canvas.side.magnifier.status if Topic.TIME in topics else ""
        return sentences(*pieces, status)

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
        with self._model.batch():
            self._model.skip_animation()
            item.activate()

    def _name(self, item: Item[Any]) -> None:
        stand_in, name, command = self.stand_ins[item], item.spoken(), item.command()
        if name != stand_in.accessibleName():
            stand_in.setAccessibleName(name)
        key = tr("Key: {key}", key=key_in_words(command.keys[0])) if command else ""
        if key != stand_in.accessibleDescription() and not stand_in.hasFocus():
            stand_in.setAccessibleDescription(key)

    def _place(self) -> None:
        board, pixels = self._canvas.stage.board, self._canvas.pixels
        self._window.setGeometry(place := pixels(board.place))
        self.board.lie_over(pixels(board.grid).translated(-place.topLeft()))
        self.cursor_cell.lie_over(pixels(board.well(self._model.cursor)))
        for item in self._order:
            stand_in = self.stand_ins[item]
            stand_in.setGeometry(pixels(item.area))
            if stand_in.hasFocus():
                self.ring.place(item.area)

    def _hide(self, stand_in: QWidget) -> None:
        if stand_in.hasFocus():
            self.cursor_cell.take_focus()
        stand_in.hide()
        stand_in.setAccessibleName("")
