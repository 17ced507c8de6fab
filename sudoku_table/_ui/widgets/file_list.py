"""The newest files in the usual places, as large as the rest of the program."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from heapq import nlargest
from itertools import chain
from pathlib import Path

from platformdirs import user_documents_path, user_downloads_path, user_pictures_path
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QVBoxLayout

from sudoku_table._storage.files import storable
from sudoku_table._text import tr
from sudoku_table._ui.widgets.basics import (
    button,
    label,
    let_fingers_scroll,
    on_key,
    press_main_button,
)
from sudoku_table._ui.widgets.dialogs import Panel, Run
from sudoku_table._ui.widgets.fields import Segments
from sudoku_table._ui.widgets.flow import Flow

_MOST_LISTED = 40
_INNER_FOLDERS = ("Camera Roll", "Screenshots")


def newest_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    changed = {}
    with suppress(OSError):
        # Windows keeps its camera's photos and its screenshots one folder down.
        for path in chain(folder.iterdir(), *(folder.glob(f"{name}/*") for name in _INNER_FOLDERS)):
            if path.suffix.lower() in suffixes and not path.name.startswith("."):
                with suppress(OSError):
                    changed[path] = path.stat().st_mtime
    return [path for path in nlargest(_MOST_LISTED, changed, changed.__getitem__) if path.is_file()]


class FileList(Panel):
    """`elsewhere` is the way to the system's own dialog."""

    def __init__(
        self,
        recent: Sequence[Path],
        suffixes: Collection[str],
        chosen: Callable[[Path], object],
        elsewhere: Run,
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr("Choose a file"))
        self._chosen, self._suffixes, self._files = chosen, suffixes, list[Path]()
        self._recent = [path for path in recent if path.is_file()]
        self._folders = (None, user_downloads_path(), user_pictures_path(), user_documents_path())
        names = (tr("Recent"), tr("Downloads"), tr("Pictures"), tr("Documents"))
        self.place = Segments(tr("Look in"), dict(enumerate(names)), self._likeliest_place())
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Files, newest first"))
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.doubleClicked.connect(self._open)
        let_fingers_scroll(self.list)
        self._nothing = label(tr("There is no puzzle or picture here."), wrap=True)
        self._go = button(tr("Open (Enter)"), self._open, primary=True)
        other = button(tr("Another folder…"), lambda: self.answered.emit(elsewhere))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.place)
        column.addWidget(self.list, 1)
        column.addWidget(self._nothing, 1)
        column.addLayout(Flow([button(tr("Back (Esc)"), self.done.emit), other, self._go]))
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            on_key(self.list, key, self._open)
        self.place.changed.connect(self._fill)
        self._fill()
        self.first_stop = self.list if self._files else other

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_main_button(self, event)

    def _likeliest_place(self) -> int:
        """Where the newest file is. Today's photo is not among the recent ones yet."""
        newest = {}
        for place, folder in enumerate(self._folders):
            for path in (newest_in(folder, self._suffixes) if folder else self._recent)[:1]:
                with suppress(OSError):
                    newest[place] = path.stat().st_mtime
        return max(newest, key=newest.__getitem__, default=1)

    def _fill(self) -> None:
        folder = self._folders[int(self.place.value or 0)]
        self._files = newest_in(folder, self._suffixes) if folder else self._recent
        self.list.clear()
        self.list.addItems([Path(storable(path)).name for path in self._files])
        self.list.setCurrentRow(0)
        for part in (self.list, self._go):
            part.setHidden(not self._files)
        self._nothing.setHidden(bool(self._files))

    def _open(self) -> None:
        path = self._files[self.list.currentRow()]
        self.answered.emit(lambda: self._chosen(path))
