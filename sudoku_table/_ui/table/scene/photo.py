"""The picture that a puzzle was read from: the whole of it, or the chosen cell."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from sudoku_table._formats.found import PICTURE_MARGIN
from sudoku_table._rules.pieces import PhotoView
from sudoku_table._text import tr
from sudoku_table._ui.paint.shapes import around, inset, outline_round
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.drafting import CheckingModel
from sudoku_table._ui.table.scene.item import Item, TableScene, on_click
from sudoku_table._ui.table.scene.piece import Piece
from sudoku_table._ui.table.scene.stage import Stage


class Clipping(Item[int | None]):
    """The picture, cropped to the cell `shown`, or whole if that is None."""

    def __init__(
        self, scene: TableScene, picture: QImage, side: int, pressed: Callable[[], None]
    ) -> None:
        super().__init__(scene, None, on_click(pressed))
        self._picture, self._side = picture, side

    def spoken(self) -> str:
        return tr("The picture")

    def command(self) -> Command:
        return Command.SHOW

    def draw(self, painter: QPainter) -> None:
        part = QRectF(self._picture.rect())
        if self.shown is not None:
            pitch, (row, column) = (
                part.width() / (self._side + 2 * PICTURE_MARGIN),
                divmod(self.shown, self._side),
            )
            cell = QRectF(
                (column + PICTURE_MARGIN) * pitch, (row + PICTURE_MARGIN) * pitch, pitch, pitch
            )
            part = inset(cell, -0.02 * pitch)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.box, self._picture, part)
        outline_round(painter, self.box, 4, self.theme.on_table, 3)


class Photo(Piece[PhotoView]):
    """The piece that shows the picture beside a puzzle that is being checked."""

    shows = PhotoView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        assert isinstance(stage.model, CheckingModel)
        self._model = stage.model
        picture = QImage.fromData(self.own.picture)
        self.clipping = Clipping(
            stage.scene, picture, stage.view.geometry.side, self._model.toggle_picture
        )

    def arrange(self) -> None:
        area = self.stage.layout.feature
        side = min(area.width(), area.height())
        self.clipping.place(around(area.center(), side, side))

    def show(self) -> None:
        self.clipping.setVisible(not self.stage.view.covered)
        self.clipping.display(self._model.cursor if self._model.enlarged else None)
