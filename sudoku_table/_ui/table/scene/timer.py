"""The flip timer: the glass, its figures, and the warning near the end of any clock."""

import re
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from sudoku_table._rules.clocks import Countdown, minutes_and_seconds
from sudoku_table._rules.events import Events, TimerTurned
from sudoku_table._rules.pieces import TimerView
from sudoku_table._text import tr
from sudoku_table._ui.paint.lettering import (
    BOLD_CENTRE,
    text_width,
    wrapped,
    write,
)
from sudoku_table._ui.paint.shapes import around, fill_round
from sudoku_table._ui.paint.timepieces import Sand, draw_frame, draw_sand
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.layout import LINE
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.session import TICK
from sudoku_table._ui.table.model.words import time_in_words
from sudoku_table._ui.table.scene.item import Item, Layer, Topic, on_click
from sudoku_table._ui.table.scene.motion import EASE_BOTH
from sudoku_table._ui.table.scene.piece import ContestPiece
from sudoku_table._ui.table.scene.stage import Stage

_LONGEST_WARNING_MS = 10_000


class LastSeconds:
    """The warning that a clock is about to run out."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._last_tick: tuple[Countdown, int] | None = None

    def sounds_for(self, clock: Countdown, now: int) -> bool:
        """True if a running clock is near its end. If so, announce it and tick once a second."""
        left = clock.left(now)
        if left > min(_LONGEST_WARNING_MS, clock.length // 2):
            return False
        this_tick = clock, -(-left // 1000)
        if this_tick != self._last_tick:
            if self._last_tick is None or self._last_tick[0] != clock:
                time = time_in_words(minutes_and_seconds(left))
                self._stage.model.announced.emit(tr("{time} left", time=time))
            self._last_tick = this_tick
            self._stage.sounds.play(Sound.TICK)
        return True


class GlassFrame(Item[None]):
    layer = Layer.ON_TABLE

    def spoken(self) -> str:
        return tr("Sand glass")

    def command(self) -> Command:
        return Command.GO

    def draw(self, painter: QPainter) -> None:
        draw_frame(painter, self.theme, self.box)


class GlassSand(Item[Sand]):
    """The sand. It is separate from the frame, so that only it is redrawn as it runs."""

    overhang = 0.0

    def draw(self, painter: QPainter) -> None:
        draw_sand(painter, self.theme, self.box, self.shown)


class TimerReading(NamedTuple):
    """The time and caption beside the glass. `brief` replaces a caption that does not fit."""

    time: str = ""
    caption: str = ""
    brief: str = ""
    running_out: bool = False


class Figures(Item[TimerReading]):
    """The time left in figures, with its caption."""

    topic = Topic.TIME

    def spoken(self) -> str:
        left = tr("{time} left", time=time_in_words(self.shown.time)) if self.shown.time else ""
        return ". ".join(filter(None, (left, *self.shown.caption.splitlines())))

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        time, caption, brief, running_out = self.shown
        size = 80 if self.box.width() > 360 and not theme.sizes.growth else int(max(60, self.small))
        width = text_width(re.sub(r"\d", "0", time), size, True) + 6 if time else 0
        face = around(QPointF(width / 2, self.box.center().y()), width, min(self.box.height(), 84))
        if running_out:
            fill_round(painter, face, 12, theme.alarm)
        ink = theme.alarm_paper if running_out else theme.on_table
        write(painter, face, time, size, ink, BOLD_CENTRE)
        words, small = self.box.adjusted(width + 6, 0, 6, 0), int(max(28, self.small))
        lines = wrapped(caption, small, False, words.width())
        if len(lines) * small * LINE > words.height():
            lines = (brief,)
        for number, line in enumerate(lines):
            down = (number - (len(lines) - 1) / 2) * small * LINE
            write(painter, words.translated(0, down), line, small, theme.on_table)


class FlipTimer(ContestPiece[TimerView]):
    """The piece that shows the sand glass and its figures."""

    shows = TimerView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.grains = GlassSand(stage.scene, Sand())
        self.frame = GlassFrame(stage.scene, None, on_click(self.model.take_the_turn))
        self.figures = Figures(stage.scene, TimerReading())
        self._warning = LastSeconds(stage)
        self._turning = False

    def arrange(self) -> None:
        kit = self.stage.layout.kit
        self.grains.place(kit.glass)
        self.frame.place(kit.glass)
        self.figures.place(kit.figures)

    def show(self) -> None:
        playing = not self.stage.view.outcome
        self.figures.setVisible(playing)
        for part in (self.grains, self.frame):
            part.setVisible(playing and self.own.have_glass)

    def react(self, events: Events) -> None:
        if TimerTurned() in events:
            self.stage.sounds.play(Sound.TURN)
            self._turning = True
            self.stage.motion.tween(450, self._turn, curve=EASE_BOTH)

    def tick(self, now: int) -> None:
        own, sand = self.own, self.own.sand or Countdown(1, 0)
        running = sand.since is not None and not self.stage.view.covered
        running_out = running and own.urgent and self._warning.sounds_for(sand, now)
        left = sand.left(now)
        if not self._turning:
            trickle = now // TICK if running and not self.stage.motion.reduced else None
            unturned = sand.since is None and left == sand.length
            self.grains.display(Sand(0 if unturned else left / sand.length, trickle, running_out))
        if own.waiting and own.turns_itself and not self.model.computer_is_up:
            time = minutes_and_seconds(own.waiting.left(now))
        elif own.waiting and (seat := self.stage.view.seat) is not None:
            # The time that the next player will have.
            seconds = self.model.contest.turn_lengths[seat]
            time = minutes_and_seconds(seconds * 1000) if seconds else ""
        else:
            time = minutes_and_seconds(left) if own.sand else ""
        self.figures.display(TimerReading(time, *self._captions(now), running_out))

    def _captions(self, now: int) -> tuple[str, str]:
        own = self.own
        if own.whole_game is None:
            return own.caption, own.brief
        left = minutes_and_seconds(remaining := own.whole_game.left(now))
        ending = tr("{time} in the game", time=left) if remaining else tr("The last round")
        return f"{own.caption}\n{ending}", left

    def _turn(self, share: float) -> None:
        self._turning = share < 1
        for part in (self.grains, self.frame):
            part.set_moving(self._turning)
            part.setRotation(180 * share if self._turning else 0)
            part.setScale(1 - 0.55 * sin(share * pi) if self._turning else 1)
        if not self._turning:
            self.tick(self.stage.session.referee.now())
