"""The desk of one person: the magnifier, the timer, the pencil, hints and the rosette."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QPainter

from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.events import Events
from sudoku_table._rules.hints import Drawing
from sudoku_table._rules.pieces import DeskView
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._text import capitalised, tr
from sudoku_table._ui.art.lettering import BOLD, BOLD_RIGHT, open_zeros, write
from sudoku_table._ui.art.pencil import draw_pencil
from sudoku_table._ui.art.shapes import draw_verdict, pen
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.buttons import Button
from sudoku_table._ui.table.items.commands import Command
from sudoku_table._ui.table.items.item import Item, Layer, Topic
from sudoku_table._ui.table.items.placard import Placard, Wording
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
        theme = self.theme
        title, time = self.shown
        words = self.box.adjusted(4, 0, -170 if time else 0, 0)
        write(painter, words, title, theme.sizes.status, theme.on_table, BOLD)
        figures = self.box.adjusted(0, 0, -16, 0)
        write(
            painter, figures, open_zeros(time), theme.sizes.status_time, theme.on_table, BOLD_RIGHT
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
        painter.setPen(pen(self.theme.accent_edge, 3))
        painter.setBrush(self.theme.accent)
        for offset, size, points in ((0, 1, 16), (-1.35, 0.3, 5), (1.35, 0.3, 5)):
            centre = self.box.center() + QPointF(offset * radius, 0)
            dip = 0.84 if points > 5 else 0.45
            turns = ((tau * n / (2 * points), dip if n % 2 else 1) for n in range(2 * points))
            reach = radius * size
            painter.drawPolygon([centre + QPointF(sin(a), -cos(a)) * reach * r for a, r in turns])
        draw_verdict(painter, self.box.center(), radius * 0.62, right=True)


def _spoken_of(hint: Drawing) -> set[int]:
    marked = (cell for cell, _ in (*hint.evidence, *hint.removes))
    return {*hint.region, *hint.witnesses, *marked, *([] if hint.target is None else [hint.target])}


class Desk(Piece[DeskView]):
    shows = DeskView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.magnifier = Magnifier(stage.scene)
        self.status = Status(stage.scene, ("", ""))
        self.hint = stage.board.put(HintOverlay(stage.scene, None))
        self.rosette = Rosette(stage.scene, 0.0)
        self._pencil = Pencil(stage.scene, False, lambda _: stage.pencil_pressed.emit())
        self._pause = Button(stage.scene)
        self._placard = Placard(stage.scene, Topic.TIME)
        stage.scene.keep_for_the_kit(self.status, self._pencil, self._pause)
        self._said = ""
        self._next_second = QTimer(stage.session, singleShot=True)
        self._next_second.timeout.connect(stage.session.wake)

    def arrange(self) -> None:
        layout = self.stage.layout
        self.magnifier.arrange(layout.feature)
        self._pencil.place(layout.glass)
        self.rosette.place(layout.beside_glass)
        self.status.place(layout.figures.adjusted(0, 0, -_PAUSE_WIDTH if self.own.timed else 0, 0))
        self._pause.place(layout.figures.adjusted(layout.figures.width() - _PAUSE_WIDTH, 0, 0, 0))

    def show(self) -> None:
        stage, view = self.stage, self.stage.view
        plain = stage.theme.sizes.plain
        in_use = not (view.outcome or (self.own.cleared and not plain))
        self.magnifier.put_away(not (in_use and stage.layout.magnifies and self.own.magnified))
        stage.tray.put_away(plain and not in_use)
        self._pencil.setVisible(in_use and self.own.timed)
        self._pencil.display(stage.input.pencil)
        self.status.setVisible(not self.own.cleared)
        self.rosette.setVisible(bool(view.outcome and view.outcome.winners))
        self.hint.place(stage.board.grid)
        self.hint.display(self.own.hint)
        self.hint.setVisible(self.own.hint is not None)
        self._pause.offer(next(iter(self.commands()), None) if in_use else None)

    def add_aids(self, aids: Aids) -> Aids:
        return aids._replace(drawing=self.own.hint)

    def react(self, events: Events) -> None:
        stage, hint, said = self.stage, self.own.hint, self.stage.view.prompt
        # While the words stay the same, the cursor is the player's.
        if hint and hint.target is not None and said != self._said:
            stage.input.move_to(hint.target)
        self._said = said
        stage.input.keep_in_view(self.own.focus or _spoken_of(hint) if hint else ())
        if stage.view.outcome:
            stage.motion.tween(700, self.rosette.display)

    def tick(self, now: int) -> None:
        stage, own = self.stage, self.own
        cell, caption = stage.input.cursor, capitalised(cell_name(stage.input.cursor))
        if own.moves_on and cell and not stage.view.squares[cell].digit:
            cell -= 1
            caption = tr("The last cell")
        self.magnifier.show(stage.board, cell, caption)
        shown = own.timed and stage.settings.show_timer
        spent = now if own.finished_at is None else own.finished_at
        self.status.display((own.title, minutes_and_seconds(spent) if shown else ""))
        if shown and stage.view.live:
            self._next_second.start(1001 - now % 1000)

    def placards(self) -> list[Placard]:
        title, time = self.status.shown
        text = Wording(title, figure=time, spoken=self.status.spoken())
        return [] if self.own.cleared else [self._placard.saying(text)]

    def commands(self) -> list[Command]:
        running = self.own.timed and not self.stage.view.outcome
        return [self.stage.pause_command()] if running else []
