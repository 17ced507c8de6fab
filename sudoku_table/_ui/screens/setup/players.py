"""The set-up's left side: who plays, who starts, and how long each has."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sudoku_table._players.wording import strength_in_a_word, strength_in_figures
from sudoku_table._rules.mode import NO_CLOCK, ModeInfo, Timing
from sudoku_table._rules.setup import EVEN_OPPONENT, Choices, Player
from sudoku_table._storage.ratings import Ratings
from sudoku_table._text import sentences, tr
from sudoku_table._ui.screens.setup.seat_row import SeatRow
from sudoku_table._ui.widgets.fields import Segments, switch, time_field
from sudoku_table._ui.widgets.form import Form


class PlayersPanel(QWidget):
    changed = Signal()
    advised = Signal(str)

    def __init__(self, info: ModeInfo, choices: Choices, ratings: Ratings) -> None:
        super().__init__()
        timing = info.timing or Timing("", NO_CLOCK, (NO_CLOCK,))
        self._info, self._timing, self._ratings = info, timing, ratings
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
        self._form.show_row(self.count, len(info.seats) > 1)
        for number, seat in enumerate(self.seats):
            self._form.addWidget(seat)
            seat.computer.setVisible(info.has_computer)
            seat.starts.clicked.connect(partial(self._start_with, number))
            for signal in (seat.strength.changed, seat.computer.clicked):
                signal.connect(partial(self._describe, number))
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

    def _describe(self, seat: int) -> None:
        player = self.seats[seat].player(None)
        if not (strength := player.strength):
            return
        now = ""
        if player.name == EVEN_OPPONENT:
            strength = self._ratings.even_strength(self.players)
            now = tr(
                "It follows your results, and is now {strength:g}: {word}.",
                strength=strength,
                word=strength_in_a_word(strength),
            )
        takes_a_puzzle = self._info.takes_puzzle
        self.advised.emit(sentences(now, strength_in_figures(strength) * takes_a_puzzle))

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
            self._form.show_row(seat, number < count)
            seat.time_line.setVisible(bool(self.own_times.value))
        timed = self._info.timing is not None
        self._form.show_row(self.own_times, timed)
        self._form.show_row(self.shared_time, timed and not self.own_times.value)
        self._start_with(self.first if self.first < count else 0)
        self.changed.emit()
