"""What a disk, or a filled cell, shows."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from sudoku_table._rules.faces import Faces
from sudoku_table._ui.paint.colours import NINE_COLOURS, SEAT_PAINTS, STARTER_GREEN


class Face(NamedTuple):
    """A disk with no seat is a green starter, and one with no digit is a plain token.

    A number played `alone` has no other seat's to be told from. In large print, one that
    `makes_room` stands aside for a mark.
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
        """The other face shows at the edge: blue under red, and red under blue."""
        if self.seat in (0, 1) and not self.faces.are_colours:
            return SEAT_PAINTS[1 - self.seat].darker(135)
        return self.colour.darker(150)
