"""The set-up's offer to even things up, when one of two players has been winning clearly."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_table._rules.mode import ModeInfo
from sudoku_table._storage.records import clear_lead
from sudoku_table._storage.summary import Summary
from sudoku_table._ui.screens.fields import Field
from sudoku_table._ui.screens.flow import Flow
from sudoku_table._ui.screens.players import PlayersPanel
from sudoku_table._ui.screens.widgets import choice_button, label


class Suggestion(QWidget):
    def __init__(
        self, info: ModeInfo, history: list[Summary], players: PlayersPanel, handicap: Field
    ) -> None:
        super().__init__()
        self._mode, self._history, self._players, self._field = info.key, history, players, handicap
        self._weaker = 0
        self.words = label("", "label", wrap=True)
        self._handicap = choice_button("The handicap", lambda: handicap.choose(self._weaker))
        self._time = choice_button("More time", lambda: players.give_longer(self._weaker))
        self.setObjectName("suggestion")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        column = QVBoxLayout(self)
        column.addWidget(self.words)
        column.addLayout(Flow([self._handicap, self._time]))
        players.changed.connect(self.consider)
        handicap.changed.connect(self.consider)

    def consider(self) -> None:
        players = self._players.players
        names = tuple(" ".join(player.name.split()) for player in players)
        if not (lead := clear_lead(self._history, self._mode, names)):
            self.hide()
            return
        self._weaker = 1 - lead.seat
        winner, weaker = players[lead.seat], players[self._weaker]
        self.words.setText(
            f"{winner.short_name} has won {lead.wins} of your last {lead.games} games. "
            f"For a closer one, give {weaker.short_name}:"
        )
        lacks = (
            self._field.value != self._weaker,
            0 < (weaker.seconds or 0) <= (winner.seconds or 0),
        )
        self._handicap.setVisible(lacks[0])
        self._time.setVisible(lacks[1])
        self.setVisible(any(lacks))
