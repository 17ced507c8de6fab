"""One seat of the set-up: a person's name, or a computer's strength."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from sudoku_table._rules.mode import Timing
from sudoku_table._rules.options import Value
from sudoku_table._rules.setup import STRENGTHS, Player
from sudoku_table._text import later, tr
from sudoku_table._ui.widgets.basics import SeatDisk, choice_button, label, row
from sudoku_table._ui.widgets.fields import Stepper, time_field
from sudoku_table._ui.widgets.flow import Flow

_STRENGTH_NAMES = (
    later("Beginner"),
    later("Casual"),
    later("Steady"),
    later("Strong"),
    later("Expert"),
)
_USUAL_STRENGTH = 2


def name_box(unnamed: str, player: Player) -> QLineEdit:
    box = QLineEdit("" if player.name == unnamed else player.name)
    box.setPlaceholderText(tr("{name} (type a name)", name=unnamed))
    box.setCursorPosition(0)
    box.setAccessibleName(tr("Name for {name}", name=unnamed))
    return box


def _strength_in_words(strength: Value) -> str:
    name = tr(_STRENGTH_NAMES[int(strength or 1) - 1])
    return f"{strength}: {name}"


class SeatRow(QWidget):
    changed = Signal()

    def __init__(self, seat: int, unnamed: str, player: Player, timing: Timing) -> None:
        super().__init__()
        self._unnamed = unnamed
        self.name = name_box(unnamed, Player(unnamed) if player.strength else player)
        chosen = player.strength or _USUAL_STRENGTH
        self.strength = Stepper(
            tr("Strength of {name}", name=unnamed),
            STRENGTHS,
            chosen,
            _strength_in_words,
            typed=False,
        )
        self.computer = choice_button(tr("Computer"), self._show_kind)
        self.computer.setAccessibleName(tr("{name} is a computer", name=unnamed))
        self.starts = choice_button(tr("Starts"))
        self.starts.setAccessibleName(tr("{name} starts", name=unnamed))
        self.match = choice_button(tr("Match me"))
        self.time = time_field(tr("Time for {name}", name=unnamed), timing, player.seconds)
        self._machine = label(tr("The computer plays"))
        self._strength_line, self.time_line = QWidget(), QWidget()
        who = QWidget()
        who.setLayout(line := row(SeatDisk(seat), self.name, self._machine))
        line.setStretch(2, 1)
        top = Flow([who, self.computer, self.starts], widening=who)
        self._strength_line.setLayout(Flow([self.strength, self.match], widening=self.strength))
        self.time_line.setLayout(Flow([label(tr("Their time")), self.time]))
        lines = QVBoxLayout(self)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.addLayout(top)
        lines.addWidget(self._strength_line)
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
            return Player.computer(int(self.strength.value or 1), time)
        return Player(" ".join(self.name.text().split()) or self._unnamed, time)

    def _show_kind(self) -> None:
        computer = self.computer.isChecked()
        self.name.setHidden(computer)
        self._machine.setHidden(not computer)
        self._strength_line.setHidden(not computer)
        self.changed.emit()
