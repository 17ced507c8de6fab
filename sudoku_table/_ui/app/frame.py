"""The window's frame: one page at a time, its look, its size, and sheets laid over it."""

from base64 import b64encode
from collections.abc import Callable

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer
from PySide6.QtGui import (
    QGuiApplication,
    QKeySequence,
    QMoveEvent,
    QPixmapCache,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.art.icon import window_icon
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.paint.themes import SystemWishes
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.system.keys import LatinKeys
from sudoku_table._ui.system.sounds import Sounds
from sudoku_table._ui.theme.style_sheet import style_sheet
from sudoku_table._ui.widgets.basics import label
from sudoku_table._ui.widgets.dialogs import Dialogs, Run
from sudoku_table._ui.widgets.screen import Screen

# At Qt's default limit the pieces do not fit in the cache at 4K, and are drawn afresh each frame.
_PIXMAP_CACHE_KB = 128 * 1024
_SETTLING_TIME = 1000


class Frame(QWidget):
    dialogs: Dialogs

    def __init__(self, settings: SettingsFile) -> None:
        super().__init__()
        QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
        self.setWindowTitle("Sudoku Table")
        self.setWindowIcon(window_icon())
        self.setMinimumSize(700, 520)
        self.resize(1280, 720)
        # macOS would otherwise keep Tab to text boxes and lists.
        QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self._keys = LatinKeys(self)
        self.settings_file = settings
        self.page = Screen()
        self.warning = label("", "warning", wrap=True)
        self.warning.hide()
        self._pages = QStackedWidget()
        column = QVBoxLayout(self)
        column.setSpacing(0)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.warning)
        column.addWidget(self._pages, 1)
        self.sounds = Sounds(self, settings.settings)
        self.voice = Voice(self, settings.settings)
        self.system = SystemWishes(self, self._settings_changed)
        self.dialogs = Dialogs(
            self, self._pages, settings, self.sounds, self.voice, self._settings_changed
        )
        self._alone = False
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_TIME)
        self._settling.timeout.connect(self.remember_geometry)
        self.add_shortcut(QKeySequence.StandardKey.Quit, "Ctrl+Q", self.close)
        self.add_shortcut(QKeySequence.StandardKey.FullScreen, "F11", self._toggle_full_screen)

    def show_as_before(self) -> None:
        before = QByteArray.fromBase64(self.settings_file.settings.window.encode())
        if self.restoreGeometry(before):
            self.show()
        else:
            self.showMaximized()

    def remember_geometry(self) -> None:
        self.settings_file.settings.window = b64encode(self.saveGeometry().data()).decode()
        self.settings_file.save()

    def turn_to(self, build: Callable[[], Screen], alone: bool = False) -> None:
        """The page is built only once the old one has been left, and in its own look."""
        self.dialogs.close()
        old, self._alone = self.page, alone
        old.leave()
        self._wear_look()
        self.page = build()
        self._pages.addWidget(self.page)
        self._pages.setCurrentWidget(self.page)
        if old.parent():
            self._pages.removeWidget(old)
        old.deleteLater()
        self.voice.speak(self.page.accessibleName())
        self.page.first_stop.setFocus()
        self.dialogs.tell_of_trouble()

    def tell(self, title: str, text: str) -> None:
        """Interrupt whatever is going on with a message."""
        self.page.step_away()
        self.dialogs.tell(title, text, self.page.come_back)

    def toggle_large_print(self) -> None:
        key = "large_print_alone" if self._alone else "large_print_together"
        setattr(self.settings_file.settings, key, not LOOK.large)
        self.settings_file.save()
        self._settings_changed()

    def add_shortcut(self, usual: QKeySequence.StandardKey, also: str, run: Run) -> None:
        shortcut = QShortcut(self)
        keys = {each.toString() for each in QKeySequence.keyBindings(usual)} | {also}
        shortcut.setKeys([QKeySequence(each) for each in keys])
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(run)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        self.dialogs.fit()
        self._settling.start()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._keys)

    def moveEvent(self, event: QMoveEvent) -> None:
        self._settling.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.page.pause()

    def _wear_look(self) -> None:
        LOOK.become(self.system.look(self.settings_file.settings, self._alone))
        self._restyle()

    def _settings_changed(self) -> None:
        self._wear_look()
        self.page.restyle()
        self.dialogs.fit()
        self.update()

    def _restyle(self) -> None:
        sheet = style_sheet(self.size(), LOOK)
        # Not on the window itself, or the system's dialogs would take it too.
        for part in (self._pages, self.warning):
            if sheet != part.styleSheet():
                part.setStyleSheet(sheet)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
