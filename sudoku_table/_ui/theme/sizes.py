"""A theme's sizes. Those on the table are in scene units, like `BOARD`."""

from math import sqrt
from typing import Any, NamedTuple

from PySide6.QtCore import QSize

BOARD = 872.0
TEXT_SIZES = (100, 125, 150, 175, 200)
# Capitals of 16 pixels, and of 32, in a window of 1280 by 720.
_LARGE, _LARGEST = 30.0, 60.0
_LARGEST_TEXT_SCALE = 2.4
_GROWING = ("message", "banner", "button", "label", "smallest", "lid_subtitle", "status_time")


class Sizes(NamedTuple):
    """The defaults are the kit's. On a `plain` table, words in a column stand in for the pieces.

    `growth` goes from 0 at the usual text size to 1 at the largest.
    """

    plain: bool = False
    growth: float = 0
    # Widgets. The heights are in text sizes, and `target` in logical pixels.
    text_scale: float = 1
    control_height: float = 1.9
    list_row: float = 4.5
    target: int = 44
    # What there is room for.
    columns: int = 2
    asides: bool = True
    # Text on the table.
    smallest: float = 9
    message: float = 26
    long_message: float = 32
    banner: float = 56
    caption: float = 40
    button: float = 36
    label: float = 30
    small_label: float = 25
    detail: float = 22
    plaque_status: float = 22
    lid_title: float = 68
    lid_subtitle: float = 32
    lid_step: float = 31
    timer: float = 84
    timer_caption: float = 28
    clock: float = 68
    status: float = 38
    status_time: float = 46
    magnifier: float = 34
    sleeve_title: float = 27
    sleeve_detail: float = 23
    tray_count: float = 24
    tray_key: float = 27
    # In a cell.
    note: float = 22.5
    on_a_colour: float = 46
    ring_radius: float = 43
    ring_width: float = 4
    secret_radius: float = 33
    cursor_inset: float = -2
    # Round the board.
    rim: float = 13
    lid_inset: float = 5
    tray_inset: float = 8

    def made_plain(self) -> "Sizes":
        return self._replace(
            plain=True, text_scale=max(self.text_scale, 1.2), control_height=1.5, list_row=3.5,
            columns=1, asides=False, smallest=_LARGE, message=38, label=34, lid_subtitle=36,
            lid_step=37, tray_inset=0,
        )  # fmt: skip

    def enlarged(self, percent: int) -> "Sizes":
        """The smallest text grows by that much. What was larger already grows less."""
        growth = (min(max(percent, TEXT_SIZES[0]), TEXT_SIZES[-1]) - 100) / 100
        if not growth:
            return self
        usual = self.made_plain()._asdict()
        ends = dict.fromkeys(_GROWING, _LARGEST) | {
            "text_scale": _LARGEST_TEXT_SCALE,
            "control_height": 1.25,
        }
        grown: dict[str, Any] = {
            name: usual[name] + (end - usual[name]) * growth for name, end in ends.items()
        }
        return self.made_plain()._replace(**grown, growth=growth)

    def text(self, window: QSize) -> int:
        """The size of widgets' text, which grows with the window."""
        across = 60 if window.width() >= window.height() else 36
        return max(10, round(min(window.width() / across, window.height() / 34) * self.text_scale))

    def space(self, window: QSize) -> int:
        """The unit of margins, which give way as the text grows."""
        return round(self.text(window) * (1 - 0.7 * sqrt(self.growth)))

    def heading(self, times: float) -> float:
        """How many text sizes high a heading is, if it is usually that many."""
        return times + (1 - times) * sqrt(self.growth)
