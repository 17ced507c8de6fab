"""Saves and links of other programs, with their entries and notes, and their variants."""

import json
import zlib
from base64 import b32hexencode
from itertools import groupby
from string import ascii_lowercase

import pytest
from lzstring import LZString

from sudoku_table import SudokuTableError
from sudoku_table._formats.reading import read_text
from sudoku_table._storage.game_file import ipuz_of
from sudoku_table._sudoku.grid import from_text, to_text
from sudoku_table._sudoku.pack import pack_card
from tests.formats.layouts import ENTRIES, POSITION, PUZZLE, SOLUTION, grid, numbers, read

STARTERS, PLAYED = from_text(PUZZLE), from_text(POSITION)
NOTES = tuple(
    () if digit else tuple(sorted({int(SOLUTION[cell]), (int(SOLUTION[cell]) + cell % 7) % 9 + 1}))
    for cell, digit in enumerate(PLAYED)
)
CELLS = list(zip(STARTERS, PLAYED, NOTES, strict=True))
packed = LZString().compressToBase64


def in_rows(cells):
    return [cells[at : at + 9] for at in range(0, 81, 9)]


def lines_of(cells, gap=" "):
    return "\n".join(map(gap.join, in_rows(cells)))


def groups(played="{}", noted="{}"):
    return [
        str(starter or played.format(digit)) if digit else noted.format("".join(map(str, notes)))
        for starter, digit, notes in CELLS
    ]


def mask(notes):
    return sum(1 << note - 1 for note in notes)


def gnome():
    cells = [
        {"position": divmod(cell, 9), "value": digit, "fixed": bool(starter), "earmarks": notes}
        for cell, (starter, digit, notes) in enumerate(CELLS)
    ]
    return json.dumps({"difficulty_category": "Easy", "cells": cells}, indent=2)


def ksudoku(graph='type="sudoku" order="9" specific-type="Plain"'):
    down = [CELLS[at % 9 * 9 + at // 9] for at in range(81)]
    values = "".join("_bcdefghij"[starter] for starter, _, _ in down)
    moves = "".join(
        f'<simple-event index="{at}" value="{digit}"/>'
        if digit
        else f'<simple-event index="{at}" markers="{f"{mask(notes):09b}"[::-1]}"/>'
        for at, (starter, digit, notes) in enumerate(down)
        if not starter
    )
    puzzle = f"<puzzle><graph {graph}/><values>{values}</values></puzzle>"
    return f"<!DOCTYPE ksudoku>\n<ksudoku><game>{puzzle}<history>{moves}</history></game></ksudoku>"


def ipuz(**changes):
    written = json.loads(ipuz_of(STARTERS, PLAYED, list(map(frozenset, NOTES))))
    return json.dumps(written | changes)


def f_puzzles(site="https://www.f-puzzles.com/?load=", **extras):
    cells = [
        {"value": digit, "given": bool(starter)} if digit else {"centerPencilMarks": notes}
        for starter, digit, notes in CELLS
    ]
    return site + packed(json.dumps({"size": 9, "grid": in_rows(cells)} | extras))


def sudokupad(extras=""):
    cells = [f"{{v:{digit}}}" if digit else "" for digit in STARTERS]
    rows = ",".join(f"[{','.join(row)}]" for row in in_rows(cells))
    return "https://sudokupad.app/scl" + packed(f"{{ce:[{rows}]{extras}}}")


def coach(**extras):
    state = {
        "gridSize": 9,
        "givenDigits": PUZZLE.replace(".", "0"),
        "userDigits": ENTRIES.replace(".", "0"),
        "userCellCandidates": "-".join(str(2 * mask(notes[:1])) for notes in NOTES),
        "userBoxCandidates": "-".join(str(2 * mask(notes[1:])) for notes in NOTES),
    }
    signs = b32hexencode(zlib.compress(json.dumps(state | extras).encode()))
    return "SCv7_32_" + signs.decode().rstrip("=").lower()


def classic():
    runs = (
        chr(ord("A") + len(list(run))) if blank else "".join(run)
        for blank, run in groupby(PUZZLE, ".".__eq__)
    )
    return f"https://sudokupad.app/classic{''.join(runs)}"


def copied_from_gnome(starters=STARTERS):
    counts = [starters.count(digit) for digit in range(1, 11)]
    cells = sorted((cell for cell in range(81) if starters[cell]), key=starters.__getitem__)
    pairs = [*zip(counts[::2], counts[1::2], strict=True), *(divmod(cell, 9) for cell in cells)]
    return "#" + "".join(chr(33 + low + 9 * high) for low, high in pairs)


def puzz_link(kind="sudoku/9/9"):
    runs = (
        ascii_lowercase[5 + len(list(run))] if blank else "".join(run)
        for blank, run in groupby(PUZZLE, ".".__eq__)
    )
    return f"https://puzz.link/p?{kind}/{''.join(runs)}"


def older_sudokuwiki():
    signs = "0123456789" + ascii_lowercase
    values = (mask(notes or [digit]) * 2 + bool(starter) for starter, digit, notes in CELLS)
    pairs = "".join(signs[value // 32] + signs[value % 32] for value in values)
    return f"https://www.sudokuwiki.org/sudoku.htm?bd={pairs}"


def opensudoku(after_notes):
    cells = "".join(
        f"{digit}|{mask(notes)}{after_notes}{int(not starter)}|" for starter, digit, notes in CELLS
    )
    return f'<opensudoku version="2"><game data="version: 2&#10;{cells}"/></opensudoku>'


SAVES = {
    "GNOME Sudoku": gnome(),
    "KSudoku": ksudoku(),
    "ipuz": ipuz(),
    "ipuz as a call": f"ipuz({ipuz()})",
    "f-puzzles": f_puzzles(),
    "f-puzzles at SudokuPad": f_puzzles("Try https://sudokupad.app/fpuzzles"),
    "f-puzzles with plain rules": f_puzzles(ruleset="Normal sudoku rules apply.", arrow=[]),
    "sudoku.coach": coach(),
    "sudoku.coach as a link": f"https://sudoku.coach/en/play/{coach()}",
    "SudokuWiki": older_sudokuwiki(),
    "SudoCue": lines_of(groups("u{}")),
    "SudoCue on one line": " ".join(groups("U{}")),
    "OpenSudoku": opensudoku("|"),
    "OpenSudoku with a doubled bar": opensudoku("||"),
    "SadMan": f"[Puzzle]\n{grid(PUZZLE)}\n[State]\n{grid(POSITION)}\n[PencilMarks]\n"
    + lines_of(["".join(map(str, notes)) for notes in NOTES], ","),
}


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("text", SAVES.values(), ids=SAVES)
def test_a_game_comes_over_with_its_entries_and_notes(text, end):
    (found,) = read_text(f"{text}\n".replace("\n", end))
    assert (to_text(found.starters), to_text(found.entries)) == (PUZZLE, ENTRIES)
    assert found.notes == NOTES


@pytest.mark.parametrize("mark", ["{}", "({})", "[{}]", "a{}", "{}b", "-{}", "{}*", "*{}", "{}#"])
def test_a_forums_marks_on_pencil_notes_change_nothing(mark):
    cells = groups()
    for cell in [cell for cell, notes in enumerate(NOTES) if notes][::5]:
        cells[cell] = mark.format(cells[cell])
    (found,) = read_text("Stuck here:\n" + lines_of([cell.ljust(6) for cell in cells]))
    assert (found.starters, found.notes) == (PLAYED, NOTES)


@pytest.mark.parametrize("mark", ["{}", "({})", "{{{}}}"])
def test_a_cells_notes_may_have_commas_between_them(mark):
    cells = [mark.format(",".join(cell)) if len(cell) > 1 else cell for cell in groups()]
    (found,) = read_text(lines_of(cells))
    assert (found.starters, found.notes) == (PLAYED, NOTES)


@pytest.mark.parametrize("blank", ".0-")
def test_candidates_may_have_nine_places_to_a_cell(blank):
    cells = ["".join(note if note in cell else blank for note in "123456789") for cell in groups()]
    line = "".join(cells)
    for text in (line, f'Stuck: "{line}" # hard', lines_of(cells), lines_of(cells, "")):
        (found,) = read_text(text)
        assert (found.starters, found.notes) == (PLAYED, NOTES)


@pytest.mark.parametrize("link", [sudokupad(), classic(), puzz_link(), copied_from_gnome()])
def test_a_link_may_stand_among_words(link):
    assert read(f"Today's is at {link} if you like") == [PUZZLE]


def test_whatever_signs_gnome_sudoku_copies_are_read():
    for number in range(1, 101):
        puzzle = pack_card(number).medium
        assert read(copied_from_gnome(from_text(puzzle))) == [puzzle]


def test_boxes_that_are_only_numbered_another_way_are_no_jigsaw():
    def cell(at, mark):
        given = {} if mark == "." else {"value": int(mark), "given": True}
        return given | {"region": at % 9 // 3 * 3 + at // 27}

    cells = [cell(*each) for each in enumerate(PUZZLE)]
    assert read(f_puzzles(grid=in_rows(cells))) == [PUZZLE]


def test_friendly_rules_are_quoted_and_refuse_nothing():
    (found,) = read_text(f_puzzles(ruleset="Normal sudoku rules apply. Have fun!"))
    assert (to_text(found.starters), "Have fun!" in found.remark) == (PUZZLE, True)


def test_a_heading_that_names_a_variant_speaks_for_every_puzzle_under_it():
    rated = f"{PUZZLE} ED=2.0/1.2/1.2\n"
    found = read_text(f"Windoku\nfor Sunday\n{rated * 2}\nPlain ones\n{rated}")
    assert ["Windoku" in each.remark for each in found] == [True, True, False]


@pytest.mark.parametrize("indent", ["", "\t", "    "])
@pytest.mark.parametrize("hole", ["", " "])
@pytest.mark.parametrize("joint", [",\n{}", "\n{},"])
def test_holes_in_an_array_shift_no_row(indent, hole, joint):
    rows = (",".join(row).replace(".", hole) for row in in_rows(PUZZLE))
    assert read(f"var grid = [\n{indent}{joint.format(indent).join(rows)}\n];") == [PUZZLE]


@pytest.mark.parametrize("down", ["ABCDEFGHI", "123456789"])
@pytest.mark.parametrize("across", ["{}", "V{}"])
@pytest.mark.parametrize("blank", ["0", "", '""', "NA"])
def test_a_sheets_labels_may_be_in_quotes(down, across, blank):
    head = ",".join(['""', *(f'"{across.format(n)}"' for n in range(1, 10))])
    rows = (f'"{label}",' + ",".join(row) for label, row in zip(down, in_rows(PUZZLE), strict=True))
    assert read("\n".join([head, *rows]).replace(".", blank)) == [PUZZLE]


VARIANTS = [
    (f_puzzles(ruleset="Circles are odd.", grid=[[{}] * 9] * 9), "Circles are odd"),
    (coach(givenConstraints=[{"type": "whisper"}]), "whisper"),
    (coach(regions=[cell // 9 for cell in range(81)]), "Jigsaw"),
    (ipuz(zones=[{"cells": [[n, n] for n in range(1, 10)]}]), "zones"),
    (f"https://www.sudokuwiki.org/jigsaw.aspx?shape=1&bd={PUZZLE.replace('.', '0')}", "Jigsaw"),
    ("https://cracking-the-cryptic.web.app/sudoku/a1B2c3D4e5", "does not hold its puzzle"),
    ("https://sudoku.coach/en/s/a1B2", "does not hold its puzzle"),
    (f_puzzles(killercage=[{"cells": ["R1C1"]}]), "killercage"),
    (f_puzzles(**{"diagonal+": True}), "diagonal"),
    (f_puzzles(ruleset="Knights may not match."), "Knights may not match"),
    (f_puzzles(grid=[[{}] * 8] * 8), "8×8"),
    (sudokupad(",ca:[{ce:[[0,0],[0,1]],v:7}]"), "cages"),
    (sudokupad(",l:[{wp:[[0,0],[9,9]]}]"), "lines"),
    (puzz_link("sudoku/16/16"), "16×16"),
    (puzz_link("kakuro/9/9"), "kakuro"),
    (ipuz(kind=["http://ipuz.org/sudoku/diagonalsudoku#1"]), "diagonalsudoku"),
    (ipuz(kind=["http://ipuz.org/crossword#1"]), "crossword"),
    (ipuz(cages=[{"cells": [[1, 1]]}]), "Killer"),
    (ipuz(puzzle=[[0] * 5] * 5), "5×5"),
    (ksudoku('type="sudoku" order="9" specific-type="XSudoku"'), "XSudoku"),
    (ksudoku('type="sudoku" order="16"'), "16×16"),
    ("https://sudokupad.app/a1b2c3d4e5", "does not hold its puzzle"),
]


@pytest.mark.parametrize(("text", "name"), VARIANTS, ids=[name for _, name in VARIANTS])
def test_a_variant_is_refused_by_name(text, name):
    with pytest.raises(SudokuTableError, match=name):
        read_text(text)


@pytest.mark.parametrize("name", ["GNOME Sudoku", "KSudoku", "ipuz", "f-puzzles", "sudoku.coach"])
def test_a_save_that_is_cut_short_says_so(name):
    with pytest.raises(SudokuTableError, match=f"{name} puzzle at line 1 is damaged or cut short"):
        read_text(SAVES[name][:-40])


def test_ipuz_is_written_as_its_specification_has_it():
    written = json.loads(ipuz())
    assert written["kind"] == ["http://ipuz.org/sudoku#1"]
    assert [[int(cell) for cell in row] for row in written["puzzle"]] == numbers(PUZZLE)


def test_sudocues_headers_give_the_title():
    (found,) = read_text(f"#AAnn\n#DLunch break\n#B20260131\n#Llevel 3\n{grid(PUZZLE)}")
    assert (to_text(found.starters), found.title) == (PUZZLE, "Lunch break")


def test_grids_are_joined_by_a_formats_sections_and_never_by_their_titles():
    found = list(read_text(f"Puzzle\n{grid(PUZZLE)}\n\nState\n{grid(POSITION)}"))
    assert [(each.starters, any(each.entries)) for each in found] == [
        (STARTERS, False),
        (PLAYED, False),
    ]
