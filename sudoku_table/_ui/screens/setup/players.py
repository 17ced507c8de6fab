"""The set-up's left side: who plays, who starts, and how long each has."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sudoku_table._rules.mode import NO_CLOCK, ModeInfo, Timing
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._storage.matching import matched_strength
from sudoku_table._storage.summary import Summary
from sudoku_table._text import plural, tr
from sudoku_table._ui.screens.setup.seat_row import SeatRow
from sudoku_table._ui.widgets.fields import Form, Segments, switch, time_field


class PlayersPanel(QWidget):
    changed = Signal()
    advised = Signal(str)

    def __init__(
        self, info: ModeInfo, choices: Choices, history: Callable[[], list[Summary]]
    ) -> None:
        super().__init__()
        timing = info.timing or Timing("", NO_CLOCK, (NO_CLOCK,))
        self._info, self._timing, self._history = info, timing, history
        given = choices.players
        names = [tr(name) for name in info.seat_names[: info.seats[-1]]]
        unseated = [Player(name, given[0].seconds) for name in names]
        self.count = Segments(tr("Players"), {n: str(n) for n in info.seats}, len(given))
        self.seats = [
            SeatRow(s, names[s], player, timing)
            for s, player in enumerate([*given, *unseated[len(given) :]])
        ]
        self.shared_time = time_field(tr(timing.label), timing, given[0].seconds)
        self.own_times = switch(tr("Own times"), len({player.seconds for player in given}) > 1)
        self.first = choices.first
        self._form = Form(self)
        self._form.add(self.count)
        self._form.setRowVisible(self.count, len(info.seats) > 1)
        for number, seat in enumerate(self.seats):
            self._form.addRow(seat)
            seat.computer.setVisible(info.has_computer)
            seat.starts.clicked.connect(partial(self._start_with, number))
            seat.match.clicked.connect(partial(self._match, number))
            seat.changed.connect(self.changed)
        self._form.add(self.shared_time)
        self._form.add(self.own_times)
        self.count.changed.connect(self._show_rows)
        self.own_times.changed.connect(self._show_rows)
        self.shared_time.changed.connect(self._share_time)
        self._show_rows()

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            seat.player((seat.time if self.own_times.value else self.shared_time).value)
            for seat in self.seats[: int(self.count.value or 0)]
        )

    @property
    def names(self) -> tuple[str, ...]:
        """As typed, even where a computer has the seat for now."""
        return tuple(seat.name.text() for seat in self.seats)

    def fill_in(self, names: tuple[str, ...]) -> None:
        for seat, name in zip(self.seats, names, strict=False):
            seat.name.setText(name)
            seat.name.setCursorPosition(0)

    def give_longer(self, seat: int) -> None:
        """The next time up that is at least half as long again."""
        seconds = [player.seconds or 0 for player in self.players]
        presets = [preset for preset in self._timing.presets if preset]
        seconds[seat] = next((p for p in presets if p >= 1.5 * max(seconds)), presets[-1])
        self.own_times.choose(True)
        for row, each in zip(self.seats, seconds, strict=False):
            row.time.choose(each)

    def _match(self, seat: int) -> None:
        person = next((player for player in self.players if not player.strength), None)
        if person is None:
            self.advised.emit(tr("Match me needs a person at the table."))
            return
        strength, games = matched_strength(self._history(), self._info, person.name)
        self.seats[seat].strength.choose(strength)
        name = person.short_name
        advice = plural(
            "Strength {strength} should give {name} an even game, going by {n} finished game.",
            "Strength {strength} should give {name} an even game, going by {n} finished games.",
            games,
            strength=strength,
            name=name,
        )
        guess = tr(
            "{name} has no records to go by yet. Try strength {strength} first.",
            name=name,
            strength=strength,
        )
        self.advised.emit(advice if games else guess)

    def _share_time(self) -> None:
        for seat in self.seats:
            seat.time.choose(self.shared_time.value)

    def _start_with(self, first: int) -> None:
        self.first = first
        for number, seat in enumerate(self.seats):
            seat.starts.setChecked(number == first)

    def _show_rows(self) -> None:
        count = len(self.players)
        for number, seat in enumerate(self.seats):
            self._form.setRowVisible(seat, number < count)
            seat.time_line.setVisible(bool(self.own_times.value))
        timed = self._info.timing is not None
        self._form.setRowVisible(self.own_times, timed)
        self._form.setRowVisible(self.shared_time, timed and not self.own_times.value)
        self._start_with(self.first if self.first < count else 0)
        self.changed.emit()
