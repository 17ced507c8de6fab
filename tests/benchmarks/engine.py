"""The engine beside qqwing: python -m tests.benchmarks.engine HARD_LIST WORST_CASES"""

import argparse
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from sudoku_table import pack_card, solve

REPEATS = 15
SOLVE_ALL = "import sys, sudoku_table\nfor line in sys.stdin: print(sudoku_table.solve(line)[0])"


def run(command, given=""):
    began = perf_counter()
    result = subprocess.run(command, input=given, text=True, capture_output=True, check=True)
    return perf_counter() - began, result.stdout


def compare(title, ours, theirs, given=""):
    """Whole processes, taking turns. Returns the last output of each."""
    pairs = [(run(ours(seed), given), run(theirs, given)) for seed in range(REPEATS)]
    our_time, their_time = (median(pair[side][0] for pair in pairs) for side in (0, 1))
    print(
        f"{title}: {our_time:.2f} s, qqwing {their_time:.2f} s, ratio {our_time / their_time:.2f}"
    )
    return pairs[-1][0][1], pairs[-1][1][1]


def solving_time(grid):
    times = []
    for _ in range(REPEATS):
        began = perf_counter()
        solve(grid)
        times.append(perf_counter() - began)
    return median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hard_list", type=Path, help="81 cells a line")
    parser.add_argument("worst_cases", type=Path, help="81 cells and the verdict, a line")
    arguments = parser.parse_args()
    cards = [sys.executable, "-m", "sudoku_table", "cards", "--new", "100", "--seed"]
    generate = ["qqwing", "--generate", "100", "--difficulty", "intermediate"]
    compare("100 cards", lambda seed: [*cards, str(seed)], generate)
    ours, theirs = compare(
        "Uniqueness",
        lambda _: [sys.executable, "-c", SOLVE_ALL],
        ["qqwing", "--solve", "--count-solutions"],
        arguments.hard_list.read_text(),
    )
    print(f"  unique: {ours.split().count('one')}, by qqwing {theirs.count('is unique')}")
    baseline = median(solving_time(pack_card(number).medium) for number in range(1, 51))
    for line in arguments.worst_cases.read_text().splitlines():
        grid, expected = line.split()
        taken = solving_time(grid)
        print(
            f"Worst case: {solve(grid).solutions} (expected {expected}), {taken * 1000:.2f} ms, "
            f"{taken / baseline:.1f}× a MEDIUM card"
        )


if __name__ == "__main__":
    main()
