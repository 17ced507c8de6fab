"""Head-to-head records, from the games between exactly two players."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from sudoku_table._rules.setup import Player
from sudoku_table._storage.records import counted
from sudoku_table._storage.summary import Summary
from sudoku_table._text import plural, sentences, tr


class Meeting(NamedTuple):
    """One game, with scores in the rivalry's order. `winner` is 0 or 1, or None for a draw."""

    game: Summary
    scores: tuple[Fraction, ...]
    winner: int | None


class Rivalry(NamedTuple):
    """Two players' games against each other, latest first. Shared solves are counted apart."""

    players: tuple[Player, ...]
    meetings: list[Meeting]
    solved_together: int = 0

    def wins(self, side: int | None) -> int:
        return sum(each.winner == side for each in self.meetings)

    def streaks(self, side: int) -> tuple[int, int]:
        """The current and the longest winning streak of one player."""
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
        """A sentence with the score in games. Empty until one of them has won."""
        first, second = self.wins(0), self.wins(1)
        if first == second:
            return tr("You are level, {wins}–{wins} in games.", wins=first) if first else ""
        name = self.players[second > first].short_name
        most, fewest = max(first, second), min(first, second)
        return tr("{name} leads {most}–{fewest} in games.", name=name, most=most, fewest=fewest)

    @property
    def news(self) -> str:
        """Who leads and how many puzzles they have solved together, to show beside the figures."""
        together = plural(
            "You have solved {n} puzzle together.",
            "You have solved {n} puzzles together.",
            self.solved_together,
        )
        return sentences(self._lead(), together if self.solved_together else "")

    def _lead(self) -> str:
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
    """The rivalry between `players`. It has no meetings unless they are two different players."""
    keys, meetings, together = [player.key for player in players], [], 0
    for game in counted(games) if len(set(keys)) == len(keys) == 2 else ():
        theirs = [player.key for player in game.seated]
        if theirs not in (keys, keys[::-1]):
            continue
        if not game.is_contest:
            together += 1
        elif game.outcome:
            swapped = theirs != keys
            scores = tuple(map(Fraction, game.outcome.scores))[:: -1 if swapped else 1]
            winner = game.winners[0] ^ swapped if len(game.winners) == 1 else None
            meetings.append(Meeting(game, scores, winner))
    return Rivalry(tuple(players), meetings, together)
