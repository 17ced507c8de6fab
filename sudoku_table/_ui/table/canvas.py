"""The widget that shows the table, scaled to fill the window."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from sudoku_table._text import tr
from sudoku_table._ui.system.clicks import Target
from sudoku_table._ui.table.items.item import Item
from sudoku_table._ui.table.table import Table


class Canvas(QGraphicsView):
    table: Table
    pressed = Signal()
    fitted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontAdjustForAntialiasing)
        # The table top covers it all.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("The table"))

    def lay(self, table: Table) -> None:
        self.table = table
        self.setScene(table.stage.scene)
        self._fit()

    def target_at(self, point: QPoint) -> Target:
        where, board = self.mapToScene(point), self.table.stage.board
        for item in self.items(point):
            if isinstance(item, Item) and item.on_press and item.area.contains(where):
                return Target((item, board.cell_at(where))) if item is board.base else item.target()
        return Target(self)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.save()
        painter.resetTransform()
        self.table.stage.theme.draw_table_top(painter, QRectF(self.viewport().rect()))
        painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        window = QSizeF(self.viewport().size())
        self.table.arrange(window)
        whole = self.table.stage.layout.whole
        scale = min(window.width() / whole.width(), window.height() / whole.height())
        self.setTransform(QTransform.fromScale(scale, scale))
        self.fitted.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
        with self.table.stage.batch():
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        with self.table.stage.batch():
            super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        with self.table.stage.batch():
            super().mouseReleaseEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A notch slides a zoomed board by a cell, or the words by a line."""
        stage, notches = self.table.stage, -QPointF(event.angleDelta()) / 120
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not notches.x():
            notches = QPointF(notches.y(), 0)
        if stage.board.place.contains(self.mapToScene(event.position().toPoint())):
            stage.input.pan_to(stage.board.corner + notches)
        else:
            stage.column.scroll_by(notches.y())
