"""The colours in use, by the part that they play: the kit's, or a large-print theme's."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtGui import QColor


@dataclass
class Look:
    """A `large` look is flat, with no disks or wood, and all its text reaches 7:1.

    In a `still` one, nothing moves.
    """

    large: bool
    paper: QColor
    dull_paper: QColor
    ink: QColor
    soft_ink: QColor
    on_table: QColor
    alarm: QColor
    alarm_paper: QColor
    entry_ink: QColor
    starter_paper: QColor
    accent: QColor
    accent_ink: QColor
    still: bool = False

    @property
    def dark(self) -> bool:
        return self.paper.lightness() < 128

    @property
    def pointer(self) -> QColor:
        """For the cursor and rings, which must not be taken for the lines of the board."""
        return WHITE if self.accent == self.ink else self.accent

    def become(self, other: "Look") -> None:
        vars(self).update(vars(other))


def _look(large: bool, colours: str) -> Look:
    paints: list[Any] = [QColor(f"#{colour}") for colour in colours.split()]
    return replace(Look(large, *paints), still=large)


KIT = _look(False, "fffaf0 cfc5b2 17140f 4a4338 fff6e2 9c1212 ffe3d8 34343a fffaf0 ffd24a 17140f")
DARK_KIT = _look(
    False, "26221c 3d372d fff8ea d8cfbd fff6e2 ffc4b8 4a1010 e6e6ee 26221c ffd24a 17140f"
)
THEMES = {
    "paper": _look(
        True, "fffdf6 e2ded2 000000 303030 000000 860000 ffe9e2 0a2580 cfe0cb ffd43b 000000"
    ),
    "dark": _look(
        True, "121419 2c3038 ffffff e0e0e0 ffffff ffc4b8 3a0d0d b4dcff 363c48 ffd43b 000000"
    ),
    "yellow": _look(
        True, "000000 2a2700 ffee00 f0e000 ffee00 ffffff 520000 ffffff 383400 ffee00 000000"
    ),
}

LOOK = replace(KIT)
"""The look of the whole window. Only the window changes it."""

WHITE = QColor("#ffffff")
BAIZE = QColor("#17503a")
STARTER_GREEN = QColor("#14702f")
SEAT_PAINTS = tuple(map(QColor, ("#c01a2b", "#1652c4", "#a35200", "#7130ad", "#006b78", "#303036")))


def look_for(large: bool, theme: str) -> Look:
    return THEMES[theme] if large else KIT if theme == "paper" else DARK_KIT


def seat_ink(seat: int) -> QColor:
    """A seat's colour, made dark or light enough to write with on the look's paper."""
    hue, saturation = SEAT_PAINTS[seat].hslHueF(), SEAT_PAINTS[seat].hslSaturationF()
    return QColor.fromHslF(hue, saturation, 0.82 if LOOK.dark else 0.19 + 0.1 * (seat < 2))


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def shade(alpha: int) -> QColor:
    return QColor(0, 0, 0, alpha)
