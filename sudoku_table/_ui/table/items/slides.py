"""Sliding pieces from one place and size to another."""

from typing import Any

from PySide6.QtCore import QRectF

from sudoku_table._ui.art.shapes import blend
from sudoku_table._ui.table.items.item import Item
from sudoku_table._ui.table.items.motion import EASE_BOTH, Motion

SLIDE = 380


class Slides:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._heading_for: dict[Item[Any], QRectF] = {}

    def forget(self) -> None:
        """Each piece will go straight to its next place."""
        self._heading_for.clear()

    def stop(self, item: Item[Any]) -> None:
        """Its next slide starts from wherever it then lies."""
        self._heading_for[item] = item.area

    def send(self, item: Item[Any], area: QRectF, length: int = SLIDE, delay: int = 0) -> None:
        if item not in self._heading_for:
            item.place(area)
        elif area != self._heading_for[item]:
            start = item.mapRectToScene(item.box)
            # It is drawn at the larger of its two sizes, so that it is never blown up.
            item.place(max(start, area, key=lambda each: each.width() * each.height()))
            item.stretch_over(start)

            def step(share: float) -> None:
                if share == 1:
                    item.place(area)
                item.stretch_over(area if share == 1 else blend(start, area, share))

            self._motion.tween(length, step, delay=delay, curve=EASE_BOTH, key=item)
        self._heading_for[item] = area
