"""Choosing a day's puzzle at a level. It counts no streaks, and sends no reminders."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from sudoku_table._rules.setup import Choices
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grading import Level
from sudoku_table._text import sentences, tr
from sudoku_table._ui.screens.daily.calendar import Month, in_words
from sudoku_table._ui.screens.daily.chart import TimesChart, times_in_words
from sudoku_table._ui.widgets.basics import button, label, on_key, scrolling, set_caption
from sudoku_table._ui.widgets.fields import Segments
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.screen import PaperScreen, Services


class DailyScreen(PaperScreen):
    """It is for the player of `choices`, at their level to begin with."""

    puzzle_chosen = Signal(object, object, str)
    """The day, the level, and a name for the puzzle."""
    help_page = "learning"

    def __init__(
        self,
        services: Services,
        today: date,
        choices: Choices,
        history: Callable[[], list[Summary]],
    ) -> None:
        super().__init__(services, tr("Today’s puzzle"), alone=True)
        self._name, self._history = choices.players[0].name.casefold(), history
        self._solved: list[Summary] = []
        self.level = Segments(
            tr("Level"), {each.value: each.label for each in Level}, choices.options["level"]
        )
        self.month, self.chart, self.times = Month(today), TimesChart(), label("", wrap=True)
        self.first_stop = self._play = button("", self._choose, primary=True)
        beside = QVBoxLayout()
        for part in (self.level, self.times, self.chart):
            beside.addWidget(part)
        self._sides = QBoxLayout(QBoxLayout.Direction.LeftToRight, body := QWidget())
        self._sides.setContentsMargins(0, 0, 4, 0)
        self._sides.addWidget(self.month, 1)
        self._sides.addLayout(beside, 1)
        self._beside = beside
        self.column.addWidget(scrolling(body), 1)
        self.column.addLayout(Flow([self.back_button, self._play]))
        for changed in (self.level.changed, self.month.changed):
            changed.connect(self._fill)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            on_key(self.month, key, self._choose)

    def arrive(self) -> None:
        alone = (game for game in self._history() if len(game.players) == 1 and game.winners)
        self._solved = [game for game in alone if game.players[0].casefold() == self._name]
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
        games, day = (
            [game for game in self._solved if game.level == self.level.value],
            self.month.day,
        )
        self.month.mark(done := {game.day for game in games if game.day})
        self.chart.show_games(games)
        helped = any(game.hints or game.head_start for game in games)
        self.times.setText(sentences(times_in_words(games), tr("Stripes mean with help.") * helped))
        if day in done:
            set_caption(self._play, tr("Play it again"))
        else:
            words = (
                tr("Play today’s")
                if day == self.month.today
                else tr("Play {day}", day=in_words(day, "d MMM"))
            )
            set_caption(self._play, words)

    def _choose(self) -> None:
        self.puzzle_chosen.emit(
            self.month.day, Level(str(self.level.value)), in_words(self.month.day)
        )
