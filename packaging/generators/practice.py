"""Find puzzles for resources/techniques.json. Run: python packaging/generators/practice.py

Fresh puzzles supply the common techniques. For the rare ones, a puzzle in which the pattern
turns up at all is changed a little at a time, until the pattern is the step that it needs.
"""

import json
from random import Random

from sudoku_table._sudoku.generator import make_puzzle, orbits_of
from sudoku_table._sudoku.grading import techniques_needed
from sudoku_table._sudoku.grid import CLASSIC, Grid, to_text
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.practice import BANK
from sudoku_table._sudoku.slips import has_unique_solution
from sudoku_table._sudoku.solver import random_solution, solve
from sudoku_table._sudoku.techniques.finders import HINT_FINDERS, steps
from sudoku_table._sudoku.techniques.step import Position, Technique

SEED, FRESH, MOST_KEPT, FEWEST_KEPT = 1, 2500, 8, 3
LADDER = list(HINT_FINDERS)
Bank = dict[Technique, dict[Grid, int]]
"""Each puzzle with its count of harder techniques, which are best avoided."""


def consider(bank: Bank, puzzle: Grid) -> None:
    needed, finished = techniques_needed(puzzle)
    for place, technique in enumerate(needed if finished else []):
        harder = [each for each in needed[place + 1 :] if each is not Technique.HIDDEN_SINGLE]
        bank[technique][puzzle] = len(harder)


def dug(solution: Grid, rng: Random) -> Grid:
    puzzle = solution
    for orbit in rng.sample(orbits_of(CLASSIC), len(orbits_of(CLASSIC))):
        fewer = tuple(0 if cell in orbit else puzzle[cell] for cell in CLASSIC.cells)
        puzzle = fewer if has_unique_solution(fewer) else puzzle
    return puzzle


def changed(puzzle: Grid, rng: Random) -> Grid:
    """With some starters taken out and as many put in, from any solution of what is left."""
    while True:
        filled = [orbit for orbit in orbits_of(CLASSIC) if puzzle[orbit[0]]]
        out = sum(rng.sample(filled, rng.randint(1, 2)), ())
        rest = [0 if cell in out else puzzle[cell] for cell in CLASSIC.cells]
        cell = rng.choice([cell for cell in CLASSIC.cells if not rest[cell]])
        rest[cell] = rng.randint(1, 9)
        if solution := solve(tuple(rest), 300).solution:
            extra = {cell, 80 - cell, *rng.choice([(), rng.choice(orbits_of(CLASSIC))])}
            other = tuple(solution[c] if c in extra else rest[c] for c in CLASSIC.cells)
            if other.count(0) >= 50 and has_unique_solution(other):
                return other


def nearness(puzzle: Grid, technique: Technique) -> int:
    """How many easier kinds of step can be used up with the pattern still there."""
    position = Position(puzzle)
    for count, easier in enumerate(
        (
            Technique.NAKED_SINGLE,
            Technique.CLAIMING,
            Technique.HIDDEN_TRIPLE,
            Technique(technique - 1),
        )
    ):
        list(steps(position, min(easier, Technique(technique - 1))))
        if not HINT_FINDERS[technique](position):
            return count
    return 4


def bred(technique: Technique, rng: Random) -> Grid:
    while True:
        puzzle, near = dug(random_solution(rng), rng), 0
        for _ in range(1500):
            if (nearer := nearness(other := changed(puzzle, rng), technique)) >= near:
                puzzle, near = other, nearer
                if near == 4 and techniques_needed(puzzle)[1]:
                    return puzzle


def main() -> None:
    rng, bank = Random(SEED), Bank({technique: {} for technique in LADDER})
    for number in range(FRESH):
        level = list(Level)[number % 4]
        consider(
            bank, make_puzzle(rng, level)[0] if number < 200 else dug(random_solution(rng), rng)
        )
    for technique in LADDER:
        while len(bank[technique]) < FEWEST_KEPT:
            consider(bank, bred(technique, rng))
        print(technique.key, len(bank[technique]), flush=True)
    best = {
        technique.key: [to_text(each) for each in sorted(found, key=found.__getitem__)[:MOST_KEPT]]
        for technique, found in bank.items()
    }
    BANK.write_text(json.dumps(best, indent=0) + "\n")


if __name__ == "__main__":
    main()
