"""The flip timer: the glass, its figures, and the button that turns it."""

from functools import partial
from math import pi, sin
from typing import NamedTuple

from PySide6.QtGui import QPainter

from sudoku_table._rules.actions import Begin
from sudoku_table._rules.clocks import Countdown, minutes_and_seconds
from sudoku_table._rules.events import Events, TimerTurned
from sudoku_table._rules.pieces import TimerView
from sudoku_table._text import tr
from sudoku_table._ui.art.glass import Sand, draw_frame, draw_sand
from sudoku_table._ui.art.lettering import BOLD_CENTRE, open_zeros, text_width, write, write_wrapped
from sudoku_table._ui.art.shapes import fill_round, outline_round
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.items.buttons import Button
from sudoku_table._ui.table.items.commands import Command, Key
from sudoku_table._ui.table.items.item import Item, Layer, Topic
from sudoku_table._ui.table.items.motion import EASE_BOTH
from sudoku_table._ui.table.items.placard import Placard, Tone, Wording
from sudoku_table._ui.table.items.words import time_in_words
from sudoku_table._ui.table.pieces.piece import Piece
from sudoku_table._ui.table.pieces.warning import LastSeconds
from sudoku_table._ui.table.session import TICK
from sudoku_table._ui.table.stage import Stage
from sudoku_table._ui.theme.colours import WHITE


class GlassFrame(Item[None]):
    layer = Layer.ON_TABLE

    def spoken(self) -> str:
        return tr("Sand glass")

    def draw(self, painter: QPainter) -> None:
        draw_frame(painter, self.theme, self.box)


class GlassSand(Item[Sand]):
    """Apart from the frame, so that only the sand is drawn again as it runs."""

    overhang = 0.0

    def draw(self, painter: QPainter) -> None:
        draw_sand(painter, self.box, self.shown)


class TimerReading(NamedTuple):
    time: str = ""
    caption: str = ""
    running_out: bool = False


class Figures(Item[TimerReading]):
    topic = Topic.TIME

    def spoken(self) -> str:
        left = tr("{time} left", time=time_in_words(self.shown.time)) if self.shown.time else ""
        return ". ".join(filter(None, (left, *self.shown.caption.splitlines())))

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        time, caption, running_out = self.shown
        size = int(theme.sizes.timer)
        width = min(
            text_width("O" * (len(time) - 1) + ":", size, True) + 22, self.box.width() * 0.6
        )
        width = width if time else 0
        face = self.box.adjusted(0, 0, width - self.box.width(), 0)
        if running_out:
            fill_round(painter, face, 12, theme.alarm)
            outline_round(painter, face, 12, WHITE, 3)
        ink = theme.alarm_paper if running_out else theme.on_table
        write(painter, face, open_zeros(time), size, ink, BOLD_CENTRE)
        write_wrapped(
            painter,
            self.box.adjusted(width + 14, 0, 0, 0),
            caption,
            theme.sizes.timer_caption,
            theme.on_table,
        )


class FlipTimer(Piece[TimerView]):
    shows = TimerView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.grains = GlassSand(stage.scene, Sand())
        self.frame = GlassFrame(stage.scene, None, lambda p: p.left and self._turn_over())
        self.figures = Figures(stage.scene, TimerReading())
        self._button = Button(stage.scene)
        self._turn_over = partial(stage.session.act, Begin())
        self._time = Placard(stage.scene, Topic.TIME)
        self._offer = Placard(stage.scene, Topic.TIME, self.frame.on_press)
        stage.scene.keep_for_the_kit(self.grains, self.frame, self.figures, self._button)
        self._warning = LastSeconds(stage)
        self._turning = False

    def arrange(self) -> None:
        layout = self.stage.layout
        self.grains.place(layout.glass)
        self.frame.place(layout.glass)
        self.figures.place(layout.figures)
        self._button.place(layout.figures.adjusted(0, 4, 0, -4))

    def show(self) -> None:
        for part in (self.grains, self.frame):
            part.setVisible(not self.stage.view.outcome)

    def react(self, events: Events) -> None:
        if TimerTurned() in events:
            self.stage.sounds.play(Sound.TURN)
            self._turning = True
            self.stage.motion.tween(450, self._turn, curve=EASE_BOTH)

    def tick(self, now: int) -> None:
        view = self.stage.view
        waiting = None if self.stage.computer_is_up else self.own.waiting
        sand = self.own.sand or Countdown(1, 0)
        running = sand.since is not None and not view.covered
        running_out = running and self.own.urgent and self._warning.sounds_for(sand, now)
        left = sand.left(now)
        if not self._turning:
            trickle = now // TICK if running and not self.stage.motion.reduced else None
            unturned = sand.since is None and left == sand.length
            self.grains.display(Sand(0 if unturned else left / sand.length, trickle, running_out))
        time = minutes_and_seconds(left) if self.own.sand else ""
        self.figures.display(TimerReading(time, self._caption(now), running_out))
        # The button stays where it was when the board is covered, for a hand that is on its way.
        offered = not view.covered or self.stage.session.referee.waits_under_cover
        self.figures.setVisible(not view.outcome and not (waiting and offered))
        if waiting and offered:
            counting = tr("Turn the timer ({seconds})", seconds=-(-waiting.left(now) // 1000))
            label = counting if self.own.turns_itself else tr("Take the turn")
            self._button.offer(Command(label, Key.Key_Space, self._turn_over, lit=True))
        else:
            self._button.offer(None)

    def placards(self) -> list[Placard]:
        time, caption, running_out = self.figures.shown
        if command := self._button.command:
            key = "" if self.stage.theme.sizes.growth else command.caption
            offer = Wording(command.label, key, tone=Tone.LIT, spoken=command.label)
            return [self._offer.saying(offer)]
        tone = Tone.ALARM if running_out else Tone.PLAIN
        text = Wording("", caption, time, tone, spoken=self.figures.spoken())
        return [] if self.stage.view.outcome else [self._time.saying(text)]

    def _caption(self, now: int) -> str:
        if self.own.whole_game is None:
            return self.own.caption
        left = self.own.whole_game.left(now)
        ending = (
            tr("{time} in the game", time=minutes_and_seconds(left))
            if left
            else tr("The last round")
        )
        return f"{self.own.caption}\n{ending}"

    def _turn(self, share: float) -> None:
        self._turning = share < 1
        for part in (self.grains, self.frame):
            part.set_moving(self._turning)
            part.setRotation(180 * share if self._turning else 0)
            part.setScale(1 - 0.55 * sin(share * pi) if self._turning else 1)
        if not self._turning:
            self.tick(self.stage.session.referee.now())
