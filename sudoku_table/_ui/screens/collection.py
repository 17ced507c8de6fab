"""The screen for a file of many puzzles, which are listed and graded while it is being read."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QElapsedTimer, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from sudoku_table._errors import SudokuTableError
from sudoku_table._formats.collection import Collection
from sudoku_table._rules.options import whole_number
from sudoku_table._rules.wording import shorten
from sudoku_table._storage.library import Library
from sudoku_table._sudoku.assessment import Assessment, assess
from sudoku_table._sudoku.grid import to_text
from sudoku_table._text import isolated, plural, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.system.background import BackgroundTask
from sudoku_table._ui.widgets.basics import button, label, set_caption
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.open_box import OpenBox
from sudoku_table._ui.widgets.screen import BoxScreen, Services
from sudoku_table._ui.widgets.tile_list import TileList
from sudoku_table._ui.widgets.tiles import Tile

_READ_SLICE_MS = 10
_MAX_LOOKAHEAD = 5000


class CollectionScreen(BoxScreen):
    """A list of puzzles. Each time it is shown, it selects the next unsolved one."""

    puzzle_chosen = Signal(object)

    def __init__(
        self, services: Services, name: str, puzzles: Collection, library: Library
    ) -> None:
        super().__init__(services, OpenBox(shorten(name), lid="paper"), alone=True)
        self._puzzles, self._library = puzzles, library
        self._started: dict[str, str] = {}
        self._solved: set[str] = set()
        self._verdicts: dict[int, Assessment] = {}
        self._grader, self._page_reader = BackgroundTask(self), BackgroundTask(self)
        self._page_reader.moved.connect(self._show_progress)
        # Text is read in slices between events. Pages of pictures are slow, and need a thread.
        self._has_pages, self._stopped, self._pages_read = bool(puzzles[0].picture), False, ""
        self.list = TileList(tr("Puzzles"), self.tile_at, self._choose)
        self.status = label("")
        self._faults = button("", self._show_faults)
        self._stop = button("", self._stop_or_go_on)
        self.number = QLineEdit(placeholderText=tr("Go to number"))
        self.number.setAccessibleName(tr("Go to number"))
        self.number.textEdited.connect(self._go_to)
        self.number.returnPressed.connect(self.list.setFocus)
        self._buttons = [
            self.back_button,
            self.number,
            button(tr("Print"), self.ask_for(Request.PRINT)),
            button(tr("Choose"), self._choose, primary=True),
        ]
        self.column.addLayout(Flow([self.status, self._stop, self._faults]))
        self.column.addWidget(self.list, 1)
        self.box.set_foot(self._buttons)
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self._read_on)
        self.list.verticalScrollBar().valueChanged.connect(self._grade)
        self.initial_focus = self.list

    def arrive(self) -> None:
        # An unreadable library is reported elsewhere. The puzzles can still be played.
        with suppress(SudokuTableError):
            self._started, self._solved = self._library.started(), self._library.solved()
        first = self._first_unsolved(self.list.row)
        self._read_on()
        self.list.choose(first)

    def tile_at(self, number: int) -> Tile:
        found, verdict = self._puzzles[number], self._verdicts.get(number)
        board = to_text(found.starters)
        words = (plural("{n} numbers", "", len(board) - board.count(".")), isolated(found.title))
        started = tr("Started") if board in self._started else ""
        status = tr("Solved") if board in self._solved else started
        title = f"{number + 1:,}. {_in_words(verdict)}"
        return Tile(title, " · ".join(filter(None, words)), status, board)

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self.tile_at(self.list.row).board)

    def printable(self) -> tuple[Collection, int]:
        return self._puzzles, self.list.row

    def leave(self) -> None:
        self._reading.stop()
        self._page_reader.abandon()
        self._grader.abandon()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._grade()

    def _choose(self) -> None:
        self.puzzle_chosen.emit(self._puzzles[self.list.row])

    def _first_unsolved(self, start: int) -> int:
        for number in range(start, start + _MAX_LOOKAHEAD):
            while number >= len(self._puzzles) and not (self._puzzles.whole or self._has_pages):
                self._puzzles.read_on(20)
            if number >= len(self._puzzles):
                break
            if to_text(self._puzzles[number].starters) not in self._solved:
                return number
        return start

    def _read_on(self) -> None:
        puzzles, spent = self._puzzles, QElapsedTimer()
        spent.start()
        if not self._has_pages:
            while not (puzzles.whole or spent.hasExpired(_READ_SLICE_MS)):
                puzzles.read_on(20)
            if not puzzles.whole:
                self._reading.start()
        elif not (puzzles.whole or self._stopped):
            self._page_reader.run(partial(puzzles.read_on, 1), lambda _: self._read_on())
        self._show_what_is_read()

    def _show_progress(self, page: int, pages: int) -> None:
        self._pages_read = tr("Page {number} of {pages}", number=page, pages=pages)
        self._show_what_is_read()

    def _stop_or_go_on(self) -> None:
        self._stopped = not self._stopped
        self._page_reader.abandon()
        self._read_on()

    def _show_what_is_read(self) -> None:
        puzzles = self._puzzles
        self.list.grow(len(puzzles))
        whole = plural("{n:,} puzzles", "", len(puzzles))
        so_far = plural("{n:,} puzzles so far…", "", len(puzzles))
        self.status.setText(whole if puzzles.whole else f"{so_far} {self._pages_read}".strip())
        set_caption(self._stop, tr("Read on") if self._stopped else tr("Stop reading"))
        self._stop.setHidden(puzzles.whole or not self._has_pages)
        unread = plural(
            "{n} part not read: see why", "{n} parts not read: see why", puzzles.fault_count
        )
        set_caption(self._faults, unread)
        self._faults.setHidden(not puzzles.faults)
        self._grade()

    def _grade(self) -> None:
        """Grade the next few visible puzzles in the background."""
        waiting = [n for n in self.list.rows_on_view[:30] if n not in self._verdicts]
        if waiting and not self._grader.busy:
            grids = {number: self._puzzles[number].starters for number in waiting[:4]}
            self._grader.run(lambda: {n: assess(grid) for n, grid in grids.items()}, self._graded)

    def _graded(self, verdicts: dict[int, Assessment]) -> None:
        self._verdicts |= verdicts
        self.list.viewport().update()
        self._grade()

    def _go_to(self, text: str) -> None:
        if number := whole_number(text.replace(",", "")):
            self.list.choose(max(0, number - 1))

    def _show_faults(self) -> None:
        self._dialogs.tell(tr("Not read"), self._puzzles.faults_in_words)


def _in_words(verdict: Assessment | None) -> str:
    if verdict is None:
        return tr("Grading…")
    if verdict.level:
        return verdict.grade
    return tr("Needs checking: {cause}", cause=verdict.problem)
