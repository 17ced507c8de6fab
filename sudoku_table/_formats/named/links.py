"""Puzzles encoded in links. No link is ever fetched."""

import re
from collections.abc import Callable, Iterator
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote

from sudoku_table._formats.cells import SavedCell, grid_of, notes_in, saved_game
from sudoku_table._formats.found import Found, Unread, other_size, stray_mark, variant, wrong_count
from sudoku_table._formats.named.coach import read_coach
from sudoku_table._formats.named.setters import read_packed
from sudoku_table._sudoku.grid import SIDES, geometry_for
from sudoku_table._text import tr

Read = Found | Unread | None

_EXCHANGE_SIGNS = digits + ascii_uppercase + ascii_lowercase[:24]
_VARIANTS = {"k": "Killer Sudoku", "j": "Jigsaw Sudoku", "x": "Sudoku X"}


def read_links(text: str, line: int) -> Iterator[Found | Unread]:
    """The puzzles in a line's links. Those with 81 plain cells are left to `read_one_line`."""
    if any(sign in text for sign in "=:#%/B_"):
        for word in (unquote(word) for word in text.split() if len(word) > 9):
            matches = ((pattern.search(word), read) for pattern, read in _LINKS)
            if item := next((read(found, line) for found, read in matches if found), None):
                yield item


def _named_variant(link: re.Match[str], line: int) -> Read:
    return variant(line, link[1].title().replace("Sudokux", "Sudoku X"))


def _packed(link: re.Match[str], line: int) -> Read:
    return read_packed(link[2], "f-puzzles" if link[1].startswith("load") else "SudokuPad", line)


def _without_puzzle(link: re.Match[str], line: int) -> Read:
    bare = tr("the link to {site} in line {line} does not hold its puzzle", line=line, site=link[1])
    return Unread(line, bare)


def _sudokuwiki(link: re.Match[str], line: int) -> Read:
    kind, side, pairs = link.groups()
    if kind != "S":
        return variant(line, _VARIANTS.get(kind.lower(), "SudokuWiki"))
    if int(side) not in SIDES:
        return other_size(line, int(side))
    if len(pairs) % 2:
        return wrong_count(line, len(pairs) // 2 + (len(pairs) // 2 == 81))
    cells = [
        SavedCell(notes=notes_in(value - 18))
        if value > 18
        else SavedCell(value - 9 * (value > 9), value <= 9)
        for value in _values(pairs, 36)
    ]
    return saved_game(cells, line, side=int(side))


def _older_sudokuwiki(link: re.Match[str], line: int) -> Read:
    """Read SudokuWiki's older format: a cell's lowest bit marks a starter; the rest are digits."""
    cells = [
        SavedCell(notes[0], bool(value & 1)) if len(notes) == 1 else SavedCell(notes=notes)
        for value in _values(link[1], 32)
        for notes in [notes_in(value >> 1)]
    ]
    return saved_game(cells, line)


def _exchange(link: re.Match[str], line: int) -> Read:
    read = _with_blanks_in_tens(link[1], line)
    # Other sites have an s= of their own.
    return read if isinstance(read, Found) or "sudoku" in link.string.lower() else None


def _classic(link: re.Match[str], line: int) -> Read:
    """Read SudokuPad's "classic" link, trying both of its encodings, as SudokuPad does."""
    newer = _with_blanks_in_tens(link[2], line)
    letters = (ascii_uppercase + ascii_lowercase)[1:]
    return newer if isinstance(newer, Found) else _with_runs(link[2], letters, line, 9)


def _with_blanks_in_tens(signs: str, line: int) -> Found | Unread:
    """Decode characters whose values hold a digit in the units, and blanks after it in the tens."""
    if strays := set(signs) - set(_EXCHANGE_SIGNS):
        return stray_mark(line, min(strays))
    values = map(_EXCHANGE_SIGNS.index, signs)
    return _from_marks("".join(f"{value % 10}{'0' * (value // 10)}" for value in values), line)


def _puzz_link(link: re.Match[str], line: int) -> Read:
    kind, across, down, cells = link.groups()
    if kind != "sudoku":
        return variant(line, kind)
    if across != down or int(across) not in SIDES:
        return other_size(line, int(across))
    return _with_runs(cells, ascii_lowercase[6:], line, int(across))


def _solo(link: re.Match[str], line: int) -> Read:
    across, down, options, description = link.groups("")
    if kind := next((name for letter, name in _VARIANTS.items() if letter in options), None):
        return variant(line, kind)
    if (side := int(across) * int(down or 1)) not in SIDES:
        return other_size(line, side)
    if int(across) != geometry_for(side).box_height:
        return variant(line, f"{across}x{down}")
    if not description:
        seed = tr("line {line} is a Solo random seed; copy the game ID instead", line=line)
        return Unread(line, seed)
    if long := re.search(r"[0-9]{2,}", description):
        return stray_mark(line, long[0])
    return _with_runs(description.replace("_", ""), ascii_lowercase, line, side)


def _with_runs(signs: str, letters: str, line: int, side: int) -> Found | Unread:
    """Decode cells in which the nth of the `letters` stands for a run of n blanks."""
    runs = {sign: "0" * count for count, sign in enumerate(letters, 1)}
    if strays := set(signs) - {*runs, *digits}:
        return stray_mark(line, min(strays))
    return _from_marks("".join(runs.get(sign, sign) for sign in signs), line, side)


def _values(pairs: str, base: int) -> list[int]:
    return [int(pairs[at : at + 2], base) for at in range(0, len(pairs), 2)]


def _from_marks(marks: str, line: int, side: int = 9) -> Found | Unread:
    return saved_game([SavedCell(digit, True) for digit in grid_of(marks)], line, side=side)


_PATTERNS: dict[str, Callable[[re.Match[str], int], Read]] = {
    r"(?i)sudokuwiki\.org/[\w/]{0,40}?(killer|jigsaw|sudokux|windoku|colou?r|kenken|kendoku|str8ts)"
    r"[\w.]{0,40}\?": _named_variant,
    r"SCv7_32_([0-9A-Va-v]*)": lambda link, line: read_coach(link[1], line),
    r"(sudokupad|crackingthecryptic)\S{0,40}?[/=]classic"
    r"(?![0-9.]{81})([0-9A-Za-z]{17,})": _classic,
    r"(?<=[/=?])(load=|fpuzzles|fpuz|scl|ctc)(N[A-Za-z0-9+/=$-]{10,}+)": _packed,
    r"(?:/scf|[?&]s=)([0-9A-Za-z]+)(?![\w.*-])": _exchange,
    r"(?i)(f-puzzles\.com|sudokupad\.(?:app|svencodes\.com)|sudoku\.coach"
    r"|crackingthecryptic\.com|cracking-the-cryptic\.web\.app)/"
    r"(?!\S{0,20}[0-9.]{81})\S": _without_puzzle,
    r"(?:bd=|\b(?=S9B\w{100}))([A-Z])([0-9])B([0-9a-z]*)": _sudokuwiki,
    r"(?:bd=|^(?=[0-9]*+[a-v]))([0-9a-v]{162})\b": _older_sudokuwiki,
    r"/p(?:\.html)?\?([a-z]+)(?:_edit|_play)?/([0-9]{1,2})/([0-9]{1,2})/([\w+-]*)": _puzz_link,
    r"(?<![\w.])([0-9]{1,2})(?:x([0-9]{1,2})|(?=j))([a-z][a-z0-9]{0,9})?"
    r"(?::(?=[0-9]*[a-z_])(?![a-z]+\b)([0-9a-z_]{6,})|:(?=[a-z_]+,)|#[0-9]{6})": _solo,
}
_LINKS = [(re.compile(pattern), read) for pattern, read in _PATTERNS.items()]
