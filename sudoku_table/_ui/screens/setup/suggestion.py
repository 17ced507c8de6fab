"""The set-up's offer to even things up, when one of two players has been winning clearly."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_table._rules.mode import ModeInfo
from sudoku_table._storage.records import clear_lead
from sudoku_table._storage.summary import Summary
from sudoku_table._text import plural, sentences, tr
from sudoku_table._ui.screens.setup.players import PlayersPanel
from sudoku_table._ui.widgets.basics import choice_button, label
from sudoku_table._ui.widgets.fields import Field
from sudoku_table._ui.widgets.flow import Flow


class Suggestion(QWidget):
    def __init__(
        self, info: ModeInfo, history: list[Summary], players: PlayersPanel, handicap: Field
    ) -> None:
        super().__init__()
        self._mode, self._history, self._players, self._field = info.key, history, players, handicap
        self._weaker = 0
        self.words = label("", "label", wrap=True)
        self._handicap = choice_button(tr("The handicap"), lambda: handicap.choose(self._weaker))
        self._time = choice_button(tr("More time"), lambda: players.give_longer(self._weaker))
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
        lead_in_words = plural(
            "{name} has won {n} of your last {games} games.",
            "",
            lead.wins,
            name=winner.short_name,
            games=lead.games,
        )
        offer = tr("For a closer one, give {name}:", name=weaker.short_name)
        self.words.setText(sentences(lead_in_words, offer))
        lacks = (
            self._field.value != self._weaker,
            0 < (weaker.seconds or 0) <= (winner.seconds or 0),
        )
        self._handicap.setVisible(lacks[0])
        self._time.setVisible(lacks[1])
        self.setVisible(any(lacks))
