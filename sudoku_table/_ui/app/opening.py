"""Bringing in a puzzle, a collection or a game: from a file, the clipboard or a drop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication

from sudoku_table._errors import SudokuTableError
from sudoku_table._formats import FORMS_IN_WORDS, text_of_file
from sudoku_table._formats.collection import Collection
from sudoku_table._formats.reading import Unreadable
from sudoku_table._formats.source import numbered_lines
from sudoku_table._rules.wording import shorten
from sudoku_table._storage.backup import is_backup
from sudoku_table._storage.files import storable
from sudoku_table._storage.game_file import is_game, read_game
from sudoku_table._storage.stored import StoredGame
from sudoku_table._text import later, plural, sentence, sentences, tr
from sudoku_table._ui.widgets.dialogs import Answer
from sudoku_table._ui.widgets.file_list import FileList
from sudoku_table._ui.widgets.screen import Services

_COLLECTIONS_REMEMBERED = 2
_FILES_REMEMBERED = 8
_SUFFIXES = (
    *(".txt", ".csv", ".tsv", ".sdk", ".sdm", ".ss", ".opensudoku", ".xml", ".json"),
    ".sudoku-backup",
)
_KINDS = {
    later(
        "Any file: lines, grids, CSV, SadMan, Simple Sudoku, HoDoKu, OpenSudoku, links, games"
    ): "*",
    later("Usual names"): " ".join(f"*{suffix}" for suffix in _SUFFIXES),
}


class FileOpener(QObject):
    read = Signal(object, object)
    """A StoredGame or a Collection, and the file that it came from, if any."""
    backup_chosen = Signal(Path)

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent)
        self._settings, self._dialogs = services.settings, services.dialogs

    def offer(self) -> None:
        recent = [Path(name) for name in self._settings.settings.collections]
        back = Answer(tr("Back"))
        answers = [
            Answer(tr("Choose a file"), self.choose_file),
            Answer(tr("Paste what I have copied"), self.paste),
            *(
                Answer(tr("{name} again", name=shorten(path.name)), partial(self.open_file, path))
                for path in recent
            ),
            back,
        ]
        plainly = tr(
            "Choose a file, drop one here, or paste a puzzle from an e-mail or a web page."
        )
        text = f"{plainly}\n" + sentences(tr(FORMS_IN_WORDS), tr("It opens exported games too."))
        self._dialogs.ask(tr("Open a puzzle or a game"), text, answers, escape=back)

    def choose_file(self) -> None:
        settings = self._settings.settings
        recent = list(map(Path, dict.fromkeys((*settings.recent, *settings.collections))))
        self._dialogs.show(FileList(recent, _SUFFIXES, self.open_file, self._look_elsewhere))

    def _look_elsewhere(self) -> None:
        kinds = [tr(name) + f" ({patterns})" for name, patterns in _KINDS.items()]
        self._dialogs.choose_file(tr("Open a puzzle or a game"), kinds, self.open_file)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        """A link is only ever read as text."""
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(files) > 1:
            self._dialogs.tell(
                tr("One file at a time"), plural("That was {n} files. Choose one.", "", len(files))
            )
        elif files:
            self.open_file(files[0])
        elif data.hasImage() and not data.hasText():
            self._dialogs.tell(
                tr("That is a picture"), tr("Pictures are not read. Use Type in a Puzzle.")
            )
        else:
            self.open_text(data.text())

    def open_file(self, path: Path) -> None:
        if is_backup(path):
            self.backup_chosen.emit(path)
        else:
            self._read(partial(text_of_file, path), path)

    def open_text(self, text: str, path: Path | None = None) -> None:
        self._read(lambda: text, path)

    def _read(self, fetch: Callable[[], str], path: Path | None) -> None:
        def read() -> StoredGame | Collection:
            text = fetch()
            return read_game(text) if is_game(text) else _puzzles_in(text)

        def arrived(content: StoredGame | Collection) -> None:
            if path:
                names = dict.fromkeys((storable(path), *self._settings.settings.recent))
                self._settings.change(recent=tuple(names)[:_FILES_REMEMBERED])
            if path and isinstance(content, Collection) and len(content) > 1:
                names = dict.fromkeys((storable(path), *self._settings.settings.collections))
                self._settings.change(collections=tuple(names)[:_COLLECTIONS_REMEMBERED])
            self.read.emit(content, path)

        failed = (
            tr("{name} cannot be opened", name=shorten(path.name))
            if path
            else tr("That cannot be opened")
        )
        self._dialogs.wait_for(read, arrived, tr("Reading…"), failed)


def _puzzles_in(text: str) -> Collection:
    """Nobody can count the lines of what they pasted, so the one at fault is quoted."""
    try:
        return Collection(text)
    except Unreadable as fault:
        line = next((words for n, words in numbered_lines(text) if n == fault.line), "")
        quote = tr("It reads: {line}", line=shorten(" ".join(line[:200].split()), 60))
        advice = tr("Mend it and try again, or use Type in a Puzzle.")
        raise SudokuTableError("\n".join((sentence(str(fault)), quote, advice))) from fault
