"""The two-faced game clock, and the wrong colour beside the right one."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.pieces import GameClockView
from sudoku_table._rules.view import Standing
from sudoku_table._sudoku.grid import DIGITS
from sudoku_table._text import tr
from sudoku_table._ui.art.dial import draw_dial
from sudoku_table._ui.art.disks import draw_disk
from sudoku_table._ui.art.lettering import BOLD, BOLD_CENTRE, open_zeros, write
from sudoku_table._ui.art.shapes import (
    around,
    downward,
    draw_shadow,
    draw_verdict,
    fill_round,
    inset,
    outline_round,
)
from sudoku_table._ui.table.items.item import Item, Layer, Topic
from sudoku_table._ui.table.items.layout import side_by_side
from sudoku_table._ui.table.items.placard import Placard, Tone, Wording
from sudoku_table._ui.table.items.words import time_in_words
from sudoku_table._ui.table.pieces.caption import Caption
from sudoku_table._ui.table.pieces.piece import EndingStep, Piece
from sudoku_table._ui.table.pieces.warning import LastSeconds
from sudoku_table._ui.table.stage import Stage
from sudoku_table._ui.theme.colours import SEAT_PAINTS, WHITE, shade
from sudoku_table._ui.theme.faces import Face

_PLUNGER = 26.0
_CHERRY = QColor("#9a5426")


class ClockCase(Item[None]):
    def draw(self, painter: QPainter) -> None:
        draw_shadow(painter, self.box, 26, 8)
        fill_round(
            painter, self.box, 26, downward(self.box, _CHERRY.lighter(125), _CHERRY.darker(135))
        )
        outline_round(painter, inset(self.box, 7), 20, shade(70), 2)


class ClockReading(NamedTuple):
    seat: int
    name: str
    seconds: int = 1
    length: int = 1
    running: bool = False
    running_out: bool = False


class ClockFace(Item[ClockReading]):
    """A dial, its figures, and the plunger that stands up while it runs."""

    layer = Layer.ON_TABLE
    overhang = 0.0
    topic = Topic.TIME

    def spoken(self) -> str:
        left = time_in_words(minutes_and_seconds(self.shown.seconds * 1000))
        return tr("{name} has {time} left", name=self.shown.name, time=left)

    @property
    def in_words(self) -> Wording:
        seat, name, seconds, _, running, running_out = self.shown
        return Wording(
            name,
            figure=minutes_and_seconds(seconds * 1000),
            tone=Tone.ALARM if running_out else Tone.PLAIN,
            seat=seat,
            standing=Standing.UP if running else Standing.WAITING,
            spoken=self.spoken(),
        )

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        seat, _, seconds, length, running, running_out = self.shown
        middle, rise = self.box.center().x(), _PLUNGER if running else 9
        plunger = QRectF(middle - 42, _PLUNGER - rise, 84, rise)
        paint = SEAT_PAINTS[seat]
        fill_round(painter, plunger, 4, downward(plunger, paint.lighter(140), paint))
        figures = around(QPointF(middle, self.box.bottom() - 62), self.box.width() - 44, 80)
        room = figures.top() - _PLUNGER - 14
        radius = min(room, self.box.width() - 16) * 0.43
        centre = QPointF(middle, _PLUNGER + 12 + room / 2)
        draw_dial(painter, theme, centre, radius, seconds / length, paint)
        alarm = running_out or not seconds
        fill_round(
            painter, figures, 10, theme.alarm if alarm else theme.accent if running else shade(170)
        )
        ink = theme.alarm_paper if alarm else theme.accent_ink if running else WHITE
        text = open_zeros(minutes_and_seconds(seconds * 1000)) if seconds else tr("Flag fell")
        write(
            painter,
            figures,
            text,
            theme.sizes.clock if seconds else theme.sizes.status_time,
            ink,
            BOLD_CENTRE,
        )


class Blunder(NamedTuple):
    played: int
    needed: int
    faces: Faces


class Comparison(Item[Blunder | None]):
    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        if self.shown is None:
            return
        played, needed, faces = self.shown
        halves = side_by_side(self.box, [1, 1])
        for half, digit, title in zip(
            halves, (played, needed), (tr("Played"), tr("Needed")), strict=True
        ):
            theme.draw_panel(painter, half, theme.paper)
            centre = QPointF(half.left() + 58, half.center().y())
            draw_disk(painter, theme, centre, Face(digit, faces=faces), 40)
            draw_verdict(painter, centre + QPointF(32, -28), 16, digit == needed)
            words = QRectF(half.left() + 118, half.center().y() - 38, half.width() - 126, 34)
            write(painter, words, title, theme.sizes.small_label, theme.soft_ink)
            write(
                painter,
                words.translated(0, 36),
                faces.name_of(digit),
                theme.sizes.button,
                theme.ink,
                BOLD,
            )


class GameClock(Piece[GameClockView]):
    shows = GameClockView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._case = ClockCase(stage.scene, None)
        self.faces = [ClockFace(stage.scene, ClockReading(s, "")) for s in stage.setup.seats]
        self.comparison = Comparison(stage.scene, None)
        self._caption = Caption(stage.scene, "")
        self._clocks = [Placard(stage.scene, Topic.TIME) for _ in self.faces]
        self._remark = Placard(stage.scene, Topic.PIECE)
        stage.scene.keep_for_the_kit(self._case, *self.faces, self.comparison, self._caption)
        self._warning = LastSeconds(stage)

    def show(self) -> None:
        layout, view, slip = self.stage.layout, self.stage.view, self.own.slip
        room = QRectF(layout.feature)
        if slip:
            room.setBottom(layout.strip.top() - 12)
        self._case.place(room.adjusted(0, _PLUNGER, 0, 0))
        for face, area in zip(self.faces, side_by_side(room, [1, 1], 0), strict=True):
            face.place(area)
        self.comparison.place(layout.strip)
        self.comparison.display(Blunder(*slip, view.faces) if slip else None)
        self._caption.place(layout.headline)
        self._caption.display("" if view.outcome else self.own.caption)

    def tick(self, now: int) -> None:
        for seat, clock in enumerate(self.own.clocks):
            running = clock.since is not None and not self.stage.view.covered
            running_out = running and self._warning.sounds_for(clock, now)
            seconds = -(-clock.left(now) // 1000)
            self.faces[seat].display(
                ClockReading(
                    seat,
                    self.stage.setup.name(seat),
                    seconds,
                    clock.length // 1000,
                    running,
                    running_out,
                )
            )

    def placards(self) -> list[Placard]:
        view = self.stage.view
        if view.outcome:
            return []
        clocks = [
            placard.saying(face.in_words)
            for placard, face in zip(self._clocks, self.faces, strict=True)
        ]
        return [*clocks, self._remark.saying(Wording(detail=self.own.caption))]

    def ending(self) -> list[EndingStep]:
        """On a solved board, each colour shimmers in turn."""
        squares = self.stage.view.squares
        if self.own.slip or not all(square.digit for square in squares):
            return []

        def shimmer(digit: int) -> None:
            for cell, square in enumerate(squares):
                if square.digit == digit:
                    self.stage.board.settle(cell, 420)

        return [EndingStep(partial(shimmer, digit), 240) for digit in DIGITS]
