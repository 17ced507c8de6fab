import json
from io import BytesIO
from itertools import count, islice
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_table import SudokuTableError
from sudoku_table._formats.found import Found
from sudoku_table._formats.free_text import read_lines
from sudoku_table._formats.reading import read_text
from sudoku_table._formats.source import SIZE_LIMIT, bytes_of_file, bytes_of_stream, decoded
from tests.formats.layouts import (
    LAYOUTS,
    PUZZLE,
    PUZZLES,
    SOLUTION,
    exchange_link,
    grid,
    numbers,
    read,
    sheet,
    solo_id,
    wiki_link,
    zeros,
)
from tests.formats.test_saved_games import SAVES

FIRST, SECOND, THIRD = PUZZLES


def square(side, marks, gap):
    return "\n".join(
        gap.join(marks[(row * 5 + column) % len(marks)] for column in range(side))
        for row in range(side)
    )


def with_line(text, number, change):
    lines = text.split("\n")
    lines[number - 1 : number] = change(lines[number - 1])
    return "\n".join(lines)


REFUSALS = [
    ("", "no puzzle found in this text"),
    ("Dear Al,\nRing 555 on 2024-05-01.\n" + "-" * 81, "no puzzle found in this text"),
    (PUZZLE[:80], "line 1 has 80 cells"),
    (f"\n{zeros(PUZZLE)}0,{SOLUTION}", "line 2 has 82 cells"),
    (PUZZLE[:40] + "l" + PUZZLE[41:], "line 1 has 'l'"),
    (with_line(grid(PUZZLE), 4, lambda row: [row[1:]]), "line 4 has 8 cells"),
    (with_line(grid(PUZZLE), 9, lambda row: [row + "."]), "line 9 has 10 cells"),
    (with_line(grid(PUZZLE), 4, lambda row: ["S" + row[1:]]), "line 4 has 'S'"),
    (with_line(grid(PUZZLE), 4, lambda row: []), "lines 1 to 8 has 8 rows"),
    (with_line(grid(PUZZLE), 4, lambda row: [row, row]), "lines 1 to 10 has 10 rows"),
    (with_line(sheet(PUZZLE), 2, lambda row: ["," + row]), "line 2 has 10 cells"),
    (with_line(sheet(PUZZLE, ",", "0"), 3, lambda row: ["12" + row[1:]]), "line 3 has '12'"),
    (with_line(sheet(PUZZLE, ",", "0"), 2, lambda row: ["#REF!" + row[1:]]), "line 2 has '#REF!'"),
    (f"quizzes,solutions\nn/a,{SOLUTION}", "line 2 has a solution but no puzzle"),
    ("quizzes,solutions\n2.00007E+79,8.29465E+80", "line 2 was rounded by a spreadsheet"),
    (sheet(PUZZLE, "\t").strip(), "line 1 has 8 cells"),
    (LAYOUTS["space blanks"](PUZZLE).replace("  ", " "), "out of line"),
    (square(16, "1.A..G3.C", ""), "this is a 16×16 puzzle"),
    (square(16, ["12", "0", "7", "16", "0", "0"], " "), "this is a 16×16 puzzle"),
    (square(16, ["12", "", "7", "16", "", ""], ","), "this is a 16×16 puzzle"),
    (square(16, "1.A..G3.C", "").replace("\n", ""), "this is a 16×16 puzzle"),
    (square(6, "1.2..73", " "), "neither 1 to 6 nor a blank"),
    ("1.2.\n..43\n2...", "lines 1 to 3 has 3 rows"),
    ("4x4:a12b3_4c16d", "this is a 16×16 puzzle"),
    (solo_id(PUZZLE).replace(":", "x:"), "Sudoku X"),
    (solo_id(PUZZLE).replace("3x3", "9j") + ",aab_c", "Jigsaw"),
    ("3x3k:zzzc,__aab_a,12a7_9", "Killer"),
    ("3x3db#123456789012345", "random seed"),
    (solo_id(PUZZLE) + "a", "line 1 has 82 cells"),
    (exchange_link(PUZZLE).replace("s=", "s=1"), "line 1 has 82 cells"),
    (wiki_link(PUZZLE)[:-2], "line 1 has 80 cells"),
    (wiki_link(PUZZLE).replace("S9B", "X9B"), "Sudoku X"),
    (f"https://www.sudokuwiki.org/Jigsaw.aspx?bd={zeros(PUZZLE)}", "Jigsaw"),
    ("https://f-puzzles.com/?load=N4IgzglgXgpi", "f-puzzles puzzle at line 1 is damaged"),
    (json.dumps({"version": "http://ipuz.org/v2", "puzzle": numbers(PUZZLE)})[:-9], "cut short"),
    (json.dumps({"grid": numbers(PUZZLE), "cages": []}), "Killer"),
    ('{"cells": [{"position": [0, 1], "value": 2, "fixed": tr', "GNOME Sudoku"),
    (f"<ksudoku><game><values>{PUZZLE}</values></game></ksudoku>", "KSudoku"),
    ("<opensudoku>\n<game data='1'", "the XML breaks at line 2"),
    ('<!DOCTYPE x [<!ENTITY a "b">]><opensudoku>&a;</opensudoku>', "entities"),
    ("PK\x03\x04", "save it as CSV"),
    ("MZ\0\3\0a\0b\4c\0d\0e", "not text"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(SudokuTableError) as refusal:
        read_text(text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("length", [12, 40, 72, 80])
def test_one_bad_line_is_reported_and_the_others_load(length):
    assert read(f"{FIRST}\n{SECOND[:length]}\n{THIRD}") == [
        FIRST,
        f"line 2 has {length} cells",
        THIRD,
    ]


def test_short_lines_are_not_joined_into_a_puzzle():
    assert read(f"{FIRST}\n{SECOND[:40]}\n{THIRD[:41]}")[1:] == [
        "line 2 has 40 cells",
        "line 3 has 41 cells",
    ]


@pytest.mark.parametrize("between", ["\n\n", "\nNext\n"])
@pytest.mark.parametrize("rule", [None, ""])
def test_a_grid_that_lacks_a_row_does_not_shift_the_next(between, rule):
    first, second, third = (grid(puzzle, rule=rule) for puzzle in PUZZLES)
    before, fault, after = read(between.join([first, second[:-10], third]))
    assert (before, fault.endswith("has 8 rows"), after) == (FIRST, True, THIRD)


def test_double_spaced_rows_are_not_shared_out_between_grids():
    first, second, third = (grid(puzzle).replace("\n", "\n\n") for puzzle in PUZZLES)
    assert read("\n\n\n\n".join([first, second[:-11], third]))[::2] == [FIRST, THIRD]
    with pytest.raises(SudokuTableError, match="has 26 rows"):
        read("\n\n".join([first, second[:-11], third]))


def test_a_cut_off_xml_file_keeps_its_first_games():
    text = f"<opensudoku>\n<game data='{zeros(FIRST)}'/>\n<game data='123'/>\n<game data='00"
    assert read(text) == [FIRST, "line 3 has 3 cells", "the XML breaks at line 4: unclosed token"]


def test_clashing_starters_are_still_a_puzzle():
    assert read("77" + PUZZLE[2:]) == ["77" + PUZZLE[2:]]


def test_a_missing_file_and_one_past_the_limit_are_refused(tmp_path):
    with pytest.raises(
        SudokuTableError, match=r"cannot read .*gone\.txt: No such file or directory"
    ):
        decoded(bytes_of_file(tmp_path / "gone.txt"))
    with (tmp_path / "huge.txt").open("wb") as sparse:
        sparse.truncate(SIZE_LIMIT + 1)
    with pytest.raises(SudokuTableError, match="limit of 500 MB"):
        decoded(bytes_of_file(tmp_path / "huge.txt"))


def test_a_stream_is_never_asked_for_all_that_the_limit_allows():
    stream = Mock(wraps=BytesIO(content := b"1." * 1_500_000))
    assert bytes_of_stream(stream) == content
    assert max(call.args[0] for call in stream.read.mock_calls) < len(content)


@pytest.mark.parametrize("text", [PUZZLE, grid(PUZZLE), grid(PUZZLE) + "\n"])
def test_the_first_puzzles_come_before_the_text_ends(text):
    lines = text.split("\n")
    endless = ((number, lines[number % len(lines)]) for number in count())
    assert [type(item) for item in islice(read_lines(endless), 3)] == [Found] * 3


def check_read_or_refused(text):
    try:
        items = list(read_text(text))
    except SudokuTableError as refusal:
        items = [refusal]
    for item in items:
        if isinstance(item, Found):
            assert len(item.starters) == len(item.entries) in (16, 36, 81)
            assert set(item.starters + item.entries) <= set(range(10))
            assert not any(map(min, item.starters, item.entries))
        else:
            assert getattr(item, "message", str(item)).isprintable()


SAMPLES = [layout(PUZZLE) for layout in LAYOUTS.values()] + [*SAVES.values()]
SAMPLES += [text for text, _ in REFUSALS]
SCRAPS = st.one_of(
    st.text(st.characters(), max_size=3),
    st.text('0123456789.,;|\t\n -*+[]"<>:x#e²٣', max_size=12),
    st.sampled_from(SAMPLES),
)


@settings(max_examples=400)
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 1500), st.integers(0, 12), SCRAPS), max_size=4),
)
def test_damaged_text_gives_puzzles_or_our_own_error(text, edits):
    for place, cut, scrap in edits:
        at = place % (len(text) + 1)
        text = text[:at] + scrap + text[at + cut :]
    check_read_or_refused(text)


@given(st.binary())
def test_any_bytes_give_puzzles_or_our_own_error(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "noise"
    path.write_bytes(data)
    check_read_or_refused(decoded(bytes_of_file(path)))
