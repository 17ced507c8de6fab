"""What the table says: the strip that tells what to do next, and the big announcements."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sudoku_table._ui.art.lettering import BOLD, BOLD_CENTRE, write_wrapped
from sudoku_table._ui.art.shapes import around, fill_round, inset, outline_round
from sudoku_table._ui.table.items.item import Item, Layer, Topic


class Message(NamedTuple):
    text: str = ""
    refusal: bool = False


class MessageStrip(Item[Message]):
    topic = Topic.MESSAGE

    def spoken(self) -> str:
        return self.shown.text

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        text, refusal = self.shown
        words = self.box.adjusted(16, 4, -14, -4)
        size = theme.sizes.long_message if self.box.height() > 140 else theme.sizes.message
        if refusal:
            theme.draw_panel(painter, self.box, theme.alarm_paper)
            outline_round(painter, inset(self.box, 2), 10, theme.alarm, 4)
            write_wrapped(painter, words, text, size, theme.alarm, BOLD)
        else:
            fill_round(painter, self.box, 12, theme.message_paper)
            write_wrapped(painter, words, text, size, theme.on_table)


class Banner(Item[str]):
    layer = Layer.ON_COVER
    topic = Topic.MESSAGE

    def announce(self, text: str) -> None:
        self.display(text)
        self.setVisible(bool(text))

    def hang_over(self, board: QRectF) -> None:
        sizes = self.theme.sizes
        height = 170 + 140 * sizes.plain + 240 * sizes.growth
        self.place(around(board.center(), board.width() * 0.94, height))

    def spoken(self) -> str:
        return self.shown

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        theme.draw_panel(painter, self.box, theme.accent, 14)
        outline_round(painter, inset(self.box, 6), 9, theme.accent_ink, 2)
        words = self.box.adjusted(20, 8, -20, -8)
        size = min(theme.sizes.banner, self.box.height() * 0.58)
        write_wrapped(painter, words, self.shown, size, theme.accent_ink, BOLD_CENTRE)
