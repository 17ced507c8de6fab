"""A placard on a plain table. Its words keep their size, and it is as tall as they need."""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._rules.view import Standing
from sudoku_table._ui.art.lettering import (
    BOLD_CENTRE,
    TextStyle,
    open_zeros,
    text_width,
    wrapped,
    write,
)
from sudoku_table._ui.art.shapes import around, draw_verdict, fill_round, inset, outline_round
from sudoku_table._ui.table.items.item import Item, Press, Topic
from sudoku_table._ui.table.items.scene import TableScene

_PITCH = 1.2
_TIME = re.compile(r"\d+:\d\d")
_MARGIN, _PADDING = 14.0, 7.0
_LOWEST_TO_PRESS = 64.0


class Tone(Enum):
    PLAIN = auto()
    LIT = auto()
    ALARM = auto()


class Wording(NamedTuple):
    """A bold `title` over a `detail`, with a `figure` at the right.

    With a `seat` it is that player's plaque, and `key` is written on its token.
    """

    title: str = ""
    detail: str = ""
    figure: str = ""
    tone: Tone = Tone.PLAIN
    seat: int | None = None
    standing: Standing = Standing.WAITING
    key: str = ""
    spoken: str = ""


class Placard(Item[Wording]):
    overhang = 4.0

    def __init__(
        self, scene: TableScene, topic: Topic, on_press: Callable[[Press], object] | None = None
    ) -> None:
        self.topic = topic
        super().__init__(scene, Wording(), on_press)
        self.hide()

    def saying(self, text: Wording) -> "Placard":
        self.display(text)
        return self

    def spoken(self) -> str:
        return self.shown.spoken or ". ".join(filter(None, self.shown[:3]))

    def fits_in(self, width: float) -> bool:
        """With its title on one line, and the rest on two."""
        bold = [each[2] for each in self._rows(width)]
        return sum(bold) <= 1 and len(bold) <= 3

    def height_in(self, width: float) -> float:
        words = sum(size * _PITCH for _, size, _ in self._rows(width))
        figure = self._figure_size * 1.05 if self.shown.figure else 0
        return max(max(words, figure) + 2 * _PADDING, _LOWEST_TO_PRESS * self.is_a_button)

    def draw(self, painter: QPainter) -> None:
        ink, rows = self._draw_ground(painter), self._rows(self.box.width())
        left, width = self._room(self.box.width())
        top = (self.box.height() - sum(size * _PITCH for _, size, _ in rows)) / 2
        for words, size, bold in rows:
            write(
                painter, QRectF(left, top, width, size * _PITCH), words, size, ink, TextStyle(bold)
            )
            top += size * _PITCH
        figure = QRectF(
            0 if self._is_a_timer else left + width, 0, self._figure_width, self.box.height()
        )
        write(painter, figure, open_zeros(self.shown.figure), self._figure_size, ink, BOLD_CENTRE)

    @property
    def _token(self) -> float:
        return 0 if self.shown.seat is None else self.theme.sizes.smallest * 0.6 + 26

    @property
    def _is_a_timer(self) -> bool:
        """Its figure comes first, and the words go on from it."""
        return self.topic is Topic.TIME and not self.shown.title

    @property
    def _figure_size(self) -> int:
        a_clock = self._is_a_timer or (self.topic is Topic.TIME and self.shown.seat is not None)
        return int(self.theme.sizes.clock if a_clock else self.theme.sizes.status_time)

    @property
    def _figure_width(self) -> float:
        """That of the widest digits, so that the words do not move as a clock runs."""
        widest = "".join("O" if each.isdigit() else each for each in self.shown.figure)
        return text_width(widest, self._figure_size, True) + 2 * _MARGIN if widest else _MARGIN

    def _room(self, width: float) -> tuple[float, float]:
        """Where the words start, and how wide they may be."""
        before = _MARGIN + self._token + 12 * bool(self._token)
        left = self._figure_width if self._is_a_timer else before
        return left, width - before - self._figure_width

    def _rows(self, width: float) -> list[tuple[str, int, bool]]:
        sizes, shown, room = self.theme.sizes, self.shown, self._room(width)[1]
        if self.topic is Topic.MESSAGE:
            title, detail = sizes.banner if shown.tone is Tone.LIT else sizes.message, sizes.message
        else:
            title, detail = sizes.label, sizes.smallest if shown.title else sizes.label
        return [
            (words, int(size), bold)
            for text, size, bold in ((shown.title, title, True), (shown.detail, detail, False))
            for words in wrapped(
                _TIME.sub(lambda time: open_zeros(time[0]), text), int(size), bold, room
            )
        ]

    def _draw_ground(self, painter: QPainter) -> QColor:
        """Returns the ink to write on it with."""
        theme, shown = self.theme, self.shown
        if shown.seat is not None:
            centre = QPointF(_MARGIN + self._token / 2, self.box.center().y())
            token = around(centre, self._token, self._token)
            ink, on_token = theme.draw_plaque(painter, self.box, token, shown.seat, shown.standing)
            write(painter, inset(token, -8), shown.key, theme.sizes.smallest, on_token, BOLD_CENTRE)
            if shown.standing is Standing.OUT:
                draw_verdict(painter, centre, self._token * 0.36, right=False)
            if shown.tone is not Tone.ALARM:
                return ink
        if shown.tone is Tone.ALARM:
            theme.draw_panel(painter, self.box, theme.alarm_paper)
            outline_round(painter, inset(self.box, 2), 10, theme.alarm, 4)
            return theme.alarm
        if shown.tone is Tone.LIT:
            theme.draw_panel(painter, self.box, theme.accent, 14)
            return theme.accent_ink
        fill_round(painter, self.box, 12, theme.message_paper)
        return theme.on_table
