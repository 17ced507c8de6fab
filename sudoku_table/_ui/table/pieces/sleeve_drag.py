"""Dragging the sleeve on to the card."""

from collections.abc import Callable

from PySide6.QtCore import QPointF

from sudoku_table._rules.pieces import BANDS
from sudoku_table._text import later, tr
from sudoku_table._ui.table.items.item import DRAG_DISTANCE, Drag
from sudoku_table._ui.table.pieces import card_poses as poses
from sudoku_table._ui.table.pieces.sleeve import Sleeve, slot_in
from sudoku_table._ui.table.stage import Stage

_LAY_IT = (
    later("Lay the red slot over the card’s top band."),
    later("Lay the red slot over the card’s middle band."),
    later("Lay the red slot over the card’s bottom band."),
)
_IN_ORDER = (
    later("The bands are bought in order, and the top one is next."),
    later("The bands are bought in order, and the middle one is next."),
    later("The bands are bought in order, and the bottom one is next."),
)


class SleeveDrag(Drag):
    """`moving` hears when it leaves its place and comes down. `lay` is for a drop on `band`."""

    def __init__(
        self,
        stage: Stage,
        sleeve: Sleeve,
        start: QPointF,
        band: int,
        moving: Callable[[bool], None],
        lay: Callable[[], None],
    ) -> None:
        self._stage, self._sleeve, self._start, self._band = stage, sleeve, start, band
        self._moving, self._lay, self._area, self._moved = moving, lay, sleeve.area, False

    def move(self, position: QPointF) -> None:
        if not self._moved and (position - self._start).manhattanLength() > DRAG_DISTANCE:
            self._moved = True
            self._moving(True)
            self._stage.say(tr(_LAY_IT[self._band]))
        if self._moved:
            self._sleeve.place(self._area.translated(position - self._start))

    def release(self, position: QPointF) -> None:
        self.move(position)
        band = self._band_under(position) if self._moved else self._band
        self.cancel()
        if band == self._band:
            self._lay()
        elif band is None:
            self._stage.clear_notice()
        else:
            self._stage.refuse(tr(_IN_ORDER[self._band]))

    def cancel(self) -> None:
        if self._moved:
            self._moving(False)

    def _band_under(self, position: QPointF) -> int | None:
        """People aim with the slot or with the pointer, so either will do for the right band."""
        aims = (slot_in(self._sleeve.area).center(), position)
        for band in (self._band, *BANDS):
            if any(map(poses.sleeve_on(self._stage.layout, band).contains, aims)):
                return band
        return None
