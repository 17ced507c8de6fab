"""The table's board in a view of its own, showing one moment of a reviewed game."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView

from sudoku_table._review.lessons import Lesson
from sudoku_table._review.moments import Review
from sudoku_table._rules.view import Secret, View
from sudoku_table._text import tr
from sudoku_table._ui.paint.shapes import inset
from sudoku_table._ui.paint.sizes import BOARD
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.table.layout import EDGE
from sudoku_table._ui.table.model.focus import Aids, Focus
from sudoku_table._ui.table.scene.board import Board
from sudoku_table._ui.table.scene.item import TableScene
from sudoku_table._ui.table.scene.motion import Motion

_PLACE = QRectF(0, 0, BOARD, BOARD)


class ReviewBoard(QGraphicsView):
    def __init__(self, review: Review, theme: Theme) -> None:
        super().__init__()
        self.setup, self.view = review.setup, review.final
        self.aids = Aids()
        self.focus = Focus(self.view.geometry.side, {}, None)
        scene = TableScene(self, theme)
        scene.setSceneRect(inset(_PLACE, -EDGE))
        self.board = Board(scene, Motion(self, reduced=True), self.view.geometry, self.setup.alone)
        self.board.arrange(_PLACE, self.focus)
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
        self.aids = Aids(
            secret=Secret(lesson.pencilled or view.geometry.blank, ""), drawing=lesson.drawing
        )
        self.board.show(view, self.aids)
        target = lesson.drawing.target if lesson.drawing else None
        self.focus.move_to((cell or 0) if target is None else target)
        self.board.arrange(_PLACE, self.focus)
        self.board.cursor.place(self.board.well(cell or 0))
        self.board.cursor.setVisible(cell is not None)

    def zoom(self) -> None:
        self.focus.zoom_on()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)

    @property
    def grid_in_parent(self) -> QRect:
        scale = self.width() / self.sceneRect().width()
        placing = QTransform(scale, 0, 0, scale, self.x() + EDGE * scale, self.y() + EDGE * scale)
        return placing.mapRect(self.board.grid).toRect()
