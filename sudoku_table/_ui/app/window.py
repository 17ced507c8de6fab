"""The one window, and the way from screen to screen.

Only the home screen is imported at launch. The others are imported when they are first wanted.
"""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence

from sudoku_table._modes import MODES, typing_in
from sudoku_table._rules.clocks import Clock, WakingClock
from sudoku_table._rules.mode import Mode
from sudoku_table._storage.library import Library, Shelf
from sudoku_table._storage.saver import GameSaver
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._storage.stored import StoredGame
from sudoku_table._text import tr
from sudoku_table._ui.app.dealer import Dealer
from sudoku_table._ui.app.frame import Frame
from sudoku_table._ui.app.saving import SaveMonitor
from sudoku_table._ui.screens.home import HomeScreen
from sudoku_table._ui.widgets.dialogs import Answer
from sudoku_table._ui.widgets.game_box import GameBox
from sudoku_table._ui.widgets.game_tile import ContinueButton
from sudoku_table._ui.widgets.screen import Screen

if TYPE_CHECKING:
    from sudoku_table._ui.app.backups import Backups
    from sudoku_table._ui.app.opening import FileOpener
    from sudoku_table._ui.app.tables import Tables


class Window(Frame):
    def __init__(
        self, settings: SettingsFile, library: Library, steady: Clock, wall: Clock
    ) -> None:
        super().__init__(settings)
        self.library, self.clock = library, WakingClock(steady, wall)
        self.saving = SaveMonitor(self, GameSaver(library, wall))
        self.dealer = Dealer(self)
        self.setAcceptDrops(True)
        self._may_close = False
        standard = QKeySequence.StandardKey
        self.add_shortcut(standard.New, "Ctrl+N", lambda: self.page.before_leaving(self.go_home))
        self.add_shortcut(standard.Open, "Ctrl+O", lambda: self.opening.choose_file())
        self.add_shortcut(standard.Paste, "Ctrl+V", lambda: self.opening.paste())
        self.add_shortcut(standard.Copy, "Ctrl+C", lambda: self.page.copy())
        self.add_shortcut(standard.Print, "Ctrl+P", self.offer_printing)

    @cached_property
    def tables(self) -> "Tables":
        from sudoku_table._ui.app.tables import Tables

        return Tables(self)

    @cached_property
    def opening(self) -> "FileOpener":
        from sudoku_table._ui.app.opening import FileOpener

        return FileOpener(self)

    @cached_property
    def backups(self) -> "Backups":
        from sudoku_table._ui.app.backups import Backups

        return Backups(self)

    def turn_to(self, build: Callable[[], Screen], alone: bool = False) -> None:
        self.dealer.errand.abandon()
        super().turn_to(build, alone)
        self.saving.show_state()

    def go_home(self) -> None:
        def set_up(mode: Mode[Any]) -> None:
            self.tables.set_up(mode)

        def home() -> HomeScreen:
            latest = self.saving.latest()
            go_on = ContinueButton(latest, partial(self.resume, latest.key)) if latest else None
            links = [
                Answer(tr("Saved games"), self.show_games),
                Answer(tr("Records"), self.show_records),
                Answer(tr("Open"), lambda: self.opening.offer()),
                Answer(tr("Print"), self.offer_printing),
                Answer(tr("Help (F1)"), self.dialogs.rules),
                Answer(tr("Settings"), self.dialogs.settings),
                Answer(tr("Quit"), self.close),
            ]
            boxes = [GameBox(mode.INFO, partial(set_up, mode)) for mode in MODES.values()]
            boxes.append(GameBox(typing_in.INFO, lambda: self.tables.type_in()))
            return HomeScreen(boxes, go_on, links, self.dialogs.rules)

        self.turn_to(home)

    def welcome(self) -> None:
        """Only somebody who has never played here, and has nothing else to be told."""
        played = self.settings_file.settings.setups or self.saving.any_games()
        if not (self.settings_file.settings.welcomed or played or self.dialogs.current):
            self.dialogs.welcome()

    def resume(self, key: str) -> None:
        self.saving.with_game(key, self.tables.take_up)

    def offer_printing(self) -> None:
        from sudoku_table._pages.jobs import jobs_anywhere
        from sudoku_table._ui.screens.printing import PrintPanel

        page = self.page
        page.step_away()
        sheet = partial(PrintPanel, page.print_jobs() or jobs_anywhere(), self)
        self.dialogs.spread(tr("Print"), sheet, page.come_back)

    def show_games(self, shelf: Shelf | None = None, row: int = 0) -> None:
        from sudoku_table._storage.restoring import restore
        from sudoku_table._ui.screens.saved_games import ListDoors, SavedGamesScreen

        def review(game: StoredGame) -> None:
            here = self.page.list.row if isinstance(self.page, SavedGamesScreen) else 0
            self.tables.review(
                restore(game, self.clock), partial(self.show_games, Shelf.FINISHED, here)
            )

        doors = ListDoors(
            self.resume,
            partial(self.saving.with_game, use=review),
            partial(self.saving.with_game, use=self.saving.export),
            self.backups.offer,
            self.go_home,
        )
        shelf = shelf or (Shelf.UNFINISHED if self.saving.latest() else Shelf.FINISHED)
        self.turn_to(partial(SavedGamesScreen, self.library, self.dialogs, doors, shelf, row))

    def show_records(self) -> None:
        from sudoku_table._storage.records import records
        from sudoku_table._ui.screens.records import RecordsScreen

        self.turn_to(lambda: RecordsScreen(records(self.saving.history()), self.go_home))

    def closeEvent(self, event: QCloseEvent) -> None:
        def go() -> None:
            self._may_close = True
            self.close()

        if not self._may_close:
            self.page.before_leaving(partial(self.saving.before_quitting, go))
        event.setAccepted(self._may_close)
        if self._may_close:
            self.page.leave()
            self.remember_geometry()
            self.library.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.opening.take(event.mimeData())
