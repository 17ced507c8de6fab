"""Backing everything up to one file, and restoring it."""

from datetime import date
from functools import partial
from pathlib import Path

from sudoku_table._rules.wording import shorten
from sudoku_table._storage.backup import SUFFIX, Restored, back_up, restore_backup
from sudoku_table._storage.rescue import losses_in_words
from sudoku_table._storage.rows import Copied
from sudoku_table._text import plural, sentences, tr
from sudoku_table._ui.widgets.dialogs import Answer, Run
from sudoku_table._ui.widgets.screen import Services


class Backups:
    """The dialogs for making a backup and for restoring one."""

    def __init__(self, services: Services, library: Path, show_games: Run) -> None:
        self._settings, self._dialogs = services.settings, services.dialogs
        self._library, self._show_games = library, show_games

    def offer(self) -> None:
        back = Answer(tr("Back"))
        text = tr(
            "A backup is one file with all your games, records and settings. "
            "To move to a new computer, back up here and restore there."
        )
        answers = [
            Answer(tr("Back up"), self._back_up),
            Answer(tr("Restore"), self._choose_backup),
            back,
        ]
        self._dialogs.ask(tr("Back up or restore"), text, answers, escape=back)

    def restore(self, path: Path) -> None:
        work = partial(restore_backup, path, self._library)
        failed = tr("{name} was not restored", name=shorten(path.name))
        go = partial(self._dialogs.wait_for, work, self._restored, tr("Restoring…"), failed, False)
        text = tr(
            "Its games are added to those that are here, and none is deleted. "
            "Its settings take the place of yours."
        )
        back = Answer(tr("Back"))
        self._dialogs.ask(tr("Restore this backup?"), text, [Answer(tr("Restore"), go), back], back)

    def _choose_backup(self) -> None:
        kinds = [tr("Backups") + f" (*{SUFFIX} *.sqlite3)", tr("Any file") + " (*)"]
        self._dialogs.choose_file(tr("Restore a backup"), kinds, self.restore)

    def _back_up(self) -> None:
        def write(path: Path) -> None:
            work = partial(back_up, self._library, self._settings.as_text(), path)
            failed = tr("Nothing was backed up")
            self._dialogs.wait_for(work, partial(done, path), tr("Backing up…"), failed, False)

        def done(path: Path, games: Copied) -> None:
            held = plural(
                "Your settings and {n} game are in {path}",
                "Your settings and {n} games are in {path}",
                games.added,
                path=path,
            )
            self._dialogs.tell(tr("Backed up"), sentences(_damage_in_words(games), held))

        name = f"Sudoku Table {date.today()}{SUFFIX}"
        self._dialogs.choose_new_file(tr("Back up everything"), name, write)

    def _restored(self, restored: Restored) -> None:
        games = restored.games
        settings_restored = self._settings.restore_from(restored.settings)
        self._show_games()
        known = len(games.whole) - games.added
        already_here = plural("{n} was here already.", "{n} were here already.", known)
        text = sentences(
            plural("{n} game was added.", "{n} games were added.", games.added),
            already_here if known else "",
            _damage_in_words(games),
            tr("The settings are restored too.")
            if settings_restored
            else tr("Your settings are unchanged."),
        )
        self._dialogs.tell(tr("Restored"), text)


def _damage_in_words(games: Copied) -> str:
    losses = losses_in_words(len(games.lost), games.counted)
    return losses and sentences(tr("A part of the file was damaged."), losses)
