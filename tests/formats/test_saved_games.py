"""Forms that hold more than the starters."""

from textwrap import indent

import pytest

from sudoku_table._formats.reading import read_text
from sudoku_table._sudoku.grid import to_text
from tests.formats.layouts import (
    ENTRIES,
    POSITION,
    PUZZLE,
    PUZZLES,
    SOLUTION,
    grid,
    pencil_marks,
    read,
    sheet,
    simple_sudoku,
    solution_of,
    wiki_link,
    zeros,
)

MOVES = [f"I{cell:02}{digit}" for cell, digit in enumerate(ENTRIES) if digit != "."]
CELLS = list(zip(PUZZLE, zeros(POSITION), strict=True))


def opensudoku(version, attribute):
    middle = "0|" * (max(3, version) - 2)
    records = "".join(f"{now}|{middle}{int(first == '.')}|" for first, now in CELLS)
    game = f'<game {attribute}="version: {version}\n{records}"/>'
    return f'<opensudoku version="2"><folder name="Mine">{game}</folder></opensudoku>'


SAVES = {
    "SadMan": f"[Puzzle]\n{grid(PUZZLE)}\n[State]\n{grid(POSITION)}\n"
    f"[PencilMarks]\n{sheet(PUZZLES[1])}\n[Colours]\n{grid(PUZZLES[2])}",
    "Simple Sudoku": "\n".join([simple_sudoku(PUZZLE), "", "E450023", *MOVES]),
    "Simple Sudoku's clipboard": "\n\n".join(
        [simple_sudoku(PUZZLE), simple_sudoku(POSITION), pencil_marks(POSITION)]
    ),
    "HoDoKu": ":0000:1:{}:::182:".format(
        "".join(first if now in (first, "0") else f"+{now}" for first, now in CELLS)
    ),
    "OpenSudoku 2": opensudoku(1, "data"),
    "OpenSudoku 3": opensudoku(5, "cells_data"),
    "SudokuWiki": wiki_link(PUZZLE, ENTRIES),
}


@pytest.mark.parametrize("text", SAVES.values(), ids=SAVES)
@pytest.mark.parametrize("margin", ["", "    "])
def test_entries_are_kept_apart_from_starters(text, margin):
    (found,) = read_text(indent(text, margin))
    assert (to_text(found.starters), to_text(found.entries), found.remark) == (PUZZLE, ENTRIES, "")


@pytest.mark.parametrize("sign", ["", "*"])
def test_pencil_marks_alone_come_with_a_warning(sign):
    (found,) = read_text(pencil_marks(POSITION, sign))
    assert all(
        old in (".", new) for old, new in zip(POSITION, to_text(found.starters), strict=True)
    )
    assert "starters cannot be told from" in found.remark


def test_pencil_marks_belong_to_the_puzzle_above():
    assert read(f"{simple_sudoku(PUZZLE)}\n\n{pencil_marks(PUZZLE)}") == [PUZZLE]


def test_an_easier_puzzle_with_the_same_solution_is_another_puzzle():
    assert read(f"{grid(PUZZLE)}\n\n{grid(POSITION)}") == [PUZZLE, POSITION]


def test_a_wrong_solution_is_neither_trusted_nor_a_puzzle():
    assert read(f"quizzes,solutions\n{PUZZLE},{SOLUTION[::-1]}") == [PUZZLE]
    assert read(f"{grid(PUZZLE)}\nSolution:\n{grid(SOLUTION[::-1])}") == [PUZZLE]


def test_solutions_at_the_back_are_not_puzzles():
    answers = [solution_of(puzzle) for puzzle in PUZZLES]
    assert read("\n".join([*PUZZLES, "Answers", *answers])) == PUZZLES


def test_a_full_grid_alone_is_read():
    assert read(SOLUTION) == [SOLUTION]


def test_an_opensudoku_collection_gives_lines():
    games = "".join(f"<game data='{zeros(puzzle)}' />\n" for puzzle in PUZZLES)
    text = f"\n<?xml version='1.0' encoding='UTF-16'?>\n<opensudoku>\n{games}</opensudoku>"
    assert [(to_text(f.starters), f.line) for f in read_text(text)] == [
        (puzzle, line) for line, puzzle in enumerate(PUZZLES, 4)
    ]


def test_titles_come_from_above_or_beside_and_cannot_steer_a_terminal():
    text = f"% Monday 12\n{grid(PUZZLE)}\n{PUZZLES[1]} #Hard\x1b\nKiller 3\n{PUZZLES[2]}"
    found = list(read_text(text))
    assert [(f.title, f.line) for f in found] == [("Monday 12", 2), ("Hard", 11), ("Killer 3", 13)]
    assert "only the plain rules" in found[2].remark
