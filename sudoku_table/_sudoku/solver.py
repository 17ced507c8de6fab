"""Solving and counting solutions, within a budget of search nodes."""

from random import Random
from typing import Literal, NamedTuple

from sudoku_table._sudoku.cover import DEAD_END, Cover, Move, Packing, digits_by_cell, packing_for
from sudoku_table._sudoku.grid import CLASSIC, Geometry, Grid, geometry_of

Count = Literal["none", "one", "many", "unknown"]

DEFAULT_BUDGET = 200_000
_FIRST_ATTEMPT_NODES = 1_000


class Verdict(NamedTuple):
    """How many solutions a grid has, and one of them if there is "one" or "many"."""

    solutions: Count
    solution: Grid | None


def solve(grid: Grid, budget: int = DEFAULT_BUDGET) -> Verdict:
    """Solve a grid within `budget` search nodes, or report "unknown"."""
    packing = packing_for(geometry_of(grid))
    found = search(packing, packing.cover_of(grid), 2, budget)
    if found is None:
        return Verdict("unknown", None)
    if not found:
        return Verdict("none", None)
    return Verdict("one" if len(found) == 1 else "many", _filled(grid, found[0]))


def random_solution(rng: Random, geometry: Geometry = CLASSIC) -> Grid:
    packing, found = packing_for(geometry), None
    while not found:
        found = _attempt(packing, packing.cover_after(()), 1, _FIRST_ATTEMPT_NODES, rng)
    return _filled(geometry.blank, found[0])


def search(
    packing: Packing, cover: Cover, wanted: int, budget: int = DEFAULT_BUDGET
) -> list[list[Move]] | None:
    """Up to `wanted` ways to finish a position; None if the budget ran out first.

    One unlucky early branch can hide a quick answer, so a long search starts again in another
    order, with twice the allowance.
    """
    if cover == DEAD_END:
        return []
    allowance, rng = _FIRST_ATTEMPT_NODES, None
    while budget > 0:
        found = _attempt(packing, cover, wanted, min(allowance, budget), rng)
        if found is not None:
            return found
        budget -= allowance
        allowance *= 2
        rng = Random(allowance)
    return None


def _attempt(
    packing: Packing, cover: Cover, wanted: int, nodes: int, rng: Random | None
) -> list[list[Move]] | None:
    found: list[list[Move]] = []
    played: list[Move] = []
    untried: list[tuple[Cover, int, Move]] = []
    play, play_singles, fewest_moves = packing.play, packing.play_singles, packing.fewest_moves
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
    for cell, digit in digits_by_cell(moves).items():
        digits[cell] = digit
    return tuple(digits)
