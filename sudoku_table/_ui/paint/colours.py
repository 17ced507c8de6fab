"""Each theme's colours by role, and the colours that are the same in every theme."""

from typing import Literal

from PySide6.QtGui import QColor

Scheme = Literal["light kit", "dark kit", "paper", "dark", "yellow"]
_SCHEMES: tuple[Scheme, ...] = ("light kit", "dark kit", "paper", "dark", "yellow")
# A column for each scheme. In the last three (large print), text contrast is at least 7:1.
_COLOURS = {
    "paper":         "fffaf0   26221c   fffdf6   121419   000000",
    "dull_paper":    "cfc5b2   3d372d   e2ded2   2c3038   2a2700",
    "starter_paper": "00000000 00000000 e2e2d8   2b2e35   282500",
    "message_paper": "7d000000 7d000000 fffdf6   121419   000000",
    "alarm_paper":   "ffe3d8   4a1010   ffe9e2   3a0d0d   520000",
    "ink":           "17140f   fff8ea   000000   ffffff   ffee00",
    "soft_ink":      "4a4338   d8cfbd   303030   e0e0e0   f0e000",
    "entry_ink":     "34343a   e6e6ee   0a2580   b4dcff   ffffff",
    "note_ink":      "34343a   e6e6ee   000000   ffffff   ffee00",
    "card_ink":      "0f5624   fff8ea   000000   ffffff   ffee00",
    "on_table":      "fff6e2   fff6e2   000000   ffffff   ffee00",
    "on_lid":        "ffd24a   ffd24a   000000   ffffff   ffee00",
    "pick":          "b4d6ff   1f3fd0   bcdcff   1230c8   1230c8",
    "hint_ink":      "0b3aa8   8fc6ff   0a2f9c   8fc6ff   8fc6ff",
    "mistake":       "5e0606   ffd9d0   780000   ffc4b8   ffffff",
    "alarm":         "9c1212   ffc4b8   860000   ffc4b8   ffffff",
    "accent":        "ffd24a   ffd24a   ffd43b   ffd43b   ffee00",
    "accent_edge":   "aa8c31   aa8c31   000000   ffffff   ffee00",
    "accent_ink":    "17140f   17140f   000000   000000   000000",
}  # fmt: skip

WHITE = QColor("#ffffff")
BAIZE = QColor("#17503a")
STARTER_GREEN = QColor("#14702f")
SEAT_PAINTS = tuple(map(QColor, ("#c01a2b", "#1652c4", "#a35200", "#7130ad", "#006b78", "#303036")))
# Found by a search that keeps each colour nameable, and pushes the closest pair apart under
# normal vision and simulated protanopia, deuteranopia and tritanopia at once.
_HEX = "#b30000 #f36800 #ffdc00 #329d7c #9cd4ff #2216e9 #4d0052 #ffffff #060606"
NINE_COLOURS = tuple(map(QColor, _HEX.split()))


def colours_of(scheme: Scheme) -> dict[str, QColor]:
    column = _SCHEMES.index(scheme)
    return {name: QColor(f"#{row.split()[column]}") for name, row in _COLOURS.items()}


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def shade(alpha: int) -> QColor:
    """Black with the given alpha."""
    return QColor(0, 0, 0, alpha)


PRINTED = colours_of("light kit")
"""The colours for pictures of the kit, which look the same in every theme."""
