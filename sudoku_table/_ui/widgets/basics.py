"""Small widgets that the screens share. Whatever text they are given stays text."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QScroller,
    QVBoxLayout,
    QWidget,
)

from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.paint.theme_choice import theme_named
from sudoku_table._ui.system.clicks import REPEATS


class Themed:
    """A screen or a dialog. Like a Qt style, its theme is handed down to all that is on it."""

    theme: Theme


def theme_of(widget: QWidget | None) -> Theme:
    while widget and not isinstance(widget, Themed):
        widget = widget.parentWidget()
    # A layout may measure a widget before it has been put on its screen.
    return widget.theme if isinstance(widget, Themed) else theme_named("light kit")


def label(text: str, role: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setObjectName(role)
    return widget


def set_caption(widget: QPushButton, text: str) -> None:
    widget.setText(text.replace("&", "&&"))


def button(text: str, run: Callable[[], object], primary: bool = False) -> QPushButton:
    widget = QPushButton(autoDefault=True)
    set_caption(widget, text)
    widget.setObjectName("primary" if primary else "")
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.clicked.connect(lambda: run())
    return widget


def choice_button(text: str, run: Callable[[], object] = lambda: None) -> QPushButton:
    """Space presses it, and Enter is left to the screen's main button."""
    widget = button(text, run)
    widget.setAutoDefault(False)
    return widget


def press_main_button(owner: QWidget, event: QKeyEvent) -> None:
    """For a key that the focused control has passed over. Any but Enter is passed on again."""
    main = owner.findChild(QPushButton, "primary")
    enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
    if enter and main and main.isVisible():
        main.click()
    else:
        event.ignore()


def repeating(widget: QPushButton) -> QPushButton:
    """Every click on it counts, however quick."""
    widget.setProperty(REPEATS, True)
    return widget


def paper() -> QFrame:
    frame = QFrame()
    frame.setObjectName("paper")
    return frame


def rule() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    return line


def row(*parts: QWidget | None) -> QHBoxLayout:
    """Widgets side by side. None is a stretch of empty space."""
    line = QHBoxLayout()
    line.setSpacing(10)
    line.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        if part is None:
            line.addStretch()
        else:
            line.addWidget(part)
    return line


def let_fingers_scroll(area: QAbstractScrollArea) -> None:
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    QScroller.scroller(area.viewport()).stateChanged.connect(_let_go_of_buttons)


def _let_go_of_buttons(state: QScroller.State) -> None:
    """A button travels with the finger that scrolls, so it would be clicked when that lifts."""
    if state is not QScroller.State.Dragging:
        return
    away, left = QPointF(-1, -1), Qt.MouseButton.LeftButton
    window = QApplication.activeWindow()
    for widget in window.findChildren(QAbstractButton) if window else ():
        if widget.isDown():
            release = QMouseEvent(
                QEvent.Type.MouseButtonRelease,
                away,
                widget.mapToGlobal(away),
                left,
                Qt.MouseButton.NoButton,
                Qt.KeyboardModifier.NoModifier,
            )
            QApplication.sendEvent(widget, release)


class _GivesWay(QScrollArea):
    def sizeHint(self) -> QSize:
        """It asks for little, or the sheet that it is on would scroll as well."""
        return QSize(super().sizeHint().width(), 3 * self.fontMetrics().height())


def scrolling(content: QWidget) -> QScrollArea:
    area = _GivesWay(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    # Handed one that Qt made, PySide would load every kind of widget to find out what it is.
    area.setViewport(viewport := QWidget())
    viewport.setObjectName("clear")
    content.setObjectName(content.objectName() or "clear")
    area.setWidget(content)
    let_fingers_scroll(area)
    return area


def fill_with_scrolling(owner: QWidget, content: QWidget) -> QScrollArea:
    """The last resort of a screen or dialog whose text is too large for the window."""
    whole = QVBoxLayout(owner)
    whole.setContentsMargins(0, 0, 0, 0)
    whole.addWidget(area := scrolling(content))
    return area


def on_key(
    owner: QWidget, key: QKeySequence.StandardKey | Qt.Key, run: Callable[[], object]
) -> QShortcut:
    shortcut = QShortcut(QKeySequence(key), owner)
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(run)
    return shortcut
