"""The one window: the screen at the front, its theme, and dialogs laid over it."""

from base64 import b64encode
from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeySequence,
    QMoveEvent,
    QPixmapCache,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from sudoku_table._storage.settings import NEEDS_NO_REDRAW, SettingsFile
from sudoku_table._text import tr
from sudoku_table._ui.paint.icon import window_icon
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.paint.theme_choice import Themes
from sudoku_table._ui.requests import Request
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.system.clicks import ClickFilter
from sudoku_table._ui.system.keys import LatinKeys
from sudoku_table._ui.system.language import install_language
from sudoku_table._ui.system.sounds import Sounds
from sudoku_table._ui.widgets.basics import label
from sudoku_table._ui.widgets.dialogs import Dialogs, Run
from sudoku_table._ui.widgets.screen import Screen, Services
from sudoku_table._ui.widgets.style_sheet import style_sheet

# At Qt's default limit the pieces do not fit in the cache at 4K, and are drawn afresh each frame.
_PIXMAP_CACHE_KB = 128 * 1024
_SAVE_GEOMETRY_DELAY_MS = 1000
_TITLE_BAR = QSize(0, 28)
_Standard = QKeySequence.StandardKey
_SHORTCUTS = {
    (_Standard.New, "Ctrl+N"): Request.HOME,
    (_Standard.Open, "Ctrl+O"): Request.OPEN,
    (_Standard.Paste, "Ctrl+V"): Request.PASTE,
    (_Standard.Print, "Ctrl+P"): Request.PRINT,
    (_Standard.Quit, "Ctrl+Q"): Request.QUIT,
}


class Window(QWidget):
    """The main window. It owns the services that screens share, and the global shortcuts."""

    requested = Signal(Request)
    dropped = Signal(QMimeData)
    closing = Signal(QCloseEvent)

    def __init__(self, settings: SettingsFile) -> None:
        super().__init__()
        self.setWindowTitle("Sudoku Table")
        self.setMinimumSize(700, 520)
        self.setAcceptDrops(True)
        QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
        # Otherwise Tab on macOS reaches only text boxes and lists.
        QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.setWindowIcon(window_icon())
        self._settings, self._keys = settings, LatinKeys(self)
        self._clicks = ClickFilter(self)
        self._clicks.attended.connect(lambda: self.front.attend())
        self.warning = label("", "warning", wrap=True)
        self.warning.hide()
        self._screens = QWidget()
        self._stack = QStackedLayout(self._screens)
        column = QVBoxLayout(self)
        column.setSpacing(0)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.warning)
        column.addWidget(self._screens, 1)
        self._themes, self._voice = Themes(self, settings), Voice(self, settings)
        self.dialogs = Dialogs(self._screens, settings, self._voice, self._dialog_theme)
        sounds = Sounds(self, settings)
        self.services = Services(settings, self._themes, self.dialogs, sounds, self._voice)
        self.front: Screen = Screen(self.services)
        self._geometry_timer = QTimer(self, singleShot=True, interval=_SAVE_GEOMETRY_DELAY_MS)
        self._geometry_timer.timeout.connect(self.remember_geometry)
        self._themes.changed.connect(self._restyle)
        settings.watch(self._settings_changed)
        for keys, request in _SHORTCUTS.items():
            self._add_shortcut(*keys, partial(self.requested.emit, request))
        self._add_shortcut(_Standard.Copy, "Ctrl+C", lambda: self.front.copy())
        self._add_shortcut(_Standard.FullScreen, "F11", self.toggle_full_screen)
        for key, by in (("F2", -1), ("F3", 1)):
            self._add_shortcut(_Standard.UnknownKey, key, partial(self._step_text_size, by))
        # Last, because Windows sends the move and resize events before the call returns.
        self._restore_geometry(settings.settings.window)

    @property
    def theme(self) -> Theme:
        return self.front.theme

    def remember_geometry(self) -> None:
        self._settings.change(window=b64encode(self.saveGeometry().data()).decode())

    def bring_to_front(self, screen: Screen, discarded: list[Screen]) -> None:
        for old in discarded:
            self._stack.removeWidget(old)
            old.deleteLater()
        self.front = screen
        if screen.theme is not self._themes.theme(screen.large_print):
            screen.restyle()
        self._fit()
        if self._stack.indexOf(screen) < 0:
            self._stack.addWidget(screen)
        self._stack.setCurrentWidget(screen)
        screen.arrive()
        self._voice.speak(screen.accessibleName())
        screen.take_focus()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._keys)
        self.windowHandle().installEventFilter(self._clicks)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        self._geometry_timer.start()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._geometry_timer.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.front.pause()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(event.mimeData())

    def _restore_geometry(self, saved: str) -> None:
        """Restore the saved geometry, or else maximise, laying out at full size from the start."""
        if not self.restoreGeometry(QByteArray.fromBase64(saved.encode())):
            self.resize(self.screen().availableSize() - _TITLE_BAR)
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _dialog_theme(self, legible: bool) -> Theme:
        return self._themes.theme(self.front.large_print, legible)

    def _add_shortcut(self, usual: QKeySequence.StandardKey, also: str, run: Run) -> None:
        shortcut = QShortcut(self)
        keys = {each.toString() for each in QKeySequence.keyBindings(usual)} | {also}
        shortcut.setKeys([QKeySequence(each) for each in keys])
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(run)

    def _step_text_size(self, by: int) -> None:
        self._themes.step_text_size(by)
        self._voice.announce(tr("Text size {percent}%", percent=self._settings.settings.text_size))

    def _settings_changed(self, names: set[str]) -> None:
        if "language" in names:
            install_language(self._settings.settings.language)
            self._voice.close()
        if names & {"speech", "language"}:
            self._voice.follow_settings()
        if names - NEEDS_NO_REDRAW:
            self._restyle()

    def _restyle(self) -> None:
        self.front.restyle()
        self._fit()
        self.update()

    def _fit(self) -> None:
        sheet = style_sheet(self.size(), self.theme)
        # Not on the window itself, or the system's dialogs would inherit it.
        for part in (self._screens, self.warning):
            if sheet != part.styleSheet():
                part.setStyleSheet(sheet)
        if self.dialogs.current:
            self.dialogs.current.fit()
