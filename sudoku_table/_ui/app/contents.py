"""What is in the window: the screen at the front, its theme, and dialogs laid over it."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QPixmapCache, QShortcut
from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from sudoku_table._storage.settings import NEVER_SEEN, SettingsFile
from sudoku_table._text import tr
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.paint.icon import window_icon
from sudoku_table._ui.paint.themes import Themes
from sudoku_table._ui.requests import Request
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.system.clicks import ClickFilter
from sudoku_table._ui.system.keys import LatinKeys
from sudoku_table._ui.system.sounds import Sounds
from sudoku_table._ui.theme.theme import Theme
from sudoku_table._ui.widgets.basics import label
from sudoku_table._ui.widgets.dialogs import Dialogs, Run
from sudoku_table._ui.widgets.screen import Screen, Services
from sudoku_table._ui.widgets.style_sheet import style_sheet

# At Qt's default limit the pieces do not fit in the cache at 4K, and are drawn afresh each frame.
_PIXMAP_CACHE_KB = 128 * 1024
_SETTLING_TIME = 1000
_Standard = QKeySequence.StandardKey
_SHORTCUTS = {
    (_Standard.New, "Ctrl+N"): Request.HOME,
    (_Standard.Open, "Ctrl+O"): Request.CHOOSE_FILE,
    (_Standard.Paste, "Ctrl+V"): Request.PASTE,
    (_Standard.Print, "Ctrl+P"): Request.PRINT,
    (_Standard.Quit, "Ctrl+Q"): Request.QUIT,
}


class Contents(QObject):
    requested = Signal(Request)

    def __init__(self, window: Window, settings: SettingsFile) -> None:
        super().__init__(window)
        self.window = window
        QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
        # macOS would otherwise keep Tab to text boxes and lists.
        QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        window.setWindowIcon(window_icon())
        self._settings, self._keys = settings, LatinKeys(window)
        self._clicks = ClickFilter(window)
        self._clicks.attended.connect(lambda: self.front.attend())
        self.warning = label("", "warning", wrap=True)
        self.warning.hide()
        self._screens = QWidget()
        self._stack = QStackedLayout(self._screens)
        column = QVBoxLayout(window)
        column.setSpacing(0)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.warning)
        column.addWidget(self._screens, 1)
        self._screens.show()
        self._themes, self._voice = Themes(self, settings), Voice(window, settings)
        self.dialogs = Dialogs(self._screens, settings, self._voice, self._dialog_theme)
        sounds = Sounds(self, settings)
        self.services = Services(settings, self._themes, self.dialogs, sounds, self._voice)
        self.front: Screen = Screen(self.services)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_TIME)
        self._settling.timeout.connect(self.remember_geometry)
        window.shown.connect(self._filter_input)
        window.resized.connect(self._fit)
        window.resized.connect(self._settling.start)
        window.moved.connect(self._settling.start)
        window.minimised.connect(lambda: self.front.pause())
        if window.isVisible():
            self._filter_input()
        self._themes.changed.connect(self._restyle)
        settings.watch(self._settings_changed)
        for keys, request in _SHORTCUTS.items():
            self._add_shortcut(*keys, partial(self.requested.emit, request))
        self._add_shortcut(_Standard.Copy, "Ctrl+C", lambda: self.front.copy())
        self._add_shortcut(_Standard.FullScreen, "F11", window.toggle_full_screen)
        for key, by in (("F2", -1), ("F3", 1)):
            self._add_shortcut(_Standard.UnknownKey, key, partial(self._step_text_size, by))

    @property
    def theme(self) -> Theme:
        return self.front.theme

    def remember_geometry(self) -> None:
        self._settings.change(window=self.window.place)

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

    def _filter_input(self) -> None:
        self.window.windowHandle().installEventFilter(self._keys)
        self.window.windowHandle().installEventFilter(self._clicks)

    def _dialog_theme(self, legible: bool) -> Theme:
        return self._themes.theme(self.front.large_print, legible)

    def _add_shortcut(self, usual: QKeySequence.StandardKey, also: str, run: Run) -> None:
        shortcut = QShortcut(self.window)
        keys = {each.toString() for each in QKeySequence.keyBindings(usual)} | {also}
        shortcut.setKeys([QKeySequence(each) for each in keys])
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(run)

    def _step_text_size(self, by: int) -> None:
        self._themes.step_text_size(by)
        self._voice.announce(tr("Text size {percent}%", percent=self._settings.settings.text_size))

    def _settings_changed(self, names: set[str]) -> None:
        if "speech" in names:
            self._voice.follow_settings()
        if names - NEVER_SEEN:
            self._restyle()

    def _restyle(self) -> None:
        self.front.restyle()
        self._fit()
        self.window.update()

    def _fit(self) -> None:
        sheet = style_sheet(self.window.size(), self.theme)
        # Not on the window itself, or the system's dialogs would take it too.
        for part in (self._screens, self.warning):
            if sheet != part.styleSheet():
                part.setStyleSheet(sheet)
        if self.dialogs.current:
            self.dialogs.current.fit()
