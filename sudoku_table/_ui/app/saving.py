"""The window's access to saved games: listing, exporting, automatic copies and error messages."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.preparing import checked_name
from sudoku_table._rules.setup import COMPUTER_PREFIX, Setup
from sudoku_table._storage.copies import make_copy
from sudoku_table._storage.database import Damaged, Unavailable
from sudoku_table._storage.library import Listing, Shelf
from sudoku_table._storage.rescue import unfinished_rescues, unseen_damage
from sudoku_table._storage.saver import GameSaver
from sudoku_table._storage.stored import StoredGame
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grid import Grid, to_text
from sudoku_table._text import plural, sentence, sentences, tr
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.system.background import BackgroundTask
from sudoku_table._ui.widgets.dialogs import Answer, Run

_RECENT_GAMES = 20
_RETRY_INTERVAL_MS = 2000
_COPY_DELAY_MS, _COPY_INTERVAL_MS = 5000, 300_000


class SaveMonitor(QObject):
    """Wraps the library for the screens, retries failed saves, and tells the user of trouble."""

    def __init__(self, window: Window, saver: GameSaver, wall: Clock) -> None:
        super().__init__(window)
        self._window, self._dialogs = window, window.dialogs
        self._saver, self._library = saver, saver.library
        self._notice = ""
        self.retry = QTimer(self, interval=_RETRY_INTERVAL_MS)
        self.retry.timeout.connect(saver.catch_up)
        # Damage can be found during a move or a repaint, so report it from the event loop.
        report_timer = QTimer(self, singleShot=True)
        report_timer.timeout.connect(self.tell_of_trouble)
        self._library.watch_for_damage(report_timer.start)
        self._dialogs.finished.connect(report_timer.start)
        saver.watch(self._warn)
        self._wall, self.copying = wall, BackgroundTask(self)
        self.next_copy = QTimer(self)
        self.next_copy.timeout.connect(self._copy)
        self.copy_soon()

    def copy_soon(self) -> None:
        """Copy the library after a short delay, so as not to hold up the next screen."""
        self.next_copy.start(_COPY_DELAY_MS)

    def copy_before_quitting(self) -> None:
        self._copy_finds_damage()

    def latest(self) -> Listing | None:
        """The most recently played unfinished game."""
        try:
            return next((g for g in self._library.listings(Shelf.UNFINISHED, 5) if g.summary), None)
        except SudokuTableError as error:
            self._notice = tr("Your saved games cannot be shown: {cause}.", cause=error)
            return None

    def any_games(self) -> bool:
        """True if there are saved games, or if the library is damaged or unreadable."""
        with suppress(SudokuTableError):
            return bool(self._library.numbers(Shelf.ALL, 1) or unseen_damage(self._library.path))
        return True

    def started(self, puzzle: Grid) -> str | None:
        """The key of an unfinished game on this puzzle, if there is one."""
        with suppress(SudokuTableError):
            return self._library.started().get(to_text(puzzle))
        return None

    def games(self, shelf: Shelf = Shelf.ALL) -> list[Listing]:
        """The games on a shelf, most recently played first."""
        from sudoku_table._storage.records import games_in

        try:
            return sorted(games_in(self._library, shelf), key=lambda each: -each.played)
        except SudokuTableError as error:
            self._notice = tr("Your saved games cannot be shown: {cause}.", cause=error)
            return []

    def lately(self) -> list[Listing]:
        with suppress(SudokuTableError):
            return self._library.listings(Shelf.ALL, _RECENT_GAMES)
        return []

    def history(self, shelf: Shelf = Shelf.FINISHED) -> list[Summary]:
        return [each.summary for each in self.games(shelf) if each.summary]

    def rivalry(self, setup: Setup) -> str:
        from sudoku_table._storage.rivalry import rivalry_of

        if len(setup.players) != 2:
            return ""
        return rivalry_of(setup.players, self.history()).at(setup.mode).standing

    def delete(self, key: str) -> None:
        try:
            self._library.delete(key)
        except SudokuTableError as error:
            self._dialogs.tell(tr("It was not deleted"), sentence(str(error)))

    def rename(self, old: str, typed: str) -> bool:
        try:
            if (new := checked_name(typed)).replace(" ", "").casefold().startswith(COMPUTER_PREFIX):
                raise SudokuTableError(tr("That name is kept for the computer."))
            self._library.rename(old, new)
        except SudokuTableError as error:
            self._dialogs.tell(tr("The name was not changed"), sentence(str(error)))
            return False
        self._window.services.settings.rename(old, new)
        return True

    def with_game(self, key: str, use: Callable[[StoredGame], None]) -> None:
        try:
            if not (game := self._library.load(key)):
                raise SudokuTableError(tr("It is no longer in the library."))
            use(game)
        except SudokuTableError as error:
            self._dialogs.tell(tr("That game cannot be opened"), str(error))

    def export(self, game: StoredGame) -> None:
        from sudoku_table._storage.game_file import write_game

        def write(path: Path) -> None:
            try:
                write_game(path, game)
            except SudokuTableError as error:
                self._dialogs.tell(tr("The game was not exported"), str(error))
            else:
                done = tr("Any Sudoku Table can open it from {path}", path=path)
                self._dialogs.tell(tr("Exported"), done)

        self._dialogs.choose_new_file(tr("Export the game"), f"{_file_name(game)}.json", write)

    def before_quitting(self, go: Run) -> None:
        self._saver.catch_up()
        if not self._saver.unsaved:
            go()
            return
        self._window.front.pause()
        games = [each.whole() for each in self._saver.unsaved]
        text = plural(
            "It could not be saved: {cause}. If you quit now, what was "
            "played since then is lost. You can export it to another place first.",
            "They could not be saved: {cause}. If you quit now, what was "
            "played since then is lost. You can export them to another place first.",
            len(games),
            cause=self._saver.trouble,
        )
        verb = plural("Export the game", "Export all {n} games", len(games))
        choose = partial(self._dialogs.choose_folder, verb, partial(self._export_all, games, go))
        answers = [Answer(tr("Back")), Answer(verb, choose), Answer(tr("Quit anyway"), go)]
        title = plural("The game is not saved", "{n} games are not saved", len(games))
        self._dialogs.ask(title, text, answers)

    def tell_of_trouble(self) -> None:
        """Show any pending notice about games or settings. One of damage repeats until its OK."""
        tell, as_usual = self._dialogs.tell, tr("You can play as usual.")
        if self._dialogs.busy:
            return
        if report := unseen_damage(self._library.path):
            tell(tr("About your saved games"), f"{report.words}\n{as_usual}", report.mark_seen)
        elif notice := self._window.services.settings.take_notice():
            tell(tr("About your settings"), sentences(notice, as_usual))
        elif self._notice:
            notice, self._notice = self._notice, ""
            tell(tr("About your saved games"), sentences(notice, as_usual))

    def _export_all(self, games: list[StoredGame], quit_now: Run, folder: Path) -> None:
        from sudoku_table._storage.game_file import write_game

        try:
            for game in games:
                names = (_file_name(game) + (f" ({n})" if n > 1 else "") for n in count(1))
                paths = (folder / f"{name}.json" for name in names)
                write_game(next(path for path in paths if not path.exists()), game)
        except (SudokuTableError, OSError) as error:
            again = partial(self.before_quitting, quit_now)
            self._dialogs.tell(tr("The game was not exported"), str(error), again)
        else:
            done = plural(
                "{n} game is in {path}", "{n} games are in {path}", len(games), path=folder
            )
            answers = [Answer(tr("Back")), Answer(tr("Quit"), quit_now)]
            self._dialogs.ask(tr("Exported"), done, answers)

    def _copy(self) -> None:
        def mend(damaged: bool) -> None:
            with suppress(SudokuTableError):
                # It may have been found and mended meanwhile.
                if damaged and self._copy_finds_damage():
                    self._library.start_afresh()

        self.next_copy.start(_COPY_INTERVAL_MS)
        self.copying.run(self._copy_finds_damage, mend)

    def _copy_finds_damage(self) -> bool:
        """Copy the library, and return True if reading it found damage. Safe on any thread."""
        path = self._library.path
        try:
            with suppress(Unavailable):
                if not unfinished_rescues(path):
                    make_copy(path, datetime.fromtimestamp(self._wall() // 1000))
        except Damaged:
            return True
        return False

    def _warn(self, trouble: str) -> None:
        words = tr("Not being saved: {cause}. Saving catches up when it can.", cause=trouble)
        if trouble:
            self.retry.start()
        else:
            self.retry.stop()
        self._window.warning.setText(words)
        self._window.warning.setVisible(bool(trouble))
        self._window.services.voice.announce(words if trouble else tr("Saving has caught up."))


def _file_name(game: StoredGame) -> str:
    return f"Sudoku {datetime.fromtimestamp(game.started // 1000):%Y-%m-%d %H.%M}"
