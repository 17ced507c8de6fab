"""The set-up panels for one seat: who sits there, and that player's own options."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from sudoku_table._errors import SudokuTableError
from sudoku_table._players.minds.skills import strength_in_figures
from sudoku_table._rules.options import Allowance, Option, SeatOption, Value
from sudoku_table._rules.setup import (
    EVEN_OPPONENT,
    OPPONENTS,
    STRONGEST,
    WEAKEST,
    Player,
    is_unnamed,
    strength_in_words,
)
from sudoku_table._rules.wording import shorten
from sudoku_table._storage.seating import Seating
from sudoku_table._storage.settings import Person
from sudoku_table._storage.summary import Summary
from sudoku_table._text import labelled, tr, with_decimal_sign
from sudoku_table._ui.screens.sight import AidFields
from sudoku_table._ui.speech.voice import announce
from sudoku_table._ui.widgets.basics import button, label
from sudoku_table._ui.widgets.dialogs import Panel
from sudoku_table._ui.widgets.fields import Field, Stepper, switch, time_field
from sudoku_table._ui.widgets.flow import in_columns
from sudoku_table._ui.widgets.form import Form
from sudoku_table._ui.widgets.screen import Services

_MOST_NAMES, _LONGEST_ON_A_BUTTON = 18, 14


class WhoPanel(Panel):
    """The panel for choosing who has a seat. The seat after the last adds a player."""

    own_wanted = Signal()
    scrolls = True

    def __init__(
        self, services: Services, seating: Seating, seat: int, games: list[Summary]
    ) -> None:
        super().__init__()
        info, players = seating.info, seating.players
        self._file, self._seating, self._seat, self.lid = services.settings, seating, seat, info.key
        self._occupant = players[seat] if seat < len(players) else None
        colour = tr(info.seat_names[seat])
        self.setAccessibleName(
            tr("Who is solving?") if info.alone else tr("Who is {name}?", name=colour)
        )
        self._played = {
            p.key: p.name for game in games[::-1] for p in game.seated if not p.strength
        }
        known = {each.key: each.name for each in self._file.settings.people} | self._played
        names = [name for name in known.values() if not is_unnamed(name)][:_MOST_NAMES]
        people = [button(shorten(n, _LONGEST_ON_A_BUTTON), partial(self._sit, n)) for n in names]
        self.name = QLineEdit(placeholderText=tr("Type a name"))
        self.name.setAccessibleName(tr("Somebody new"))
        self.fault = label("", "error", wrap=True)
        form = Form(self)
        form.addWidget(in_columns(people, 4))
        form.add(self.name)
        form.addWidget(self.fault)
        self.fault.hide()
        if info.has_computer:
            computers = {EVEN_OPPONENT: tr("As good as you")}
            computers |= {Player.computer(each).name: strength_in_words(each) for each in OPPONENTS}
            buttons = [
                button(f"{Player(name).shown_name}\n{words}", partial(self._sit, name))
                for name, words in computers.items()
            ]
            form.addWidget(label(tr("Or a computer"), "heading"))
            form.addWidget(in_columns(buttons, 4))
        foot = [button(tr("Back"), self.done.emit)]
        if self._occupant:
            foot.append(
                button(tr("Time and aids") if info.timing else tr("Aids"), self.own_wanted.emit)
            )
        if self._occupant and len(players) > info.seats[0]:
            foot.append(button(tr("Leave the table"), self._leave))
        self.set_foot(*foot, button(tr("Done"), self._use_typed_name, primary=True))
        self.initial_focus = self.name

    def _use_typed_name(self) -> None:
        """Seat the typed name. The name it replaces may be a typo, so forget that if never used."""
        typed, old = self.name.text().strip(), self._occupant
        if not typed:
            self.done.emit()
        elif self._sit(typed) and old and old.key not in self._played:
            seated = {each.key for each in self._seating.players}
            unused = () if old.key in seated else (Person(old.name),)
            self._file.change(
                people=tuple(p for p in self._file.settings.people if p not in unused)
            )

    def _sit(self, name: str) -> bool:
        try:
            self._seating.seat(self._seat, name)
        except SudokuTableError as error:
            self.fault.setText(str(error))
            self.fault.show()
            announce(self, str(error))
            return False
        self.done.emit()
        return True

    def _leave(self) -> None:
        self._seating.unseat(self._seat)
        self.done.emit()


class OwnPanel(Panel):
    """One player's own time, allowances and aids, or a computer's strength. Saved as changed."""

    scrolls = True

    def __init__(self, services: Services, seating: Seating, seat: int) -> None:
        super().__init__()
        info, player = seating.usual, seating.players[seat]
        self._seating, self._seat, self.lid, self.close_label = seating, seat, info.key, tr("Done")
        self.setAccessibleName(tr("For {name} alone", name=player.short_name))
        self.fields: dict[str, Field] = {}
        self._about = label(
            tr("These follow {name} to any seat and any game.", name=player.short_name), wrap=True
        )
        if player.strength:
            self._about.setText(
                tr("It gets a little stronger when you win, and weaker when you lose.")
            )
        if player.strength and not player.is_even:
            self.fields["strength"] = self._strength_field(player)
        if info.timing and seating.rules.timed and not player.is_even:
            self.fields["seconds"] = time = time_field(
                tr(info.timing.label), info.timing, player.seconds
            )
            time.changed.connect(lambda: seating.set_time(seat, int(time.value or 0)))
        for option in info.options:
            if isinstance(option, SeatOption) or (
                isinstance(option, Allowance) and not player.strength
            ):
                self.fields[option.key] = self._field_for(option)
        if not player.strength:
            self.aids = AidFields(services, player.name, info.alone)
            self.fields |= self.aids
        form = Form(self)
        form.addWidget(self._about)
        for field in self.fields.values():
            form.add(field)

    def _field_for(self, option: Option) -> Field:
        value, title = self._seating.own_value(self._seat, option), tr(option.label)
        field: Field = switch(title, bool(value))
        if isinstance(option, Allowance):
            field = Stepper(
                title, range(option.low, option.high + 1), value, option.in_words, False
            )
        field.setAccessibleDescription(tr(option.help))
        field.changed.connect(lambda: self._seating.give(self._seat, option, int(field.value or 0)))
        return field

    def _strength_field(self, player: Player) -> Field:
        def in_words(name: Value) -> str:
            strength = Player(str(name)).strength or 0
            return labelled(with_decimal_sign(f"{strength:g}"), strength_in_words(strength))

        def describe() -> None:
            chosen = Player(str(field.value))
            figures = strength_in_figures(chosen.strength or 0)
            self._about.setText(figures if self._seating.info.takes_puzzle else "")

        halves = range(int(2 * WEAKEST), int(2 * STRONGEST) + 1)
        names = [Player.computer(half / 2).name for half in halves]
        field = Stepper(tr("Strength"), names, player.name, in_words, typed=False)
        field.changed.connect(describe)
        field.changed.connect(lambda: self._seating.set_strength(self._seat, str(field.value)))
        describe()
        return field
