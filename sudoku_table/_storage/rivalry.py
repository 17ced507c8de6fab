"""How two players stand against each other, over the games between just those two."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from sudoku_table._rules.setup import Player
from sudoku_table._storage.records import counted
from sudoku_table._storage.summary import Summary
from sudoku_table._text import plural, tr


class Meeting(NamedTuple):
    """One game, with the two in the rivalry's order. `winner` is 0 or 1, or None for a draw."""

    game: Summary
    scores: tuple[Fraction, ...]
    winner: int | None


class Rivalry(NamedTuple):
    """The latest meeting comes first."""

    players: tuple[Player, ...]
    meetings: list[Meeting]

    def wins(self, side: int | None) -> int:
        return sum(each.winner == side for each in self.meetings)

    def streaks(self, side: int) -> tuple[int, int]:
        """Games won in a row: now, and at most."""
        runs = [
            (won, len(list(run))) for won, run in groupby(m.winner == side for m in self.meetings)
        ]
        now = runs[0][1] if runs and runs[0][0] else 0
        return now, max((length for won, length in runs if won), default=0)

    def best(self, side: int) -> Meeting | None:
        won = (each for each in self.meetings if each.winner == side and each.game.on_points)
        return max(won, key=lambda each: each.scores[side] - each.scores[1 - side], default=None)

    def at(self, mode: str) -> "Rivalry":
        return self._replace(meetings=[each for each in self.meetings if each.game.mode == mode])

    @property
    def standing(self) -> str:
        """Empty until one of them has won."""
        first, second = self.wins(0), self.wins(1)
        if first == second:
            return tr("You are level, {wins}–{wins} in games.", wins=first) if first else ""
        name = self.players[second > first].short_name
        most, fewest = max(first, second), min(first, second)
        return tr("{name} leads {most}–{fewest} in games.", name=name, most=most, fewest=fewest)

    @property
    def news(self) -> str:
        """The standing in a sentence, for beside its figures."""
        first, second, draws = self.wins(0), self.wins(1), self.wins(None)
        if not first + second:
            return plural("{n} game, and a draw.", "{n} games, all drawn.", draws) if draws else ""
        latest = self.meetings[0].winner
        if latest is not None and (run := self.streaks(latest)[0]) > 1:
            name = self.players[latest].short_name
            return plural("{name} has won the last {n}.", "", run, name=name)
        if first == second:
            return tr("You are level.")
        return tr("{name} leads.", name=self.players[second > first].short_name)


def rivalry_of(players: Sequence[Player], games: Sequence[Summary]) -> Rivalry:
    """With no meetings, unless they are two."""
    keys, meetings = [player.key for player in players], []
    for game in counted(games) if len(set(keys)) == len(keys) == 2 else ():
        theirs = [player.key for player in game.seated]
        if game.outcome and theirs in (keys, keys[::-1]):
            turned = theirs != keys
            scores = tuple(map(Fraction, game.outcome.scores))[:: -1 if turned else 1]
            winner = game.winners[0] ^ turned if len(game.winners) == 1 else None
            meetings.append(Meeting(game, scores, winner))
    return Rivalry(tuple(players), meetings)
