"""What is written in a well, under any number: its ground, its highlights and its notes."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.solo_actions import Pen
from sudoku_table._ui.paint.colours import WHITE, faded
from sudoku_table._ui.paint.pens import draw_behind_note, draw_on_cell
from sudoku_table._ui.paint.pictures import draw_value
from sudoku_table._ui.paint.shapes import CELL, around, fill_box, inset
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.table.scene.item import CellItem, Layer
from sudoku_table._ui.table.scene.markings import draw_counter

MOST_SHARING, SHARED_HEIGHT = 4, 35.0
# Kept off the edge of its cell, a change does not repaint the eight cells round it.
_UNDER_THE_LINES = 1.0
# Any taller, it would run into the notes above and below.
_TALLEST_IN_NINE = 29
_UNDERLINE = around(QPointF(CELL.center().x(), 87), 54, 5)
# Blue, because yellow is the cursor's.
_WASH, _DARK_WASH = QColor(70, 150, 255, 50), QColor(30, 60, 255, 80)


def slot(number: int, across: int) -> QPointF:
    """The middle of one of a cell's four or nine places."""
    row, column = (n - (across - 1) / 2 for n in divmod(number, across))
    return CELL.center() + QPointF(column, row) * (42 if across == 2 else 28.7)


class CellNotes(NamedTuple):
    """`washed` tints the cursor's row, column and box. The note `same` is picked out, and so is
    the number of a `twin`. A few notes `may_share` the cell, in order, and are then larger.
    """

    notes: frozenset[int] = frozenset()
    dead: bool = False
    shaded: bool = False
    washed: bool = False
    same: int = 0
    faces: Faces = Faces.NUMBERS
    twin: bool = False
    highlights: tuple[tuple[int, Pen], ...] = ()
    may_share: bool = False

    @property
    def shares(self) -> bool:
        return self.may_share and 0 < len(self.notes) <= MOST_SHARING

    def place_of(self, digit: int) -> QPointF:
        if self.shares and digit in self.notes:
            return slot(sorted(self.notes).index(digit), 2)
        return slot(digit - 1, 3)

    def digit_at(self, point: QPointF, digits: Collection[int]) -> int:
        """The note that is shown there, or else the one whose own place it is."""
        shown = (d for d in self.notes if around(self.place_of(d), 40, 42).contains(point))
        nearest = min(digits, key=lambda d: (slot(d - 1, 3) - point).manhattanLength())
        return next(shown, nearest) if self.shares else nearest


def draw_writing(painter: QPainter, theme: Theme, writing: CellNotes) -> None:
    ground = inset(CELL, _UNDER_THE_LINES)
    if writing.twin or writing.same in writing.notes:
        fill_box(painter, ground, theme.pick)
    else:
        if writing.shaded:
            fill_box(painter, ground, theme.starter_paper)
        if writing.washed:
            fill_box(painter, ground, _DARK_WASH if theme.dark else _WASH)
    if writing.twin and theme.flat:
        fill_box(painter, _UNDERLINE, theme.ink)
    for note, which in writing.highlights:
        if note:
            height = SHARED_HEIGHT if writing.shares else theme.sizes.note
            draw_behind_note(painter, which, theme.dark, writing.place_of(note), height)
        else:
            draw_on_cell(painter, which, theme.dark)
    if writing.dead:
        painter.fillRect(ground, faded(theme.ink, 95))
        painter.fillRect(ground, QBrush(faded(theme.ink, 150), Qt.BrushStyle.BDiagPattern))
    for digit in writing.notes:
        place, picked_out = writing.place_of(digit), digit == writing.same
        if writing.faces.are_colours:
            draw_counter(painter, theme, place, digit, writing.faces, 13, WHITE)
            continue
        # One that is picked out is larger. On a patch of its own it would blur into a blob.
        small = _TALLEST_IN_NINE if picked_out else theme.sizes.note
        height = SHARED_HEIGHT + 4 * picked_out if writing.shares else small
        # White wins back the contrast that the blue ground takes.
        ink = WHITE if picked_out and theme.dark else theme.note_ink
        draw_value(painter, place, digit, writing.faces, height, ink)


class NotesItem(CellItem[CellNotes]):
    layer = Layer.NOTES
    overhang = -_UNDER_THE_LINES
    flat = True

    def draw(self, painter: QPainter) -> None:
        draw_writing(painter, self.theme, self.shown)
