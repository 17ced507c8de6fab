import json

import pytest

from sudoku_table import SudokuTableError
from sudoku_table._formats.reading import read_text
from sudoku_table._storage.game_file import ipuz_of
from sudoku_table._sudoku.grid import from_text, to_rows, to_text
from sudoku_table._sudoku.solver import solve

FOUR, SIX = "1..2..4..2..4..3", "...3.4.6...16..4.33.1..51...4.5.4..."


def rows(text):
    side = round(len(text) ** 0.5)
    return [text[at : at + side] for at in range(0, len(text), side)]


def parted(text, separator, blank):
    return "\n".join(separator.join(m.replace(".", blank) for m in row) for row in rows(text))


def solution(text):
    return to_text(solve(from_text(text)).solution)


LAYOUTS = {
    "a line": lambda text: text,
    "a line of zeros": lambda text: text.replace(".", "0"),
    "a line with a name": lambda text: f"Puzzle 7: {text}",
    "a line and its solution": lambda text: f"quiz,answer\n{text},{solution(text)}",
    "rows": lambda text: "\r\n".join(rows(text)),
    "rows under a title": lambda text: "Monday’s puzzle\n\n" + parted(text, " ", "_") + "\n\n",
    "double-spaced rows": lambda text: "\n\n".join(rows(text.replace(".", "X"))),
    "ruled": lambda text: to_rows(from_text(text)),
    "a table": lambda text: "\n".join(f"| {row} |" for row in parted(text, " | ", " ").split("\n")),
    "commas": lambda text: parted(text, ",", ""),
    "semicolons and empty rows": lambda text: "{0}\n{1}\n{0}".format(
        ";" * (len(rows(text)) - 1), parted(text, ";", "")
    ),
    "a comma after every cell": lambda text: parted(text, ",", "").replace("\n", ",\n") + ",",
    "tabs": lambda text: parted(text, "\t", ""),
    "an array": lambda text: json.dumps([[*map(int, r)] for r in rows(text.replace(".", "0"))]),
    "an array in rows": lambda text: "[[" + parted(text, ", ", "0").replace("\n", "],\n [") + "]]",
    "with its solution": lambda text: "\n".join([*rows(text), "Solution", *rows(solution(text))]),
    "ipuz": lambda text: ipuz_of(from_text(text), from_text(text), [frozenset()] * len(text)),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("text", [FOUR, SIX])
def test_a_small_grid_is_read_however_it_is_written(text, layout):
    (found,) = read_text(LAYOUTS[layout](text))
    assert (to_text(found.starters), len(found.entries)) == (text, len(text))


def test_a_file_may_mix_sizes():
    large = "123456789" + "." * 72
    text = "\n".join([*rows(FOUR), "", *rows(SIX), "", *rows(SIX), large, FOUR])
    assert [to_text(each.starters) for each in read_text(text)] == [FOUR, SIX, SIX, large, FOUR]


def test_a_solo_game_with_wide_boxes_is_read():
    (found,) = read_text("2x2:1b2b4b2b4b3")
    assert to_text(found.starters) == FOUR


@pytest.mark.parametrize("text", ["2021\n2022\n2023\n2024", "Order 1122334411223344 is sent"])
def test_other_figures_are_no_small_grid(text):
    with pytest.raises(SudokuTableError):
        read_text(text)
