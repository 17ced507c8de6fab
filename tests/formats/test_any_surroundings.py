"""What stands round a puzzle, and how it is stored, change no reading."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_table import SudokuTableError, pack_card
from sudoku_table._formats.reading import read_text
from sudoku_table._formats.source import decoded
from tests.formats.layouts import LAYOUTS, PUZZLE, PUZZLES, grid, read

WORDS = st.sampled_from(
    ["Sudoku", "City", "State", "Puzzle", "hard", "Dear Al,", "page", "of", "Rätsel", "the", "No."]
)
NUMBERS = st.one_of(
    st.integers(0, 99999).map(str), st.dates().map(str), st.sampled_from(["7.2", "(3)", "12:45"])
)
PROSE = st.lists(
    st.tuples(WORDS, st.lists(WORDS | NUMBERS, max_size=6)).map(lambda w: " ".join([w[0], *w[1]])),
    min_size=1,
    max_size=3,
)


@st.composite
def puzzles(draw):
    renamed = "".join(draw(st.permutations("123456789")))
    puzzle = pack_card(draw(st.integers(1, 500))).medium
    return puzzle.translate(str.maketrans("123456789", renamed))


@settings(max_examples=400)
@given(
    st.lists(st.tuples(PROSE, puzzles()), min_size=1, max_size=3),
    st.sampled_from(sorted(LAYOUTS)),
    PROSE,
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_puzzles_come_back_from_among_titles_and_prose(parts, name, after, end):
    lines = [line for above, puzzle in parts for line in (*above, LAYOUTS[name](puzzle))]
    text = "\n".join([*lines, *after]).replace("\n", end)
    assert read(text) == [puzzle for _, puzzle in parts]


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Судоку на понедельник", "cp1251"),
        ("今天的数独题目", "gbk"),
        ("ナンプレ上級", "shift_jis"),
        ("Rätsel für Montag", "cp1252"),
        ("Café", "cp1252"),
        ("Mañana", "cp1252"),
        ("Café", "utf-8"),
        ("Zoë’s № 3 – “très” dur…", "utf-8"),
        ("Mañana · 2024.01.05", "utf-8"),
        ("Mañana · 2024.01.05", "cp1252"),
        ("数独", "utf-16"),
    ],
)
def test_a_title_is_read_in_unicode_or_the_computers_own_encoding(title, encoding, monkeypatch):
    if encoding in ("cp1251", "gbk", "shift_jis"):
        monkeypatch.setattr("locale.getencoding", lambda: encoding)
    (found,) = read_text(decoded(f"{title}\r\n{grid(PUZZLE)}".encode(encoding)))
    assert found.title == title


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("title", ["", "Café\n"])
@pytest.mark.parametrize("between", ["", " ", "\u00a0"])
def test_a_middle_dot_is_a_blank_in_either_encoding(encoding, title, between):
    assert read(decoded((title + grid(PUZZLE, "·", between)).encode(encoding))) == [PUZZLE]


@pytest.mark.parametrize("blank", ".0xX?")
def test_a_row_of_blanks_counts_as_a_row_in_a_refusal(blank):
    rows = grid(PUZZLE).replace(".", blank).splitlines()
    with pytest.raises(SudokuTableError, match="has 7 rows"):
        read_text("\n".join([*rows[:3], blank * 9, *rows[3:6]]))
    with pytest.raises(SudokuTableError, match="line 9 has 10 cells"):
        read_text("\n".join([*rows[:8], blank * 10]))


def test_full_width_digits_may_have_a_middle_dot_for_a_blank():
    wide = {ord("."): "・"} | {ord("0") + n: chr(0xFF10 + n) for n in range(10)}
    assert read(grid(PUZZLE).translate(wide)) == read(PUZZLE.translate(wide)) == [PUZZLE]


@pytest.mark.parametrize("form", ["{} {} {}", "{}|{}|{}", "2024-0{}-1{} 12:3{}"])
def test_a_refusal_guesses_at_no_cause(form):
    triples = (form.format(at // 9 + 1, at % 9 + 1, n) for at, n in enumerate(PUZZLE) if n != ".")
    with pytest.raises(SudokuTableError, match=r"^no puzzle found in this text$"):
        read_text("\n".join(triples))


def test_a_bank_may_stand_on_one_long_line():
    line = ",".join(f'{{"puzzle":"{puzzle}"}}' for puzzle in PUZZLES * 200)
    assert read(f"[{line}]") == PUZZLES * 200


@pytest.mark.parametrize("filler", ["\n", ",", "1 ", "words\n"])
def test_reading_can_be_stopped_long_before_the_first_puzzle(filler):
    def stop(step, steps):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        read_text(f"{filler * 30_000}\n{PUZZLE}", stop)
