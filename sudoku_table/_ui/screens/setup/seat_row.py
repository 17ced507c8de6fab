"""One seat of the set-up: a person's name, or a computer's strength."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from sudoku_table._players.wording import strength_in_a_word
from sudoku_table._rules.mode import Timing
from sudoku_table._rules.options import Value
from sudoku_table._rules.setup import EVEN_OPPONENT, STRONGEST, WEAKEST, Player
from sudoku_table._text import tr
from sudoku_table._ui.widgets.basics import SeatDisk, choice_button, label, row
from sudoku_table._ui.widgets.fields import Stepper, time_field
from sudoku_table._ui.widgets.flow import Flow


def name_box(unnamed: str, player: Player) -> QLineEdit:
    box = QLineEdit("" if player.name == unnamed else player.name)
    box.setPlaceholderText(tr("{name} (type a name)", name=unnamed))
    box.setCursorPosition(0)
    box.setAccessibleName(tr("Name for {name}", name=unnamed))
    return box


def _caption(name: Value) -> str:
    strength = Player(str(name)).strength or 0
    return (
        tr("An even game")
        if name == EVEN_OPPONENT
        else f"{strength:g}: {strength_in_a_word(strength)}"
    )


class SeatRow(QWidget):
    changed = Signal()

    def __init__(self, seat: int, unnamed: str, player: Player, timing: Timing) -> None:
        super().__init__()
        self._unnamed = unnamed
        self.name = name_box(unnamed, Player(unnamed) if player.strength else player)
        chosen = player.name if player.strength else EVEN_OPPONENT
        halves = (
            Player.computer(half / 2).name
            for half in range(int(2 * WEAKEST), int(2 * STRONGEST) + 1)
        )
        self.strength = Stepper(
            tr("Strength of {name}", name=unnamed),
            [EVEN_OPPONENT, *halves],
            chosen,
            _caption,
            typed=False,
        )
        self.computer = choice_button(tr("Computer"), self._show_kind)
        self.computer.setAccessibleName(tr("{name} is a computer", name=unnamed))
        self.starts = choice_button(tr("Starts"))
        self.starts.setAccessibleName(tr("{name} starts", name=unnamed))
        self.time = time_field(tr("Time for {name}", name=unnamed), timing, player.seconds)
        self._machine = label(tr("The computer plays"))
        self.time_line = QWidget()
        who = QWidget()
        who.setLayout(line := row(SeatDisk(seat), self.name, self._machine))
        line.setStretch(2, 1)
        top = Flow([who, self.computer, self.starts], widening=who)
        self.time_line.setLayout(Flow([label(tr("Their time")), self.time]))
        lines = QVBoxLayout(self)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.addLayout(top)
        lines.addWidget(self.strength)
        lines.addWidget(self.time_line)
        for each in (self.computer, self.starts):
            each.setCheckable(True)
        self.computer.setChecked(player.strength is not None)
        for signal in (self.name.textChanged, self.strength.changed, self.time.changed):
            signal.connect(self.changed)
        self._show_kind()

    def player(self, seconds: Value) -> Player:
        time = seconds if isinstance(seconds, int) else None
        if self.computer.isChecked():
            return Player(str(self.strength.value), time)
        return Player(" ".join(self.name.text().split()) or self._unnamed, time)

    def _show_kind(self) -> None:
        computer = self.computer.isChecked()
        self.name.setHidden(computer)
        self._machine.setHidden(not computer)
        self.strength.setHidden(not computer)
        self.changed.emit()
