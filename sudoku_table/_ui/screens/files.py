"""The panel for opening a puzzle: thumbnails of the newest files in the usual folders."""

import os
import stat
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from heapq import nlargest
from itertools import chain
from pathlib import Path

from platformdirs import user_documents_path, user_downloads_path, user_pictures_path
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QVBoxLayout

from sudoku_table._formats.source import bytes_of_file
from sudoku_table._pictures.kinds import SUFFIXES as PICTURE_SUFFIXES
from sudoku_table._storage.drafts import StoredDraft
from sudoku_table._storage.files import storable
from sudoku_table._sudoku.grid import Grid, geometry_of
from sudoku_table._text import tr
from sudoku_table._ui.paint.lettering import BOLD_CENTRE, CENTRE, font, write
from sudoku_table._ui.paint.shapes import around, fill_round, inset
from sudoku_table._ui.system.background import BackgroundTask
from sudoku_table._ui.widgets.basics import button, label, set_caption, theme_of
from sudoku_table._ui.widgets.cards import RING, PaintedButton
from sudoku_table._ui.widgets.dialogs import Answer, Panel
from sudoku_table._ui.widgets.flow import Columns
from sudoku_table._ui.widgets.game_tile import day_in_words, draft_in_words

_MOST_SHOWN, _THUMBNAIL_SIDE, _ACROSS = 12, 480, 4
_INNER_FOLDERS = ("Camera Roll", "Screenshots")
# How Windows and macOS mark a file that is kept in the cloud.
_RECALL_ON_DATA_ACCESS, _DATALESS = 0x400000, 0x40000000


def newest_files(recent: Sequence[Path], suffixes: Collection[str]) -> dict[Path, os.stat_result]:
    """The newest files in the usual folders, and the `recent` ones however old they are."""
    found: list[Path] = []
    for folder in (user_downloads_path(), user_pictures_path(), user_documents_path()):
        with suppress(OSError):
            # Windows keeps its camera's photos and its screenshots one folder down.
            paths = chain(folder.iterdir(), *(folder.glob(f"{name}/*") for name in _INNER_FOLDERS))
            found += (
                p for p in paths if p.suffix.lower() in suffixes and not p.name.startswith(".")
            )
    files = {}
    for path in (*found, *recent):
        with suppress(OSError):
            if stat.S_ISREG((status := path.stat()).st_mode):
                files[path] = status
    newest = nlargest(_MOST_SHOWN, files, lambda path: files[path].st_mtime)
    return {path: files[path] for path in (*newest, *recent) if path in files}


def _is_in_the_cloud(status: os.stat_result) -> bool:
    """True if the file is not stored locally, so that even a thumbnail would download it."""
    on_windows = getattr(status, "st_file_attributes", 0) & _RECALL_ON_DATA_ACCESS
    return bool(on_windows or getattr(status, "st_flags", 0) & _DATALESS)


class Thumbnail(PaintedButton):
    """A button for a file or draft. It shows its `picture`, or else its `grid`, or its `kind`."""

    def __init__(
        self, name: str, day: str, kind: str, run: Callable[[], object], grid: Grid = ()
    ) -> None:
        super().__init__(run)
        self._name, self._day, self._kind, self.picture = name, day, kind, QImage()
        self._grid, self._filled = grid, [cell for cell, digit in enumerate(grid) if digit]
        set_caption(self, name)
        self.setAccessibleDescription(day)

    def display(self, picture: QImage) -> None:
        self.picture = picture
        self.update()

    def least_width(self) -> float:
        return min(self.em * 9, 300)

    def heightForWidth(self, width: int) -> int:
        return round(min(width, self.least_width() * 1.4) * 0.7 + 2.6 * self.em)

    def ring_colour(self) -> QColor:
        return theme_of(self).ink

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, line = theme_of(self), self.em * 1.25
        frame = box.adjusted(RING, RING, -RING, -2 * line)
        fill_round(painter, frame, 8, theme.dull_paper.darker(112 if self.underMouse() else 100))
        if not self.picture.isNull():
            size = QSizeF(self.picture.size()).scaled(
                frame.size(), Qt.AspectRatioMode.KeepAspectRatio
            )
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(around(frame.center(), size.width(), size.height()), self.picture)
        elif self._filled:
            square = inset(around(frame.center(), frame.height(), frame.height()), 8)
            theme.draw_thumbnail(
                painter, square, geometry_of(self._grid), dict.fromkeys(self._filled)
            )
        else:
            write(painter, frame, self._kind, self.em * 1.3, theme.ink, BOLD_CENTRE)
        words = QRectF(box.left(), frame.bottom(), box.width(), line)
        metrics = QFontMetricsF(font(self.em, True))
        name = metrics.elidedText(self._name, Qt.TextElideMode.ElideMiddle, words.width() - 12)
        write(painter, words, name, self.em, theme.ink, BOLD_CENTRE)
        write(painter, words.translated(0, line), self._day, self.em, theme.ink, CENTRE)


class FilesPanel(Panel):
    """Thumbnails of unfinished drafts and then of files. `ways` are buttons for other sources."""

    lid, scrolls = "paper", True

    def __init__(
        self,
        drafts: Sequence[tuple[StoredDraft, Callable[[], object]]],
        files: dict[Path, os.stat_result],
        chosen: Callable[[Path], object],
        ways: Sequence[Answer],
        today: date,
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr("From the Paper"))
        self.thumbnails: list[Thumbnail] = []
        self._waiting: list[tuple[Path, Thumbnail]] = []
        for draft, go_on in drafts:
            words, grid = draft_in_words(draft), draft.transcript.starters
            self.thumbnails.append(
                Thumbnail(words, tr("Continue"), "", self._closing_with(go_on), grid)
            )
        latest = max((status.st_mtime for status in files.values()), default=0)
        for path, status in files.items():
            name, day = Path(storable(path)), day_in_words(int(status.st_mtime * 1000), today)
            day = tr("Newest") if status.st_mtime == latest and len(files) > 1 else day
            kind = name.suffix[1:].upper()
            self.thumbnails.append(
                Thumbnail(name.name, day, kind, self._closing_with(partial(chosen, path)))
            )
            if path.suffix.lower() in PICTURE_SUFFIXES and not _is_in_the_cloud(status):
                self._waiting.append((path, self.thumbnails[-1]))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        nothing = tr(
            "Photos in Pictures, Downloads and Documents show here. "
            "You can drop one on this window too."
        )
        if not files:
            column.addWidget(label(nothing, wrap=True))
        column.addLayout(Columns(self.thumbnails, _ACROSS))
        column.addStretch()
        others = [button(each.label, self._closing_with(each.run)) for each in ways]
        self.set_foot(button(tr("Back"), self.done.emit), *others)
        self.initial_focus = (*self.thumbnails, *others)[0]
        self.maker = BackgroundTask(self)
        self._load_next_thumbnail()

    def _closing_with(self, run: Callable[[], object] | None) -> Callable[[], None]:
        return lambda: self.answered.emit(run)

    def _load_next_thumbnail(self, _: str = "") -> None:
        def show(picture: bytes) -> None:
            each.display(QImage.fromData(picture))
            self._load_next_thumbnail()

        if self._waiting:
            path, each = self._waiting.pop(0)
            self.maker.run(partial(_thumbnail_of, path), show, self._load_next_thumbnail)


def _thumbnail_of(path: Path) -> bytes:
    from sudoku_table._pictures.pages import thumbnail  # Slow to import.

    return thumbnail(bytes_of_file(path), _THUMBNAIL_SIDE)
