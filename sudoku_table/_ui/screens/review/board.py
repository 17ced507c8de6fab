"""The table's own board, alone in a view, showing one moment."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView

from sudoku_table._review.lessons import Lesson
from sudoku_table._review.moments import Review
from sudoku_table._rules.view import Secret, View
from sudoku_table._text import tr
from sudoku_table._ui.art.shapes import inset
from sudoku_table._ui.table.items.board import ZOOMS, Aids, Board
from sudoku_table._ui.table.items.layout import EDGE
from sudoku_table._ui.table.items.motion import Motion
from sudoku_table._ui.table.items.scene import TableScene
from sudoku_table._ui.table.pieces.hint_overlay import HintOverlay
from sudoku_table._ui.theme.sizes import BOARD
from sudoku_table._ui.theme.theme import Theme

_PLACE = QRectF(0, 0, BOARD, BOARD)


class ReviewBoard(QGraphicsView):
    def __init__(self, review: Review, theme: Theme) -> None:
        super().__init__()
        self.setup, self.view = review.setup, review.final
        self.across = ZOOMS[0]
        scene = TableScene(self, theme)
        scene.setSceneRect(inset(_PLACE, -EDGE))
        self.board = Board(scene, Motion(self, reduced=True), self.setup.alone)
        self.board.arrange(_PLACE, ZOOMS[0], 0)
        self.overlay = self.board.put(HintOverlay(scene, None))
        self.setScene(scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setObjectName("clear")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(False)
        self.setAccessibleName(tr("The table"))

    def display(self, view: View, cell: int | None, lesson: Lesson) -> None:
        self.view = view
        self.board.show(view, Aids(secret=Secret(lesson.pencilled, ""), drawing=lesson.drawing))
        target = lesson.drawing.target if lesson.drawing else None
        self.board.arrange(_PLACE, self.across, (cell or 0) if target is None else target)
        self.board.cursor.place(self.board.well(cell or 0))
        self.overlay.place(self.board.grid)
        self.board.cursor.setVisible(cell is not None)
        self.overlay.display(lesson.drawing)

    def zoom(self) -> None:
        self.across = ZOOMS[(ZOOMS.index(self.across) + 1) % len(ZOOMS)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)

    @property
    def grid_in_parent(self) -> QRect:
        scale = self.width() / self.sceneRect().width()
        placing = QTransform(scale, 0, 0, scale, self.x() + EDGE * scale, self.y() + EDGE * scale)
        return placing.mapRect(self.board.grid).toRect()
