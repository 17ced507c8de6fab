"""The table as one widget: the scene scaled to fill it, and the panel's widgets over that."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from sudoku_table._rules.events import Events
from sudoku_table._text import tr
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.system.clicks import Target
from sudoku_table._ui.system.sounds import Sounds
from sudoku_table._ui.table.model.table import TableModel
from sudoku_table._ui.table.panel.side import Side
from sudoku_table._ui.table.scene.item import Item
from sudoku_table._ui.table.scene.stage import Stage
from sudoku_table._ui.table.scene.tabletop import Tabletop


class Canvas(QGraphicsView):
    """The graphics view that shows the scene and takes mouse input.

    The panel's widgets are children of `parent`, so they are siblings of this view.
    """

    tabletop: Tabletop
    pressed = Signal()
    laid = Signal()
    """Emitted after the scene has been rebuilt."""
    shown = Signal()

    def __init__(self, parent: QWidget, model: TableModel, theme: Theme, sounds: Sounds) -> None:
        super().__init__(parent)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontAdjustForAntialiasing)
        # The table top covers the whole viewport, so Qt need not clear it.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("The table"))
        self.model, self._sounds = model, sounds
        self.side = Side(parent, model)
        for part in self.side.parts:
            part.installEventFilter(self)
        self._build_scene(theme)
        model.changed.connect(self._show)
        model.happened.connect(self._react)
        model.hurried.connect(self._finish_animations)
        model.session.ticked.connect(self._tick)

    @property
    def stage(self) -> Stage:
        return self.tabletop.stage

    def restyle(self, theme: Theme) -> None:
        """Rebuild the scene in `theme`. Nothing in progress is lost, since the model holds it."""
        with self.model.batch():
            old = self.stage
            old.scene.let_go()
            old.motion.skip()
            self._build_scene(theme)
            old.deleteLater()
            self.laid.emit()

    def pixels(self, area: QRectF) -> QRect:
        return self.viewportTransform().mapRect(area).toRect()

    def target_at(self, point: QPoint) -> Target:
        where, board = self.mapToScene(point), self.stage.board
        for item in self.items(point):
            if isinstance(item, Item) and item.on_press and item.area.contains(where):
                return Target((item, board.cell_at(where))) if item is board.base else item.target()
        return Target(self)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.save()
        painter.resetTransform()
        self.stage.theme.draw_table_top(painter, QRectF(self.viewport().rect()))
        painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and watched in self.side.parts:
            assert isinstance(event, QMouseEvent)
            self._pressed_at(self.mapFromGlobal(event.globalPosition().toPoint()))
        return super().eventFilter(watched, event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at(event.position().toPoint())
        with self.model.batch():
            self.stage.scene.let_go()
            self.model.skip_animation()
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        with self.model.batch():
            self.stage.scene.let_go()
            super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        with self.model.batch():
            super().mouseReleaseEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scroll a zoomed board by one cell for each notch."""
        focus, notches = self.model.focus, -QPointF(event.angleDelta()) / 120
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not notches.x():
            notches = QPointF(notches.y(), 0)
        focus.pan_to((focus.corner[0] + notches.x(), focus.corner[1] + notches.y()))
        self.model.refresh()

    def _pressed_at(self, point: QPoint) -> None:
        self.side.pressed_at(self.mapToScene(point))
        self.pressed.emit()

    def _build_scene(self, theme: Theme) -> None:
        self.tabletop = Tabletop(Stage(self.model, theme, self._sounds))
        self.setScene(self.stage.scene)
        self._fit()

    def _fit(self) -> None:
        window = QSizeF(self.viewport().size())
        with self.model.batch():
            self.tabletop.arrange(window)
            whole = self.stage.layout.whole
            scale = min(window.width() / whole.width(), window.height() / whole.height())
            self.setTransform(QTransform.fromScale(scale, scale))
            self.side.arrange(self.stage, self.pixels)
            self.model.refresh()

    def _react(self, events: Events) -> None:
        if self.tabletop.ending and not self.model.view.outcome:
            self.restyle(self.stage.theme)
        self.tabletop.react(events)

    def _finish_animations(self) -> None:
        with self.model.batch():
            self.stage.motion.skip()

    def _show(self) -> None:
        self.tabletop.show()
        self.side.show()
        self.shown.emit()

    def _tick(self, now: int) -> None:
        self.tabletop.tick(now)
        self.side.tick(now)
