"""The screen for choosing a day's puzzle and level. It keeps no streaks and sends no reminders."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from sudoku_table._rules.setup import is_unnamed
from sudoku_table._storage.records import counted
from sudoku_table._storage.seating import Seating
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.levels import Level
from sudoku_table._text import date_in_words, later, sentences, tr
from sudoku_table._ui.screens.daily.calendar import Month
from sudoku_table._ui.screens.daily.chart import TimesChart, times_in_words
from sudoku_table._ui.system.today import Today
from sudoku_table._ui.widgets.basics import button, label, on_key, scrolling, set_caption
from sudoku_table._ui.widgets.fields import Segments
from sudoku_table._ui.widgets.open_box import OpenBox
from sudoku_table._ui.widgets.screen import BoxScreen, Services


class DailyScreen(BoxScreen):
    """The calendar and times of the player in `seating`. Choosing a level changes their level."""

    day_chosen = Signal(object)
    help_page = "learning"

    def __init__(
        self,
        services: Services,
        today: Today,
        seating: Seating,
        history: Callable[[], list[Summary]],
    ) -> None:
        choices = seating.choices
        player = choices.players[0]
        name = "" if is_unnamed(player.name) else player.short_name
        super().__init__(services, OpenBox(tr("A puzzle a day"), name, "today"), alone=True)
        self._name, self._history, self._today = player.key, history, today
        self._geometry = choices.geometry
        self._solved: list[Summary] = []
        self._timed: list[Summary] = []
        self.level = Segments(
            tr("Level"), {each.value: each.label for each in Level}, choices.options["level"]
        )
        self.month, self.chart, self.times = Month(today()), TimesChart(), label("", wrap=True)
        self.initial_focus = self._play = button("", self._choose, primary=True)
        beside = QVBoxLayout()
        for part in (self.level, self.times, self.chart):
            beside.addWidget(part)
        self._sides = QBoxLayout(QBoxLayout.Direction.LeftToRight, body := QWidget())
        self._sides.setContentsMargins(0, 0, 4, 0)
        self._sides.addWidget(self.month, 1)
        self._sides.addLayout(beside, 1)
        self._beside = beside
        self.column.addWidget(scrolling(body), 1)
        self.box.set_foot([self.back_button, self._play])
        self.level.changed.connect(lambda: seating.change_rules({"level": self.level.value}))
        today.changed.connect(self._begin_day)
        for changed in (self.level.changed, self.month.changed):
            changed.connect(self._fill)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            on_key(self.month, key, self._choose)

    def arrive(self) -> None:
        history = self._history()
        self._solved, self._timed = (
            [
                game
                for game in games
                if game.winners
                and game.geometry is self._geometry
                and [*map(str.casefold, game.players)] == [self._name]
            ]
            for games in (history, counted(history))
        )
        self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        upright, direction = (
            self.height() > self.width() or bool(self.theme.sizes.growth),
            QBoxLayout.Direction,
        )
        self._sides.setDirection(direction.TopToBottom if upright else direction.LeftToRight)
        self._sides.setSpacing(self.space)
        (self._sides if upright else self._beside).insertWidget(0, self.level)

    def _fill(self) -> None:
        level, day = self.level.value, self.month.day
        games = [game for game in self._timed if game.level == level]
        self.month.mark(done := {g.day for g in self._solved if g.day and g.level == level})
        self.chart.show_games(games)
        helped = any(game.hints or game.head_start for game in games)
        legend = tr("Stripes mean with help.") if helped else ""
        self.times.setText(sentences(times_in_words(games), legend))
        if day in done:
            set_caption(self._play, tr("Play it again"))
        else:
            words = (
                tr("Play today’s")
                if day == self.month.today
                else tr("Play {day}", day=date_in_words(day, later("d MMM", "a date")))
            )
            set_caption(self._play, words)

    def _begin_day(self) -> None:
        self.month.begin_day(self._today())

    def _choose(self) -> None:
        self._today()  # Moves the selection on if midnight has just passed.
        self.day_chosen.emit(self.month.day)
