"""Puzzles packed into links: SudokuWiki, Sudoku Exchange and Tatham's Solo. None is fetched."""

import re
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote

from sudoku_table._formats.cells import grid_of
from sudoku_table._formats.found import (
    Found,
    Unread,
    other_size,
    stray_mark,
    wrong_count,
)
from sudoku_table._text import later, tr

_HINT = re.compile(r"[=:#%]|9B")
_VARIANT_SITE = re.compile(
    r"sudokuwiki\.org/[\w/]{0,40}?(killer|jigsaw|sudokux|windoku|colou?r|kenken|kendoku|str8ts)"
    r"[\w.]{0,40}\?bd=",
    re.I,
)
_CLOSED_SITE = re.compile(r"(f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com)/\S", re.I)
_WIKI = re.compile(r"(?:bd=|\b(?=S9B\w{100}))([A-Z])([0-9])B([0-9a-z]*)")
_EXCHANGE = re.compile(r"[?&]s=([0-9A-Za-z]+)(?![\w.*-])")
_EXCHANGE_SIGNS = digits + ascii_uppercase + ascii_lowercase[:24]
_SOLO = re.compile(
    r"(?<![\w.])([0-9]{1,2})(?:x([0-9]{1,2})|(?=j))([a-z][a-z0-9]{0,9})?"
    r"(?::(?=[0-9]*[a-z_])(?![a-z]+\b)([0-9a-z_]{6,})|:(?=[a-z_]+,)|#[0-9]{6})"
)
_VARIANTS = {
    "k": later("this is a Killer Sudoku (line {line}); only plain 9×9 Sudoku is read"),
    "j": later("this is a Jigsaw Sudoku (line {line}); only plain 9×9 Sudoku is read"),
    "x": later("this is a Sudoku X (line {line}); only plain 9×9 Sudoku is read"),
}
_WIKI_VARIANT = later("this is a SudokuWiki variant (line {line}); only plain 9×9 Sudoku is read")
_NAMED_VARIANT = later("this is a {name} puzzle (line {line}); only plain 9×9 Sudoku is read")


def read_links(text: str, line: int) -> list[Found | Unread]:
    """Links that hold 81 plain cells are left to the reader of lines."""
    if not _HINT.search(text):
        return []
    read = (_link(unquote(word), line) for word in text.split())
    return [item for item in read if item]


def _link(word: str, line: int) -> Found | Unread | None:
    if site := _VARIANT_SITE.search(word):
        name = site[1].title().replace("Sudokux", "Sudoku X")
        return Unread(line, tr(_NAMED_VARIANT, name=name, line=line))
    if site := _CLOSED_SITE.search(word):
        return Unread(
            line,
            tr(
                "line {line} is a link to {site}, whose puzzles are not read",
                line=line,
                site=site[1],
            ),
        )
    if wiki := _WIKI.search(word):
        return _sudokuwiki(wiki[1], int(wiki[2]), wiki[3], line)
    if solo := _SOLO.search(word):
        return _solo(solo, line)
    if exchange := _EXCHANGE.search(word):
        read = _exchange(exchange[1], line)
        # Other sites have an s= of their own.
        return read if isinstance(read, Found) or "sudokuexchange" in word.lower() else None
    return None


def _sudokuwiki(kind: str, side: int, pairs: str, line: int) -> Found | Unread:
    if kind != "S":
        return Unread(line, tr(_VARIANTS.get(kind.lower(), _WIKI_VARIANT), line=line))
    if side != 9:
        return other_size(line, side)
    if len(pairs) != 2 * 81:
        return wrong_count(line, len(pairs) // 2 + (len(pairs) == 2 * 81 + 1))
    values = [int(pairs[at : at + 2], 36) for at in range(0, len(pairs), 2)]
    starters = tuple(value if value <= 9 else 0 for value in values)
    return Found(starters, line, tuple(value - 9 if 9 < value <= 18 else 0 for value in values))


def _exchange(packed: str, line: int) -> Found | Unread:
    if strays := set(packed) - set(_EXCHANGE_SIGNS):
        return stray_mark(line, min(strays))
    values = map(_EXCHANGE_SIGNS.index, packed)
    return _counted("".join(f"{value % 10}{'0' * (value // 10)}" for value in values), line)


def _solo(identity: re.Match[str], line: int) -> Found | Unread:
    across, down, options, description = identity.groups("")
    for letter, refusal in _VARIANTS.items():
        if letter in options:
            return Unread(line, tr(refusal, line=line))
    if (across, down) != ("3", "3"):
        return other_size(line, int(across) * int(down or 1))
    if not description:
        return Unread(
            line, tr("line {line} is a Solo random seed; copy the game ID instead", line=line)
        )
    parts = re.findall(r"[a-z]|[0-9]+", description)
    if long := next((part for part in parts if len(part) > 1), None):
        return stray_mark(line, long)
    runs = ("0" * (ascii_lowercase.index(part) + 1) if part.isalpha() else part for part in parts)
    return _counted("".join(runs), line)


def _counted(marks: str, line: int) -> Found | Unread:
    return Found(grid_of(marks), line) if len(marks) == 81 else wrong_count(line, len(marks))
