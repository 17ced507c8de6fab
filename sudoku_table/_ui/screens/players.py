"""The set-up's left side: who plays, who starts, and how long each has."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QVBoxLayout, QWidget

from sudoku_table._rules.mode import ModeInfo, Timing
from sudoku_table._rules.options import Value
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._rules.wording import duration
from sudoku_table._ui.screens.fields import Segments, Stepper, add_field, switch
from sudoku_table._ui.screens.widgets import Token, choice_button, label, row


def _time_in_words(seconds: Value) -> str:
    return duration(seconds) if isinstance(seconds, int) else "No clock"


def name_box(unnamed: str, player: Player) -> QLineEdit:
    box = QLineEdit("" if player.name == unnamed else player.name)
    box.setPlaceholderText(f"{unnamed} (type a name)")
    box.setCursorPosition(0)
    box.setAccessibleName(f"Name for {unnamed}")
    return box


class PlayersPanel(QWidget):
    changed = Signal()

    def __init__(self, info: ModeInfo, timing: Timing, choices: Choices) -> None:
        super().__init__()
        self._info, self._timing = info, timing
        given = choices.players
        unseated = [Player(name, given[0].seconds) for name in info.seat_names[: info.seats[-1]]]
        players = [*given, *unseated[len(given) :]]
        self.count = Segments("Players", {n: str(n) for n in info.seats}, len(given))
        self.names = list(map(name_box, info.seat_names, players))
        for box in self.names:
            box.textChanged.connect(self.changed)
        self.times = [
            self._time(f"Time for {info.seat_names[s]}", p) for s, p in enumerate(players)
        ]
        self.shared_time = self._time(timing.label, given[0])
        self.own_times = switch("Own times", len({player.seconds for player in given}) > 1)
        self.first = choices.first
        self._starts = [
            choice_button("Starts", partial(self._start_with, s)) for s in range(len(players))
        ]
        self._time_rows = [QWidget() for _ in players]
        self._rows = [QWidget() for _ in players]
        self._form = QFormLayout(self, horizontalSpacing=18, verticalSpacing=12)
        self._form.setContentsMargins(0, 0, 0, 0)
        add_field(self._form, self.count)
        self._form.setRowVisible(self.count, len(info.seats) > 1)
        for seat, holder in enumerate(self._rows):
            self._starts[seat].setCheckable(True)
            lines = QVBoxLayout(holder)
            lines.setContentsMargins(0, 0, 0, 0)
            lines.addLayout(row(Token(seat), self.names[seat], self._starts[seat]))
            self._time_rows[seat].setLayout(row(label("Their time"), self.times[seat]))
            lines.addWidget(self._time_rows[seat])
            self._form.addRow(holder)
        add_field(self._form, self.shared_time)
        add_field(self._form, self.own_times)
        self.count.changed.connect(self._show_rows)
        self.own_times.changed.connect(self._show_rows)
        self.shared_time.changed.connect(self._share_time)
        for time in self.times:
            time.changed.connect(self.changed)
        self._show_rows()

    @property
    def players(self) -> tuple[Player, ...]:
        def player(seat: int) -> Player:
            seconds = (self.times[seat] if self.own_times.value else self.shared_time).value
            name = self.names[seat].text().strip() or self._info.seat_names[seat]
            return Player(name, seconds if isinstance(seconds, int) else None)

        return tuple(map(player, range(int(self.count.value or 0))))

    def give_longer(self, seat: int) -> None:
        """The next time up that is at least half as long again."""
        seconds = [player.seconds or 0 for player in self.players]
        presets = [preset for preset in self._timing.presets if preset]
        seconds[seat] = next((p for p in presets if p >= 1.5 * max(seconds)), presets[-1])
        self.own_times.choose(True)
        for time, each in zip(self.times, seconds, strict=False):
            time.choose(each)

    def _time(self, title: str, player: Player) -> Stepper:
        presets = self._timing.presets
        return Stepper(title, presets, player.seconds, _time_in_words, typed=False)

    def _share_time(self) -> None:
        for time in self.times:
            time.choose(self.shared_time.value)

    def _start_with(self, seat: int) -> None:
        self.first = seat
        for each, starts in enumerate(self._starts):
            starts.setChecked(each == seat)

    def _show_rows(self) -> None:
        count = len(self.players)
        for seat, holder in enumerate(self._rows):
            self._form.setRowVisible(holder, seat < count)
            self._time_rows[seat].setVisible(bool(self.own_times.value))
        self._form.setRowVisible(self.shared_time, not self.own_times.value)
        self._start_with(self.first if self.first < count else 0)
        self.changed.emit()
