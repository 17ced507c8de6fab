"""Animation. It is only decoration: the table stays correct if it is cut short at any point."""

from collections.abc import Callable, Hashable
from itertools import count
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QRectF

from sudoku_table._ui.paint.shapes import blend
from sudoku_table._ui.table.scene.item import Item

SLIDE = 380  # Milliseconds.
STEADY = QEasingCurve(QEasingCurve.Type.Linear)
EASE_OUT = QEasingCurve(QEasingCurve.Type.OutCubic)
EASE_BOTH = QEasingCurve(QEasingCurve.Type.InOutCubic)


class _Tween(NamedTuple):
    """One animation on the timeline. Times are in milliseconds."""

    starts: int
    ends: int
    curve: QEasingCurve
    step: Callable[[float], None] | None
    done: Callable[[], None] | None


class Motion(QAbstractAnimation):
    """One timeline for the whole table, so that a skip ends everything in the right order."""

    def __init__(self, parent: QObject, reduced: bool) -> None:
        super().__init__(parent)
        self.reduced = reduced
        self._tweens: dict[Hashable, _Tween] = {}
        self._serial = count()

    def tween(
        self,
        length: int,
        step: Callable[[float], None],
        *,
        delay: int = 0,
        done: Callable[[], None] | None = None,
        curve: QEasingCurve = EASE_OUT,
        key: Hashable | None = None,
    ) -> None:
        """Call `step` with values from 0 to 1 over `length` ms. Replaces any tween with `key`."""
        self._tweens.pop(key, None)
        tween = _Tween(delay, delay + length, curve, step, done)
        if self.reduced:
            _finish(tween)
        else:
            self._schedule(tween, key)

    def after(self, delay: int, done: Callable[[], None]) -> None:
        self.tween(0, lambda _: None, delay=delay, done=done)

    def linger(self, delay: int, done: Callable[[], None]) -> None:
        """Call `done` after a delay for reading. Unlike `after`, reduced motion still waits."""
        self._schedule(_Tween(delay, delay, EASE_OUT, None, done), None)

    def skip(self) -> None:
        while self._tweens:
            _finish(self._tweens.pop(self._soonest()))
        self.stop()

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, currentTime: int) -> None:
        while self._tweens and self._tweens[key := self._soonest()].ends <= currentTime:
            _finish(self._tweens.pop(key))
        for starts, ends, curve, step, _ in list(self._tweens.values()):
            if step and starts < currentTime:
                step(curve.valueForProgress((currentTime - starts) / (ends - starts)))
        if not self._tweens and currentTime:
            self.stop()

    def _soonest(self) -> Hashable:
        return min(self._tweens, key=lambda key: self._tweens[key].ends)

    def _schedule(self, tween: _Tween, key: Hashable | None) -> None:
        self.start()
        now = self.currentTime()
        timed = tween._replace(starts=tween.starts + now, ends=tween.ends + now)
        self._tweens[next(self._serial) if key is None else key] = timed


def _finish(tween: _Tween) -> None:
    if tween.step:
        tween.step(1.0)
    if tween.done:
        tween.done()


class Slides:
    """Slides pieces from one place and size to another."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._heading_for: dict[Item[Any], QRectF] = {}

    def forget(self) -> None:
        """Forget all destinations, so that each piece jumps straight to its next place."""
        self._heading_for.clear()

    def stop(self, item: Item[Any]) -> None:
        """Record where the item lies now, so that it slides when it is next sent elsewhere."""
        self._heading_for[item] = item.area

    def send(self, item: Item[Any], area: QRectF, length: int = SLIDE, delay: int = 0) -> None:
        if item not in self._heading_for:
            item.place(area)
        elif area != self._heading_for[item]:
            start = item.mapRectToScene(item.box)
            # Draw it at the larger of its two sizes, so that it is never scaled up.
            item.place(max(start, area, key=lambda each: each.width() * each.height()))
            item.stretch_over(start)

            def step(share: float) -> None:
                if share == 1:
                    item.place(area)
                item.stretch_over(area if share == 1 else blend(start, area, share))

            self._motion.tween(length, step, delay=delay, curve=EASE_BOTH, key=item)
        self._heading_for[item] = area
