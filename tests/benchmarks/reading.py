"""Reading large files, and a corpus: python -m tests.benchmarks.reading [FILES_TSV]"""

import argparse
import csv
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from sudoku_table import SudokuTableError, pack_card
from sudoku_table._formats.found import Found
from sudoku_table._formats.reading import read_text
from sudoku_table._formats.source import bytes_of_file, decoded
from sudoku_table._sudoku.assessment import assess
from sudoku_table._sudoku.grid import to_text
from tests.formats.layouts import LAYOUTS

REPEATS = 3
SIZES = {"bank": 50_000, "Project Euler": 2_000, "sheet with ','": 1_000}
# A process of its own, so that its time and peak memory are those of one file.
READ = """
import resource, sys, pathlib, time, chardet
from sudoku_table._formats.reading import read_text
from sudoku_table._formats.source import bytes_of_file, decoded
peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
began = time.process_time()
items = read_text(decoded(bytes_of_file(pathlib.Path(sys.argv[1]))))
next(items)
first = time.process_time() - began
count = 1 + sum(1 for _ in items)
print(count, first, time.process_time(), peak())
"""


def measure(path):
    output = subprocess.check_output([sys.executable, "-c", READ, path], text=True)
    return list(map(float, output.split()))


def scaling(name, count, folder):
    pack = "".join(LAYOUTS[name](pack_card(number).medium) + "\n" for number in range(1, 501))
    paths = {size: Path(folder, str(size)) for size in (count, 10 * count)}
    for size, path in paths.items():
        with path.open("w") as file:
            file.writelines([pack] * (size // 500))
    runs = [[measure(path) for path in paths.values()] for _ in range(REPEATS)]
    small, large = (
        [median(f) for f in zip(*side, strict=True)] for side in zip(*runs, strict=True)
    )
    for path, (read, first, whole, memory) in zip(paths.values(), (small, large), strict=True):
        print(
            f"{name}: {read:,.0f} puzzles, {path.stat().st_size / 1e6:.1f} MB: first in "
            f"{first * 1000:.0f} ms, all in {whole:.2f} s, {memory:.0f} MB at the peak"
        )
    print(
        f"  ten times the file: time {large[2] / small[2]:.1f}×, memory {large[3] / small[3]:.1f}×"
    )


def is_read_rightly(path, expected):
    try:
        items = list(read_text(decoded(bytes_of_file(path))))
    except SudokuTableError:
        return False
    return (
        all(isinstance(item, Found) for item in items)
        and len(items) == int(expected["puzzles"])
        and to_text(items[0].starters) == expected["first_givens"]
        and assess(items[0].starters).solutions == expected["first_solutions"]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="?", help="a listing, with files/ beside it")
    if corpus := parser.parse_args().corpus:
        listed = list(csv.DictReader(corpus.read_text().splitlines(), delimiter="\t"))
        folder = corpus.parent / "files"
        wrong = [row["file"] for row in listed if not is_read_rightly(folder / row["file"], row)]
        print(f"Corpus: {len(listed) - len(wrong)} of {len(listed)} read rightly", *wrong)
    for name, count in SIZES.items():
        with TemporaryDirectory() as folder:
            scaling(name, count, folder)


if __name__ == "__main__":
    main()
