"""A file of many puzzles, as a list that fills and grades itself while it is being read."""

from collections.abc import Callable, Container
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from sudoku_table._formats import Assessment, as_line, assess
from sudoku_table._formats.collection import Collection
from sudoku_table._pages.jobs import Job, job_for_a_collection
from sudoku_table._rules.options import whole_number
from sudoku_table._rules.wording import sentence, shorten
from sudoku_table._text import isolated, plural, tr
from sudoku_table._ui.system.background import BackgroundTask
from sudoku_table._ui.widgets.basics import button, label, on_key, set_caption
from sudoku_table._ui.widgets.dialogs import Dialogs, Run
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.screen import PaperScreen
from sudoku_table._ui.widgets.tile_list import TileList
from sudoku_table._ui.widgets.tiles import Tile

_MILLISECONDS_AT_A_TIME = 10
_FURTHEST_TO_LOOK_AHEAD = 5000


class CollectionDoors(NamedTuple):
    choose: Callable[[int], None]
    print: Run
    back: Run


class PuzzleStatus(NamedTuple):
    """Puzzles, as lines."""

    started: Container[str]
    solved: Container[str]

    def on(self, puzzle: str) -> str:
        if puzzle in self.solved:
            return tr("Solved")
        return tr("Started") if puzzle in self.started else ""


class CollectionScreen(PaperScreen):
    """It opens on the first puzzle from `start` that has not been solved."""

    def __init__(
        self,
        name: str,
        puzzles: Collection,
        marks: PuzzleStatus,
        dialogs: Dialogs,
        doors: CollectionDoors,
        start: int,
    ) -> None:
        super().__init__(shorten(name))
        self._puzzles, self._marks, self._dialogs = puzzles, marks, dialogs
        self._verdicts: dict[int, Assessment] = {}
        self._grader = BackgroundTask(self)
        self.list = TileList(tr("Puzzles"), self.tile_at, lambda: doors.choose(self.list.row))
        self.status = label("")
        self._faults = button("", self._show_faults)
        self.number = QLineEdit(placeholderText=tr("Go to number"))
        self.number.setAccessibleName(tr("Go to number"))
        self.number.textEdited.connect(self._go_to)
        self.number.returnPressed.connect(self.list.setFocus)
        self._buttons = [
            button(tr("Back (Esc)"), doors.back),
            self.number,
            button(tr("Print"), doors.print),
            button(tr("Choose (Enter)"), lambda: doors.choose(self.list.row), primary=True),
        ]
        self.column.addLayout(Flow([self.status, self._faults]))
        self.column.addWidget(self.list, 1)
        self.column.addLayout(Flow(self._buttons))
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self._read_on)
        self.list.verticalScrollBar().valueChanged.connect(self._grade)
        self.first_stop = self.list
        on_key(self, Qt.Key.Key_Escape, doors.back)
        first = self._first_unsolved(start)
        self._read_on()
        self.list.choose(first)

    def tile_at(self, number: int) -> Tile:
        found, verdict = self._puzzles[number], self._verdicts.get(number)
        board = as_line(found.starters)
        words = (plural("{n} numbers", "", 81 - board.count(".")), isolated(found.title))
        return Tile(
            f"{number + 1:,}. {_in_words(verdict)}",
            " · ".join(filter(None, words)),
            self._marks.on(board),
            board,
        )

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self.tile_at(self.list.row).board)

    def print_jobs(self) -> list[Job]:
        return [job_for_a_collection(self._puzzles, self.list.row)]

    def leave(self) -> None:
        self._reading.stop()
        self._grader.abandon()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._grade()

    def _first_unsolved(self, start: int) -> int:
        for number in range(start, start + _FURTHEST_TO_LOOK_AHEAD):
            while number >= len(self._puzzles) and not self._puzzles.whole:
                self._puzzles.read_on(20)
            if number >= len(self._puzzles):
                break
            if as_line(self._puzzles[number].starters) not in self._marks.solved:
                return number
        return start

    def _read_on(self) -> None:
        puzzles, spent = self._puzzles, QElapsedTimer()
        spent.start()
        while not (puzzles.whole or spent.hasExpired(_MILLISECONDS_AT_A_TIME)):
            puzzles.read_on(20)
        self.list.grow(len(puzzles))
        whole = plural("{n:,} puzzles", "", len(puzzles))
        so_far = plural("{n:,} puzzles so far…", "", len(puzzles))
        self.status.setText(whole if puzzles.whole else so_far)
        unread = plural(
            "{n} part not read: see why", "{n} parts not read: see why", puzzles.fault_count
        )
        set_caption(self._faults, unread)
        self._faults.setHidden(not puzzles.faults)
        self._grade()
        if not puzzles.whole:
            self._reading.start()

    def _grade(self) -> None:
        """Only what is on view."""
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
        self._dialogs.tell(tr("Not read"), faults_in_words(self._puzzles))


def faults_in_words(puzzles: Collection) -> str:
    lines = list(map(sentence, puzzles.faults))
    if more := puzzles.fault_count - len(lines):
        lines.append(
            plural(
                "There are {n:,} more, which “{command}” lists.",
                "",
                more,
                command="sudoku-table puzzles",
            )
        )
    return "\n".join(lines)


def _in_words(verdict: Assessment | None) -> str:
    if verdict is None:
        return tr("Grading…")
    if verdict.level:
        return verdict.level.label if verdict.logical else tr("Beyond Expert")
    return tr("Not sound: {cause}", cause=verdict.problem)
