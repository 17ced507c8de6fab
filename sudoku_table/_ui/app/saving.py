"""The window's side of saving: the warning while it fails, and exporting a game."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QTimer

from sudoku_table._errors import SudokuTableError
from sudoku_table._storage.damage import unseen_damage
from sudoku_table._storage.library import Listing, Shelf
from sudoku_table._storage.saver import GameSaver, TrackedGame
from sudoku_table._storage.stored import StoredGame
from sudoku_table._storage.summary import Summary
from sudoku_table._text import tr
from sudoku_table._ui.app.frame import Frame
from sudoku_table._ui.widgets.dialogs import Answer, Run

_BETWEEN_RETRIES = 2000


class SaveMonitor:
    def __init__(self, frame: Frame, saver: GameSaver) -> None:
        self._frame, self.saver, self._library = frame, saver, saver.library
        self.retry = QTimer(frame, interval=_BETWEEN_RETRIES)
        self.retry.timeout.connect(self._catch_up)
        self._notice = ""
        # Trouble can be found in the middle of a move or of a painting, which must end first.
        self._telling = QTimer(frame, singleShot=True)
        self._telling.timeout.connect(self._tell_of_the_library)
        self._library.watch_for_damage(self._telling.start)
        frame.dialogs.closed.connect(self._telling.start)
        self._telling.start()

    def keep(self, tracked: TrackedGame) -> None:
        self.saver.keep(tracked)
        self.show_state()

    def latest(self) -> Listing | None:
        """The game that was last played, of those that can go on."""
        try:
            return next((g for g in self._library.listings(Shelf.UNFINISHED, 5) if g.summary), None)
        except SudokuTableError as error:
            self._notice = tr("Your saved games cannot be shown, because {cause}.", cause=error)
            return None

    def any_games(self) -> bool:
        """A library that is in trouble counts as having some."""
        with suppress(SudokuTableError):
            return bool(self._library.numbers(Shelf.ALL, 1) or unseen_damage(self._library.path))
        return True

    def history(self) -> list[Summary]:
        from sudoku_table._storage.records import finished_games

        try:
            return finished_games(self._library)
        except SudokuTableError as error:
            self._notice = tr("The records cannot be read, because {cause}.", cause=error)
            return []

    def started(self) -> dict[str, str]:
        """The key of the latest unfinished game on each of the players' own puzzles."""
        with suppress(SudokuTableError):
            games = reversed(self._library.listings(Shelf.UNFINISHED))
            return {game.summary.puzzle: game.key for game in games if game.summary}
        return {}

    def solved(self) -> set[str]:
        try:
            return self._library.solved()
        except SudokuTableError as error:
            self._notice = tr("What has been solved cannot be shown, because {cause}.", cause=error)
            return set()

    def show_state(self) -> None:
        frame, trouble = self._frame, self.saver.trouble
        if bool(trouble) != self.retry.isActive():
            self.retry.start() if trouble else self.retry.stop()
            frame.warning.setVisible(bool(trouble))
        words = (
            tr("Not being saved: {cause}. Saving catches up when it can.", cause=trouble)
            if trouble
            else ""
        )
        if words != frame.warning.text():
            frame.warning.setText(words)
            frame.voice.announce(words or tr("Saving has caught up."))
        if self._notice:
            self._telling.start()

    def before_quitting(self, go: Run) -> None:
        self._catch_up()
        if not self.saver.behind:
            go()
            return
        self._frame.page.pause()
        latest = self.saver.behind[-1]
        self._frame.dialogs.ask(
            tr("The game is not saved"),
            tr(
                "It could not be saved, because {cause}. If you quit now, what was "
                "played since then is lost. You can export it to another place first.",
                cause=self.saver.trouble,
            ),
            [
                Answer(tr("Stay")),
                Answer(tr("Export the game"), lambda: self.export(latest.whole())),
                Answer(tr("Quit anyway"), go),
            ],
        )

    def export(self, game: StoredGame, then: Run | None = None) -> None:
        from sudoku_table._ui.app.exporting import export

        export(self._frame, game, then)

    def with_game(self, key: str, use: Callable[[StoredGame], None]) -> None:
        try:
            if not (game := self._library.load(key)):
                raise SudokuTableError(tr("It is no longer in the library."))
            use(game)
        except SudokuTableError as error:
            self._frame.dialogs.tell(tr("That game cannot be opened"), str(error))

    def _catch_up(self) -> None:
        self.saver.catch_up()
        self.show_state()

    def _tell_of_the_library(self) -> None:
        def seen() -> None:
            if report:
                report.mark_seen()
            self._notice = ""
            frame.page.come_back()

        frame = self._frame
        report = None if frame.dialogs.current else unseen_damage(self._library.path)
        if (notice := report.words if report else self._notice) and not frame.dialogs.current:
            frame.page.step_away()
            text = f"{notice}\n" + tr("You can play as usual.")
            frame.dialogs.tell(tr("About your saved games"), text, seen)
