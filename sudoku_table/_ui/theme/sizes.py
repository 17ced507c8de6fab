"""A theme's sizes. Those on the table are in scene units, like `BOARD`."""

from typing import NamedTuple

from PySide6.QtCore import QSize

BOARD = 872.0


class Sizes(NamedTuple):
    """The defaults are the kit's."""

    # Widgets. The heights are in text sizes, and `target` in logical pixels.
    text_scale: float = 1
    control_height: float = 1.9
    list_row: float = 4.5
    target: int = 44
    # What there is room for.
    columns: int = 2
    asides: bool = True
    number_pad: bool = False
    # Text on the table.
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
    button_growth: float = 1

    def text(self, window: QSize) -> int:
        """The size of widgets' text, which grows with the window."""
        across = 60 if window.width() >= window.height() else 36
        return max(10, round(min(window.width() / across, window.height() / 34) * self.text_scale))
