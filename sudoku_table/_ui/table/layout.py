"""The table's layout, in scene units. Larger text only changes its proportions."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from sudoku_table._rules.pieces import CardView
from sudoku_table._rules.view import Contest, Draft, View
from sudoku_table._ui.paint.sizes import BOARD, Sizes

EDGE, GAP = 14.0, 10.0
LINE = 1.17
"""The height of a line of text, in text sizes."""
_HEIGHT = BOARD + 2 * EDGE
_WIDTHS = (1600.0, 1800.0)
_TRAY, _SIDE = (104.0, 92.0), (570.0, 640.0)
_PAD, _SQUARE_PAD = 186.0, 290.0
_ROOMY, _COMPACT = 400.0, 264.0
_MIN_BUTTON_HEIGHT = 57.0


class TextSizes(NamedTuple):
    """Text sizes on the table: the message, button labels, and the minimum for anything."""

    message: float
    button: float
    small: float
    button_height: float
    shows_keys: bool


class Kit(NamedTuple):
    """The areas for a contest's pieces. A game with no card puts its own pieces in `spread`."""

    whole: QRectF
    roomy: bool
    figures: QRectF
    glass: QRectF
    spread: QRectF
    card: QRectF
    sleeve: QRectF


class Layout(NamedTuple):
    """The area of each part of the table.

    `feature` holds the picture or the magnifier while a puzzle is being checked or typed in.
    """

    whole: QRectF
    lettering: TextSizes
    board: QRectF
    tray: QRectF
    panel: QRectF
    buttons: QRectF
    plaques: list[QRectF]
    kit: Kit
    feature: QRectF

    @property
    def portrait(self) -> bool:
        return self.whole.height() > self.whole.width()


def lay_out(window: QSizeF, view: View, sizes: Sizes) -> Layout:
    aspect = window.width() / max(1.0, window.height())
    seats, contest = len(view.seats), isinstance(view.part, Contest)
    has_card = any(isinstance(each, CardView) for each in view.pieces)
    tray_width = _interpolate(_TRAY, sizes.growth) if seats else 0
    left = EDGE + tray_width + GAP * bool(seats)
    if aspect < 1:
        board = QRectF(left, EDGE, BOARD, BOARD)
        whole = QRectF(0, 0, board.right() + EDGE, (board.right() + EDGE) * 16 / 9)
        side = QRectF(EDGE, board.bottom() + EDGE, board.right() - EDGE, 0)
        side.setBottom(whole.bottom() - EDGE)
    else:
        whole = QRectF(0, 0, min(max(aspect * _HEIGHT, _WIDTHS[0]), _WIDTHS[1]), _HEIGHT)
        size = min(BOARD, whole.width() - left - 2 * EDGE - _interpolate(_SIDE, sizes.growth))
        board = QRectF(left, (_HEIGHT - size) / 2, size, size)
        side = QRectF(board.right() + EDGE, EDGE, whole.width() - board.right() - 2 * EDGE, BOARD)
    scale = min(whole.width(), whole.height()) / _HEIGHT
    height = max(_MIN_BUTTON_HEIGHT, sizes.button * 1.3)
    words = sizes.words if contest else sizes.reading
    lettering = TextSizes(
        words * scale,
        sizes.button * scale,
        sizes.small * scale,
        height * scale,
        sizes.growth <= 0.5,
    )
    buttons = _bottom_strip(side, 2 * lettering.button_height + GAP)
    side.setBottom(buttons.top() - GAP)
    plaques, feature, room = _plaques(side, seats, lettering), QRectF(), QRectF()
    if seats:
        side.setTop(plaques[-1].bottom() + GAP)
        tray = QRectF(EDGE, board.top(), tray_width, board.height())
    else:
        tray = _top_strip(side, _SQUARE_PAD if isinstance(view.part, Draft) else _PAD)
        side.setTop(tray.bottom() + GAP)
        if isinstance(view.part, Draft):
            tray, feature = side_by_side(tray, [1, 1])
    if contest:
        # Leave the panel room for two lines over two rows of answers, or three over one. Very
        # large text in portrait gets one line fewer, since its lines are long.
        line, row = LINE * lettering.message, lettering.button_height + GAP
        lines = 1 if aspect < 1 and sizes.growth > 0.5 else 2
        height = side.height() - lines * line - row - max(line, row) - 2 * GAP - 6
        room = _top_strip(side, min(height, _COMPACT) if has_card and height < _ROOMY else height)
        side.setTop(room.bottom() + GAP)
    kit = _kit(room, has_card, lettering)
    return Layout(whole, lettering, board, tray, side, buttons, plaques, kit, feature)


def side_by_side(row: QRectF, weights: list[float], gap: float = GAP) -> list[QRectF]:
    """Split `row` into areas whose widths are in proportion to `weights`."""
    unit = (row.width() - gap * (len(weights) - 1)) / max(1e-9, sum(weights))
    parts, left = [], row.left()
    for weight in weights:
        parts.append(QRectF(left, row.top(), unit * weight, row.height()))
        left += unit * weight + gap
    return parts


def _interpolate(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share


def _top_strip(area: QRectF, height: float) -> QRectF:
    return QRectF(area.left(), area.top(), area.width(), height)


def _bottom_strip(area: QRectF, height: float) -> QRectF:
    return QRectF(area.left(), area.bottom() - height, area.width(), height)


def _plaques(side: QRectF, seats: int, lettering: TextSizes) -> list[QRectF]:
    height = max(78 if seats <= 2 else 70, lettering.small * 1.25)
    rows = [_top_strip(side, height).translated(0, row * (height + GAP)) for row in range(2)]
    across = 2 if seats <= 4 else 3
    return [plaque for row in rows for plaque in side_by_side(row, [1] * across)][:seats]


def _kit(room: QRectF, has_card: bool, lettering: TextSizes) -> Kit:
    roomy = room.height() >= _ROOMY
    sleeve = _bottom_strip(room, max(74, lettering.small * 1.3) if has_card and roomy else 0)
    upper = room.adjusted(0, 0, 0, -sleeve.height() - GAP * bool(sleeve.height()))
    width = min(upper.height() / 2.6, 140) if roomy or not has_card else 88
    width = max(width, 88)
    glass = QRectF(upper.right() - width, upper.top(), width, upper.height())
    upper.setRight(glass.left() - GAP)
    figures = _top_strip(upper, max(78, lettering.small * LINE))
    spread = upper.adjusted(0, figures.height(), 0, 0)
    card = QRectF(spread.topLeft(), QSizeF(spread.height(), spread.height()))
    if has_card and not roomy:
        side = min(upper.height(), room.width() * 0.39)
        card = QRectF(upper.left(), upper.center().y() - side / 2, side, side)
        upper.setLeft(card.right() + GAP)
        figures, sleeve = (
            _top_strip(upper, upper.height() / 2),
            _bottom_strip(upper, upper.height() * 0.44),
        )
    return Kit(room, roomy, figures, glass, spread, card, sleeve)
