"""The board: its wells, and the disks, notes and marks on it."""

from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from sudoku_table._rules.hints import Drawing
from sudoku_table._rules.view import Kind, Secret, Square, View
from sudoku_table._sudoku.grid import BLANK_GRID, CELLS
from sudoku_table._ui.art.disks import Face
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.art.shapes import (
    cell_in,
    inset,
)
from sudoku_table._ui.table.items.board_parts import BoardBase, Cursor, GridLines, rim
from sudoku_table._ui.table.items.disk import Disk
from sudoku_table._ui.table.items.item import Item, Layer
from sudoku_table._ui.table.items.markings import CellNotes, Marks, MarksItem, NotesItem
from sudoku_table._ui.table.items.motion import Motion
from sudoku_table._ui.table.items.scene import AnyItem, TableScene

ZOOMS = (9, 7, 5, 3)
"""How many cells fit across the board's place on the table."""


def face_of(square: Square, view: View) -> Face:
    return Face(square.digit, square.seat, square.kind is Kind.LOCKED, view.faces, not view.seats)


class Aids(NamedTuple):
    """What the board picks out for the player, beyond what the View says."""

    same: int = 0
    washed: frozenset[int] = frozenset()
    selected: frozenset[int] = frozenset()
    clashes: bool = False
    cursor: int | None = None


class _CellLook(NamedTuple):
    """All that decides how a cell looks, so that one which has not changed is left alone."""

    square: Square
    same: int
    secret: int
    lost: bool
    judged: bool
    ringed: bool
    in_the_air: bool
    washed: bool
    selected: bool
    clash: bool


class Board:
    """Zoomed in, it is larger than its `place` on the table, and slides to follow the cursor.

    `fresh` cells are those that computers have filled since a person last had a turn.
    """

    def __init__(self, scene: TableScene, motion: Motion) -> None:
        self._motion = motion
        self._window = QGraphicsRectItem()
        self._window.setPen(Qt.PenStyle.NoPen)
        self._window.setZValue(Layer.BOARD)
        scene.addItem(self._window)
        self.plastic = self.put(BoardBase(None))
        self._ruling = self.put(GridLines(None))
        self._ruling.setVisible(LOOK.large)
        self.cursor = self.put(Cursor(False))
        self.disks = [self.put(Disk(Face())) for _ in CELLS]
        self.writing = [self.put(NotesItem(CellNotes())) for _ in CELLS]
        self.markings = [self.put(MarksItem(Marks())) for _ in CELLS]
        self._looks: list[_CellLook | None] = [None] * len(CELLS)
        self.in_the_air: set[int] = set()
        self.not_yet_judged: set[int] = set()
        self.overlay: Secret | None = None
        self.ringed: tuple[int, ...] = ()
        self.fresh: set[int] = set()
        self.drawing: Drawing | None = None

    @property
    def place(self) -> QRectF:
        return self._window.rect()

    @property
    def grid(self) -> QRectF:
        return inset(self.plastic.area, rim())

    def put(self, item: AnyItem) -> AnyItem:
        item.setParentItem(self._window)
        return item

    def arrange(self, place: QRectF, across: int, cursor: int) -> None:
        self._window.setRect(place)
        self._window.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape, across < 9)
        step = (place.width() - 2 * rim()) / across
        row, column = (min(9 - across, max(0, n - across // 2)) for n in divmod(cursor, 9))
        side = 9 * step + 2 * rim()
        area = QRectF(place.left() - column * step, place.top() - row * step, side, side)
        if area != self.plastic.area:
            self.plastic.place(area)
            self._ruling.place(area)
            for cell in CELLS:
                parts: tuple[Item[Any], ...] = (
                    self.disks[cell],
                    self.writing[cell],
                    self.markings[cell],
                )
                for part in parts:
                    part.place(self.well(cell))
        self.cursor.place(self.well(cursor))

    def well(self, cell: int) -> QRectF:
        return cell_in(self.grid, cell)

    def centre(self, cell: int) -> QPointF:
        return self.well(cell).center()

    def cell_at(self, point: QPointF) -> int | None:
        """The rim counts as the nearest well, which forgives a drop at the very edge."""
        if not self.place.contains(point):
            return None
        first = self.well(0)
        offset = (point - first.topLeft()) / first.width()
        return min(8, max(0, int(offset.y()))) * 9 + min(8, max(0, int(offset.x())))

    def show(self, view: View, aids: Aids) -> None:
        overlay = view.secret or self.overlay or Secret(BLANK_GRID, "")
        ringed = {*self.ringed, *(c for c in self.fresh - self.in_the_air if view.squares[c].digit)}
        # A grid that stays on view must not veil the disks.
        stays = view.secret is not None and view.open_to is not None
        for cell, square in enumerate(view.squares):
            judged, lost = cell not in self.not_yet_judged, cell in overlay.lost
            same = aids.same if aids.same == square.digit or aids.same in square.notes else 0
            look = _CellLook(
                square,
                0 if square.digit and cell == aids.cursor else same,
                overlay.digits[cell] if judged and not (stays and lost and square.digit) else 0,
                lost,
                judged,
                cell in ringed,
                cell in self.in_the_air,
                cell in aids.washed,
                cell in aids.selected,
                square.clash and aids.clashes,
            )
            if look != self._looks[cell]:
                self._looks[cell] = look
                self._show_cell(cell, look, view)

    def _show_cell(self, cell: int, look: _CellLook, view: View) -> None:
        square, twin = look.square, bool(look.square.digit and look.same)
        marked = look.clash or square.wrong or bool(look.judged and square.answer)
        face = face_of(square, view)
        # A ring would crowd a large-print number, so there its cell is inverted instead.
        self.disks[cell].display(
            face._replace(inverse=twin, makes_room=marked) if LOOK.large else face
        )
        self.disks[cell].setVisible(bool(square.digit) and not look.in_the_air)
        shaded = LOOK.large and square.kind is Kind.STARTER
        same = 0 if twin else look.same
        writing = CellNotes(
            square.notes, square.dead, shaded, look.washed, same, view.faces, square.wrong
        )
        self.writing[cell].display(writing)
        self.writing[cell].setVisible(writing != CellNotes(faces=view.faces))
        marks = Marks(
            answer=square.answer if look.judged else 0,
            secret=look.secret,
            ringed=look.ringed or (twin and not LOOK.large),
            clash=look.clash,
            wrong=square.wrong,
            selected=look.selected,
            digit=square.digit,
            lost=look.lost,
            faces=view.faces,
        )
        self.markings[cell].display(marks)
        self.markings[cell].setVisible(marks.any)

    def settle(self, cell: int, length: int = 110) -> None:
        """A disk has arrived over its well: let it sink in."""
        self.in_the_air.discard(cell)
        self._looks[cell] = None
        disk = self.disks[cell]
        disk.setVisible(bool(disk.shown.digit))

        def sink(share: float) -> None:
            disk.set_moving(share < 1)
            disk.setScale(1.1 - 0.1 * share)

        self._motion.tween(length, sink, key=disk)
