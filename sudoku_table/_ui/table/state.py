"""The table's own state, which is no part of the game. Each part announces its changes."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from sudoku_table._rules.outcome import Score
from sudoku_table._rules.wording import points
from sudoku_table._ui.table.items.board import ZOOMS


class InputState(QObject):
    """Where the player is pointing, and with what. `across` is the zoom, in cells."""

    changed = Signal()
    cursor, across, pencil, peeking = 0, ZOOMS[0], False, False

    def move_to(self, cell: int) -> None:
        self.cursor = cell
        self.changed.emit()

    def zoom_to(self, across: int) -> None:
        self.across = across if across in ZOOMS else ZOOMS[0]
        self.changed.emit()

    def set_pencil(self, pencil: bool) -> None:
        self.pencil = pencil
        self.changed.emit()

    def set_peeking(self, peeking: bool) -> None:
        self.peeking = peeking
        self.changed.emit()

    def take_over(self, other: "InputState") -> None:
        self.cursor, self.across, self.pencil = other.cursor, other.across, other.pencil
        self.changed.emit()


class ScoreCount(QObject):
    """The scoring at the end: the totals shown so far, and the verdicts still held back."""

    changed = Signal()
    under_way = False
    unjudged: frozenset[int] = frozenset()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.scores: dict[int, str] = {}

    def set_under_way(self, under_way: bool) -> None:
        self.under_way = under_way
        self.changed.emit()

    def hold_back(self, cells: Iterable[int]) -> None:
        self.unjudged = frozenset(cells)

    def show_score(self, seat: int, score: Score, judged: int | None = None) -> None:
        self.scores[seat] = points(score)
        self.unjudged -= {judged}
        self.changed.emit()
