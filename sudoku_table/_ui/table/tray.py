"""The tray: a stack of disks for each number, turned to the colour of whoever is up."""

from math import cos, pi
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.view import View
from sudoku_table._sudoku.grid import DIGITS
from sudoku_table._ui.art.disks import Face, draw_disk
from sudoku_table._ui.art.lettering import CENTRE, write
from sudoku_table._ui.art.look import LOOK, shade
from sudoku_table._ui.art.shapes import (
    around,
    fill_circle,
    fill_round,
    inset,
    outline_circle,
    outline_round,
    pen,
)
from sudoku_table._ui.table.item import Item, Layer
from sudoku_table._ui.table.motion import EASE_BOTH, Motion
from sudoku_table._ui.table.scene import TableScene

_RADIUS = 35.0
_THICKNESS = 1.5


class Trough(Item[None]):
    def draw(self, painter: QPainter) -> None:
        outline_round(painter, self.box.translated(0, 1.5), 18, QColor(255, 215, 160, 40), 2)
        for depth in range(4):
            fill_round(painter, inset(self.box, depth * 1.5), 18 - depth, shade(52 - depth * 8))


class Pile(NamedTuple):
    """`left` is None where disks are not counted."""

    face: Face
    left: int | None = None
    chosen: bool = False

    @property
    def figure(self) -> str:
        """Beside the stack: how many are left or, for a colour, its key."""
        if self.left is not None:
            return str(self.left)
        return str(self.face.digit) if self.face.faces in (Faces.COLOURS, Faces.SYMBOLS) else ""


class Stack(Item[Pile]):
    layer = Layer.ON_TABLE
    overhang = 4.0

    @property
    def top(self) -> QPointF:
        return self.box.center() - QPointF(8 if self.shown.figure else 0, 6)

    def draw(self, painter: QPainter) -> None:
        face, left, chosen = self.shown
        if chosen:
            fill_round(painter, self.box, 16, LOOK.accent)
        for below in range(4 if left is None else left - 1, 0, -1):
            colour = face.edge if below % 2 else face.colour.darker(150)
            fill_circle(painter, self.top + QPointF(0, 2 + below * _THICKNESS), _RADIUS, colour)
        painter.setOpacity(0.55 if left == 0 else 1)
        draw_disk(painter, self.top, face, _RADIUS)
        painter.setOpacity(1)
        if face.faces is not Faces.NUMBERS:
            # The darkest colours would vanish into the tray.
            outline_circle(painter, self.top, _RADIUS + 0.5, pen(LOOK.on_table, 1.5))
        if self.shown.figure:
            corner = around(self.box.bottomRight() - QPointF(14, 19), 24, 26)
            ink = LOOK.accent_ink if chosen else LOOK.on_table
            write(painter, corner, self.shown.figure, 27, ink, bold=True, align=CENTRE)


class Tray:
    def __init__(self, scene: TableScene, motion: Motion, view: View) -> None:
        self._motion = motion
        self._seat = view.seat or 0
        self._trough = scene.put(Trough(None))
        self.stacks = {
            digit: scene.put(Stack(Pile(Face(digit, self._seat, faces=view.faces))))
            for digit in DIGITS
        }

    def arrange(self, area: QRectF) -> None:
        self._trough.place(area)
        height = (area.height() - 16) / len(DIGITS)
        for digit, stack in self.stacks.items():
            top = area.top() + 8 + (digit - 1) * height
            stack.place(QRectF(area.left(), top, area.width(), height))

    def top_of(self, digit: int) -> QPointF:
        return self.stacks[digit].mapToScene(self.stacks[digit].top)

    def show(self, view: View, chosen: int | None) -> None:
        for digit, stack in self.stacks.items():
            left = view.stacks[digit - 1] if view.stacks else None
            stack.display(Pile(stack.shown.face, left, digit == chosen))
        if view.seat is not None and view.seat != self._seat:
            self._seat = view.seat
            for digit in DIGITS:
                self._turn_over(self.stacks[digit], Face(digit, view.seat, faces=view.faces))

    def _turn_over(self, stack: Stack, face: Face) -> None:
        def step(share: float) -> None:
            stack.squash(abs(cos(share * pi)))
            if share >= 0.5:
                stack.display(stack.shown._replace(face=face))

        self._motion.tween(300, step, delay=face.digit * 30, curve=EASE_BOTH, key=stack)
