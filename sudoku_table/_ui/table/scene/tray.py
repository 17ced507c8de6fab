"""The tray: a stack of disks for each number, turned to the colour of whoever is up."""

from functools import partial
from math import cos, pi
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.view import View
from sudoku_table._text import tr
from sudoku_table._ui.paint.disks import draw_disk
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.lettering import BOLD_CENTRE, CENTRE, write
from sudoku_table._ui.paint.pens import draw_pencil
from sudoku_table._ui.paint.pictures import draw_value
from sudoku_table._ui.paint.shapes import (
    around,
    fill_circle,
    fill_round,
    inset,
    outline_circle,
    pen,
    seat_pen,
)
from sudoku_table._ui.system.clicks import Target
from sudoku_table._ui.table.model.words import value_in_words
from sudoku_table._ui.table.scene.item import Item, Layer, Press, TableScene, Topic
from sudoku_table._ui.table.scene.motion import EASE_BOTH, Motion

_RADIUS = 35.0
"""A disk's radius for a 9×9 board. A small board has fewer stacks, so they can be larger."""
_THICKNESS = 1.5
_WITH_A_KEY = (Faces.COLOURS, Faces.SYMBOLS, Faces.PICTURED_COLOURS)


class Trough(Item[None]):
    """The tray's background."""

    flat = True

    def draw(self, painter: QPainter) -> None:
        self.theme.draw_tray(painter, self.box)


class StackFace(NamedTuple):
    """What one stack shows. `left` is how many disks remain, or None if they are not counted."""

    face: Face
    left: int | None = None
    chosen: bool = False
    pencil: bool = False

    @property
    def figure(self) -> str:
        """The text beside the stack: how many are left or, for a colour, its key."""
        if self.left is not None:
            return f"×{self.left}"
        return str(self.face.digit) if self.face.faces in _WITH_A_KEY else ""


class Stack(Item[StackFace]):
    """One number in the tray, drawn as a stack of disks or as a flat key."""

    layer = Layer.ON_TABLE
    overhang = 4.0
    topic = Topic.TRAY

    @property
    def top(self) -> QPointF:
        return self.box.center() - QPointF(8 * self._has_figure, 6)

    @property
    def _has_figure(self) -> bool:
        return bool(self.shown.figure) and not self.theme.sizes.growth

    def target(self) -> Target:
        """Allow quick repeated clicks when entering starters, since two alike can be typed."""
        return Target(self, repeats=self.shown.face.seat is None)

    def spoken(self) -> str:
        face, left, chosen, _ = self.shown
        parts = [value_in_words(face.digit, face.faces)]
        parts += [] if left is None else [tr("{count} left", count=left)]
        return ", ".join([*parts, tr("chosen")] if chosen else parts)

    def draw(self, painter: QPainter) -> None:
        face, _, _, pencil = self.shown
        if not face.faces.are_colours and (self.theme.flat or pencil):
            self._draw_key(painter)
        else:
            self._draw_disks(painter)

    def _draw_key(self, painter: QPainter) -> None:
        """Draw the stack as a flat key. Its number is smaller while the pencil is on."""
        theme = self.theme
        face, left, chosen, pencil = self.shown
        key, paper, ink = inset(self.box, 3), theme.paper, theme.ink
        if chosen:
            paper, ink = ink, paper
        elif left == 0 and not pencil:
            paper = theme.dull_paper
        theme.draw_panel(painter, key, paper, 14)
        if face.seat is not None and not face.alone:
            # The same frame as that player's numbers have on the board.
            ink = ink if chosen else theme.seat_ink(face.seat)
            painter.setPen(seat_pen(face.seat, ink, 4))
            painter.drawRoundedRect(inset(key, 6), 9, 9)
        # A count nearly as large as the number would be read as a part of it.
        counted = left is not None and key.width() > self.small * 3.4
        size, widest = self.small, 0.55 if face.faces is Faces.PICTURES else 0.85
        height = min(key.height() * 0.66, key.width() * widest) * (0.62 if pencil else 1)
        centre = key.center() - QPointF(size * 0.4 * counted, 0)
        draw_value(painter, centre, face.digit, face.faces, height, ink)
        if pencil:
            draw_pencil(painter, key.topRight() + QPointF(-34, 32), -45, 36, 11)
        if counted:
            corner = around(
                key.bottomRight() - QPointF(size * 0.4 + 7, size * 0.4 + 10), size, size
            )
            write(painter, corner, str(left), size, ink, CENTRE)

    def _draw_disks(self, painter: QPainter) -> None:
        theme = self.theme
        face, left, chosen, _ = self.shown
        beside = self._has_figure and left is None
        radius = max(_RADIUS, min(self.box.width() * 0.4 - 8 * beside, self.box.height() * 0.36))
        if chosen:
            fill_round(painter, self.box, 16, theme.on_table)
        for below in range(4 if left is None else left - 1, 0, -1):
            colour = face.edge if below % 2 else face.colour.darker(150)
            fill_circle(painter, self.top + QPointF(0, 2 + below * _THICKNESS), radius, colour)
        painter.setOpacity(0.55 if left == 0 else 1)
        draw_disk(painter, theme, self.top, face, radius)
        painter.setOpacity(1)
        if face.faces.are_colours:
            # The darkest colours would vanish into the tray.
            outline_circle(painter, self.top, radius + 0.5, pen(theme.on_table, 1.5))
        if self._has_figure:
            counted = left is not None
            place = QPointF(
                self.box.right() - (17 if counted else 12), self.top.y() + (radius + 3) * counted
            )
            ink = theme.under_on_table if chosen else theme.on_table
            size = max(self.small, 24 if counted else 27)
            write(painter, around(place, 34, 26), self.shown.figure, size, ink, BOLD_CENTRE)


class Tray(QObject):
    """Lays out the stacks, and turns them over when the player changes."""

    pressed = Signal(int, Press)

    def __init__(self, scene: TableScene, motion: Motion, view: View, alone: bool) -> None:
        super().__init__(scene)
        self._motion, self._seat = motion, view.seat or 0
        self._trough = Trough(scene, None)
        face = Face(0, None if view.tray.starters else self._seat, faces=view.faces, alone=alone)
        self.stacks = {
            d: Stack(scene, StackFace(face._replace(digit=d)), partial(self.pressed.emit, d))
            for d in view.geometry.digits
        }

    def arrange(self, area: QRectF) -> None:
        self._trough.place(area)
        # Use the number of columns that makes the keys largest.
        count = len(self.stacks)
        across = max(
            range(1, count + 1), key=lambda n: min(area.width() / n, area.height() / -(-count // n))
        )
        ends = self._trough.theme.sizes.tray_inset
        room = area.adjusted(0, ends, 0, -ends)
        width, height = room.width() / across, room.height() / -(-count // across)
        for digit, stack in self.stacks.items():
            row, column = divmod(digit - 1, across)
            stack.place(
                QRectF(room.left() + column * width, room.top() + row * height, width, height)
            )

    def put_away(self) -> None:
        self._trough.hide()
        for stack in self.stacks.values():
            stack.hide()

    def top_of(self, digit: int) -> QPointF:
        return self.stacks[digit].mapToScene(self.stacks[digit].top)

    def show(self, view: View, chosen: int | None, pencil: bool, counted: bool) -> None:
        for digit, stack in self.stacks.items():
            left = view.tray.left[digit - 1] if view.tray.left and counted else None
            stack.display(StackFace(stack.shown.face, left, digit == chosen, pencil))
        if view.seat is not None and view.seat != self._seat:
            self._seat = view.seat
            for digit in self.stacks:
                self._turn_over(self.stacks[digit], Face(digit, view.seat, faces=view.faces))

    def _turn_over(self, stack: Stack, face: Face) -> None:
        def step(share: float) -> None:
            stack.squash(abs(cos(share * pi)))
            if share >= 0.5:
                stack.display(stack.shown._replace(face=face))

        self._motion.tween(300, step, delay=face.digit * 30, curve=EASE_BOTH, key=stack)
