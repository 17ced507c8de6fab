"""Grids as a mail, a web page or a printed page leaves them."""

from textwrap import wrap

import pytest

from sudoku_table import SudokuTableError, pack_card
from sudoku_table._formats.reading import read_text
from tests.formats.layouts import LAYOUTS, PUZZLES, SOLUTION, grid, read, sheet

FIRST, SECOND, THIRD = PUZZLES


def refusal_of(text):
    with pytest.raises(SudokuTableError) as refusal:
        read_text(text)
    return str(refusal.value)


def without_row(text, row):
    lines = text.split("\n")
    return "\n".join(lines[:row] + lines[row + 1 :])


def beside(texts, gap):
    return "\n".join(map(gap.join, zip(*(text.split("\n") for text in texts), strict=True)))


@pytest.mark.parametrize(
    "name",
    ["rows of .", "rows of 0", "spaced 0", "in threes", "dashes for both", "sheet with ','"],
)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Here is today's: ", ""),
        ("Try no. 12 ", ""),
        ("", " good luck!"),
        ("", ". Good luck"),
        ("Here it is ", " (hard)"),
    ],
)
def test_words_may_share_a_line_with_the_first_or_last_row(name, before, after):
    mails = [f"Dear Al,\n\n{before}{LAYOUTS[name](p)}{after}\n\nBo\n" for p in PUZZLES]
    assert read(mails[0]) == [FIRST]
    assert read("".join(mails)) == PUZZLES


def test_words_before_a_row_are_its_title_and_words_after_one_are_nobodys():
    found = read_text(f"Monday {grid(FIRST)} good luck\n{grid(SECOND)}")
    assert [(puzzle.line, puzzle.title) for puzzle in found] == [(1, "Monday"), (10, "")]


def test_a_slip_in_a_mailed_grid_is_left_to_be_corrected():
    slipped = FIRST[:40] + "77" + FIRST[42:]
    assert read(f"Try this {grid(slipped)} good luck") == [slipped]


@pytest.mark.parametrize("blank", ".0")
@pytest.mark.parametrize("lost", [0, 4, 8])
@pytest.mark.parametrize("number", ["202411301", "000000012", "583917264", "----1----"])
@pytest.mark.parametrize(
    "form",
    [
        "Seed: {number}\n{rows}",
        "# {number}\n{rows}",
        "Puzzle {number}\n{rows}",
        "{number}\n\n{rows}",
        "{rows}\nID: {number}",
        "{rows}\n{number} views",
    ],
)
def test_a_title_does_not_stand_in_for_a_lost_row(form, number, lost, blank):
    rows = without_row(grid(SECOND, blank), lost)
    assert "has 8 rows" in refusal_of(form.format(number=number, rows=rows))


@pytest.mark.parametrize("form", ["Rated 1.2/1.2/1.2\n{}", "{}\n1 2 3 4 5 6 7 8 9 Erase"])
def test_other_nines_among_words_do_not_stand_in_for_a_lost_row(form):
    assert "has 8 rows" in refusal_of(form.format(without_row(grid(SECOND), 4)))


def test_the_next_title_does_not_stand_in_for_a_lost_row():
    text = f"{without_row(grid(SECOND, '0'), 4)}\nSeed: 202411302\n{grid(THIRD, '0')}"
    fault = "the grid at lines 1 to 8 has 8 rows"
    assert read(text) == [fault, THIRD]


def test_a_bare_number_that_clashes_as_a_row_gets_a_remark():
    (found,) = read_text("202411301\n" + without_row(grid(SECOND, "0"), 4))
    assert found.remark == "Line 1 may be a title. If it is, the grid has lost a row."


@pytest.mark.parametrize("blank", ["", " ", "\u00a0", '""', "-"])
@pytest.mark.parametrize("end", ["\n", "\t\n", "\n\n"])
def test_a_table_may_come_one_cell_to_a_line(blank, end):
    for puzzle in (pack_card(number).medium for number in range(1, 11)):
        cells = end.join(blank if cell == "." else cell for cell in puzzle)
        assert read(f"Daily Sudoku\n\n{cells}\nPrint") == read(cells.strip()) == [puzzle]


def test_cells_that_do_not_add_up_are_refused():
    assert refusal_of("\n".join(FIRST[1:])) == "lines 1 to 80 have 80 cells, one to a line"
    assert "not clear where the blanks are" in refusal_of("\n".join(FIRST.replace(".", "")))
    one_lost = "\n".join(FIRST[:40] + FIRST[40:].replace(".", "", 1)).replace(".", "")
    assert "not clear where the blanks are" in refusal_of(one_lost)


@pytest.mark.parametrize(
    "name", ["rows of .", "spaced 0", "in threes", "Simple Sudoku", "Project Euler", "NumPy"]
)
@pytest.mark.parametrize("gap", ["   ", "\t"])
def test_grids_side_by_side_are_read_across_and_then_down(name, gap):
    first, second, third, solution = map(LAYOUTS[name], (*PUZZLES, SOLUTION))
    assert read(beside([first, second, third], gap)) == PUZZLES
    assert read(beside([first, second], gap) + "\n\n" + third) == PUZZLES
    assert read(beside([first, solution], gap)) == [FIRST]


@pytest.mark.parametrize("separator", ",\t")
@pytest.mark.parametrize("empty_columns", [0, 1, 2])
def test_a_sheet_may_hold_grids_side_by_side(separator, empty_columns):
    first, second, third, empty = (sheet(p, separator) for p in (*PUZZLES, "." * 81))
    gap = separator * (empty_columns + 1)
    across = beside([first, second, third], gap)
    assert read(across) == read("\n".join(map(str.rstrip, across.split("\n")))) == PUZZLES
    assert read(beside([first, second], gap) + "\n\n" + beside([third, empty], gap)) == PUZZLES


def test_damaged_grids_side_by_side_are_refused():
    text = beside([grid(SECOND), grid(THIRD)], "  ")
    assert refusal_of(text[1:]) == "line 1 has 17 cells"
    assert "has 8 rows" in refusal_of(without_row(text, 4))


def test_an_empty_row_counts_beside_words_and_beside_another():
    puzzle = next(p for n in range(1, 501) if (p := pack_card(n).medium).startswith("." * 9))
    assert read(f"Try {grid(puzzle)} good luck") == [puzzle]
    assert read(beside([grid(puzzle)] * 2, "   ")) == [puzzle] * 2


def test_one_long_row_is_no_second_grid():
    assert refusal_of(grid(SECOND) + "  " + SECOND[:9]) == "line 9 has 18 cells"


def test_wrapped_lines_are_not_taken_for_grids_side_by_side():
    assert "has 27 cells" in refusal_of("\n".join(wrap("".join(PUZZLES), 27)))
