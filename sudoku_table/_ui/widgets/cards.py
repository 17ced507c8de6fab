"""Custom-painted buttons, whose text wraps and is never cut off."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from sudoku_table._ui.paint.colours import faded
from sudoku_table._ui.paint.disks import draw_disk
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.lettering import BOLD_RIGHT, TextStyle, text_width, wrapped, write
from sudoku_table._ui.paint.shapes import draw_verdict, fill_round, inset, outline_round
from sudoku_table._ui.widgets.basics import set_caption, theme_of

RING = 6
"""The room round a painted button for the ring that shows the focus."""
_LINE_SPACING = 1.22


class Line(NamedTuple):
    """A line or paragraph of text, with its size in pixels."""

    text: str
    size: int
    bold: bool = False


def lines_of(width: float, *paragraphs: Line) -> list[Line]:
    return [
        each._replace(text=text)
        for each in paragraphs
        for text in wrapped(each.text, each.size, each.bold, max(width, each.size * 2))
    ]


def height_of_lines(lines: list[Line]) -> float:
    return sum(line.size for line in lines) * _LINE_SPACING


def write_lines(painter: QPainter, room: QRectF, lines: list[Line], ink: QColor) -> None:
    """Draw lines downwards from the top of `room`."""
    top = room.top()
    for text, size, bold in lines:
        box = QRectF(room.left(), top, room.width() + 2, size * _LINE_SPACING)
        write(painter, box, text, size, ink, TextStyle(bold))
        top = box.bottom()


class PaintedButton(QPushButton):
    """The base of buttons that draw themselves. Their height depends on their width."""

    def __init__(self, run: Callable[[], object]) -> None:
        super().__init__(autoDefault=True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.clicked.connect(lambda: run())

    @property
    def em(self) -> int:
        return max(10, self.font().pixelSize())

    def least_width(self) -> float:
        raise NotImplementedError

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def ring_colour(self) -> QColor:
        return theme_of(self).on_table

    def sizeHint(self) -> QSize:
        return QSize(round(self.least_width()), 2 * self.em)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.save()
            self.draw(painter, inset(QRectF(self.rect()), RING))
            painter.restore()
            if self.hasFocus():
                outline_round(painter, inset(QRectF(self.rect()), 2), 16, self.ring_colour(), 4)


class LidCardText(NamedTuple):
    """What a LidCard shows.

    With a `seat`, it shows that seat's disk. If not `face_up`, it is only an outline. Unless
    `ticked` is None, it keeps room for a tick, so that choosing it moves nothing.
    """

    title: str
    words: str = ""
    face_up: bool = True
    seat: int | None = None
    corner: str = ""
    ticked: bool | None = None


class LidCard(PaintedButton):
    """A button drawn as a card that lies on a lid or on the table.

    A `brief` one shows only its title. `tall` is its least height, in multiples of the text size.
    """

    shown = LidCardText("")
    brief, tall = False, 0.0

    def display(self, shown: LidCardText, brief: bool = False, tall: float = 0) -> None:
        self.shown, self.brief, self.tall = shown, brief, tall
        set_caption(self, shown.title)
        self.setAccessibleName(shown.title)
        self.setAccessibleDescription(". ".join(filter(None, (shown.words, shown.corner))))
        self.updateGeometry()
        self.update()

    def least_width(self) -> float:
        if self.shown.seat is not None:
            return self.em * (13 if theme_of(self).sizes.asides else 7)
        words = self.shown.title.split()
        longest = max((text_width(word, self._title_size, True) for word in words), default=0)
        return max(longest + self._indent + 2 * self._padding + 2 * RING + 4, self.em * 5)

    def heightForWidth(self, width: int) -> int:
        words = height_of_lines(self._lines(width - 2 * RING))
        return round(max(44, self.tall * self.em, words + 1.4 * self._padding) + 2 * RING)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, shown, lines = theme_of(self), self.shown, self._lines(box.width())
        paper, ink = theme.paper, theme.ink
        if not shown.face_up:
            ink = theme.on_table
            resting = 0 if theme.flat else 16
            fill_round(painter, box, 11, faded(ink, 44 if self.underMouse() else resting))
            outline_round(painter, inset(box, 1), 11, ink, 1.5)
        else:
            if theme.flat and self.isCheckable():
                paper, ink = ink, paper
            theme.draw_panel(painter, box, paper.darker(107 if self.underMouse() else 100), 11)
        room = box.adjusted(self._padding + self._indent, 0.7 * self._padding, -self._padding, 0)
        if not shown.words or self.brief or shown.seat is not None:
            room.setTop(box.center().y() - height_of_lines(lines) / 2)
        write_lines(painter, room, lines, ink)
        first = QRectF(room.left(), room.top(), room.width(), self._title_size * _LINE_SPACING)
        middle = box.left() + (self._padding + self._indent) / 2 + 2
        if shown.seat is not None:
            radius = min(self._indent * 0.42, box.height() * 0.38)
            draw_disk(
                painter, theme, QPointF(middle, box.center().y()), Face(0, shown.seat), radius
            )
        if shown.ticked:
            draw_verdict(painter, QPointF(middle, first.center().y()), self._indent * 0.36, True)
        if self._has_room_for_the_corner(room.width()):
            colour = ink if shown.seat is None else theme.seat_ink(shown.seat)
            write(painter, first, shown.corner, self.em, colour, BOLD_RIGHT)

    @property
    def _title_size(self) -> int:
        sizes = theme_of(self).sizes
        times = 1.1 if not (sizes.asides and self.shown.words) else 1.5
        return round(self.em * sizes.heading(times if self.shown.seat is None else times * 1.3))

    @property
    def _padding(self) -> float:
        sizes = theme_of(self).sizes
        return sizes.space(self.window().size()) * (0.85 if sizes.asides else 0.55)

    @property
    def _indent(self) -> float:
        if self.shown.seat is not None:
            return self.em * (5.4 if theme_of(self).sizes.asides else 1.9)
        return self._title_size * 1.05 if self.shown.ticked is not None else 0

    def _has_room_for_the_corner(self, room: float) -> bool:
        title = text_width(self.shown.title, self._title_size, True)
        return title + text_width(self.shown.corner, self.em, True) + self.em / 2 <= room

    def _lines(self, width: float) -> list[Line]:
        size = round(self.em * (1.14 if theme_of(self).sizes.asides else 1))
        room = width - self._indent - 2 * self._padding
        title = lines_of(room, Line(self.shown.title, self._title_size, True))
        return title + ([] if self.brief else lines_of(room, Line(self.shown.words, size)))
