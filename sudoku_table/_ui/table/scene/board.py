"""The board: its wells, and the disks, notes and marks on it."""

from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.view import Kind, Secret, Square, View
from sudoku_table._sudoku.grid import Geometry
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.pens import draw_pencil
from sudoku_table._ui.paint.shapes import (
    CELL,
    cell_in,
    fill_round,
    inset,
    outline_round,
)
from sudoku_table._ui.table.model.focus import Aids, Focus
from sudoku_table._ui.table.scene.disk import Disk
from sudoku_table._ui.table.scene.hint_overlay import Hinted, HintOverlay
from sudoku_table._ui.table.scene.item import CellItem, Item, Layer, Press, TableScene
from sudoku_table._ui.table.scene.markings import Marks, MarksItem
from sudoku_table._ui.table.scene.motion import Motion
from sudoku_table._ui.table.scene.notes import CellNotes, NotesItem

AnyItem = TypeVar("AnyItem", bound=Item[Any])
_BAR_WIDTH = 11.0


class BoardBase(Item[Geometry]):
    """The empty board. It receives the mouse presses for all the cells."""

    layer = Layer.BOARD
    flat = True

    def draw(self, painter: QPainter) -> None:
        self.theme.draw_board(painter, self.box, self.shown)


class GridLines(Item[Geometry]):
    layer = Layer.DISKS
    cache = QGraphicsItem.CacheMode.NoCache

    def draw(self, painter: QPainter) -> None:
        self.theme.draw_over_cells(painter, self.box, self.shown)


class ScrollIndicator(Item[tuple[float, float]]):
    """A scroll indicator beside a zoomed board.

    `shown` is the start and the length of the visible part, as fractions of the board.
    """

    overhang = 0.0

    def draw(self, painter: QPainter) -> None:
        start, share = self.shown
        length, width = max(self.box.size().toTuple()), min(self.box.size().toTuple())
        if self.box.height() > self.box.width():
            painter.setTransform(QTransform(0, 1, 1, 0, 0, 0), combine=True)
        ink = self.theme.on_table
        painter.fillRect(QRectF(6, width / 2 - 1.5, length - 12, 3), ink)
        fill_round(painter, QRectF(start * length, 0, share * length, width), width / 2, ink)


class Cursor(CellItem[bool]):
    """The frame round the chosen cell. `shown` is True to add a pencil, when writing notes."""

    layer = Layer.CURSOR
    overhang = 10.0

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        frame = inset(CELL, theme.sizes.cursor_inset)
        # The black edge does not show on a dark theme, so the bright band is wider there.
        outline_round(painter, frame, 8, theme.accent_ink, 13)
        outline_round(painter, frame, 8, theme.pointer, 10 if theme.dark else 6)
        if self.shown:
            # Along the frame, so that it hides no note.
            draw_pencil(painter, frame.topLeft() + QPointF(18, 0), 0, 62, 13)


class _CellLook(NamedTuple):
    """Everything that decides how a cell looks, so that unchanged cells can be skipped."""

    square: Square
    same: int
    secret: int
    judged: bool
    ringed: bool
    in_the_air: bool
    washed: bool
    selected: bool
    clash: bool
    may_share: bool


class Board(QObject):
    """The board's items, with a disk, notes and marks for each cell.

    When zoomed in, it is larger than its `place` on the table, and slides to follow the cursor.
    """

    pressed = Signal(Press)

    def __init__(self, scene: TableScene, motion: Motion, geometry: Geometry, alone: bool) -> None:
        super().__init__(scene)
        self.side, cells = geometry.side, geometry.cells
        self._motion, self._theme, self._alone = motion, scene.theme, alone
        self._window = QGraphicsRectItem()
        self._window.setPen(Qt.PenStyle.NoPen)
        self._window.setZValue(Layer.BOARD)
        scene.addItem(self._window)
        self.base = self.put(BoardBase(scene, geometry, self.pressed.emit))
        self._lines = self.put(GridLines(scene, geometry))
        self.cursor = self.put(Cursor(scene, False))
        self.disks = [self.put(Disk(scene, Face())) for _ in cells]
        self.writing = [self.put(NotesItem(scene, CellNotes())) for _ in cells]
        self.markings = [self.put(MarksItem(scene, Marks())) for _ in cells]
        self.bars = [ScrollIndicator(scene, (0, 1)) for _ in range(2)]
        self.hint = self.put(HintOverlay(scene, geometry))
        self._looks: list[_CellLook | None] = [None] * len(cells)
        self.in_the_air: set[int] = set()
        self.aids = Aids()

    def face_of(self, square: Square, faces: Faces) -> Face:
        return Face(square.digit, square.seat, square.kind is Kind.LOCKED, faces, self._alone)

    @property
    def place(self) -> QRectF:
        return self._window.rect()

    @property
    def grid(self) -> QRectF:
        return inset(self.base.area, self._theme.sizes.rim)

    def put(self, item: AnyItem) -> AnyItem:
        item.setParentItem(self._window)
        return item

    def arrange(self, place: QRectF, focus: Focus) -> None:
        across, (column, row), rim = focus.across, focus.corner, self._theme.sizes.rim
        zoomed = across < self.side
        self._window.setRect(place)
        self._window.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape, zoomed)
        step = (place.width() - 2 * rim) / across
        under = QRectF(place.left(), place.bottom() + 2, place.width(), _BAR_WIDTH)
        beside = QRectF(place.right() + 2, place.top(), _BAR_WIDTH, place.height())
        for bar, strip, first in zip(self.bars, (under, beside), (column, row), strict=True):
            bar.place(strip)
            bar.display((first / self.side, across / self.side))
            bar.setVisible(zoomed)
        width = self.side * step + 2 * rim
        area = QRectF(place.left() - column * step, place.top() - row * step, width, width)
        if area != self.base.area:
            self.base.place(area)
            self._lines.place(area)
            self.hint.place(self.grid)
            for cell in range(self.side**2):
                for layer in (self.disks, self.writing, self.markings):
                    layer[cell].place(self.well(cell))
        self.cursor.place(self.well(focus.cursor))

    def well(self, cell: int) -> QRectF:
        return cell_in(self.grid, cell, self.side)

    def centre(self, cell: int) -> QPointF:
        return self.well(cell).center()

    def cell_at(self, point: QPointF) -> int | None:
        """The cell at `point`, or None off the board. The rim counts as the nearest cell."""
        if not self.place.contains(point):
            return None
        first = self.well(0)
        offset = (point - first.topLeft()) / first.width()
        row, column = (min(self.side - 1, max(0, int(n))) for n in (offset.y(), offset.x()))
        return row * self.side + column

    def show(self, view: View, aids: Aids) -> None:
        self.aids = aids
        self.hint.display(Hinted(aids.drawing, view.faces) if aids.drawing else None)
        self.hint.setVisible(aids.drawing is not None)
        overlay, ringed = aids.secret or Secret(view.geometry.blank, ""), self.ringed
        may_share = self._theme.sizes.shares_cells and not aids.fixed_notes
        for cell, square in enumerate(view.squares):
            judged, lost = cell not in aids.unjudged, cell in overlay.lost
            same = aids.same if aids.same == square.digit or aids.same in square.notes else 0
            look = _CellLook(
                square,
                0 if square.digit and cell == aids.cursor else same,
                overlay.digits[cell] if judged and not lost else 0,
                judged,
                cell in ringed,
                cell in self.in_the_air,
                cell in aids.washed,
                cell in aids.selected,
                square.clash and aids.clashes,
                may_share and bool(square.notes),
            )
            if look != self._looks[cell]:
                self._looks[cell] = look
                self._show_cell(cell, look, view)

    def _show_cell(self, cell: int, look: _CellLook, view: View) -> None:
        square, twin = look.square, bool(look.square.digit and look.same)
        marked = square.doubtful or bool(look.judged and square.answer)
        face, ringed = self._theme.on_the_board(self.face_of(square, view.faces), twin, marked)
        self.disks[cell].display(face)
        self.disks[cell].setVisible(bool(square.digit) and not look.in_the_air)
        shaded = square.kind is Kind.STARTER and self._theme.starter_paper.alpha() > 0
        same = 0 if twin else look.same
        writing = CellNotes(
            square.notes,
            square.dead,
            shaded,
            look.washed,
            same,
            view.faces,
            twin,
            square.highlights,
            look.may_share and not view.faces.are_colours,
        )
        self.writing[cell].display(writing)
        self.writing[cell].setVisible(writing != CellNotes(faces=view.faces))
        marks = Marks(
            answer=square.answer if look.judged else 0,
            secret=look.secret,
            ringed=look.ringed or (ringed and not (look.clash or square.wrong)),
            clash=look.clash,
            wrong=square.wrong,
            selected=look.selected,
            doubtful=square.doubtful,
            digit=square.digit,
            faces=view.faces,
            noted=bool(square.notes),
        )
        self.markings[cell].display(marks)
        self.markings[cell].setVisible(marks.any)

    def lift(self, cell: int, lifted: bool = True) -> None:
        """Mark a cell's disk as in the air, so that its well is drawn empty."""
        (self.in_the_air.add if lifted else self.in_the_air.discard)(cell)

    @property
    def ringed(self) -> set[int]:
        return set(self.aids.ringed or self.aids.fresh - self.in_the_air)

    def settle(self, cell: int, length: int = 110) -> None:
        """Animate a disk sinking into its well, over `length` milliseconds."""
        self.in_the_air.discard(cell)
        self._looks[cell] = None
        disk = self.disks[cell]
        disk.setVisible(bool(disk.shown.digit))

        def sink(share: float) -> None:
            disk.set_moving(share < 1)
            disk.setScale(1.1 - 0.1 * share)

        self._motion.tween(length, sink, key=disk)
