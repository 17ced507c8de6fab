"""How two players stand against each other, over the games between just those two."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from sudoku_table._rules.setup import Player
from sudoku_table._storage.summary import Summary
from sudoku_table._text import tr


class Meeting(NamedTuple):
    """One game, with the two in the rivalry's order. `winner` is 0 or 1, or None for a draw."""

    mode: str
    scores: tuple[Fraction, ...]
    winner: int | None


class Rivalry(NamedTuple):
    """The latest meeting comes first."""

    names: tuple[str, ...]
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
        won = (each for each in self.meetings if each.winner == side)
        return max(won, key=lambda each: each.scores[side] - each.scores[1 - side], default=None)

    def at(self, mode: str) -> "Rivalry":
        return self._replace(meetings=[each for each in self.meetings if each.mode == mode])

    @property
    def standing(self) -> str:
        """Empty until one of them has won."""
        first, second = self.wins(0), self.wins(1)
        if first == second:
            return tr("You are level, {wins}–{wins} in games.", wins=first) if first else ""
        name = Player(self.names[second > first]).short_name
        most, fewest = max(first, second), min(first, second)
        return tr("{name} leads {most}–{fewest} in games.", name=name, most=most, fewest=fewest)


def rivalries(games: Iterable[Summary]) -> dict[frozenset[str], Rivalry]:
    """By the two names, in any letter case. The pair who played last comes first."""
    found: dict[frozenset[str], Rivalry] = {}
    for game in games:
        if game.outcome and len(pair := pair_of(game.players)) == len(game.players) == 2:
            rivalry = found.setdefault(pair, Rivalry(game.players, []))
            turned = game.players[0].casefold() != rivalry.names[0].casefold()
            scores = tuple(map(Fraction, game.outcome.scores))[:: -1 if turned else 1]
            winner = game.winners[0] ^ turned if len(game.winners) == 1 else None
            rivalry.meetings.append(Meeting(game.mode, scores, winner))
    return found


def pair_of(names: Sequence[str]) -> frozenset[str]:
    return frozenset(map(str.casefold, names))
