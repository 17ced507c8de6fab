"""Counting solutions under a budget."""

from random import Random
from typing import Literal, NamedTuple

from sudoku_table._sudoku.cover import (
    DEAD_END,
    Cover,
    Move,
    cover_of,
    fewest_moves,
    play,
    play_singles,
)
from sudoku_table._sudoku.grid import BLANK_GRID, Grid

Count = Literal["none", "one", "many", "unknown"]

DEFAULT_BUDGET = 200_000
_FIRST_ATTEMPT = 1_000


class Verdict(NamedTuple):
    """How many solutions a grid has, and one of them if there is "one" or "many"."""

    solutions: Count
    solution: Grid | None


def solve(grid: Grid, budget: int = DEFAULT_BUDGET) -> Verdict:
    """Decide a grid within `budget` search nodes, or say "unknown"."""
    found = search(cover_of(grid), 2, budget)
    if found is None:
        return Verdict("unknown", None)
    if not found:
        return Verdict("none", None)
    return Verdict("one" if len(found) == 1 else "many", _filled(grid, found[0]))


def random_solution(rng: Random) -> Grid:
    found = None
    while not found:
        found = _attempt(cover_of(BLANK_GRID), 1, _FIRST_ATTEMPT, rng)
    return _filled(BLANK_GRID, found[0])


def search(cover: Cover, wanted: int, budget: int = DEFAULT_BUDGET) -> list[list[Move]] | None:
    """Up to `wanted` ways to finish a position; None if the budget ran out first.

    One unlucky early branch can hide a quick answer, so a long search starts again in another
    order, with twice the allowance.
    """
    if cover == DEAD_END:
        return []
    allowance, rng = _FIRST_ATTEMPT, None
    while budget > 0:
        found = _attempt(cover, wanted, min(allowance, budget), rng)
        if found is not None:
            return found
        budget -= allowance
        allowance *= 2
        rng = Random(allowance)
    return None


def _attempt(cover: Cover, wanted: int, nodes: int, rng: Random | None) -> list[list[Move]] | None:
    found: list[list[Move]] = []
    played: list[Move] = []
    untried: list[tuple[Cover, int, Move]] = []
    for _ in range(nodes):
        cover = play_singles(cover, played)
        if not cover:
            found.append(played.copy())
        elif cover != DEAD_END:
            moves = fewest_moves(cover, rng.getrandbits(16) if rng else 0)
            if rng:
                rng.shuffle(moves)
            depth = len(played)
            untried += [(cover, depth, move) for move in moves]
        if not untried or len(found) == wanted:
            return found
        cover, depth, move = untried.pop()
        played[depth:] = [move]
        cover = play(cover, move)
    return None


def _filled(grid: Grid, moves: list[Move]) -> Grid:
    digits = list(grid)
    for move in moves:
        digits[move // 9] = move % 9 + 1
    return tuple(digits)
