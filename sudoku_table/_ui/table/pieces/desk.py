"""The desk of one person: the magnifier, the timer, the pencil, hints and the rosette."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QPainter

from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.events import Events
from sudoku_table._rules.pieces import DeskView
from sudoku_table._rules.wording import capitalised
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._text import tr
from sudoku_table._ui.art.lettering import RIGHT, write
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.art.pencil import draw_pencil
from sudoku_table._ui.art.shapes import around, draw_verdict, pen
from sudoku_table._ui.table.items.buttons import Button
from sudoku_table._ui.table.items.commands import Command, pause_command
from sudoku_table._ui.table.items.item import Item, Layer, Topic
from sudoku_table._ui.table.items.words import time_in_words
from sudoku_table._ui.table.pieces.hint_overlay import HintOverlay
from sudoku_table._ui.table.pieces.magnifier import Magnifier
from sudoku_table._ui.table.pieces.piece import Piece
from sudoku_table._ui.table.stage import Stage

_PAUSE_WIDTH = 190.0


class Status(Item[tuple[str, str]]):
    topic = Topic.TIME

    def spoken(self) -> str:
        title, time = self.shown
        return (
            tr("{title}. {time} so far", title=title, time=time_in_words(time)) if time else title
        )

    def draw(self, painter: QPainter) -> None:
        title, time = self.shown
        words = self.box.adjusted(4, 0, -170 if time else 0, 0)
        write(painter, words, title, 38, LOOK.on_table, bold=True)
        write(
            painter,
            self.box.adjusted(0, 0, -16, 0),
            time,
            46,
            LOOK.on_table,
            bold=True,
            align=RIGHT,
        )


class Pencil(Item[bool]):
    """It leans over, ready to write, while it is in use."""

    def draw(self, painter: QPainter) -> None:
        tip = QPointF(self.box.width() * (0.15 if self.shown else 0.5), self.box.bottom() - 6)
        draw_pencil(painter, tip, -62 if self.shown else -90, self.box.height() - 14, 34)


class Rosette(Item[float]):
    """`shown` is how far it has opened."""

    layer = Layer.ON_TABLE

    def draw(self, painter: QPainter) -> None:
        radius = self.box.height() / 2 * self.shown
        painter.setPen(pen(LOOK.on_table if LOOK.large else LOOK.accent.darker(150), 3))
        painter.setBrush(LOOK.accent)
        for offset, size, points in ((0, 1, 16), (-1.35, 0.3, 5), (1.35, 0.3, 5)):
            centre = self.box.center() + QPointF(offset * radius, 0)
            dip = 0.84 if points > 5 else 0.45
            turns = ((tau * n / (2 * points), dip if n % 2 else 1) for n in range(2 * points))
            reach = radius * size
            painter.drawPolygon([centre + QPointF(sin(a), -cos(a)) * reach * r for a, r in turns])
        draw_verdict(painter, self.box.center(), radius * 0.62, right=True)


class Desk(Piece[DeskView]):
    def __init__(self, stage: Stage, own: DeskView) -> None:
        super().__init__(stage, own)
        self.magnifier = Magnifier(stage.scene)
        self.status = stage.scene.put(Status(("", "")))
        self.hint = stage.board.put(HintOverlay(None))
        self.rosette = stage.scene.put(Rosette(0.0))
        self._pencil = stage.scene.put(Pencil(False))
        self._pencil.take_presses(self._pencil_pressed)
        self._pause = stage.scene.put(Button())
        self._next_second = QTimer(stage.session, singleShot=True)
        self._next_second.timeout.connect(stage.session.wake)

    def arrange(self) -> None:
        layout = self.stage.layout
        self.magnifier.arrange(layout.feature)
        self._pencil.place(layout.glass)
        self.rosette.place(around(layout.beside_glass.center(), 400, layout.beside_glass.height()))
        self.status.place(layout.figures.adjusted(0, 0, -_PAUSE_WIDTH if self.own.timed else 0, 0))
        self._pause.place(layout.figures.adjusted(layout.figures.width() - _PAUSE_WIDTH, 0, 0, 0))

    def show(self) -> None:
        stage, view = self.stage, self.stage.view
        in_use = not (view.outcome or view.long_prompt)
        self.magnifier.put_away(not in_use)
        stage.tray.put_away(LOOK.large and not in_use)
        self._pencil.setVisible(in_use and self.own.timed and not LOOK.large)
        self._pencil.display(stage.pencil)
        self.status.setVisible(not view.long_prompt)
        self.rosette.setVisible(bool(view.outcome and view.outcome.winners))
        self.hint.place(stage.board.grid)
        self.hint.display(self.own.hint)
        stage.board.drawing = self.own.hint
        self.hint.setVisible(self.own.hint is not None)
        self._pause.offer(next(iter(self.commands()), None) if in_use else None)

    def react(self, events: Events) -> None:
        stage, hint = self.stage, self.own.hint
        if hint and hint.target is not None:
            stage.cursor = hint.target
        elif hint and hint.region and stage.across < 9:
            stage.cursor = hint.region[len(hint.region) // 2]
        if stage.view.outcome:
            stage.motion.tween(700, self.rosette.display)

    def tick(self, now: int) -> None:
        stage, own = self.stage, self.own
        cell, caption = stage.cursor, capitalised(cell_name(stage.cursor))
        if stage.view.draft and cell and not stage.view.squares[cell].digit:
            cell -= 1  # Typing moves on at once.
            caption = tr("Last: {cell}", cell=cell_name(cell))
        self.magnifier.show(stage.board, cell, caption)
        shown = own.timed and stage.settings.show_timer
        spent = now if own.finished_at is None else own.finished_at
        self.status.display((own.title, minutes_and_seconds(spent) if shown else ""))
        if shown and stage.view.live:
            self._next_second.start(1001 - now % 1000)

    def commands(self) -> list[Command]:
        running = self.own.timed and not self.stage.view.outcome
        return [pause_command(self.stage.session)] if running else []

    def _pencil_pressed(self, _: QPointF, button: Qt.MouseButton) -> None:
        self.stage.toggle_pencil()
