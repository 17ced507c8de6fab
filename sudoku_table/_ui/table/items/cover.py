"""The baize lid that hides the board before the start and during a pause."""

from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QRadialGradient
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from sudoku_table._rules.referee import Referee
from sudoku_table._rules.series import series_table
from sudoku_table._rules.wording import sentence
from sudoku_table._text import tr
from sudoku_table._ui.art.disks import Face, draw_disk
from sudoku_table._ui.art.lettering import CENTRE, write, write_wrapped
from sudoku_table._ui.art.look import BAIZE, LOOK, faded
from sudoku_table._ui.art.shapes import (
    around,
    draw_panel,
    draw_shadow,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.table.items.buttons import Button
from sudoku_table._ui.table.items.commands import Command
from sudoku_table._ui.table.items.item import Item, Layer, Topic
from sudoku_table._ui.table.items.motion import STEADY, Motion
from sudoku_table._ui.table.items.scene import TableScene

# Qt asks for a little more than the strip that has changed.
_SPILL = 8
_DRAWING_BACK = 240


class LidText(NamedTuple):
    title: str = ""
    subtitle: str = ""
    steps: tuple[str, ...] = ()


def label_for(referee: Referee[Any]) -> LidText:
    if referee.paused:
        return LidText(tr("Paused"), tr("The board is covered until you carry on."))
    info = referee.mode.INFO
    subtitle = tr(info.credit)
    if table := series_table(info, referee.setup, None):
        subtitle = tr("Game {number} of {games}", number=table.played + 1, games=table.length)
    return LidText(tr(info.title), subtitle, tuple(map(tr, info.in_brief)))


class Lid(Item[LidText]):
    layer = Layer.COVER
    topic = Topic.MESSAGE
    _bare = 0.0

    def draw_back(self, share: float) -> None:
        """Bare that much of the board, from the top. Only the newly bared strip is painted."""
        whole, before = self.rect(), self._bare
        self._bare = whole.height() * share
        if self._bare < before:
            self.update()
        elif self._bare > before:
            self.update(whole.adjusted(0, before - 1, 0, self._bare - whole.height()))

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        left = self.rect().adjusted(0, self._bare, 0, 0)
        if option.exposedRect.bottom() > left.top() + _SPILL:
            painter.setClipRect(left, Qt.ClipOperation.IntersectClip)
            super().paint(painter, option, widget)

    def spoken(self) -> str:
        return " ".join(map(sentence, (*self.shown[:2], *self.shown.steps)))

    def draw(self, painter: QPainter) -> None:
        title, subtitle, steps = self.shown
        if LOOK.large:
            draw_panel(painter, self.box, LOOK.paper, 4)
        else:
            self._draw_baize(painter)
        line = QRectF(60, 66 if steps else 290, self.box.width() - 120, 84)
        write(painter, line, title, 68, LOOK.on_table, bold=True, align=CENTRE)
        write(
            painter,
            line.translated(0, 68),
            subtitle,
            32,
            LOOK.ink if LOOK.large else LOOK.accent,
            align=CENTRE,
        )
        for number, step in enumerate(steps):
            row = QRectF(170, 244 + number * 138, self.box.width() - 240, 126)
            draw_disk(painter, QPointF(110, row.center().y()), Face(number + 1, number % 2), 35)
            write_wrapped(painter, row, step, 37 if LOOK.large else 31, LOOK.on_table)

    def _draw_baize(self, painter: QPainter) -> None:
        draw_shadow(painter, self.box, 16, 4)
        cloth = QRadialGradient(self.box.center() - QPointF(0, 120), self.box.width() * 0.8)
        cloth.setColorAt(0, BAIZE.lighter(118))
        cloth.setColorAt(1, BAIZE.darker(140))
        fill_round(painter, self.box, 16, cloth)
        outline_round(painter, inset(self.box, 18), 8, faded(LOOK.accent, 190), 2.5)
        stitches = pen(faded(LOOK.accent, 110), 1.5)
        stitches.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(stitches)
        painter.drawRoundedRect(inset(self.box, 27), 5, 5)


class Cover:
    def __init__(self, scene: TableScene, motion: Motion) -> None:
        self._motion = motion
        self.lid = scene.put(Lid(LidText()))
        self.lid.on_press = lambda _position, _button: None
        self._button = scene.put(Button(Layer.ON_COVER))
        self._on = True

    def arrange(self, board: QRectF) -> None:
        self.lid.place(inset(board, -1 if LOOK.large else 5))
        self._button.place(around(QPointF(board.center().x(), board.bottom() - 125), 380, 88))

    def put_on(self, label: LidText, command: Command) -> None:
        self._on = True
        self.lid.display(label)
        self.lid.draw_back(0)
        self.lid.show()
        self._button.offer(command)

    def take_off(self) -> None:
        self._button.offer(None)
        if self._on:
            self._on = False
            self._motion.tween(_DRAWING_BACK, self.lid.draw_back, done=self._gone, curve=STEADY)

    def _gone(self) -> None:
        self.lid.setVisible(self._on)
        self.lid.draw_back(0)
