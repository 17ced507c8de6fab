"""The one window, and the way from screen to screen."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QPixmapCache, QResizeEvent, QShortcut
from PySide6.QtWidgets import QStackedLayout, QWidget

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import MODES, typing_in
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.preparing import default_choices, prepare
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._rules.view import Draft
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._sudoku.grid import BLANK_GRID, Grid
from sudoku_table._ui.art.icon import window_icon
from sudoku_table._ui.art.look import KIT, LOOK, THEMES
from sudoku_table._ui.screens.drafts import offer_games
from sudoku_table._ui.screens.game import Doors, GameScreen
from sudoku_table._ui.screens.home import HomeScreen
from sudoku_table._ui.screens.setup import SetupScreen
from sudoku_table._ui.screens.sheets import Answer, Sheets
from sudoku_table._ui.screens.style import style_sheet
from sudoku_table._ui.sounds import Sounds

# At Qt's default limit the pieces do not fit in the cache at 4K, and are drawn afresh each frame.
_PIXMAP_CACHE_KB = 128 * 1024
_PATIENCE = 300


class Window(QWidget):
    sheets: Sheets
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
        self._dealer = ThreadPoolExecutor()
        self._dealing: Future[Setup] | None = None
        self._dealt.connect(self._deal_finished, Qt.ConnectionType.QueuedConnection)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._patience.timeout.connect(
            lambda: self.sheets.wait("Making a puzzle…", self._stop_dealing)
        )
        self._may_close = False
        self.sounds = Sounds(self, lambda: settings.settings.sound)
        self.sheets = Sheets(self, settings, self.sounds, self._settings_changed)
        self._alone = False
        self._add_shortcuts()
        if setup:
            self.play(setup)
        else:
            self.go_home()

    @property
    def page(self) -> QWidget | None:
        return self._stack.currentWidget()

    def go_home(self) -> None:
        def picked_up(mode: Mode[Any]) -> None:
            if mode.INFO is typing_in.INFO:
                self.type_in(BLANK_GRID)
            else:
                self.set_up(mode)

        self._wear_look(alone=False)
        self._show(HomeScreen([*MODES.values(), typing_in], picked_up, self.sheets, self.close))

    def set_up(self, mode: Mode[Any], puzzle: Grid | None = None) -> None:
        def start(choices: Choices) -> None:
            self._settings.remember(mode.INFO, choices)
            self.deal(mode, choices)

        self._wear_look(mode.INFO.alone)
        choices = replace(self._settings.choices_for(mode.INFO), puzzle=puzzle)
        back = partial(self.type_in, puzzle) if puzzle else self.go_home
        self._show(SetupScreen(mode.INFO, choices, start, back, self.sheets))

    def type_in(self, grid: Grid) -> None:
        self._sit_down(
            typing_in, Setup(typing_in.INFO.key, default_choices(typing_in.INFO), Deal(grid))
        )

    def deal(self, mode: Mode[Any], choices: Choices) -> None:
        """Make the grids on another thread, so that the window stays alive."""
        if self._dealing is None:
            self._dealing = self._dealer.submit(prepare, mode, choices, Random())
            self._dealing.add_done_callback(self._dealt.emit)
            self._patience.start()

    def play(self, setup: Setup) -> None:
        self._sit_down(MODES[setup.mode], setup)

    def _sit_down(self, mode: Mode[Any], setup: Setup) -> None:
        self._wear_look(mode.INFO.alone)
        doors = Doors(
            partial(self.deal, mode), self.go_home, self._play_draft, self._toggle_large_print
        )
        referee = Referee(mode, setup, self._clock)
        self._show(GameScreen(referee, self._settings.settings, self.sounds, self.sheets, doors))
        QTimer.singleShot(0, self.sounds, self.sounds.warm_up)

    def _play_draft(self, draft: Draft) -> None:
        def play(mode: Mode[Any]) -> None:
            if mode.INFO.alone:
                self.deal(mode, replace(self._settings.choices_for(mode.INFO), puzzle=draft.grid))
            else:
                self.set_up(mode, draft.grid)

        offer_games(self.sheets, draft, play)

    def _wear_look(self, alone: bool) -> None:
        settings, self._alone = self._settings.settings, alone
        large = settings.large_print_alone if alone else settings.large_print_together
        LOOK.become(THEMES[settings.theme] if large else KIT)
        self._restyle()

    def _toggle_large_print(self) -> None:
        key = "large_print_alone" if self._alone else "large_print_together"
        setattr(self._settings.settings, key, not LOOK.large)
        self._settings.save()
        self._settings_changed()

    def _settings_changed(self) -> None:
        self._wear_look(self._alone)
        if isinstance(self.page, GameScreen):
            self.page.lay_table_again()
        self.sheets.fit()
        self.update()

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
        self._patience.stop()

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
