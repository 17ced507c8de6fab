"""The two-faced game clock."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.pieces import GameClockView
from sudoku_table._text import tr
from sudoku_table._ui.paint.colours import SEAT_PAINTS, WHITE, shade
from sudoku_table._ui.paint.lettering import BOLD_CENTRE, write
from sudoku_table._ui.paint.shapes import (
    around,
    downward,
    draw_shadow,
    fill_circle,
    fill_round,
    inset,
    outline_round,
)
from sudoku_table._ui.paint.timepieces import draw_dial
from sudoku_table._ui.table.layout import side_by_side
from sudoku_table._ui.table.model.words import time_in_words
from sudoku_table._ui.table.scene.item import Item, Layer, Topic
from sudoku_table._ui.table.scene.piece import EndingStep, Piece
from sudoku_table._ui.table.scene.stage import Stage
from sudoku_table._ui.table.scene.timer import LastSeconds

_PLUNGER = 26.0
_CHERRY = QColor("#9a5426")


class ClockCase(Item[str]):
    """The wooden case. `shown` is the caption that a screen reader speaks."""

    def spoken(self) -> str:
        return self.shown

    def draw(self, painter: QPainter) -> None:
        if self.theme.flat:
            self.theme.draw_panel(painter, self.box, self.theme.dull_paper, 26)
            return
        draw_shadow(painter, self.box, 26, 8)
        fill_round(
            painter, self.box, 26, downward(self.box, _CHERRY.lighter(125), _CHERRY.darker(135))
        )
        outline_round(painter, inset(self.box, 7), 20, shade(70), 2)


class ClockReading(NamedTuple):
    """What one player's clock face shows. A `length` of 0 means no time limit."""

    seat: int
    name: str
    seconds: int = 1
    length: int = 1
    running: bool = False
    running_out: bool = False
    lives: int = 0


class ClockFace(Item[ClockReading]):
    """A dial, its figures, and the plunger that stands up while it runs."""

    layer = Layer.ON_TABLE
    overhang = 0.0
    topic = Topic.TIME

    def spoken(self) -> str:
        if not self.shown.length:
            return tr("{name} has no clock", name=self.shown.name)
        left = time_in_words(minutes_and_seconds(self.shown.seconds * 1000))
        return tr("{name} has {time} left", name=self.shown.name, time=left)

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        seat, _, seconds, length, running, running_out, lives = self.shown
        middle, rise = self.box.center().x(), _PLUNGER if running else 9
        plunger = QRectF(middle - 42, _PLUNGER - rise, 84, rise)
        paint = SEAT_PAINTS[seat]
        fill_round(painter, plunger, 4, downward(plunger, paint.lighter(140), paint))
        figures = around(QPointF(middle, self.box.bottom() - 50), self.box.width() - 44, 74)
        room = figures.top() - _PLUNGER - 10
        radius = min(room, self.box.width() - 16) * 0.43
        centre = QPointF(middle, _PLUNGER + 8 + room / 2)
        draw_dial(painter, theme, centre, radius, seconds / length if length else 1, paint)
        # A bead for each life, since larger text leaves the plaque no room to say them.
        bead = min(16.0, figures.width() / max(1, lives) / 2.6)
        for life in range(lives):
            place = QPointF(
                middle + (life - (lives - 1) / 2) * bead * 2.6, figures.top() - bead - 5
            )
            fill_circle(painter, place, bead + 3, WHITE)
            fill_circle(painter, place, bead, paint)
        alarm = running_out or bool(length and not seconds)
        fill_round(
            painter, figures, 10, theme.alarm if alarm else theme.paper if running else shade(215)
        )
        ink = theme.alarm_paper if alarm else theme.ink if running else WHITE
        text = minutes_and_seconds(seconds * 1000) if length else "–:––"
        write(
            painter,
            figures,
            text,
            66,
            ink,
            BOLD_CENTRE,
        )


class GameClock(Piece[GameClockView]):
    """The piece that shows a clock face for each player, in one case."""

    shows = GameClockView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._case = ClockCase(stage.scene, "")
        self.faces = [ClockFace(stage.scene, ClockReading(s, "")) for s in stage.setup.seats]
        self._warning = LastSeconds(stage)

    def arrange(self) -> None:
        room = self.stage.layout.kit.whole
        self._case.place(room.adjusted(0, _PLUNGER, 0, 0))
        for face, area in zip(self.faces, side_by_side(room, [1, 1], 0), strict=True):
            face.place(area)

    def show(self) -> None:
        self._case.display(self.own.caption)

    def tick(self, now: int) -> None:
        for seat, clock in enumerate(self.own.clocks):
            running = clock.since is not None and not self.stage.view.covered
            running_out = running and bool(clock.length) and self._warning.sounds_for(clock, now)
            seconds = -(-clock.left(now) // 1000)
            self.faces[seat].display(
                ClockReading(
                    seat,
                    self.stage.setup.name(seat),
                    seconds,
                    clock.length // 1000,
                    running,
                    running_out,
                    self.own.lives[seat],
                )
            )

    def ending(self) -> list[EndingStep]:
        """On a solved board, make each colour shimmer in turn."""
        squares = self.stage.view.squares
        if not all(square.digit and not square.answer for square in squares):
            return []

        def shimmer(digit: int) -> None:
            for cell, square in enumerate(squares):
                if square.digit == digit:
                    self.stage.board.settle(cell, 420)

        return [
            EndingStep(partial(shimmer, digit), 240) for digit in self.stage.view.geometry.digits
        ]
