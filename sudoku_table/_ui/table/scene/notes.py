"""What is drawn in a cell beneath any number: its background, highlights and notes."""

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
# Stay inside the cell's edge, so that a change does not repaint the eight cells round it.
_EDGE_INSET = 1.0
# A taller note would run into those above and below.
_MAX_NOTE_HEIGHT = 29
_UNDERLINE = around(QPointF(CELL.center().x(), 87), 54, 5)
# Blue, because yellow is the cursor's.
_WASH, _DARK_WASH = QColor(70, 150, 255, 50), QColor(30, 60, 255, 80)


def slot(number: int, across: int) -> QPointF:
    """The centre of one of a cell's four or nine note positions."""
    row, column = (n - (across - 1) / 2 for n in divmod(number, across))
    return CELL.center() + QPointF(column, row) * (42 if across == 2 else 28.7)


class CellNotes(NamedTuple):
    """The background, highlights and notes of one cell.

    `washed` tints a cell in the cursor's row, column or box. `same` is the note to pick out, and
    `twin` picks out the cell's number. With `may_share`, a few notes fill the cell in order and are
    drawn larger.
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
        """The note shown at `point`, or else the digit whose usual position is nearest."""
        shown = (d for d in self.notes if around(self.place_of(d), 40, 42).contains(point))
        nearest = min(digits, key=lambda d: (slot(d - 1, 3) - point).manhattanLength())
        return next(shown, nearest) if self.shares else nearest


def draw_writing(painter: QPainter, theme: Theme, writing: CellNotes) -> None:
    ground = inset(CELL, _EDGE_INSET)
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
        # Pick a note out by size. On a patch of its own it would blur into a blob.
        small = _MAX_NOTE_HEIGHT if picked_out else theme.sizes.note
        height = SHARED_HEIGHT + 4 * picked_out if writing.shares else small
        # White makes up for the contrast lost to the blue background.
        ink = WHITE if picked_out and theme.dark else theme.note_ink
        draw_value(painter, place, digit, writing.faces, height, ink)


class NotesItem(CellItem[CellNotes]):
    layer = Layer.NOTES
    overhang = -_EDGE_INSET
    flat = True

    def draw(self, painter: QPainter) -> None:
        draw_writing(painter, self.theme, self.shown)
