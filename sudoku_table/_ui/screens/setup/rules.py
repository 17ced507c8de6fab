"""The "Change the rules" panel, built from the options that a mode declares."""

from functools import partial

from PySide6.QtCore import Signal

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.mode import NO_CLOCK
from sudoku_table._rules.options import SIZE, Allowance
from sudoku_table._rules.setup import full_name
from sudoku_table._rules.wording import shorten
from sudoku_table._storage.seating import Seating, is_per_player
from sudoku_table._text import tr
from sudoku_table._ui.speech.voice import announce
from sudoku_table._ui.widgets.basics import button, choice_button, label
from sudoku_table._ui.widgets.dialogs import Panel, Run
from sudoku_table._ui.widgets.fields import Field, Segments, field_for, time_field
from sudoku_table._ui.widgets.flow import in_columns
from sudoku_table._ui.widgets.form import Form

_LONGEST_ON_A_BUTTON = 10


class RulesPanel(Panel):
    """The game options. They are applied only at the end, as half-typed ones may fail."""

    own_wanted = Signal(int)
    puzzle_wanted = Signal()
    scrolls = True

    def __init__(self, seating: Seating, has_a_puzzle: bool) -> None:
        super().__init__()
        self.setAccessibleName(tr("Change the rules"))
        info, choices = seating.usual, seating.choices
        self._side = choices.geometry.side
        self._seating, self.lid = seating, info.key
        seats = range(len(choices.players))
        names = [shorten(full_name(choices.players, s), _LONGEST_ON_A_BUTTON) for s in seats]
        self._form = form = Form(self)
        self.fault = label("", "error", wrap=True)
        form.addWidget(self.fault)
        self.fault.hide()
        self.first = Segments(tr("Who starts"), dict(enumerate(names)), choices.first)
        form.add(self.first)
        form.show_row(self.first, not info.alone)
        self._people = [seat for seat in seats if not choices.players[seat].strength] or [*seats]
        self._seconds = choices.players[self._people[0]].seconds
        self.time = info.timing and time_field(tr(info.timing.label), info.timing, self._seconds)
        if self.time:
            form.add(self.time)
            form.addWidget(label(tr("Changing it here changes it for everybody."), "aside", True))
            self.time.changed.connect(self._limit_the_turn)
        self.fields: dict[str, Field] = {}
        for option in info.options:
            if not (is_per_player(option) or (has_a_puzzle and option.chooses_puzzle)):
                field = self.fields[option.key] = field_for(
                    option, seating.rules.options[option.key]
                )
                field.setAccessibleDescription(tr(option.help))
                form.add(field)
                form.addWidget(label(tr(option.help), "aside", wrap=True))
        if SIZE in self.fields:
            self.fields[SIZE].changed.connect(self._board_size_changed)
        if info.takes_puzzle and not info.alone:
            words = tr("Deal one instead") if has_a_puzzle else tr("Your own puzzle")
            form.add(
                choice_button(words, partial(self._finish, self.puzzle_wanted.emit)), tr("Puzzle")
            )
        if not info.alone:
            own = (partial(self._finish, partial(self.own_wanted.emit, seat)) for seat in seats)
            form.add(in_columns(list(map(choice_button, names, own)), 3), tr("For one player"))
        done = button(tr("Done"), partial(self._finish, self.done.emit), primary=True)
        self.set_foot(button(tr("Back"), self.done.emit), done)
        self.initial_focus = done

    def _board_size_changed(self) -> None:
        """Move the rounds and time to the new size's defaults, unless they were changed by hand."""
        before, self._side = self._side, int(self.fields[SIZE].value or 0)
        for option in self._seating.info.options:
            field = self.fields.get(option.key)
            if field and option.small_defaults and field.value == option.default_on(before):
                field.choose(option.default_on(self._side))
        untouched = self.time and self.time.value == self._seconds
        self._seconds = self._seating.players_on(self._side)[self._people[0]].seconds
        if self.time and untouched:
            self.time.choose(self._seconds)

    def _limit_the_turn(self) -> None:
        """Limit a turn when the clock is switched off, or whoever starts could fill the board."""
        info = self._seating.info
        untimed = (way.options for way in info.ways if not way.timed)
        limits = {} if self.time and (self.time.value or not self._seconds) else next(untimed, {})
        for option in info.options:
            if isinstance(option, Allowance) and option.key in limits:
                field = self.fields[option.key]
                field.choose(field.value or limits[option.key])

    def _finish(self, then: Run) -> None:
        seating, timing = self._seating, self._seating.info.timing
        seconds = int(self.time.value or 0) if self.time else self._seconds
        changed = timing is not None and seconds != self._seconds
        timed = seconds != NO_CLOCK or not (timing and timing.default)
        try:
            options = {key: field.value for key, field in self.fields.items()}
            seating.change_rules(options, timed if changed else None, int(self.first.value or 0))
        except SudokuTableError as error:
            self.fault.setText(str(error))
            self.fault.show()
            self.revealed.emit(self.fault)
            announce(self, str(error))
            return
        if changed and timed:
            for seat in self._people:
                seating.set_time(seat, seconds or NO_CLOCK)
        then()
