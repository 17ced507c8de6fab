"""What a disk, or a filled cell, shows."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from sudoku_table._rules.faces import Faces
from sudoku_table._ui.paint.colours import NINE_COLOURS, SEAT_PAINTS, STARTER_GREEN


class Face(NamedTuple):
    """Everything needed to draw one disk or number.

    With no `seat` it is a green starter, and with no `digit` a plain token. `alone` means that
    there is one player, so the seat need not be shown. In large print, `makes_room` moves the
    number aside for a mark.
    """

    digit: int = 0
    seat: int | None = None
    locked: bool = False
    faces: Faces = Faces.NUMBERS
    alone: bool = False
    makes_room: bool = False

    @property
    def colour(self) -> QColor:
        if self.faces.are_colours:
            return NINE_COLOURS[self.digit - 1]
        return STARTER_GREEN if self.seat is None else SEAT_PAINTS[self.seat]

    @property
    def edge(self) -> QColor:
        """The colour of the disk's edge, where its underside shows. Red and blue are paired."""
        if self.seat in (0, 1) and not self.faces.are_colours:
            return SEAT_PAINTS[1 - self.seat].darker(135)
        return self.colour.darker(150)
