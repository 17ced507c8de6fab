"""Each person's rating at each game: the strength of the computer that is their match.

It is Mark Glickman's Glicko system, on the scale of strengths and a game at a time. A person starts
from what their pace and accuracy suggest, and not from a fixed figure. Nothing is stored, so a
rating follows the library when games are deleted or players merged.
"""

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._players.minds.skills import skill_at
from sudoku_table._rules.setup import (
    EVEN_OPPONENT,
    STRONGEST,
    USUAL_STRENGTH,
    WEAKEST,
    Player,
    Setup,
)
from sudoku_table._storage.records import result_between
from sudoku_table._storage.summary import Summary


class Scale(NamedTuple):
    """`odds` is the log-odds of a win for a lead of one strength. `pace` is how much speed counts
    against accuracy, from 0 to 1. Both are as `simulate` shows them."""

    odds: float
    pace: float


_SCALES = {"vorderman": Scale(3.2, 0.9), "green": Scale(1.0, 0.4), "kling": Scale(1.0, 0.3)}
_OTHER_SCALE = Scale(1.2, 0)
# In log-odds: how far a first guess may be out, and how far a person drifts from game to game.
_FIRST_DOUBT, _DRIFT = 2.2, 0.3
_RECENT_GAMES, _FEWEST_MOVES = 10, 5
_SLIPS_TO_TRUST = 1.5
_POINTS = {"won": 1.0, "drawn": 0.5, "lost": 0.0}


class Rating(NamedTuple):
    """`doubt` is its standard deviation. It rests on so many `games`."""

    strength: float
    doubt: float = 0
    games: int = 0


class Ratings:
    """`history` is newest first. A game in which a slip was taken back is not rated."""

    def __init__(self, history: Sequence[Summary], mode: str) -> None:
        self._history = [game for game in history if not game.slips and game.mode in MODES]
        self._mode, self._scale = mode, _SCALES.get(mode, _OTHER_SCALE)
        self._known: dict[str, Rating] = {}
        for game in reversed(self._history):
            if game.mode == mode:
                self._known |= self._after(game)

    def of(self, name: str) -> Rating:
        if strength := Player(name).strength:
            return Rating(strength)
        if name.casefold() not in self._known:
            self._known[name.casefold()] = self._first_guess(name.casefold())
        return self._known[name.casefold()]

    def chance(self, name: str, rival: str) -> float:
        own, other = self.of(name), self.of(rival)
        return self._expected(own.strength - other.strength, sqrt(own.doubt**2 + other.doubt**2))[0]

    def even_strength(self, players: Sequence[Player]) -> float:
        """For the people among them, to a tenth."""
        ratings = [self.of(each.name).strength for each in players if not each.strength]
        mean = sum(ratings) / len(ratings) if ratings else USUAL_STRENGTH
        return round(min(STRONGEST, max(WEAKEST, mean)), 1)

    def _expected(self, lead: float, doubt: float) -> tuple[float, float]:
        """The chance of a win, and the slope of its log-odds."""
        odds = self._scale.odds
        slope = odds / sqrt(1 + 3 * (odds * doubt / pi) ** 2)
        return 1 / (1 + exp(-slope * lead)), slope

    def _after(self, game: Summary) -> dict[str, Rating]:
        before, after = list(map(self.of, game.players)), {}
        for seat, (name, own) in enumerate(zip(game.players, before, strict=True)):
            if Player(name).strength:
                continue
            precision, pull = 1 / (own.doubt**2 + (_DRIFT / self._scale.odds) ** 2), 0.0
            for other, rival in enumerate(before):
                if other != seat and (result := result_between(game, seat, other)):
                    chance, slope = self._expected(own.strength - rival.strength, rival.doubt)
                    precision += slope**2 * chance * (1 - chance)
                    pull += slope * (_POINTS[result] - chance)
            after[name.casefold()] = Rating(
                own.strength + pull / precision, precision**-0.5, own.games + 1
            )
        return after

    def _first_guess(self, name: str) -> Rating:
        """From their latest games on a puzzle, of any kind, that had no help."""
        efforts = [
            game.efforts[seat]
            for game in self._history
            for seat, player in enumerate(game.players)
            if player.casefold() == name
            and game.efforts[seat].right is not None
            and not (game.hints or game.head_start)
        ][:_RECENT_GAMES]
        moves, doubt = sum(each.moves for each in efforts), _FIRST_DOUBT / self._scale.odds
        if moves < _FEWEST_MOVES or not MODES[self._mode].INFO.takes_puzzle:
            return Rating(USUAL_STRENGTH, max(1, doubt))
        wrong = moves - sum(each.right or 0 for each in efforts)
        # A wrong number undoes a right one.
        pace = max(1, sum(each.time for each in efforts)) / max(1, moves - 2 * wrong)
        by_pace = _strength_for(pace, skill_at(1).pace, skill_at(5).pace)
        # A few moves say little about accuracy, so it starts from what is usual at that pace.
        slips = (wrong + _SLIPS_TO_TRUST) / (moves + _SLIPS_TO_TRUST / skill_at(by_pace).slips)
        by_slips = _strength_for(slips, skill_at(1).slips, skill_at(5).slips)
        return Rating(by_slips + self._scale.pace * (by_pace - by_slips), doubt)


def with_even_opponents(setup: Setup, history: Sequence[Summary]) -> Setup:
    strength = Ratings(history, setup.mode).even_strength(setup.players)
    players = (
        Player.computer(strength, each.seconds) if each.name == EVEN_OPPONENT else each
        for each in setup.players
    )
    return replace(setup, choices=replace(setup.choices, players=tuple(players)))


def _strength_for(figure: float, at_1: float, at_5: float) -> float:
    return min(STRONGEST + 1, max(-2, 1 + 4 * log(figure / at_1) / log(at_5 / at_1)))
