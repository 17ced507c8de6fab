"""Where the card and the sleeve can lie."""

from enum import Enum, auto

from PySide6.QtCore import QRectF

from sudoku_table._ui.art.shapes import inset
from sudoku_table._ui.table.items.layout import Layout
from sudoku_table._ui.table.pieces.card import band_on
from sudoku_table._ui.table.pieces.sleeve import BORDER

_SHOWING = 12.0
_FOLD = 14.0


class Pose(Enum):
    TUCKED = auto()
    FLAT = auto()
    EASY_RAISED = auto()
    MEDIUM_RAISED = auto()


def halves(layout: Layout, pose: Pose) -> tuple[QRectF, QRectF]:
    """The EASY half and the MEDIUM half. A raised card has its other half folded back."""
    room = layout.beside_glass
    if pose is Pose.TUCKED:
        side = room.height()
        if layout.portrait:
            medium = QRectF(
                room.center().x() - side / 2, layout.board.bottom() + _SHOWING, side, side
            )
            return medium.translated(0, -side), medium
        medium = QRectF(layout.board.right() + _SHOWING, room.top(), side, side)
        return medium.translated(-side, 0), medium
    if pose is Pose.FLAT:
        side = min(room.height(), room.width() / 2)
        easy = QRectF(room.left(), room.center().y() - side / 2, side, side)
        return easy, easy.translated(side, 0)
    # The sand must stay in sight, for it runs while the card is read.
    side = min(layout.feature.height(), room.width() - _FOLD)
    folded = min(2 * _FOLD, room.width() - side)
    widths = (side, folded) if pose is Pose.EASY_RAISED else (folded, side)
    easy = QRectF(room.left(), room.top(), widths[0], side)
    return easy, QRectF(easy.right(), room.top(), widths[1], side)


def sleeve_on(layout: Layout, band: int) -> QRectF:
    easy, folded = halves(layout, Pose.EASY_RAISED)
    sleeve = inset(band_on(easy, band), -BORDER)
    sleeve.setRight(folded.right() + BORDER / 2)
    return sleeve
