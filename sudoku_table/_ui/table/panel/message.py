"""The message, and the magnifier that replaces it while there is nothing to say."""

import re
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from sudoku_table._text import sentence, sentences, tr
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.lettering import BOLD, LEFT, TextStyle, text_width, wrapped, write
from sudoku_table._ui.paint.shapes import CELL, edges, fill_box, fill_round, inset, outline_round
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.table.layout import GAP, LINE, TextSizes
from sudoku_table._ui.table.model.messages import Message, Tone
from sudoku_table._ui.table.model.words import time_in_words
from sudoku_table._ui.table.panel.buttons import PanelPart
from sudoku_table._ui.table.scene.markings import Marks, draw_marks
from sudoku_table._ui.table.scene.notes import CellNotes, draw_writing

MARGIN = 16.0
_DIGIT = re.compile(r"\d")
_BEFORE_A_FIGURE = re.compile(r"(?<=[a-z]) (?=\d\b)")


def lines_of(message: Message, width: float, lettering: TextSizes) -> list[tuple[str, bool]]:
    """A message's wrapped lines, each with whether it is bold. The text is never shrunk."""
    parts = ((message.title, True), (_BEFORE_A_FIGURE.sub("\u00a0", message.text), False))
    size, room = int(lettering.message), width - 2 * MARGIN
    return [(line, bold) for text, bold in parts for line in wrapped(text, size, bold, room)]


class MessageLabel(PanelPart, QLabel):
    """The message text. It fills the whole panel, and the answer buttons lie on top of it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.message = Message()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def display(self, message: Message) -> None:
        if (message := message._replace(answers=())) != self.message:
            self.message = message
            self.setText(message.whole)
            self.setAccessibleName(message.in_sentences)
            self.update()

    def draw(self, painter: QPainter) -> None:
        theme, size, box = self.theme, self.lettering.message, self.box
        refusal = self.message.tone is Tone.REFUSAL
        fill_round(painter, box, 12, theme.alarm_paper if refusal else theme.message_paper)
        ink = theme.alarm if refusal else theme.on_table
        if refusal or theme.flat:
            outline_round(painter, inset(box, 1.5), 12, ink, 3)
        line = QRectF(MARGIN, GAP, box.width(), size * LINE)
        lines = (
            []
            if self.message.shows_magnifier
            else lines_of(self.message, box.width(), self.lettering)
        )
        for words, bold in lines:
            write(painter, line, words, size, ink, TextStyle(bold))
            line.translate(0, line.height())


class Enlarged(NamedTuple):
    """The contents of the cell in the magnifier."""

    face: Face = Face()
    writing: CellNotes = CellNotes()
    marks: Marks = Marks()


class Legend(NamedTuple):
    """The text beside the enlarged cell, and the `advice` under it."""

    place: tuple[str, ...] = ()
    title: str = ""
    time: str = ""
    advice: str = ""


class Lens(PanelPart, QWidget):
    """The enlarged cell. It is opaque, so that a key press repaints no more of the panel."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.shown = Enlarged()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def display(self, shown: Enlarged) -> None:
        if shown != self.shown:
            self.shown = shown
            self.update()

    def draw(self, painter: QPainter) -> None:
        theme, shown, box = self.theme, self.shown, self.box
        fill_box(painter, inset(box, 2), theme.paper)
        for edge in edges(box, 6):
            fill_box(painter, edge, theme.ink)
        # At 4K, antialiasing a shape this large takes a quarter of a frame and does not show.
        smooth = self.width() * self.devicePixelRatioF() < 900
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
        painter.scale(box.width() / CELL.width(), box.width() / CELL.width())
        draw_writing(painter, theme, shown.writing)
        if shown.face.digit and not (shown.marks.wrong or shown.marks.clash):
            theme.draw_number(painter, shown.face)
        draw_marks(painter, theme, shown.marks)


class Magnifier(PanelPart, QPushButton):
    """Shows the cursor's cell enlarged, with a legend. Pressing it zooms the board."""

    def __init__(self, parent: QWidget, zoom: Callable[[], None]) -> None:
        super().__init__(parent)
        self.shown, self.lens = Legend(), Lens(self)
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

    def dress(self, theme: Theme, lettering: TextSizes) -> None:
        super().dress(theme, lettering)
        self.lens.dress(theme, lettering)

    def display(self, cell: Enlarged, legend: Legend) -> None:
        if legend != self.shown:
            self.shown = legend
            self.update()
        pixels = QTransform.fromScale(self._scale, self._scale)
        self.lens.lie_on(self._lens_area(), lambda area: pixels.mapRect(area).toRect())
        self.lens.display(cell)

    def draw(self, painter: QPainter) -> None:
        ink, shown, size = self.theme.on_table, self.shown, self.lettering.message
        room, lens, pitch = inset(self.box, MARGIN), self._lens_area(), size * LINE
        foot = QRectF(room.left(), room.bottom() - pitch + 6, room.width(), pitch)
        for words in reversed(self._advice()):
            write(painter, foot, words, size, ink)
            foot.translate(0, -pitch)
        line = QRectF(lens.right() + MARGIN, room.top(), room.right() - lens.right() - 8, pitch)
        for words in shown.place:
            write(painter, line, words, size, ink, BOLD)
            line.translate(0, pitch)
        bottom = room.bottom() - len(self._advice()) * pitch
        free = int((bottom - line.top()) / pitch) - bool(shown.time)
        title = wrapped(shown.title, int(size), False, line.width()) if shown.place else ()
        facts = [*title[: free - 1], " ".join(title[free - 1 :])] if free > 0 else []
        line.moveBottom(bottom)
        for words in filter(None, reversed([*facts, shown.time])):
            write(painter, line, words, size, ink, LEFT)
            line.translate(0, -pitch)

    def _advice(self) -> tuple[str, ...]:
        width = self.box.width() - 2 * MARGIN
        return wrapped(self.shown.advice, int(self.lettering.message), False, width)

    def _lens_area(self) -> QRectF:
        size, beside = self.lettering.message, bool(self.shown.place)
        room = inset(self.box, MARGIN if beside else 8)
        height = room.height() - len(self._advice()) * size * LINE
        # Measured with one digit, so that the lens keeps its size as the cursor moves.
        widths = (text_width(_DIGIT.sub("8", each), int(size), True) for each in self.shown.place)
        legend = max(size * 4.6, *(width + 10 for width in widths)) if beside else 0
        side = min(height, room.width() - legend)
        return QRectF(room.left(), room.top(), side, side)
