"""Where things lie, in scene units. The view scales the whole to fit the window."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from sudoku_table._ui.theme.sizes import BOARD, Sizes

EDGE = 14.0
GAP = 12.0
_TRAY = 104.0
_HEIGHT = BOARD + 2 * EDGE
_WIDTHS = (1600.0, 1720.0)
_FIGURES = 88.0
_GLASS_SLENDERNESS = 2.6
_MESSAGE = 104.0
_BUTTONS = 124.0


class Layout(NamedTuple):
    """`feature` is for a game's own pieces. `strip` is its foot, and `beside_glass` the part
    above that which the timer leaves. `reading` holds a message that is too long for `message`.
    """

    whole: QRectF
    portrait: bool
    tray: QRectF
    board: QRectF
    plaques: list[QRectF]
    figures: QRectF
    headline: QRectF
    glass: QRectF
    feature: QRectF
    beside_glass: QRectF
    strip: QRectF
    message: QRectF
    reading: QRectF
    buttons: QRectF
    side: QRectF = QRectF()
    """On a plain table: the pad at its top, the buttons at its foot, and words between."""
    magnifies: bool = False


def lay_out(window: QSizeF, seats: int, sizes: Sizes) -> Layout:
    aspect = window.width() / max(1.0, window.height())
    width = min(max(aspect * _HEIGHT, _WIDTHS[0]), _WIDTHS[1])
    if seats == 1:
        kit = _desk(None if aspect < 1 else width)
    else:
        kit = _portrait(seats) if aspect < 1 else _landscape(width, seats)
    return _plain(kit, width, seats == 1, sizes.growth) if sizes.plain else kit


def side_by_side(row: QRectF, weights: list[float], gap: float = GAP) -> list[QRectF]:
    unit = (row.width() - gap * (len(weights) - 1)) / max(1e-9, sum(weights))
    parts, left = [], row.left()
    for weight in weights:
        parts.append(QRectF(left, row.top(), unit * weight, row.height()))
        left += unit * weight + gap
    return parts


def _plaques(left: float, width: float, seats: int, across: int) -> list[QRectF]:
    across = min(across, seats)
    height = 92 if seats <= across else 78 if seats < 5 else 68
    rows = [QRectF(left, EDGE + row * (height + GAP), width, height) for row in range(seats)]
    return [plaque for row in rows for plaque in side_by_side(row, [1] * across)][:seats]


def _with_strip(feature: QRectF, seats: int, tallest: int = 120) -> tuple[QRectF, QRectF]:
    height = 104 if seats < 4 else tallest
    strip = feature.adjusted(0, feature.height() - height, 0, 0)
    return feature.adjusted(0, 0, 0, -height - GAP), strip


def _landscape(width: float, seats: int) -> Layout:
    board = QRectF(EDGE + _TRAY + 10, EDGE, BOARD, BOARD)
    left = board.right() + 16
    side = width - EDGE - left
    plaques = _plaques(left, side, seats, across=2)
    buttons = QRectF(left, board.bottom() - _BUTTONS, side, _BUTTONS)
    message = QRectF(left, buttons.top() - GAP - _MESSAGE, side, _MESSAGE)
    headline = QRectF(left, plaques[-1].bottom() + 10, side, _FIGURES - 6)
    feature = QRectF(left, headline.bottom() + 8, side, message.top() - GAP - headline.bottom() - 8)
    upper, strip = _with_strip(feature, seats)
    glass_height = upper.bottom() - headline.top() - 6
    glass_width = max(108, glass_height / _GLASS_SLENDERNESS)
    glass = QRectF(left + side - glass_width, headline.top() + 4, glass_width, glass_height)
    return Layout(
        whole=QRectF(0, 0, width, _HEIGHT),
        portrait=False,
        tray=QRectF(EDGE, EDGE, _TRAY, BOARD),
        board=board,
        plaques=plaques,
        figures=headline.adjusted(0, 0, -glass.width() - GAP, 0),
        headline=headline,
        glass=glass,
        feature=feature,
        beside_glass=upper.adjusted(0, 0, -glass.width() - GAP, 0),
        strip=strip,
        message=message,
        reading=message,
        buttons=buttons,
    )


def _portrait(seats: int) -> Layout:
    width = _TRAY + 10 + BOARD
    plaques = _plaques(EDGE, width, seats, across=3)
    board = QRectF(EDGE + _TRAY + 10, plaques[-1].bottom() + GAP, BOARD, BOARD)
    feature = QRectF(EDGE, board.bottom() + 16, 596, 434)
    upper, strip = _with_strip(feature, seats, tallest=140)
    figures = QRectF(feature.right() + 14, feature.top(), width - 610, _FIGURES - 6)
    message = QRectF(EDGE, feature.bottom() + GAP, width, 84)
    buttons = QRectF(EDGE, message.bottom() + GAP, width, _BUTTONS + 16)
    return Layout(
        whole=QRectF(0, 0, width + 2 * EDGE, buttons.bottom() + EDGE),
        portrait=True,
        tray=QRectF(EDGE, board.top(), _TRAY, BOARD),
        board=board,
        plaques=plaques,
        figures=figures,
        headline=figures.adjusted(0, 60, 0, 200),
        glass=QRectF(figures.center().x() - 70, figures.bottom() + GAP, 140, 336),
        feature=feature,
        beside_glass=upper,
        strip=strip,
        message=message,
        reading=message,
        buttons=buttons,
    )


def _beside(board: QRectF, width: float | None, height: float) -> tuple[QRectF, QRectF]:
    """The rest of the table, and the whole. With no `width` it is `height` of room underneath."""
    if width is None:
        side = QRectF(EDGE, board.bottom() + 16, board.right() - EDGE, height)
    else:
        side = QRectF(board.right() + 16, EDGE, width - board.right() - 16 - EDGE, BOARD)
    return side, QRectF(0, 0, side.right() + EDGE, side.bottom() + EDGE)


def _desk(width: float | None) -> Layout:
    """One person alone, in portrait if there is no `width`."""
    board = QRectF(EDGE + _TRAY + 10, EDGE, BOARD, BOARD)
    side, whole = _beside(board, width, 740)
    top = QRectF(side.left(), side.top(), side.width(), side.height() * 0.385)
    magnifier, pencil = side_by_side(top, [1.6, 1])
    figures = QRectF(side.left(), top.bottom() + GAP, side.width(), 66)
    buttons = side.adjusted(0, side.height() - 248, 0, 0)
    message = QRectF(figures.bottomLeft(), buttons.topRight()).adjusted(0, GAP, 0, -GAP)
    return Layout(
        whole=whole,
        portrait=width is None,
        tray=QRectF(EDGE, EDGE, _TRAY, BOARD),
        board=board,
        plaques=[],
        figures=figures,
        headline=top.adjusted(0, top.height() - 100, 0, 0),
        glass=pencil,
        feature=magnifier,
        beside_glass=top.adjusted(0, 0, 0, -100 - GAP),
        strip=QRectF(),
        message=message,
        reading=top.united(message),
        buttons=buttons,
        magnifies=True,
    )


def _plain(kit: Layout, width: float, alone: bool, growth: float) -> Layout:
    """The kit's pieces keep their places, unseen. Only the usual text leaves a magnifier room."""
    board = QRectF(EDGE, EDGE, BOARD, BOARD)
    side, whole = _beside(board, None if kit.portrait else width, 684)
    magnified = alone and not growth
    height = side.height() * 0.385 if magnified else 176 if alone else 108
    top = QRectF(side.left(), side.top(), side.width(), height)
    pad, magnifier = side_by_side(top, [1, 1]) if magnified else (top, QRectF())
    plain = kit._replace(whole=whole, board=board, side=side, tray=pad)
    return (
        plain._replace(feature=magnifier, beside_glass=top, magnifies=magnified) if alone else plain
    )
