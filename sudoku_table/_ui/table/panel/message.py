"""The message, and the magnifier that has its place while there is nothing to say."""

import re
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from sudoku_table._text import sentence, sentences, tr
from sudoku_table._ui.art.lettering import BOLD, LEFT, TextStyle, wrapped, write
from sudoku_table._ui.art.shapes import CELL, fill_round, inset, outline_round
from sudoku_table._ui.table.layout import GAP, LINE, Lettering
from sudoku_table._ui.table.model.messages import Message, Tone
from sudoku_table._ui.table.model.words import time_in_words
from sudoku_table._ui.table.panel.buttons import PanelPart
from sudoku_table._ui.table.scene.markings import CellNotes, Marks, draw_marks, draw_writing
from sudoku_table._ui.theme.faces import Face

MARGIN = 16.0
_BEFORE_A_FIGURE = re.compile(r"(?<=[a-z]) (?=\d\b)")


def lines_of(message: Message, width: float, lettering: Lettering) -> list[tuple[str, bool]]:
    """Each line, and whether it is bold. The size never gives way."""
    parts = ((message.title, True), (_BEFORE_A_FIGURE.sub("\u00a0", message.text), False))
    size, room = int(lettering.message), width - 2 * MARGIN
    return [(line, bold) for text, bold in parts for line in wrapped(text, size, bold, room)]


class MessageLabel(PanelPart, QLabel):
    """It is the whole panel's ground. The answers lie on it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.message = Message()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def display(self, message: Message) -> None:
        if (message := message._replace(answers=())) != self.message:
            self.message = message
            self.setText(message.whole)
            self.setAccessibleName(
                sentences(message.title and sentence(message.title), message.text)
            )
            self.update()

    def draw(self, painter: QPainter) -> None:
        theme, size, box = self.theme, self.lettering.message, self.box
        refusal = self.message.tone is Tone.REFUSAL
        fill_round(painter, box, 12, theme.alarm_paper if refusal else theme.message_paper)
        ink = theme.alarm if refusal else theme.on_table
        if refusal or theme.flat:
            outline_round(painter, inset(box, 1.5), 12, ink, 3)
        line = QRectF(MARGIN, GAP, box.width(), size * LINE)
        lines = [] if self.message.at_rest else lines_of(self.message, box.width(), self.lettering)
        for words, bold in lines:
            write(painter, line, words, size, ink, TextStyle(bold))
            line.translate(0, line.height())


class Enlarged(NamedTuple):
    """The chosen cell, with what is written beside it and under it."""

    face: Face = Face()
    writing: CellNotes = CellNotes()
    marks: Marks = Marks()
    place: tuple[str, ...] = ()
    title: str = ""
    time: str = ""
    advice: str = ""


class Magnifier(PanelPart, QPushButton):
    """Pressing it zooms."""

    def __init__(self, parent: QWidget, zoom: Callable[[], None]) -> None:
        super().__init__(parent)
        self.shown = Enlarged()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Zoom"))
        self.clicked.connect(zoom)
        self.hide()

    @property
    def status(self) -> str:
        title, time = self.shown.title, self.shown.time
        spent = tr("{time} so far.", time=time_in_words(time)) if time else ""
        return sentences(title and sentence(title), spent)

    def display(self, shown: Enlarged) -> None:
        if shown != self.shown:
            self.shown = shown
            self.update()

    def draw(self, painter: QPainter) -> None:
        theme, shown, size = self.theme, self.shown, self.lettering.message
        room, pitch = inset(self.box, MARGIN * bool(shown.place)), size * LINE
        for words in reversed(wrapped(shown.advice, int(size), False, room.width())):
            foot = QRectF(room.left(), room.bottom() - pitch + 6, room.width(), pitch)
            write(painter, foot, words, size, theme.on_table)
            room.setBottom(foot.top() - 4)
        side = min(room.height(), room.width() - size * 4.6 * bool(shown.place))
        lens = QRectF(room.left(), room.top(), side, side)
        line = QRectF(lens.right() + MARGIN, room.top(), room.width() - side - MARGIN / 2, pitch)
        for words in shown.place:
            write(painter, line, words, size, theme.on_table, BOLD)
            line.translate(0, pitch)
        free = int((room.bottom() - line.top()) / pitch) - bool(shown.time)
        title = wrapped(shown.title, int(size), False, line.width()) if shown.place else ()
        facts = [*title[: free - 1], " ".join(title[free - 1 :])] if free > 0 else []
        line.moveBottom(room.bottom())
        for words in filter(None, reversed([*facts, shown.time])):
            write(painter, line, words, size, theme.on_table, LEFT)
            line.translate(0, -pitch)
        fill_round(painter, lens, 8, theme.paper)
        painter.save()
        painter.translate(lens.topLeft())
        painter.scale(side / CELL.width(), side / CELL.width())
        draw_writing(painter, theme, shown.writing)
        if shown.face.digit:
            theme.draw_number(painter, shown.face)
        draw_marks(painter, theme, shown.marks)
        painter.restore()
        outline_round(painter, inset(lens, 1.5), 4, theme.ink, 3)
