"""A month's calendar, with a tick on each day whose puzzle is solved."""

from calendar import Calendar
from collections.abc import Collection
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QPointF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from sudoku_table._text import date_in_words, later, tr
from sudoku_table._ui.paint.lettering import unslash_zeros
from sudoku_table._ui.paint.shapes import draw_verdict
from sudoku_table._ui.speech.voice import announce
from sudoku_table._ui.widgets.basics import choice_button, label, on_key, repeating, row

# The border and padding before a day's number, which are widest when it has the focus.
_INDENT = 14
_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}

_WHOLE_DATE = later("d MMMM yyyy", "a date")


class DayButton(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setObjectName("day")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.day, self.done = date.min, False

    def show_day(self, day: date, done: bool, chosen: bool) -> None:
        self.day, self.done = day, done
        self.setText(unslash_zeros(str(day.day)))
        self.setChecked(chosen)
        self.setAccessibleName(
            tr("{day}, done", day=date_in_words(day, _WHOLE_DATE))
            if done
            else date_in_words(day, _WHOLE_DATE)
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chosen else Qt.FocusPolicy.ClickFocus)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.done:
            # The tick goes beside the number or above it, wherever there is more room.
            metrics = self.fontMetrics()
            beside = self.width() - metrics.horizontalAdvance(unslash_zeros("30")) - _INDENT
            above = (self.height() - metrics.capHeight()) / 2
            radius = min(self.height() * 0.3, max(beside, above) / 2 - 2)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_verdict(
                    painter, QPointF(self.width() - radius - 2, radius + 2), radius, right=True
                )


class Month(QWidget):
    """A calendar for choosing a day, up to and including today."""

    changed = Signal()

    def __init__(self, today: date) -> None:
        super().__init__()
        self.today = self.day = today
        self._done: Collection[date] = ()
        self._weeks = Calendar(QLocale.system().firstDayOfWeek().value - 1)
        self._title = label("", "heading", wrap=True)
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        earlier, next_month = (
            repeating(choice_button(sign, partial(self._change_month, by)))
            for sign, by in (("−", -1), ("+", 1))
        )
        earlier.setAccessibleName(tr("The month before"))
        next_month.setAccessibleName(tr("The month after"))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 4, 0)
        grid.setSpacing(4)
        grid.addLayout(top := row(earlier, self._title, next_month), 0, 0, 1, 7)
        top.setStretch(1, 1)
        for column, day in enumerate(self._weeks.monthdatescalendar(today.year, today.month)[0]):
            name = label(date_in_words(day, "ddd")[:2], "label")
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(name, 1, column)
            grid.setColumnStretch(column, 1)
        self.buttons = [DayButton() for _ in range(6 * 7)]
        for number, each in enumerate(self.buttons):
            grid.addWidget(each, 2 + number // 7, number % 7)
            each.clicked.connect(partial(self._clicked, each))
            for key, days in _ARROWS.items():
                on_key(each, key, partial(self._step, days))
        grid.setRowStretch(8, 1)

    @property
    def chosen(self) -> DayButton:
        return next(each for each in self.buttons if each.isChecked())

    def mark(self, done: Collection[date]) -> None:
        self._done, chosen = done, self.day
        self._title.setText(unslash_zeros(month := date_in_words(chosen, "MMMM yyyy")))
        self._title.setAccessibleName(month)
        first = next(self._weeks.itermonthdates(chosen.year, chosen.month))
        for number, each in enumerate(self.buttons):
            day = first + timedelta(number)
            each.show_day(day, day in done, day == chosen)
            each.setVisible(day.month == chosen.month and day <= self.today)

    def begin_day(self, today: date) -> None:
        """Move on to a new today. If the old today was selected, select the new one."""
        day, self.today = today if self.day == self.today else self.day, today
        self._choose(day)

    def _choose(self, day: date) -> None:
        self.day = min(day, self.today)
        self.mark(self._done)
        self.changed.emit()

    def _clicked(self, button: DayButton) -> None:
        self._choose(button.day)

    def _step(self, days: int) -> None:
        self._choose(self.day + timedelta(days))
        self.chosen.setFocus()

    def _change_month(self, by: int) -> None:
        first = self.day.replace(day=1)
        self._choose((first + timedelta(31)).replace(day=1) if by > 0 else first - timedelta(1))
        announce(self, self._title.accessibleName())
