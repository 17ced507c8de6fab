"""Filtering out double clicks, which many people make where a single click would do."""

from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPoint, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

REPEATS = "repeats"
"""The Qt property that marks a button as meant to be pressed repeatedly."""
# Many people double-click more slowly and less steadily than the system allows for.
_SAME_CONTROL_MS, _NEW_CONTROL_MS, _SAME_PLACE_PX = 500, 900, 20


class Target(NamedTuple):
    """The control under the pointer. If it `repeats`, no click on it is dropped."""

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
    """Drops the second click of a double click, unless both are on a control that repeats.

    It uses the events' timestamps, so a window that was busy in between makes no difference.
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
        (second.point - first.point).manhattanLength() > _SAME_PLACE_PX
    ):
        return False
    ours = _SAME_CONTROL_MS if same else _NEW_CONTROL_MS
    longest = max(ours, QGuiApplication.styleHints().mouseDoubleClickInterval())
    return 0 <= second.time - first.time < longest
