"""The logic behind hints, on rated puzzles: python -m tests.benchmarks.hints RATED.tsv"""

import argparse
import csv
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import correlation, median
from time import perf_counter

from sudoku_table import pack_card
from sudoku_table._sudoku.diagnosis import diagnose
from sudoku_table._sudoku.explaining.explain import explain
from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grading import grade_and_rating
from sudoku_table._sudoku.grid import CLASSIC, from_text, with_digit
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.pack import PACK_SIZE
from sudoku_table._sudoku.solver import solve
from sudoku_table._sudoku.techniques.finders import hint_steps
from sudoku_table._sudoku.techniques.step import Position

PUZZLES_MADE = 50
LONGEST_WHERE = 90
# The easiest bands have no number, so each of their rows counts as the middle of its band.
MIDDLE_OF_BAND = {"<1.5": 1.25, "1.5-2.3": 1.9}


def timed(function, *arguments):
    began = perf_counter()
    result = function(*arguments)
    return result, perf_counter() - began


def print_times(title, times):
    ordered = sorted(1000 * time for time in times)
    print(
        f"{title}: median {median(ordered):.2f} ms, 99th percentile "
        f"{ordered[len(ordered) * 99 // 100]:.1f} ms, slowest {ordered[-1]:.1f} ms "
        f"(of {len(ordered)})"
    )


def ranks(values):
    """Ties share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def spearman(pairs):
    return correlation(*map(ranks, zip(*pairs, strict=True)))


def contradicts(step, solution):
    misplaced = step.places and solution[step.places.cell] != step.places.digit
    return bool(misplaced) or any(solution[cell] == digit for cell, digit in step.removes)


def measure_steps(rows):
    finished, times, wrong, too_long = defaultdict(list), [], 0, 0
    for row in rows:
        grid = from_text(row["puzzle"])
        position, before, solution = Position(grid), Position(grid), solve(grid).solution
        remaining = hint_steps(position)
        while True:
            step, taken = timed(next, remaining, None)
            # A search that finds nothing keeps the player waiting too.
            if step or 0 in position.digits:
                times.append(taken)
            if not step:
                break
            wrong += contradicts(step, solution)
            too_long += len(explain(step, before).where) > LONGEST_WHERE
            before.apply(step)
        finished[row["band"]].append(0 not in position.digits)
    for band, results in finished.items():
        print(f"Finished in band {band}: {sum(results)} of {len(results)}")
    print(f"Steps that contradict the solution: {wrong}; first hints too long: {too_long}")
    print_times("One step", times)


def measure_rating(rows):
    rated = [(grade_and_rating(from_text(row["puzzle"]))[1], row) for row in rows]
    numbered = [(ours, float(row["se"])) for ours, row in rated if row["se"] != "NA"]
    banded = [(ours, MIDDLE_OF_BAND[row["band"]]) for ours, row in rated if row["se"] == "NA"]
    print(f"Spearman, the {len(numbered)} rows with a number: {spearman(numbered):.4f}")
    print(f"Spearman, with {len(banded)} more at mid-band: {spearman(numbered + banded):.4f}")


def measure_making():
    for level in Level:
        times = [timed(make_puzzle, Random(seed), level)[1] for seed in range(PUZZLES_MADE)]
        print_times(f"Making one {level.name}", times)


def measure_diagnosis():
    rng, times = Random(0), []
    seen, first, among = Counter(), Counter(), Counter()
    for number in list(range(1, PACK_SIZE + 1)) * 2:
        grid = from_text(pack_card(number).medium)
        cell = rng.choice([cell for cell in CLASSIC.cells if grid[cell]])
        slip = rng.choice([digit for digit in CLASSIC.digits if digit != grid[cell]])
        found, taken = timed(diagnose, with_digit(grid, cell, slip))
        times.append(taken)
        seen[found.verdict] += 1
        first[found.verdict] += found.suspects[:1] == (cell,)
        among[found.verdict] += cell in found.suspects
    for verdict, count in seen.most_common():
        print(
            f"One starter changed, verdict {verdict!r}: {count} times, "
            f"right cell first {first[verdict]}, among the suspects {among[verdict]}"
        )
    print_times("One diagnosis", times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rated", type=Path, help="tab-separated, with columns puzzle, se and band")
    parser.add_argument("--every", type=int, default=1, help="take only every nth puzzle")
    arguments = parser.parse_args()
    table = csv.DictReader(arguments.rated.read_text().splitlines(), delimiter="\t")
    rows = list(table)[:: arguments.every]
    measure_steps(rows)
    measure_rating(rows)
    measure_making()
    measure_diagnosis()


if __name__ == "__main__":
    main()
