"""Small widgets that the screens share. Their text is shown as given, never as markup."""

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
    """A mixin for a screen or dialog, whose theme applies to every widget inside it."""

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
    """A button that only Space presses, which leaves Enter to the screen's main button."""
    widget = button(text, run)
    widget.setAutoDefault(False)
    return widget


def press_main_button(owner: QWidget, event: QKeyEvent) -> None:
    """Click the main button if an unhandled key is Enter. Pass any other key on."""
    main = owner.findChild(QPushButton, "primary")
    enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
    if enter and main and main.isVisible():
        main.click()
    else:
        event.ignore()


def repeating(widget: QPushButton) -> QPushButton:
    """Mark a button so that every click on it counts, however quick."""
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
    QScroller.scroller(area.viewport()).stateChanged.connect(_cancel_button_presses)


def _cancel_button_presses(state: QScroller.State) -> None:
    """Cancel presses when scrolling starts, or a button under the finger would click on release."""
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


class _ShrinkableScrollArea(QScrollArea):
    """A scroll area that asks for little height, so that the sheet around it does not scroll."""

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), 3 * self.fontMetrics().height())


def scrolling(content: QWidget) -> QScrollArea:
    area = _ShrinkableScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    # Given a viewport that Qt made, PySide would load every widget class to identify it.
    area.setViewport(viewport := QWidget())
    viewport.setObjectName("clear")
    content.setObjectName(content.objectName() or "clear")
    area.setWidget(content)
    let_fingers_scroll(area)
    return area


def fill_with_scrolling(owner: QWidget, content: QWidget) -> QScrollArea:
    """Fill `owner` with `content`, which scrolls if its text is too large for the window."""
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
