"""The one window, and the way from screen to screen."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from random import Random
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QPixmapCache, QResizeEvent, QShortcut
from PySide6.QtWidgets import QStackedLayout, QWidget

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import MODES
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Setup
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.art.icon import window_icon
from sudoku_table._ui.screens.game import GameScreen
from sudoku_table._ui.screens.home import HomeScreen
from sudoku_table._ui.screens.setup import SetupScreen
from sudoku_table._ui.screens.sheets import Answer, Sheets
from sudoku_table._ui.screens.style import style_sheet
from sudoku_table._ui.sounds import Sounds

# At Qt's default limit the pieces do not fit in the cache at 4K, and are drawn afresh each frame.
_PIXMAP_CACHE_KB = 128 * 1024


class Window(QWidget):
    _dealt = Signal(object)

    def __init__(self, settings: SettingsFile, clock: Clock, setup: Setup | None = None) -> None:
        super().__init__()
        QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
        self.setWindowTitle("Sudoku Table")
        self.setWindowIcon(window_icon())
        self.setMinimumSize(700, 520)
        self.resize(1280, 720)
        self._settings, self._clock = settings, clock
        self._stack = QStackedLayout(self)
        self._dealer = ThreadPoolExecutor(1)
        self._dealing: Future[Setup] | None = None
        self._dealt.connect(self._deal_finished, Qt.ConnectionType.QueuedConnection)
        self._may_close = False
        self.sounds = Sounds(self, lambda: settings.settings.sound)
        self.sheets = Sheets(self, settings, self.sounds)
        self._add_shortcuts()
        self._restyle()
        if setup:
            self.play(setup)
        else:
            self.go_home()

    @property
    def page(self) -> QWidget | None:
        return self._stack.currentWidget()

    def go_home(self) -> None:
        self._show(HomeScreen(list(MODES.values()), self.set_up, self.sheets, self.close))

    def set_up(self, mode: Mode[Any]) -> None:
        def start(choices: Choices) -> None:
            self._settings.remember(mode.INFO, choices)
            self.deal(mode, choices)

        choices = self._settings.choices_for(mode.INFO)
        self._show(SetupScreen(mode.INFO, choices, start, self.go_home, self.sheets))

    def deal(self, mode: Mode[Any], choices: Choices) -> None:
        """Make the grids on another thread, so that the window stays alive."""
        if self._dealing is None:
            self.setCursor(Qt.CursorShape.BusyCursor)
            self._dealing = self._dealer.submit(prepare, mode, choices, Random())
            self._dealing.add_done_callback(self._dealt.emit)

    def play(self, setup: Setup) -> None:
        mode = MODES[setup.mode]
        referee = Referee(mode, setup, self._clock)
        deal = partial(self.deal, mode)
        self._show(
            GameScreen(referee, self._settings, self.sounds, self.sheets, deal, self.go_home)
        )
        QTimer.singleShot(0, self.sounds, self.sounds.warm_up)

    def closeEvent(self, event: QCloseEvent) -> None:
        def close_anyway() -> None:
            self._may_close = True
            self.close()

        page = self.page
        if isinstance(page, GameScreen) and page.at_stake and not self._may_close:
            event.ignore()
            page.before_leaving(close_anyway)
        else:
            self._dealer.shutdown()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        self.sheets.fit()

    def changeEvent(self, event: QEvent) -> None:
        minimised = event.type() == QEvent.Type.WindowStateChange and self.isMinimized()
        if minimised and isinstance(self.page, GameScreen):
            self.page.pause()

    def _deal_finished(self, future: "Future[Setup]") -> None:
        if future is not self._dealing:
            return
        self._stop_dealing()
        try:
            self.play(future.result())
        except SudokuTableError as error:
            self.sheets.ask("That game cannot be dealt", str(error), [Answer("OK")])

    def _stop_dealing(self) -> None:
        self._dealing = None
        self.unsetCursor()

    def _show(self, page: QWidget) -> None:
        self._stop_dealing()
        self.sheets.close()
        if old := self._stack.currentWidget():
            self._stack.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._stack.addWidget(page)
        page.setFocus()
        self.sheets.tell_of_trouble()

    def _restyle(self) -> None:
        sheet = style_sheet(self.size())
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def _add_shortcuts(self) -> None:
        def leave_for_home() -> None:
            if isinstance(self.page, GameScreen):
                self.page.before_leaving(self.go_home)
            else:
                self.go_home()

        def toggle_full_screen() -> None:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

        standard = QKeySequence.StandardKey
        for key, also, run in (
            (standard.Quit, "Ctrl+Q", self.close),
            (standard.New, "Ctrl+N", leave_for_home),
            (standard.FullScreen, "F11", toggle_full_screen),
        ):
            shortcut = QShortcut(self)
            usual = {keys.toString() for keys in QKeySequence.keyBindings(key)}
            shortcut.setKeys([QKeySequence(keys) for keys in usual | {also}])
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(run)
