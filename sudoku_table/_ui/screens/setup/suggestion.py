"""The set-up's offer to even things up, when one of two players is clearly the stronger."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_table._storage.ratings import Ratings
from sudoku_table._text import plural, sentences, tr
from sudoku_table._ui.screens.setup.players import PlayersPanel
from sudoku_table._ui.widgets.basics import choice_button, label
from sudoku_table._ui.widgets.fields import Field
from sudoku_table._ui.widgets.flow import Flow

# The handicap card is worth a little over half a strength, so it helps from half of that on.
_CLEAR_LEAD, _FEWEST_GAMES = 0.3, 3


class Suggestion(QWidget):
    def __init__(self, ratings: Ratings, players: PlayersPanel, handicap: Field) -> None:
        super().__init__()
        self._ratings, self._players, self._field = ratings, players, handicap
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
        ratings = [self._ratings.of(player.name) for player in players]
        lead = ratings[0].strength - ratings[-1].strength
        if abs(lead) < _CLEAR_LEAD or min(each.games for each in ratings) < _FEWEST_GAMES:
            self.hide()
            return
        self._weaker = int(lead > 0)
        winner, weaker = players[1 - self._weaker], players[self._weaker]
        lead_in_words = plural(
            "Going by your ratings, {name} would win about {n} games in 10.",
            "",
            min(9, round(10 * self._ratings.chance(winner.name, weaker.name))),
            name=winner.short_name,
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
