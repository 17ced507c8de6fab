from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sudoku_table import SudokuTableError, pack_card
from sudoku_table._sudoku.grid import CLASSIC, from_text, with_digit
from sudoku_table._sudoku.solver import random_solution, solve


def plain_count(grid):
    """An independent count, up to two, by the most obvious backtracking."""
    options = {
        c: set(CLASSIC.digits) - {grid[p] for p in CLASSIC.peers[c]}
        for c in range(81)
        if not grid[c]
    }
    if not options:
        return 1
    cell = min(options, key=lambda c: len(options[c]))
    total = 0
    for digit in options[cell]:
        total += plain_count(with_digit(grid, cell, digit))
        if total > 1:
            return 2
    return total


def is_complete(grid):
    return all({grid[cell] for cell in unit.cells} == set(CLASSIC.digits) for unit in CLASSIC.units)


@given(st.integers(0, 10_000), st.integers(30, 52), st.booleans())
def test_counts_agree_with_plain_backtracking(seed, holes, spoil):
    rng = Random(seed)
    solution = random_solution(rng)
    emptied = rng.sample(range(81), holes)
    grid = tuple(0 if cell in emptied else digit for cell, digit in enumerate(solution))
    if spoil:
        free = set(CLASSIC.digits) - {grid[peer] for peer in CLASSIC.peers[emptied[0]]}
        grid = with_digit(grid, emptied[0], max(free))
    verdict = solve(grid)
    assert verdict.solutions == ("none", "one", "many")[plain_count(grid)]
    if verdict.solution:
        assert is_complete(verdict.solution)
        assert all(digit in (0, found) for digit, found in zip(grid, verdict.solution, strict=True))


def test_clashing_starters_have_no_solution():
    assert solve((5, 5, *CLASSIC.blank[2:])) == ("none", None)


def test_a_sparse_impossible_grid_is_refuted_in_a_small_budget():
    # The 1, 2 and 3 of the first box must all go in two cells.
    rows = ["...123...", "......123", "4........"]
    assert solve(from_text("".join(rows).ljust(81, ".")), budget=50).solutions == "none"


def test_a_spent_budget_gives_unknown():
    assert solve(CLASSIC.blank, budget=3) == ("unknown", None)
    assert solve(CLASSIC.blank).solutions == "many"


def test_a_finished_grid_is_its_own_solution():
    solution = from_text(pack_card(1).solution)
    assert solve(solution) == ("one", solution)


@pytest.mark.parametrize(("text", "cause"), [("1" * 80, "has 80"), ("x" * 81, "not 'x'")])
def test_bad_grid_text_names_the_cause(text, cause):
    with pytest.raises(SudokuTableError, match=cause):
        from_text(text)
