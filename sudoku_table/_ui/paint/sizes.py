"""A theme's sizes. Those on the table are in scene units, like `BOARD`."""

from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QSize

BOARD = 872.0
TEXT_SIZES = (100, 125, 150, 175, 200)
# This text size gives capitals 16 pixels tall in a window of 1280 by 720.
_LARGE = 30.0
_LARGEST_TEXT_SCALE = 2.4


class Sizes(NamedTuple):
    """The sizes of text, widgets and board details. The defaults are the kit theme's.

    `growth` goes from 0 at the usual text size to 1 at the largest.
    """

    growth: float = 0
    # Widgets. The heights are in text sizes, and `target` in logical pixels.
    text_scale: float = 1
    control_height: float = 1.9
    list_row: float = 4.5
    target: int = 44
    # How many columns fit, and whether secondary text does.
    columns: int = 2
    asides: bool = True
    # Text on the table: messages in a contest, other messages, buttons, and the minimum.
    words: float = 28
    reading: float = 34
    button: float = 30
    small: float = 22

    # In a cell.
    note: float = 22.5
    shares_cells: bool = False
    on_a_colour: float = 46
    ring_radius: float = 43
    ring_width: float = 3
    secret_radius: float = 33
    cursor_inset: float = -2
    # Round the board.
    rim: float = 13
    lid_inset: float = 5
    tray_inset: float = 8

    def in_one_column(self) -> "Sizes":
        return self._replace(
            text_scale=max(self.text_scale, 1.2), control_height=1.5, list_row=3.5, columns=1,
            asides=False,
        )  # fmt: skip

    def enlarged(self, percent: int) -> "Sizes":
        """These sizes with the smallest text scaled to `percent`. Larger text grows less."""
        growth = (min(max(percent, TEXT_SIZES[0]), TEXT_SIZES[-1]) - 100) / 100
        if not growth:
            return self
        usual, least = self.in_one_column(), _LARGE * (1 + growth)
        return usual._replace(
            growth=growth,
            text_scale=usual.text_scale + (_LARGEST_TEXT_SCALE - usual.text_scale) * growth,
            control_height=usual.control_height + (1.25 - usual.control_height) * growth,
            words=least,
            reading=self.reading + (2 * _LARGE - self.reading) * growth,
            button=least,
            small=least,
        )

    def text(self, window: QSize) -> int:
        """The size of widgets' text, which grows with the window."""
        across = 60 if window.width() >= window.height() else 36
        return max(10, round(min(window.width() / across, window.height() / 34) * self.text_scale))

    def space(self, window: QSize) -> int:
        """The unit for margins. It shrinks relative to the text as the text is enlarged."""
        return round(self.text(window) * (1 - 0.7 * sqrt(self.growth)))

    def heading(self, times: float) -> float:
        """A heading's size as a multiple of the text's: usually `times`, less when enlarged."""
        return times + (1 - times) * sqrt(self.growth)
