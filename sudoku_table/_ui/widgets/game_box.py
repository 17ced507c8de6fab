"""A box on the home screen, with a picture on its lid."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from sudoku_table._ui.paint.lettering import text_width
from sudoku_table._ui.paint.lids import lid_of
from sudoku_table._ui.widgets.basics import set_caption, theme_of
from sudoku_table._ui.widgets.cards import (
    RING,
    Line,
    PaintedButton,
    height_of_lines,
    lines_of,
    write_lines,
)

_PICTURE = QRectF(0, 0, 280, 200)
_SMALLEST_PICTURE = 64


class GameBox(PaintedButton):
    """A button drawn as a game's box.

    Only a `large` one shows its `words`. The picture gets the room that the text leaves.
    """

    def __init__(
        self, lid: str, title: str, words: str, pick_up: Callable[[], object], large: bool = False
    ) -> None:
        super().__init__(pick_up)
        self._lid, self._title, self._large = lid, title, large
        set_caption(self, title)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
        self.describe(words)

    def describe(self, words: str) -> None:
        self._words = words
        self.setAccessibleDescription(words)
        self.update()

    def least_width(self) -> float:
        return self._longest_word() + 2 * (self._padding + RING) + 4

    def sizeHint(self) -> QSize:
        """The preferred size. Every small box has room for two lines, so that rows stay level."""
        lines = [self._heading()] * (1 if self._large else 2)
        return QSize(
            round(self.least_width()), round(height_of_lines(lines) + self._padding + 2 * RING)
        )

    def ring_colour(self) -> QColor:
        theme = theme_of(self)
        return theme.ink if theme.flat else theme.accent

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, (colour, draw_picture) = theme_of(self), lid_of(self._lid)
        ink = theme.on_table
        theme.draw_box(painter, box, colour, self.underMouse() and not self.isDown())
        if theme.flat and self.hasFocus():
            theme.draw_panel(painter, box, theme.accent)
            ink = theme.accent_ink
        room = box.adjusted(self._padding, self._padding / 2, -self._padding, -self._padding / 2)
        heading = self._heading()
        needs = (
            text_width(heading.text, heading.size, True) if self._large else self._longest_word()
        )
        wide = min(
            room.width() * 0.46,
            room.width() - needs - self._padding,
            (room.height() - self._padding) * _PICTURE.width() / _PICTURE.height(),
        )
        pictured = not theme.flat and (self._large or theme.sizes.growth < 0.5)
        if pictured and wide >= _SMALLEST_PICTURE:
            beside = room.adjusted(wide + self._padding * 0.7, 0, 0, 0)
            if height_of_lines(lines_of(beside.width(), heading)) <= room.height():
                painter.save()
                painter.translate(room.left() + wide / 2, room.center().y())
                painter.scale(wide / _PICTURE.width(), wide / _PICTURE.width())
                draw_picture(painter, theme)
                painter.restore()
                room = beside
        lines = lines_of(room.width(), heading)
        for words in self._words.splitlines() if self._large else ():
            more = lines + lines_of(room.width(), Line(words, self.em))
            lines = more if height_of_lines(more) <= room.height() else lines
        room.setTop(room.center().y() - height_of_lines(lines) / 2)
        write_lines(painter, room, lines, ink)

    @property
    def _padding(self) -> float:
        return max(14, self.em * 0.3, theme_of(self).sizes.space(self.window().size()) * 0.7)

    def _heading(self) -> Line:
        sizes = theme_of(self).sizes
        times = (1.8 if sizes.asides else 1.4) if self._large else 1.2
        return Line(self._title, round(self.em * sizes.heading(times)), True)

    def _longest_word(self) -> float:
        size = self._heading().size
        return max(text_width(word, size, True) for word in self._title.split())
