"""The table's own state, which is no part of the game. Each part announces its changes."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QObject, QPointF, Signal

from sudoku_table._rules.outcome import Score
from sudoku_table._rules.wording import points
from sudoku_table._ui.table.items.board import ZOOMS


class InputState(QObject):
    """Where the player is pointing, and with what.

    `across` is the zoom, in cells, and each seat has its own in `zooms`. `corner` is the first
    column and row in view, or None while the view follows the cursor.
    """

    changed = Signal()
    cursor, pencil, peeking = 0, False, False
    corner: QPointF | None = None

    def __init__(self, parent: QObject, zooms: dict[int, int], seat: int | None) -> None:
        super().__init__(parent)
        self.zooms: dict[int | None, int] = {s: z for s, z in zooms.items() if z in ZOOMS}
        self._seat = seat
        self._widened: int | None = None

    @property
    def across(self) -> int:
        return self._widened or self.zoom_of(self._seat)

    def zoom_of(self, seat: int | None) -> int:
        return self.zooms.get(seat, ZOOMS[0])

    def hand_to(self, seat: int | None) -> None:
        if seat != self._seat:
            self._seat, self.corner = seat, None
            self.changed.emit()

    def move_to(self, cell: int) -> None:
        self.cursor, self.corner = cell, None
        self.changed.emit()

    def zoom_to(self, across: int) -> None:
        self.zooms[self._seat] = across if across in ZOOMS else ZOOMS[0]
        self._widened = self.corner = None
        self.changed.emit()

    def pan_to(self, corner: QPointF) -> None:
        self.corner = corner
        self.changed.emit()

    def keep_in_view(self, cells: Collection[int]) -> None:
        """Zoom out as far as these need. With none, the player has their own zoom back."""
        self._widened = None
        if cells:
            rows, columns = zip(*(divmod(cell, 9) for cell in cells), strict=True)
            needed = max(self.across, *(max(each) - min(each) + 1 for each in (rows, columns)))
            self._widened = across = min(zoom for zoom in ZOOMS if zoom >= needed)
            left, top = ((min(each) + max(each) + 1 - across) // 2 for each in (columns, rows))
            self.corner = QPointF(left, top)
        self.changed.emit()

    def set_pencil(self, pencil: bool) -> None:
        self.pencil = pencil
        self.changed.emit()

    def set_peeking(self, peeking: bool) -> None:
        self.peeking = peeking
        self.changed.emit()

    def take_over(self, other: "InputState") -> None:
        self.cursor, self.zooms, self.pencil = other.cursor, other.zooms, other.pencil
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
