"""How well and how quickly pictures are read.

python -m tests.benchmarks.photos LABELS.tsv

The table has the columns `file`, `givens` and perhaps `entries`, and the photos lie in the folder
of the same name.
"""

import csv
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

from sudoku_table import SudokuTableError
from sudoku_table._formats.found import Found
from sudoku_table._pictures.reading import read_picture
from sudoku_table._sudoku.grid import to_text

OURS = "from sudoku_table._cli.main import main; main(['puzzles', sys.argv[1], '--json'])"
BASELINE = "import cv2; cv2.imread(sys.argv[1])"
PEAK = "print(next(l.split()[1] for l in open('/proc/self/status') if 'VmHWM' in l))"


def outcome(data, labels):
    """Where entries are not labelled, they are not judged."""
    try:
        found = next(item for item in read_picture(data) if isinstance(item, Found))
    except SudokuTableError:
        return "refused"
    read = {"givens": to_text(found.starters), "entries": to_text(found.entries)}
    wrong = {
        cell
        for kind in read.keys() & labels.keys()
        for cell, label in enumerate(labels[kind])
        if read[kind][cell : cell + 1] != label
    }
    if not wrong:
        return "exact, with a doubtful cell" if found.doubtful else "exact and sure"
    return "wrong, and marked" if wrong <= {*found.doubtful} else "wrong, and not marked"


def whole_process(script, file):
    """The median seconds and megabytes of three runs."""
    runs = []
    for _ in range(3):
        command, start = (
            [sys.executable, "-c", f"import sys; {script}; {PEAK}", file],
            time.monotonic(),
        )
        printed = subprocess.run(command, capture_output=True, check=True).stdout
        runs.append((time.monotonic() - start, int(printed.split()[-1]) / 1000))
    return np.median(runs, axis=0)


def twelve_megapixels(source, folder):
    """It is enlarged, and given a sensor's grain so that it packs like a real one."""
    small = Image.open(source).convert("RGB")
    scale = (12.2e6 / small.width / small.height) ** 0.5
    large = np.asarray(small.resize((int(small.width * scale), int(small.height * scale))))
    grain = np.random.default_rng(1).integers(-6, 7, large.shape, np.int16)
    Image.fromarray(np.clip(large + grain, 0, 255).astype(np.uint8)).save(
        file := folder / "large.jpg", quality=92
    )
    return file


def main(table):
    with table.open() as labels:
        photos = {
            table.with_suffix("") / row["file"]: row
            for row in csv.DictReader(labels, delimiter="\t")
        }
    outcomes, times = Counter(), []
    for file, row in photos.items():
        start = time.monotonic()
        outcomes[outcome(file.read_bytes(), row)] += 1
        times.append(time.monotonic() - start)
    for words, count in outcomes.most_common():
        print(f"{count:4} {words}")
    print(f"A photo takes {median(times):.2f} s at the median, and {max(times):.2f} s at most.")
    with tempfile.TemporaryDirectory() as folder:
        file = twelve_megapixels(max(photos, key=lambda each: each.stat().st_size), Path(folder))
        ours, bare = whole_process(OURS, file), whole_process(BASELINE, file)
    print("12 megapixels, whole command: {:.2f} s, {:.0f} MB.".format(*ours))
    print("That is {:.1f} and {:.1f} times what OpenCV takes to decode it.".format(*ours / bare))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
