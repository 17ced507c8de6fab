"""Opening a puzzle, collection or game from a file, the clipboard, a drop or the camera."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage

from sudoku_table._errors import SudokuTableError
from sudoku_table._formats.collection import Collection
from sudoku_table._formats.reading import Unreadable
from sudoku_table._formats.source import bytes_of_file
from sudoku_table._pictures.kinds import SUFFIXES as PICTURE_SUFFIXES
from sudoku_table._rules.wording import shorten
from sudoku_table._storage.backup import is_backup
from sudoku_table._storage.drafts import StoredDraft
from sudoku_table._storage.files import storable
from sudoku_table._storage.opening import Content, content_of, content_of_text
from sudoku_table._text import later, plural, sentence, tr
from sudoku_table._ui.screens.camera import CameraPanel
from sudoku_table._ui.screens.files import FilesPanel, newest_files
from sudoku_table._ui.system import camera
from sudoku_table._ui.system.background import report_progress
from sudoku_table._ui.system.camera import as_bitmap
from sudoku_table._ui.widgets.dialogs import Answer, Run
from sudoku_table._ui.widgets.screen import Services

_COLLECTIONS_REMEMBERED = 2
_FILES_REMEMBERED = 8
_SUFFIXES = (
    *(".txt", ".csv", ".tsv", ".sdk", ".sdm", ".ss", ".opensudoku", ".xml", ".json"),
    *(".sdx", ".ipuz", ".ksudoku"),
    ".sudoku-backup",
    *PICTURE_SUFFIXES,
)
_FILE_FILTERS = {
    later("Any file"): "*",
    later("Usual names"): " ".join(f"*{suffix}" for suffix in _SUFFIXES),
}


class FileOpener(QObject):
    """Reads input from any source on a worker thread, and signals what it held."""

    read = Signal(object, object)
    """A StoredGame or a Collection, and the file that it came from, if any."""
    backup_chosen = Signal(Path)

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent)
        self._settings, self._dialogs = services.settings, services.dialogs

    def offer(self, drafts: Sequence[tuple[StoredDraft, Run]], type_in: Run, today: date) -> None:
        """Show the panel of drafts and recent files. Each draft comes with a call to resume it."""
        settings = self._settings.settings
        recent = list(map(Path, dict.fromkeys((*settings.recent, *settings.collections))))
        ways = [Answer(tr("Type it in"), type_in)]
        if camera.is_there():
            ways.append(Answer(tr("Camera"), self.use_the_camera))
        ways += [Answer(tr("Paste"), self.paste), Answer(tr("Other files"), self._browse)]

        def show(files: dict[Path, os.stat_result]) -> None:
            self._dialogs.show(FilesPanel(drafts, files, self.open_file, ways, today))

        # A folder or a recent file may be on a drive that is slow to answer.
        look = partial(newest_files, recent, _SUFFIXES)
        self._dialogs.wait_for(look, show, tr("Reading…"), tr("That cannot be opened"))

    def use_the_camera(self) -> None:
        panel = CameraPanel(camera.Camera())
        panel.taken.connect(
            lambda items: panel.answered.emit(partial(self.arrived, Collection(items)))
        )
        panel.photo_wanted.connect(lambda: panel.answered.emit(self._browse))
        self._dialogs.show(panel)

    def _browse(self) -> None:
        kinds = [tr(name) + f" ({patterns})" for name, patterns in _FILE_FILTERS.items()]
        self._dialogs.choose_file(tr("Open a puzzle or a game"), kinds, self.open_file)

    def paste(self) -> None:
        self.taking(QGuiApplication.clipboard().mimeData() or QMimeData())()

    def taking(self, data: QMimeData) -> Run:
        """A call that opens pasted or dropped `data`, and still works after Qt has freed it.

        A link is only ever read as text.
        """
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(files) > 1:
            several = plural("That was {n} files. Choose one.", "", len(files))
            return partial(self._dialogs.tell, tr("One file at a time"), several)
        if files:
            return partial(self.open_file, files[0])
        if data.hasImage():
            read = partial(_text_or_image, data.text(), QImage(data.imageData()))
            return partial(self._read, read, None)
        return partial(self.open_text, data.text())

    def open_bytes(self, data: bytes) -> None:
        self._read(partial(content_of, data, report_progress), None)

    def open_file(self, path: Path) -> None:
        """Read a file wholly on a worker thread, as even its first bytes may need downloading."""
        self._read(partial(_backup_or_content, path), path)

    def open_text(self, text: str) -> None:
        self._read(partial(content_of_text, text, report_progress), None)

    def arrived(self, content: Content | Path, path: Path | None = None) -> None:
        """Signal what was read, and note its file as recent. A backup's `content` is its path."""
        if isinstance(content, Path):
            self.backup_chosen.emit(content)
            return
        if path:
            names = dict.fromkeys((storable(path), *self._settings.settings.recent))
            self._settings.change(recent=tuple(names)[:_FILES_REMEMBERED])
        if path and isinstance(content, Collection) and len(content) > 1:
            names = dict.fromkeys((storable(path), *self._settings.settings.collections))
            self._settings.change(collections=tuple(names)[:_COLLECTIONS_REMEMBERED])
        self.read.emit(content, path)

    def _read(self, read: Callable[[], Content | Path], path: Path | None) -> None:
        failed = (
            tr("{name} cannot be opened", name=shorten(path.name))
            if path
            else tr("That cannot be opened")
        )
        work = partial(_read_quoting_errors, read)
        self._dialogs.wait_for(work, partial(self.arrived, path=path), tr("Reading…"), failed)


def _backup_or_content(path: Path) -> Content | Path:
    return path if is_backup(path) else content_of(bytes_of_file(path), report_progress)


def _text_or_image(text: str, image: QImage) -> Content:
    """Read the text if it holds a puzzle, or else the image.

    A spreadsheet copies both. So does a browser, but its text is only an address.
    """
    with suppress(SudokuTableError):
        return content_of_text(text, report_progress)
    return content_of(as_bitmap(image), report_progress)


def _read_quoting_errors(read: Callable[[], Content | Path]) -> Content | Path:
    """Call `read`, and quote the bad line in any error, since pasted text has no line numbers."""
    try:
        return read()
    except Unreadable as fault:
        quote = tr("It reads: {line}", line=shorten(" ".join(fault.quote[:200].split()), 60))
        advice = tr("Mend it and try again, or type it in.")
        raise SudokuTableError("\n".join((sentence(str(fault)), quote, advice))) from fault
