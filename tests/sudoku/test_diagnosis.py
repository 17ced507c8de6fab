from random import Random

from sudoku_table import pack_card
from sudoku_table._sudoku import diagnosis
from sudoku_table._sudoku.diagnosis import Diagnosis, diagnose
from sudoku_table._sudoku.grid import (
    CLASSIC,
    clashes,
    from_text,
    with_digit,
)
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import solve

CARD = pack_card(17)
# The 1, 2 and 3 of the first box must all go in two cells.
IMPOSSIBLE = "...123..." + "......123" + "4........"


def slips(grid):
    """Each change to one starter that leaves no solution, though nothing clashes."""
    for cell in filter(grid.__getitem__, CLASSIC.cells):
        for digit in sorted(set(CLASSIC.digits) - {grid[peer] for peer in CLASSIC.peers[cell]}):
            if solve(mistyped := with_digit(grid, cell, digit)).solutions == "none":
                yield cell, mistyped


def test_a_sound_puzzle_has_its_level():
    assert diagnose(from_text(CARD.easy)) == Diagnosis("one", Level.EASY)
    assert diagnose(from_text(CARD.medium)) == Diagnosis("one", Level.MEDIUM)


def test_sixteen_starters_are_too_few_and_seventeen_may_have_many_solutions():
    assert diagnose(CLASSIC.blank) == Diagnosis("too_few")
    assert diagnose(from_text(CARD.solution[:16].ljust(81, "."))) == Diagnosis("too_few")
    assert diagnose(from_text(CARD.solution[:17].ljust(81, "."))) == Diagnosis("many")


def test_a_clash_names_the_cells_that_repeat():
    grid = from_text("5.3.....5.3".ljust(81, "."))
    assert clashes(grid) == {0, 2, 8, 10}
    assert diagnose(grid) == Diagnosis("clash", suspects=(0, 2, 8, 10))
    assert not clashes(from_text(CARD.solution))


def test_a_contradiction_is_reported_however_few_the_starters():
    found = diagnose(from_text(IMPOSSIBLE.ljust(81, ".")))
    assert (found.verdict, len(found.suspects)) == ("none", 4)


def test_a_mistyped_starter_is_usually_the_first_suspect():
    cases = Random(1).sample(
        [s for n in (1, 2, 3) for s in slips(from_text(pack_card(n).medium))], 20
    )
    results = [(cell, diagnose(grid)) for cell, grid in cases]
    assert all(found.verdict == "none" and len(found.suspects) <= 4 for _, found in results)
    assert sum(found.suspects[0] == cell for cell, found in results) > 10
    assert sum(cell in found.suspects for cell, found in results) >= 17


def test_two_separate_slips_still_have_suspects():
    grid = from_text(IMPOSSIBLE + "." * 27 + "567......" + "...567..." + "........8")
    found = diagnose(grid)
    assert (found.verdict, len(found.suspects)) == ("none", 4)
    assert all(grid[cell] for cell in found.suspects)


def test_a_spent_budget_gives_unknown(monkeypatch):
    monkeypatch.setattr(diagnosis, "_VERDICT_BUDGET", 1)
    assert diagnose(from_text(CARD.medium)) == Diagnosis("unknown")


def test_a_slip_that_leaves_several_solutions_is_usually_among_the_suspects():
    cases = [
        (cell, wrong)
        for grid in (from_text(pack_card(n).medium) for n in range(1, 30))
        for cell in CLASSIC.cells
        if grid[cell] in (6, 9)
        and solve(wrong := with_digit(grid, cell, 15 - grid[cell])).solutions == "many"
    ]
    assert len(cases) > 5
    assert sum(cell in diagnose(wrong).suspects for cell, wrong in cases) >= 0.8 * len(cases)


def test_nothing_is_suspected_while_the_typing_is_only_half_done():
    assert diagnose(from_text(CARD.medium[:63].ljust(81, "."))) == Diagnosis("many")
