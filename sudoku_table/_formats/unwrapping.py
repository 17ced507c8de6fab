"""Undoing what mail, forums, pretty-printers and SadMan put round the lines that matter."""

import re
from collections.abc import Iterable, Iterator

from sudoku_table._formats.source import Line, plain

_QUOTING = re.compile(r"(?: {0,3}>)+ ?")
_MARKUP = re.compile(
    r"\[/?(?:code|quote|pre|tt|b|color)(?:=[#\w]{1,20})?\]|\\\\ *(?:\\hline *)*$", re.I
)
_LONE_VALUE = re.compile(r"\s*(?:\"[^\"]?\"|'[^']?'|[0-9]{1,2}|null|None),?\s*")
_SECTION = re.compile(r"\W{0,12}\[(Puzzle|State|PencilMarks|Colou?rs)\]\W*", re.I)
_SADMAN_HEADER = re.compile(r"[\s\"]{0,12}#([ABCDHLNSU]) (?!.*[0-9.]{20})")
_LONGEST_LIST = 625


def unwrapped(lines: Iterable[Line]) -> Iterator[Line]:
    return _joined_lists(_wanted_sections(map(_unquoted, lines)))


def _unquoted(line: Line) -> Line:
    text = plain(line[1])
    if "[" in text or "\\" in text:
        text = _MARKUP.sub("", text)
    quoting = _QUOTING.match(text)
    return line[0], text[quoting.end() :] if quoting else text


def _wanted_sections(lines: Iterable[Line]) -> Iterator[Line]:
    """SadMan's pencil marks and colours look like puzzles. Its description is the title."""
    wanted = True
    for number, text in lines:
        if "[" in text and (section := _SECTION.fullmatch(text)):
            wanted = section[1].title() in ("Puzzle", "State")
            yield number, "State" if section[1].title() == "State" else ""
        elif header := _SADMAN_HEADER.match(text):
            wanted = True
            if header[1] == "D":
                yield number, text[header.end() :]
        elif wanted or len(text) > 80:
            yield number, text


def _joined_lists(lines: Iterable[Line]) -> Iterator[Line]:
    """A list that is printed one value to a line becomes one line."""
    opened: list[Line] = []
    for number, text in lines:
        if opened and len(opened) <= _LONGEST_LIST and _LONE_VALUE.fullmatch(text):
            opened.append((number, text.strip()))
            continue
        if opened and not text.strip():
            continue
        if opened[1:] and text.lstrip().startswith(("]", "}", ")")):
            yield opened[0][0], "".join(part for _, part in opened) + text.strip()
            opened = []
            continue
        yield from opened
        opened = [(number, text)] if text.rstrip().endswith(("[", "{", "(")) else []
        if not opened:
            yield number, text
    yield from opened
