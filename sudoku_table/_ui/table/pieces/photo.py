"""The picture that a puzzle was read from: the whole, and one cell enlarged beside the cursor."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from sudoku_table._formats.found import PICTURE_MARGIN
from sudoku_table._rules.pieces import PhotoView
from sudoku_table._rules.view import Draft
from sudoku_table._ui.art.shapes import around, inset, outline_round
from sudoku_table._ui.table.items.item import Item, Layer
from sudoku_table._ui.table.items.scene import TableScene
from sudoku_table._ui.table.pieces.piece import Piece
from sudoku_table._ui.table.stage import Stage

_SHARE_OF_THE_BOARD = 0.31
_GAP = 14.0


class Clipping(Item[int | None]):
    """That cell of the picture or, with none, all of it."""

    layer = Layer.COVER

    def __init__(self, scene: TableScene, picture: QImage) -> None:
        super().__init__(scene, None)
        self._picture = picture

    def draw(self, painter: QPainter) -> None:
        part = QRectF(self._picture.rect())
        if self.shown is not None:
            pitch, (row, column) = part.width() / (9 + 2 * PICTURE_MARGIN), divmod(self.shown, 9)
            cell = QRectF(
                (column + PICTURE_MARGIN) * pitch, (row + PICTURE_MARGIN) * pitch, pitch, pitch
            )
            part = inset(cell, -0.02 * pitch)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.box, self._picture, part)
        if self.shown is not None:
            outline_round(painter, self.box, 8, self.theme.accent_ink, 14)
            outline_round(painter, self.box, 8, self.theme.pointer, 8)


class Photo(Piece[PhotoView]):
    """The enlargement hides some cells, so it waits for a doubt, or for the cursor to move."""

    shows = PhotoView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        picture = QImage.fromData(self.own.picture)
        self.whole, self.enlarged = (Clipping(stage.scene, picture) for _ in range(2))
        self._wanted = self._had_doubts = False

    def arrange(self) -> None:
        area = self.stage.layout.feature
        side = min(area.width(), area.height())
        self.whole.place(around(area.center(), side, side))

    def show(self) -> None:
        stage, cursor = self.stage, self.stage.input.cursor
        doubts = stage.view.find(Draft).transcript.doubtful
        if doubts or cursor != self.enlarged.shown:
            self._wanted = cursor in doubts or self.enlarged.shown is not None
        elif self._had_doubts:
            self._wanted = False
        self._had_doubts = bool(doubts)
        self.whole.setVisible(stage.layout.magnifies and not stage.view.covered)
        self.enlarged.setVisible(self._wanted and not stage.view.covered)
        self.enlarged.display(cursor)
        self.enlarged.place(_beside(stage.board.well(cursor), stage.board.place))


def _beside(well: QRectF, board: QRectF) -> QRectF:
    side = board.width() * _SHARE_OF_THE_BOARD
    on_the_right = well.center().x() <= board.center().x() + 1
    left = well.right() + _GAP if on_the_right else well.left() - _GAP - side
    top = min(max(well.center().y() - side / 2, board.top()), board.bottom() - side)
    return QRectF(left, top, side, side)
