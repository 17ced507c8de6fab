"""Double clicks. Many people make one wherever a single click would do."""

from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPoint, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

REPEATS = "repeats"
"""The property of a button that is meant to be pressed again and again."""
# An unhurried hand is slower and less steady than the system allows for.
_ON_THE_SAME_CONTROL, _ON_A_NEW_CONTROL, _SAME_PLACE = 500, 900, 20


class Target(NamedTuple):
    """What is under the pointer. Every click on one that `repeats` counts."""

    identity: object
    repeats: bool = False


@runtime_checkable
class HasTargets(Protocol):
    """A view that draws controls of its own."""

    def target_at(self, point: QPoint) -> Target: ...


class _Click(NamedTuple):
    time: int
    point: QPoint
    target: Target


class ClickFilter(QObject):
    """It drops the second half of a double click, unless the same control takes every click.

    It goes by the events' own times, so a window that was busy in between makes no difference.
    """

    attended = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._last: _Click | None = None
        self._dropping = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent | QMouseEvent):
            self.attended.emit()
        if not isinstance(event, QMouseEvent) or event.type() == QEvent.Type.MouseMove:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            point = event.position().toPoint()
            click = _Click(event.timestamp(), point, self._target_at(point))
            self._dropping = self._last is not None and _is_second_half(self._last, click)
            self._last = self._last if self._dropping else click
        return self._dropping

    def _target_at(self, point: QPoint) -> Target:
        widget = self._window.childAt(point)
        if isinstance(widget, QAbstractButton):
            return Target((widget, widget.text()), bool(widget.property(REPEATS)))
        if widget and isinstance(view := widget.parentWidget(), HasTargets):
            return view.target_at(widget.mapFrom(self._window, point))
        # Lists, sliders and text boxes have their own uses for a double click.
        return Target(widget, repeats=True)


def _is_second_half(first: _Click, second: _Click) -> bool:
    same = first.target.identity == second.target.identity
    if (same and second.target.repeats) or (
        (second.point - first.point).manhattanLength() > _SAME_PLACE
    ):
        return False
    ours = _ON_THE_SAME_CONTROL if same else _ON_A_NEW_CONTROL
    longest = max(ours, QGuiApplication.styleHints().mouseDoubleClickInterval())
    return 0 <= second.time - first.time < longest
