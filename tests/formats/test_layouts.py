import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_table import pack_card
from sudoku_table._formats.found import Found
from sudoku_table._formats.reading import read_text
from sudoku_table._formats.source import bytes_of_file, decoded
from sudoku_table._sudoku.grid import from_text, to_rows, to_text
from tests.formats.layouts import LAYOUTS, PUZZLE, PUZZLES, grid, read, sheet

every_layout = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)


@every_layout
def test_a_puzzle_is_read_alone_and_in_a_collection(layout):
    assert read(layout(PUZZLE)) == [PUZZLE]
    assert read("\n\n".join(map(layout, PUZZLES))) == PUZZLES
    assert read("".join(f"No. 2024-{n}\n{layout(p)}\n" for n, p in enumerate(PUZZLES))) == PUZZLES


@every_layout
def test_windows_mail_and_web_pages_change_nothing(layout):
    text = layout(PUZZLE) + "\n"
    assert read("\ufeff" + text.replace("\n", "\r\n")) == [PUZZLE]
    assert read("\n\n" + text.replace("\n", "\r") + " \n\n") == [PUZZLE]
    assert read(text if "<t" in text else text.replace(" ", "\u00a0")) == [PUZZLE]
    assert read(f"Sudoku 1234, 56 blanks (7 May 2024)\n{text}Page 1 of 2") == [PUZZLE]


@settings(max_examples=300)
@given(st.integers(1, 500), st.sampled_from(sorted(LAYOUTS)))
def test_any_card_comes_back_from_any_layout(number, name):
    puzzle = pack_card(number).easy
    assert read(LAYOUTS[name](puzzle)) == [puzzle]


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from("......123456789"), min_size=81, max_size=81).map("".join),
    st.sampled_from(".0_x"),
    st.sampled_from(["", " ", "  ", ",", ", ", "\t", ";"]),
    st.sampled_from([("", ""), ("  ", " "), ("[", "],"), ("> ", ""), ('"', '"'), ("{ ", " }")]),
    st.sampled_from([None, "", "------+------", "=" * 9]),
)
def test_any_cells_come_back_from_a_generated_layout(puzzle, blank, gap, ends, rule):
    assert read(grid(puzzle, blank, gap, None, *ends, rule)) == [puzzle]


@pytest.mark.parametrize(
    "name",
    [
        "rows of -",
        "rows of _",
        "dashes for both",
        "dashes in a frame",
        "sheet with ','",
        "sheet with '\\t'",
        "sheet with labels",
        "sheet with spacers",
        "space blanks",
        "a box for each cell",
        "HTML table",
        "Python strings",
    ],
)
@pytest.mark.parametrize("row", [0, 4, 8])
def test_an_empty_row_is_no_rule_or_spacer(name, row):
    puzzle = PUZZLE[: 9 * row] + "." * 9 + PUZZLE[9 * row + 9 :]
    assert read(LAYOUTS[name](puzzle) + "\n") == [puzzle]


@pytest.mark.parametrize("name", ["sheet with labels", "sheet with ','", "space blanks, spaced"])
@pytest.mark.parametrize("column", [0, 4, 8])
def test_an_empty_column_is_no_margin(name, column):
    puzzle = "".join("." if cell % 9 == column else mark for cell, mark in enumerate(PUZZLE))
    assert read(LAYOUTS[name](puzzle)) == [puzzle]


def test_a_first_row_of_one_to_nine_is_no_heading():
    puzzle = "123456789" + PUZZLE[9:]
    assert read(grid(puzzle)) == read(sheet(puzzle)) == [puzzle]
    assert read("1,2,3,4,5,6,7,8,9\n" + sheet(puzzle)) == [puzzle]


def test_a_sheet_may_hold_grids_with_empty_records_between():
    puzzles = PUZZLES[::-1] + PUZZLES
    assert read("\n,,,,,,,,\n".join(map(sheet, puzzles))) == puzzles


def test_grids_need_nothing_between_them():
    assert read("\n".join(map(grid, PUZZLES * 400))) == PUZZLES * 400
    assert read("\n".join(map(sheet, PUZZLES * 9))) == PUZZLES * 9


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_the_encodings_that_editors_write(tmp_path, encoding):
    path = tmp_path / "puzzle.dat"
    path.write_text(grid(PUZZLE, "·", "\u00a0"), encoding)
    assert read(decoded(bytes_of_file(path))) == [PUZZLE]
    path.write_text("Très dur – n° 3\n" + grid(PUZZLE), encoding)
    assert list(read_text(decoded(bytes_of_file(path)))) == [
        Found(from_text(PUZZLE), 2, title="Très dur – n° 3")
    ]


@given(st.lists(st.integers(0, 9), min_size=81, max_size=81).map(tuple))
def test_what_is_copied_reads_back(cells):
    for text in (to_text(cells), to_rows(cells)):
        assert [found.starters for found in read_text(text)] == [cells]
