"""Puzzles as one 81-cell field among other columns: banks, data sets, HoDoKu's library."""

import re
from collections import Counter
from itertools import groupby, islice

from sudoku_table._formats.cells import (
    BLANKS,
    NUMBERS,
    added_to,
    grid_of,
    pencil_marks,
    strays_among,
)
from sudoku_table._formats.found import (
    Found,
    Unread,
    other_size,
    stray_mark,
    tidy_title,
    wrong_count,
)
from sudoku_table._formats.free_text.cutting import WORD, note_groups, respelled, title_in
from sudoku_table._sudoku.grid import Grid, clashes, is_part_of
from sudoku_table._sudoku.slips import FEWEST_STARTERS
from sudoku_table._text import tr

_FIELD = re.compile(r"[\w.*?+-]{20,}")
_USUAL = re.compile(r"[0-9.]{81}")
_BANK_LINE = re.compile(r"(?:(\w{1,19})[\s,;]+)?([0-9.]{81})(?:[\s,;]+([\w .#]{0,19}))?")
_SPACED = re.compile(r"\"?((?=.* )[1-9 ]{81})\"?")
_TOKEN = re.compile(r"[\w.*?-]+|[:=]")
_WRAPPED = re.compile(r"[\s\"']*[0-9.]{1,78}[\s\"'+,\\]*")
_ENTRY = re.compile(r"\+[1-9]")
_NOT_A_CELL = re.compile(r"[^0-9._*?+xX-]")
_LARGE_GRID = re.compile(r"[0-9A-Pa-p._*-]{144}|[0-9A-Pa-p._*-]{256}|[0-9A-Ya-y._*-]{625}")
_COLUMN_GAP = re.compile(r"[\s,;\"|]+")
_HAS_COLUMNS = re.compile(r"^[^\"{]*[,;\t]")
_ROUNDED = re.compile(r"[0-9][eE]\+(?:[67][0-9]|80)\b")
_MOST_STRAY_FRACTION = 0.1
# A solution column may be wrong, even with gaps in it, but no puzzle has so few blanks.
_FEWEST_BLANKS = 10


def read_one_line(text: str, line: int) -> list[Found | Unread]:
    """The puzzles in a line's long fields, without the solutions that come with them."""
    if len(groups := note_groups(text)) == 81 and max(map(len, groups)) > 1:
        return [pencil_marks(groups, line, "")]
    if len(groups) == 9:
        return []
    # Most lines of most banks take this fast path.
    if (usual := _BANK_LINE.fullmatch(text)) and not NUMBERS.issuperset(usual[2]):
        before, cells, after = usual.groups("")
        return [Found(grid_of(cells), line, title=tidy_title(f"{before} {after}"))]
    if _WRAPPED.fullmatch(text) or not any(digit in text for digit in "0123456789"):
        return []
    if spaced := _with_space_blanks(text):
        return [Found(spaced, line)]
    if len(text) > 81:
        text = _closed_up(text)
    fields = [field for field in map(_unframed, _FIELD.findall(text)) if _is_cells(field)]
    if _ROUNDED.search(text) and not any(len(field) == 81 and "0" in field for field in fields):
        rounded = tr("line {line} was rounded by a spreadsheet; format it as text", line=line)
        return [Unread(line, rounded)]
    if not fields:
        return []
    if len(fields) == 1 and NUMBERS.issuperset(fields[0]) and _HAS_COLUMNS.search(text):
        return [Unread(line, tr("line {line} has a solution but no puzzle", line=line))]
    words = _FIELD.sub(_keep_words, text[:1000])
    title = title_in(words) and title_in(_COLUMN_GAP.sub(" ", words))
    read = [read_field(field, line, title) for field in fields]
    return read if len(read) == 1 else _without_companions(fields, read)


def read_field(field: str, line: int, title: str = "") -> Found | Unread:
    """Read one field as a puzzle. A `+` makes the next number an entry, as in HoDoKu."""
    if _USUAL.fullmatch(field):
        return Found(grid_of(field), line, title=title)
    if _LARGE_GRID.fullmatch(field):
        return other_size(line, round(len(field) ** 0.5))
    marks = _ENTRY.sub("0", field)
    if strays := strays_among(marks):
        return stray_mark(line, min(sorted(strays), key=marks.count))
    if len(marks) != 81:
        return wrong_count(line, len(marks))
    starters = grid_of(marks)
    return Found(starters, line, added_to(starters, grid_of(field.replace("+", ""))), title)


def _with_space_blanks(text: str) -> Grid | None:
    """The grid, if the line is 81 cells with spaces for blanks.

    A clash rules out other lines of 81 digits and spaces, such as a row of pencil marks.
    """
    found = _SPACED.fullmatch(text)
    if not found or len(text.split()) == 9 or found[1].count(" ") > 81 - FEWEST_STARTERS[9]:
        return None
    return None if clashes(grid := grid_of(found[1])) else grid


def _closed_up(text: str) -> str:
    """`text` with any 81 cells that are separated singly, in threes or in rows joined up."""
    for separator in ",;\t":
        cells = text.split(separator) if text.count(separator) == 80 else []
        if cells and max(len(each.strip(' "')) for each in cells) == 1:
            return "".join(each.strip(' "') or "." for each in cells)
    spelled, parts, done = respelled(text.replace("\\n", " ")), [], 0
    for width, tokens in groupby(_TOKEN.finditer(spelled), _width):
        run = list(islice(tokens, 82)) if width in (1, 3, 9, 27) else []
        field = "".join(token[0] for token in run)
        if len(field) == 81 and not strays_among(field):
            parts += [spelled[done : run[0].start()], field]
            done = run[-1].end()
    return " ".join([*parts, spelled[done:]]) if parts else text


def _width(token: re.Match[str]) -> int:
    """A token's length, or 0 for a word or a quoted key."""
    is_key = token[0].isalpha() and token.string.startswith('":', token.end())
    return 0 if is_key or token[0] in ":=" or WORD.search(token[0]) else len(token[0])


def _keep_words(field: re.Match[str]) -> str:
    return " " if _is_cells(_unframed(field[0])) else field[0]


def _unframed(field: str) -> str:
    """The 81 cells inside a full stop, emphasis or a dash that is not this puzzle's blank."""
    if len(field) <= 81 or "+" in field:
        return field
    blank = max(sorted(BLANKS), key=field.count)
    runs = re.findall(rf"[0-9{re.escape(blank)}]+", field)
    whole = [run for run in runs if len(run) == 81]
    return whole[0] if len(whole) == 1 and len(field) < 2 * 81 else field


def _is_cells(field: str) -> bool:
    """Whether a field is meant as cells, even if badly, and not as a rule, a name or a hash."""
    if _USUAL.fullmatch(field):
        return True
    if NUMBERS.isdisjoint(field):
        return False
    if _LARGE_GRID.fullmatch(field):
        return True
    if len(field) < 60 and len(set(field) - NUMBERS) > 2:
        return False
    strays = sorted(Counter(_NOT_A_CELL.findall(field)).values())
    # The commonest letter may be the blank.
    return sum(strays[:-1]) <= _MOST_STRAY_FRACTION * len(field)


def _without_companions(fields: list[str], read: list[Found | Unread]) -> list[Found | Unread]:
    kept: list[Found | Unread] = []
    for field, item in zip(fields, read, strict=True):
        if isinstance(item, Unread):
            if len(field) > 64 and sum(mark not in NUMBERS for mark in field) >= _FEWEST_BLANKS:
                kept.append(item)
        elif _FEWEST_BLANKS <= item.starters.count(0) < 81:
            last = kept[-1] if kept else None
            if not (isinstance(last, Found) and is_part_of(last.starters, item.starters)):
                kept.append(item)
    return kept or read[:1]
