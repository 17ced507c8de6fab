"""The monitor's word on each number, the running account, and the buzzers."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from sudoku_table._rules.actions import Call
from sudoku_table._rules.events import Buzzed, Events, Judged
from sudoku_table._rules.pieces import MonitorView
from sudoku_table._rules.view import Contest, Standing
from sudoku_table._text import tr
from sudoku_table._ui.art.disks import draw_disk
from sudoku_table._ui.art.lettering import (
    BOLD,
    BOLD_CENTRE,
    LEFT,
    font,
    write,
    write_wrapped,
)
from sudoku_table._ui.art.shapes import around, draw_verdict, fill_round, inset, outline_round, pen
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.items.commands import Command, Key
from sudoku_table._ui.table.items.item import Item, Layer, Press, Topic
from sudoku_table._ui.table.items.layout import side_by_side
from sudoku_table._ui.table.items.placard import Placard, Wording
from sudoku_table._ui.table.items.words import cells_in_words
from sudoku_table._ui.table.pieces.piece import DiskSource, EndingStep, Piece
from sudoku_table._ui.table.stage import Stage
from sudoku_table._ui.theme.colours import SEAT_PAINTS, WHITE
from sudoku_table._ui.theme.faces import Face

# Far apart, in the order that seats are added, and clear of the table's other keys.
BUZZER_KEYS = (Key.Key_Q, Key.Key_L, Key.Key_X, Key.Key_U, Key.Key_M, Key.Key_T)
_RIGHT_SHOWS_FOR = 900
_WRONG_SHOWS_FOR = 2000


class Account(Item[tuple[str, ...]]):
    """The newest line is on top. Older ones follow for as long as there is room."""

    def spoken(self) -> str:
        return tr("The monitor’s account: {lines}", lines=" ".join(self.shown[:-4:-1]))

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        theme.draw_panel(painter, self.box, theme.paper, 8)
        fill_round(painter, QRectF(14, 0, 2, self.box.height()), 0, SEAT_PAINTS[0].lighter(170))
        size = int(theme.sizes.detail)
        room = self.box.adjusted(26, 8, -12, -6)
        for age, line in enumerate(reversed(self.shown)):
            metrics = QFontMetricsF(font(size, not age))
            height = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, line).height() + 1
            if age and height > room.height():
                break
            box = QRectF(room.left(), room.top(), room.width(), min(height, room.height()))
            ink = theme.soft_ink if age else theme.ink
            write_wrapped(painter, box, line, size, ink, LEFT if age else BOLD)
            painter.setPen(pen(theme.dull_paper, 1))
            painter.drawLine(box.bottomLeft() + QPointF(0, 3), box.bottomRight() + QPointF(0, 3))
            room.setTop(box.bottom() + 6)


class BuzzerFace(NamedTuple):
    seat: int
    name: str
    key: str
    live: bool = False


class Buzzer(Item[BuzzerFace]):
    layer = Layer.ON_TABLE

    def spoken(self) -> str:
        return tr("New Round for {name}, key {key}", name=self.shown.name, key=self.shown.key)

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        seat, name, key, live = self.shown
        height = self.box.height()
        theme.draw_panel(painter, self.box, theme.accent if live else theme.dull_paper, height / 2)
        if live:
            outline_round(painter, inset(self.box, 3), height / 2 - 3, theme.accent_ink, 3)
        centre, radius = QPointF(height / 2 + 1, height / 2 - 1), height * 0.43
        draw_disk(painter, theme, centre, Face(0, seat), radius)
        write(painter, around(centre, height, height), key, radius * 1.25, WHITE, BOLD_CENTRE)
        words = QRectF(height, height * 0.08, self.box.width() - height - 12, height * 0.44)
        size, ink = min(theme.sizes.label, height * 0.38), theme.accent_ink if live else theme.ink
        write(painter, words, tr("New Round"), size, ink, BOLD)
        write(painter, words.translated(0, height * 0.4), name, size, ink)


class Judgement(Item[Judged | None]):
    layer = Layer.MARKS
    overhang = 12.0

    def draw(self, painter: QPainter) -> None:
        if verdict := self.shown:
            if not verdict.right:
                draw_disk(painter, self.theme, self.box.center(), Face(verdict.digit, verdict.seat))
            draw_verdict(painter, self.box.center() + QPointF(32, -32), 22, verdict.right)


class Monitor(Piece[MonitorView]):
    shows = MonitorView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.account = Account(stage.scene, ())
        self.verdict = Judgement(stage.scene, None)
        self.buzzers = [
            Buzzer(stage.scene, BuzzerFace(seat, c.label, c.caption), partial(self._pressed, seat))
            for seat, c in enumerate(self.commands())
        ]
        self._latest = Placard(stage.scene, Topic.PIECE)
        self._buzzer_placards = [
            Placard(stage.scene, Topic.BUTTON, each.on_press) for each in self.buzzers
        ]
        stage.scene.keep_for_the_kit(self.account, *self.buzzers)

    def arrange(self) -> None:
        strip, seats = self.stage.layout.strip, len(self.buzzers)
        across = 2 if seats in (2, 4) else 3
        rows = -(-seats // across)
        height = min(84 if across == 2 else 66, (strip.height() - 8 * (rows - 1)) / rows)
        top = strip.center().y() - (height * rows + 8 * (rows - 1)) / 2
        for seat, buzzer in enumerate(self.buzzers):
            row = QRectF(strip.left(), top + seat // across * (height + 8), strip.width(), height)
            buzzer.place(side_by_side(row, [1] * across, 8)[seat % across])

    def show(self) -> None:
        layout, over = self.stage.layout, self.stage.view.outcome is not None
        self.account.place(layout.feature if over else layout.beside_glass)
        self.account.display(self.own.account)
        for seat, buzzer in enumerate(self.buzzers):
            buzzer.display(
                buzzer.shown._replace(live=seat in self.stage.view.find(Contest).callers)
            )
            buzzer.setVisible(not over)

    def react(self, events: Events) -> None:
        stage = self.stage
        for event in events:
            if isinstance(event, Buzzed):
                stage.sounds.play(Sound.BUZZER)
            elif isinstance(event, Judged):
                stage.sounds.play(Sound.RIGHT if event.right else Sound.WRONG)
                stage.announced.emit(self._word_on(event))
                self.verdict.place(stage.board.well(event.cell))
                self.verdict.display(event)
                wait = _RIGHT_SHOWS_FOR if event.right else _WRONG_SHOWS_FOR
                stage.motion.linger(wait, partial(self._verdict_seen, event))

    def commands(self) -> list[Command]:
        session = self.stage.session
        setup = session.referee.setup
        return [
            Command(setup.name(seat), BUZZER_KEYS[seat], partial(session.act, Call(), seat))
            for seat in setup.seats
        ]

    def buttons(self) -> list[Command]:
        return []

    def placards(self) -> list[Placard]:
        placards, call = [], "" if self.stage.theme.sizes.growth else tr("New Round")
        for placard, buzzer in zip(self._buzzer_placards, self.buzzers, strict=True):
            seat, name, key, live = buzzer.shown
            text = Wording(name, call, seat=seat, standing=Standing.UP, key=key)
            placards += [placard.saying(text._replace(spoken=buzzer.spoken()))] * live
        latest = Wording(detail="".join(self.own.account[-1:]), spoken=self.account.spoken())
        return [*placards, self._latest.saying(latest)] if latest.detail else placards

    def source_of(self, cell: int) -> DiskSource | None:
        nobodys = self.stage.view.squares[cell].seat is None
        return DiskSource(self.account.area.center()) if nobodys else None

    def ending(self) -> list[EndingStep]:
        return [EndingStep(self.stage.refresh, _RIGHT_SHOWS_FOR)] if self.verdict.shown else []

    def _word_on(self, verdict: Judged) -> str:
        if verdict.right:
            return ""
        name = self.stage.setup.name(verdict.seat)
        move = cells_in_words({verdict.cell: verdict.digit})
        return tr("Wrong: {move}. {name} is out.", move=move, name=name)

    def _verdict_seen(self, verdict: Judged) -> None:
        stage = self.stage
        self.verdict.display(None)
        if not verdict.right:
            start, home = stage.board.centre(verdict.cell), stage.tray.top_of(verdict.digit)
            stage.air.fly(Face(verdict.digit, verdict.seat), start, home)

    def _pressed(self, seat: int, press: Press) -> None:
        if press.left:
            self.stage.session.act(Call(), seat)
