"""What is written in a well, and what is laid over it."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.solo_actions import Pen
from sudoku_table._ui.art.highlighters import draw_behind_note, draw_on_cell
from sudoku_table._ui.art.lettering import BOLD_CENTRE, draw_digit, write
from sudoku_table._ui.art.shapes import (
    CELL,
    around,
    draw_verdict,
    fill_circle,
    inset,
    outline_circle,
    pen,
)
from sudoku_table._ui.art.symbols import draw_cue
from sudoku_table._ui.table.scene.item import CellItem, Layer
from sudoku_table._ui.theme.colours import NINE_COLOURS, WHITE, faded
from sudoku_table._ui.theme.theme import Theme

_MIDDLE = CELL.center()
_INSIDE_THE_CURSOR = inset(CELL, 5)
# Any taller, it would run into the notes above and below.
_TALLEST_NOTE = 29
# Blue, because yellow is the cursor's.
_WASH, _PICK = QColor(70, 150, 255, 50), QColor("#c4e0ff")
_DARK_WASH = QColor(30, 60, 255, 80)
_DARK_PICK = QColor("#1230c8")


def note_place(cell: QRectF, digit: int) -> QPointF:
    row, column = divmod(digit - 1, 3)
    return cell.center() + QPointF(column - 1, row - 1) * (cell.width() * 0.305)


def draw_note(painter: QPainter, theme: Theme, digit: int, picked_out: bool, ink: QColor) -> None:
    """One that is picked out is larger. On a patch of its own it would blur into a blob."""
    height = _TALLEST_NOTE if picked_out else theme.sizes.note
    draw_digit(painter, note_place(CELL, digit), digit, height, ink)


def _draw_counter(
    painter: QPainter,
    theme: Theme,
    centre: QPointF,
    digit: int,
    faces: Faces,
    radius: float,
    paper: QColor,
) -> None:
    """A flat stand-in for a disk: its colour, or its number on `paper`."""
    numbers = faces is Faces.NUMBERS
    fill_circle(painter, centre, radius, paper if numbers else NINE_COLOURS[digit - 1])
    outline_circle(painter, centre, radius, pen(theme.ink, 1.4))
    if numbers:
        draw_digit(painter, centre, digit, radius * 1.25, theme.accent_ink)
    else:
        draw_cue(painter, centre, digit, faces, radius * 1.25)


class CellNotes(NamedTuple):
    """`washed` tints the cursor's row, column and box. The note `same` is picked out."""

    notes: frozenset[int] = frozenset()
    dead: bool = False
    shaded: bool = False
    washed: bool = False
    same: int = 0
    faces: Faces = Faces.NUMBERS
    alarmed: bool = False
    highlights: tuple[tuple[int, Pen], ...] = ()


def draw_writing(painter: QPainter, theme: Theme, writing: CellNotes) -> None:
    ground = inset(CELL, 0.5)
    if writing.shaded:
        painter.fillRect(ground, theme.starter_paper)
    if writing.washed:
        painter.fillRect(ground, _DARK_WASH if theme.dark else _WASH)
    if writing.same in writing.notes:
        painter.fillRect(ground, _DARK_PICK if theme.dark else _PICK)
    for note, which in writing.highlights:
        if note:
            draw_behind_note(painter, which, theme.dark, note_place(CELL, note))
        else:
            draw_on_cell(painter, which, theme.dark)
    if writing.alarmed:
        painter.fillRect(ground, theme.alarm_paper)
    if writing.dead:
        painter.fillRect(ground, faded(theme.ink, 95))
        painter.fillRect(ground, QBrush(faded(theme.ink, 150), Qt.BrushStyle.BDiagPattern))
    for digit in writing.notes:
        if writing.faces is Faces.NUMBERS:
            picked_out = digit == writing.same
            # White wins back the contrast that the blue ground takes.
            ink = WHITE if picked_out and theme.dark else theme.note_ink
            draw_note(painter, theme, digit, picked_out, ink)
        else:
            _draw_counter(painter, theme, note_place(CELL, digit), digit, writing.faces, 13, WHITE)


class NotesItem(CellItem[CellNotes]):
    layer = Layer.NOTES
    overhang = 0.0
    flat = True

    def draw(self, painter: QPainter) -> None:
        draw_writing(painter, self.theme, self.shown)


class Marks(NamedTuple):
    """`answer` judges `digit`. `secret` is the viewer's own number."""

    answer: int = 0
    secret: int = 0
    ringed: bool = False
    clash: bool = False
    wrong: bool = False
    selected: bool = False
    doubtful: bool = False
    digit: int = 0
    faces: Faces = Faces.NUMBERS

    @property
    def any(self) -> bool:
        return any(self[:7])


def draw_ring(painter: QPainter, theme: Theme) -> None:
    radius, width = theme.sizes.ring_radius, theme.sizes.ring_width
    outline_circle(painter, _MIDDLE, radius, pen(theme.paper, width + 4))
    outline_circle(painter, _MIDDLE, radius, pen(theme.ink, width))


def draw_marks(painter: QPainter, theme: Theme, marks: Marks) -> None:
    if marks.ringed:
        draw_ring(painter, theme)
    if marks.selected:
        dashes = pen(theme.ink, 4.5)
        dashes.setDashPattern([2.2, 2.2])
        painter.setPen(dashes)
        painter.setBrush(faded(theme.ink, 18))
        painter.drawRect(inset(CELL, 2.5))
    if marks.doubtful:
        badge = _MIDDLE + QPointF(34, -33)
        fill_circle(painter, badge, 19, WHITE)
        outline_circle(painter, badge, 19, pen(theme.accent_ink, 3))
        write(painter, around(badge, 38, 44), "?", 36, theme.accent_ink, BOLD_CENTRE)
    if marks.clash:
        _draw_warning(painter, theme, QPointF(79, 76))
    if marks.answer or marks.wrong:
        draw_verdict(painter, _MIDDLE + QPointF(32, -31), 14.5, marks.answer == marks.digit)
    if marks.answer not in (0, marks.digit):
        _draw_counter(
            painter, theme, _MIDDLE + QPointF(27, 27), marks.answer, marks.faces, 20, WHITE
        )
    if marks.secret:
        _draw_secret(painter, theme, marks)


def _draw_warning(painter: QPainter, theme: Theme, centre: QPointF) -> None:
    painter.setPen(pen(theme.alarm_paper, 2))
    painter.setBrush(theme.alarm)
    painter.drawPolygon([centre + QPointF(x, y) for x, y in ((0, -24), (16, 16), (-16, 16))])
    painter.setPen(pen(theme.alarm_paper, 4.5))
    painter.drawLine(centre + QPointF(0, -8), centre + QPointF(0, 3))
    painter.drawPoint(centre + QPointF(0, 10))


def _draw_secret(painter: QPainter, theme: Theme, marks: Marks) -> None:
    """A secret number either agrees with the board, or can still be played."""
    secret, faces = marks.secret, marks.faces
    if secret == marks.digit:
        draw_verdict(painter, _MIDDLE + QPointF(29, -29), 17, True)
    elif marks.digit:
        _draw_counter(painter, theme, _MIDDLE + QPointF(27, 27), secret, faces, 19, _PICK)
    else:
        # A colour is drawn well below a disk's size, or it would pass for one that is played.
        radius = 25 if faces is not Faces.NUMBERS else theme.sizes.secret_radius
        painter.fillRect(_INSIDE_THE_CURSOR, theme.paper)
        _draw_counter(painter, theme, _MIDDLE, secret, faces, radius, _PICK)


class MarksItem(CellItem[Marks]):
    layer = Layer.MARKS
    overhang = 4.0

    def draw(self, painter: QPainter) -> None:
        draw_marks(painter, self.theme, self.shown)
