"""Dragging the sleeve on to the card."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from sudoku_table._rules.pieces import BANDS
from sudoku_table._text import later, tr
from sudoku_table._ui.table.input.drag import DRAG_DISTANCE
from sudoku_table._ui.table.items.item import Drag
from sudoku_table._ui.table.pieces import card_poses as poses
from sudoku_table._ui.table.pieces.sleeve import slot_in

if TYPE_CHECKING:
    from sudoku_table._ui.table.pieces.card_and_sleeve import CardAndSleeve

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
    def __init__(self, kit: "CardAndSleeve", start: QPointF) -> None:
        self._kit, self._start, self._area = kit, start, kit.sleeve.area

    def move(self, position: QPointF) -> None:
        kit = self._kit
        if not kit.dragging and (position - self._start).manhattanLength() > DRAG_DISTANCE:
            kit.set_dragging(True)
            kit.stage.say(tr(_LAY_IT[kit.own.bands_sold]))
        if kit.dragging:
            kit.sleeve.place(self._area.translated(position - self._start))

    def release(self, position: QPointF) -> None:
        kit = self._kit
        self.move(position)
        if not kit.dragging:
            kit.lay()
            return
        kit.set_dragging(False)
        band = self._band_under(position)
        if band == kit.own.bands_sold:
            kit.lay()
        elif band is None:
            kit.stage.notice = None
            kit.put_back()
        else:
            kit.stage.refuse(tr(_IN_ORDER[kit.own.bands_sold]))

    def cancel(self) -> None:
        if self._kit.dragging:
            self._kit.set_dragging(False)
            self._kit.put_back()

    def _band_under(self, position: QPointF) -> int | None:
        """People aim with the slot or with the pointer, so either will do for the right band."""
        kit = self._kit
        aims = (slot_in(kit.sleeve.area).center(), position)
        for band in (kit.own.bands_sold, *BANDS):
            if any(map(poses.sleeve_on(kit.stage.layout, band).contains, aims)):
                return band
        return None
