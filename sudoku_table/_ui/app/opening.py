"""Bringing in a puzzle, a collection or a game: from a file, the clipboard or a drop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from sudoku_table._errors import SudokuTableError
from sudoku_table._formats import FORMS_IN_WORDS, Found, as_line, text_of_file
from sudoku_table._formats.collection import Collection
from sudoku_table._formats.reading import Unreadable
from sudoku_table._formats.source import numbered_lines
from sudoku_table._rules.wording import sentence, shorten
from sudoku_table._storage.backup import is_backup
from sudoku_table._storage.game_file import is_game, read_game
from sudoku_table._storage.stored import StoredGame
from sudoku_table._text import later, plural, sentences, tr
from sudoku_table._ui.screens.collection import (
    CollectionDoors,
    CollectionScreen,
    PuzzleStatus,
    faults_in_words,
)
from sudoku_table._ui.widgets.dialogs import Answer
from sudoku_table._ui.widgets.file_dialogs import choose_file_to_read

_COLLECTIONS_REMEMBERED = 2
_KINDS = {
    later(
        "Any file: lines, grids, CSV, SadMan, Simple Sudoku, HoDoKu, OpenSudoku, links, games"
    ): "*",
    later("Usual names"): "*.txt *.csv *.tsv *.sdk *.sdm *.ss *.opensudoku *.xml *.json",
}


if TYPE_CHECKING:
    from sudoku_table._ui.app.window import Window


class FileOpener:
    def __init__(self, window: "Window") -> None:
        self._window = window

    def offer(self) -> None:
        recent = [Path(name) for name in self._window.settings_file.settings.collections]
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
        self._window.dialogs.ask(tr("Open a puzzle or a game"), text, answers, escape=back)

    def choose_file(self) -> None:
        page = self._window.page
        page.step_away()
        title = tr("Open a puzzle or a game")
        kinds = [tr(name) + f" ({patterns})" for name, patterns in _KINDS.items()]
        choose_file_to_read(self._window, title, kinds, self.open_file, page.come_back)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        """A link is only ever read as text."""
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(files) > 1:
            self._window.tell(
                tr("One file at a time"), plural("That was {n} files. Choose one.", "", len(files))
            )
        elif files:
            self.open_file(files[0])
        elif data.hasImage() and not data.hasText():
            self._window.tell(
                tr("That is a picture"), tr("Pictures are not read. Use Type in a Puzzle.")
            )
        else:
            self.open_text(data.text())

    def open_file(self, path: Path) -> None:
        if is_backup(path):
            self._window.page.before_leaving(partial(self._window.backups.restore, path))
        else:
            self._read(partial(text_of_file, path), path)

    def open_text(self, text: str, path: Path | None = None) -> None:
        self._read(lambda: text, path)

    def _read(self, fetch: Callable[[], str], path: Path | None) -> None:
        def read() -> StoredGame | Collection:
            text = fetch()
            return read_game(text) if is_game(text) else _puzzles_in(text)

        def arrived(content: StoredGame | Collection) -> None:
            self._window.dialogs.close()
            self._window.page.before_leaving(partial(self._show, content, path))

        failed = (
            tr("{name} cannot be opened", name=shorten(path.name))
            if path
            else tr("That cannot be opened")
        )
        self._window.dealer.make(read, arrived, tr("Reading…"), failed)

    def _show(self, content: StoredGame | Collection, path: Path | None) -> None:
        if isinstance(content, StoredGame):
            self._window.tables.take_up(content)
        elif len(content) == 1:
            self._preview(content[0], faults_in_words(content))
        else:
            self._list(path.name if path else tr("Pasted puzzles"), content, 0)
            if path:
                self._remember(path)

    def _list(self, name: str, puzzles: Collection, start: int) -> None:
        def choose(number: int) -> None:
            found, back = puzzles[number], partial(self._list, name, puzzles, number)
            self._window.tables.chosen_from = found.starters, back
            if key := started.get(as_line(found.starters)):
                answers = [
                    Answer(tr("Continue"), partial(self._window.resume, key)),
                    Answer(tr("Start again"), partial(self._preview, found)),
                    Answer(tr("Back")),
                ]
                dialogs.ask(tr("You have started this one"), "", answers, escape=answers[-1])
            else:
                self._preview(found)

        started = self._window.saving.started()
        doors = CollectionDoors(choose, self._window.offer_printing, self._window.go_home)
        marks = PuzzleStatus(started, self._window.saving.solved())
        dialogs = self._window.dialogs
        screen = partial(CollectionScreen, name, puzzles, marks, dialogs, doors, start)
        self._window.turn_to(screen, alone=True)

    def _preview(self, found: Found, faults: str = "") -> None:
        self._window.tables.type_in(found.starters, found.entries)
        if found.remark or faults:
            rest = tr("One puzzle was read, but not the rest.") + f"\n{faults}" if faults else ""
            self._window.dialogs.tell(tr("About this puzzle"), f"{found.remark}\n{rest}".strip())

    def _remember(self, path: Path) -> None:
        file = self._window.settings_file
        name = str(path.absolute()).encode(errors="replace").decode()
        names = dict.fromkeys((name, *file.settings.collections))
        file.settings.collections = tuple(names)[:_COLLECTIONS_REMEMBERED]
        file.save()


def _puzzles_in(text: str) -> Collection:
    """Nobody can count the lines of what they pasted, so the one at fault is quoted."""
    try:
        return Collection(text)
    except Unreadable as fault:
        line = next((words for n, words in numbered_lines(text) if n == fault.line), "")
        quote = tr("It reads: {line}", line=shorten(" ".join(line[:200].split()), 60))
        advice = tr("Mend it and try again, or use Type in a Puzzle.")
        raise SudokuTableError("\n".join((sentence(str(fault)), quote, advice))) from fault
