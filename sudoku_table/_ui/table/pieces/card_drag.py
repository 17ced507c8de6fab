"""Sliding the card out from under the board, and back."""

from collections.abc import Callable

from PySide6.QtCore import QPointF

from sudoku_table._ui.table.items.item import DRAG_DISTANCE, Drag
from sudoku_table._ui.table.items.layout import Layout
from sudoku_table._ui.table.pieces.card_poses import Pose, halves


class CardDrag(Drag):
    """`slid` hears how far `out` it is, from 0 to 1. `done` hears None for a mere click."""

    def __init__(
        self,
        layout: Layout,
        start: QPointF,
        out: bool,
        slid: Callable[[float], None],
        done: Callable[[bool | None], None],
    ) -> None:
        tucked, flat = (halves(layout, pose)[0].center() for pose in (Pose.TUCKED, Pose.FLAT))
        self._way, self._start, self._was_out = flat - tucked, start, out
        self._slid, self._done = slid, done
        self._share: float | None = None

    def move(self, position: QPointF) -> None:
        moved, dot = position - self._start, QPointF.dotProduct
        if self._share is not None or moved.manhattanLength() > DRAG_DISTANCE:
            along = dot(moved, self._way) / dot(self._way, self._way)
            self._share = min(1.0, max(0.0, self._was_out + along))
            self._slid(self._share)

    def release(self, position: QPointF) -> None:
        self.move(position)
        self._done(None if self._share is None else self._share > 0.5)

    def cancel(self) -> None:
        self._done(self._was_out)
