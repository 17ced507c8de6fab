"""Choosing the computer's strength that should give a person an even game."""

from collections.abc import Iterable
from itertools import islice
from math import exp, log
from statistics import mean

from sudoku_table._modes import MODES
from sudoku_table._players.minds.skills import SKILLS
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.setup import STRENGTHS, Player
from sudoku_table._storage.records import result_between
from sudoku_table._storage.summary import Summary

_RECENT_GAMES = 10
_WITH_NO_RECORDS = 2
_FEWEST_MOVES_FOR_A_PACE = 10
# The log-odds of beating a computer one strength lower: about three games in four.
_ONE_STEP = 1.1
_DOUBT_ABOUT_THE_FIRST_GUESS = 1.3
_POINTS = {"won": 1.0, "drawn": 0.5, "lost": 0.0}

Seated = tuple[Summary, int]


def matched_strength(history: Iterable[Summary], info: ModeInfo, name: str) -> tuple[int, int]:
    """The strength, and how many games it rests on.

    The first guess is the strength with the person's pace. Their latest results against computers
    at games like this then move it, and the likeliest strength is taken. A game in which a slip
    was taken back is not rated.
    """
    own = [
        (game, seat)
        for game in history
        for seat, player in enumerate(game.players)
        if player.casefold() == name.casefold() and not game.slips
    ]
    paced = _with_a_pace(own) if info.takes_puzzle else []
    contests = list(
        islice((s for s in own if _is_alike(s[0], info) and _results(*s)), _RECENT_GAMES)
    )
    results = [result for seated in contests for result in _results(*seated)]
    guess = _strength_by_pace(paced) if paced else _WITH_NO_RECORDS

    def likelihood(strength: int) -> float:
        total = -(((strength - guess) / _DOUBT_ABOUT_THE_FIRST_GUESS) ** 2) / 2
        for rival, points in results:
            chance = 1 / (1 + exp(_ONE_STEP * (rival - strength)))
            total += points * log(chance) + (1 - points) * log(1 - chance)
        return total

    return max(STRENGTHS, key=likelihood), len({id(game) for game, _ in paced + contests})


def _is_alike(game: Summary, info: ModeInfo) -> bool:
    """The games on a puzzle all call on the same skill."""
    return game.mode in MODES and MODES[game.mode].INFO.takes_puzzle == info.takes_puzzle


def _results(game: Summary, seat: int) -> list[tuple[int, float]]:
    """Each computer's strength, and the points taken from it."""
    return [
        (strength, _POINTS[result])
        for other, name in enumerate(game.players)
        if (strength := Player(name).strength) and (result := result_between(game, seat, other))
    ]


def _with_a_pace(own: list[Seated]) -> list[Seated]:
    unaided = [(g, s) for g, s in own if g.efforts[s].right and not (g.hints or g.head_start)]
    recent = unaided[:_RECENT_GAMES]
    return recent if sum(g.efforts[s].moves for g, s in recent) >= _FEWEST_MOVES_FOR_A_PACE else []


def _strength_by_pace(games: list[Seated]) -> int:
    efforts = [game.efforts[seat] for game, seat in games]
    pace = max(1, mean(each.time for each in efforts) / mean(each.right or 1 for each in efforts))
    return min(STRENGTHS, key=lambda strength: abs(log(pace / SKILLS[strength].pace)))
