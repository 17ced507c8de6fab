"""Splitting one line into cells, in each of the ways that a row can be written."""

import csv
import re
from collections import Counter
from itertools import chain
from typing import NamedTuple

from sudoku_table._formats.cells import NUMBERS
from sudoku_table._formats.found import tidy_title
from sudoku_table._formats.source import Line, plain

MARK = r"[\w.*?-]"
MARKS = re.compile(MARK)
WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]|\b[cv][0-9]\b", re.I)
_TAG = r"\[/?(?:code|quote|pre|tt|b|i|u|color)(?:=[#\w]{1,20})?\]"
_QUOTING = re.compile(rf"^(?: {{0,3}}>)+ ?|{_TAG}|\\\\ *(?:\\hline *)*$", re.I)
_LABEL, _COMMENT = r"^\W{0,4}(?:row|line|r) ?[0-9]\b[:.,;\t]?", r"(?:#|//|/\*|%)\s*[^\W\d_]{2}.*"
_ASIDES = re.compile(rf"{_LABEL}|(?<=\S)\s+{_COMMENT}|(?<=\))\.$", re.I)
_NO_TITLE = re.compile(r' = |\{"|\[\[|://|^:|^\W*[cv][0-9]\W+[cv][0-9]', re.I)
# How programs write a blank, and a whole number.
_NAMES, _SIGNS = "None|null|NULL|nil|NaN|nan|N/?A|undefined", "-1|__|''|\"\""
_WRITTEN_BLANK = re.compile(
    rf"\b(?:{_NAMES})\b|(?<=\[) (?=\])|(?<![^\s,;\[])(?:{_SIGNS})(?![^\s,;\]])"
)
_WHOLE_NUMBER = re.compile(r"(?<![^\s,;\[])([0-9])(?:\.0*|(?:\.0*)?[eE]\+0+)(?![^\s,;\]])")
_OPENED = re.compile(r"[(\[{=] *[0-9]$")
_LONG_NUMBER = re.compile(r'[^\w"]*[0-9]{9}[^\w"]*')
_PENCILLED = re.compile(r"[^\s|!,;:]*[1-9][^\s|!,;:]*")
_BETWEEN_NOTES = re.compile(r"(?<=[1-9]),(?=[1-9])")
_LARGE_GRID_ROW = re.compile(
    r"[ |]*+(?:(?:(?:[0-9]{1,2}|[A-Za-z._*-])(?:[ |]+|$)){12,25}|[0-9A-Pa-g._*-]{16})"
)
_LONGEST_LINE, _FEWEST_SEPARATORS, _FEWEST_GROUPS = 2000, 6, 7
# Nine characters to a cell, in which each note has its own place.
_IN_PLACE = "(?![0._-]{9})" + "".join(f"[{note}0._-]" for note in range(1, 10))
_CANDIDATES = re.compile(rf"(?<![0-9.])(?:(?:{_IN_PLACE}){{81}}|(?:{_IN_PLACE}){{9}})(?![0-9.])")


class Cut(NamedTuple):
    """One line, split into cells in three ways.

    `marks` has one character for each cell, `fields` lie between separators, and `groups` are
    pencil marks. A line of words has none of them. `text` is the line without its comments.
    """

    line: int
    text: str
    marks: list[str]
    fields: list[str] = []  # noqa: RUF012
    groups: list[str] = []  # noqa: RUF012
    is_words: bool = False

    @property
    def cells(self) -> list[str]:
        return self.fields or self.groups or self.marks

    @property
    def has_number(self) -> bool:
        return not NUMBERS.isdisjoint(self.text)


def unquoted(line: Line) -> Line:
    """The line without the quoting and markup that mail, forums and LaTeX add."""
    text = plain(line[1])
    return line[0], _QUOTING.sub("", text) if ">" in text or "[" in text or "\\" in text else text


def title_in(words: str) -> str:
    """`words` as a title. Empty if they are code, a link or column names."""
    return "" if _NO_TITLE.search(words) else tidy_title(words)


def respelled(text: str) -> str:
    """`text` with values such as `null` and `3.0` shortened to one character each."""
    return _WHOLE_NUMBER.sub(r"\1", _WRITTEN_BLANK.sub("0", text))


def note_groups(text: str) -> list[str]:
    """Each cell's notes, if the line is a row of pencil marks or a whole grid of them."""
    found = _CANDIDATES.search(text.replace(" ", "").replace("|", "")) if len(text) > 80 else None
    if not found:
        return _groups(text)
    groups = (found[0][at : at + 9] for at in range(0, len(found[0]), 9))
    return ["".join(filter(NUMBERS.__contains__, group)) for group in groups]


def cut(line: int, whole: str) -> Cut:
    if len(whole) <= 9 and not whole.strip(".0123456789 "):
        return Cut(line, whole, list(whole.replace(" ", "")))
    if len(whole) > _LONGEST_LINE:
        return Cut(line, whole[:_LONGEST_LINE], [], is_words=True)
    text = respelled(_ASIDES.sub("", whole))
    fields, groups = _fields(text), note_groups(text)
    if _LARGE_GRID_ROW.fullmatch(text) and WORD.search(text) and not NUMBERS.isdisjoint(text):
        return Cut(line, text, MARKS.findall(text))
    marks = [] if WORD.search(text) else MARKS.findall(text)
    if marks or fields or groups or not WORD.search(text):
        return Cut(line, text, marks, fields, groups)
    return Cut(line, whole, [], is_words=True)


def separator_in(text: str) -> str:
    return max("\t;,|&", key=text.count)


def _fields(text: str) -> list[str]:
    """The fields of a spreadsheet row, or of a table row with a bar after every cell."""
    separator = separator_in(text)
    if text.count(separator) < (1 if separator == "\t" else _FEWEST_SEPARATORS):
        return []
    try:
        fields = next(csv.reader([text], delimiter=separator, skipinitialspace=separator != "|"))
    except csv.Error:
        return []
    if separator == "|":
        fields = _between_bars(fields)
    fields = [field.strip(" \t'\"[]{}();").replace("**", "") for field in fields]
    numbers = sum(field in NUMBERS for field in fields)
    if numbers and len(fields) > 9:
        # A name may stand before the cells, and notes after them.
        named = [(not at or at > 8) and WORD.search(field) for at, field in enumerate(fields)]
        fields = [
            "" if named[at] and not _OPENED.search(field) else field
            for at, field in enumerate(fields)
        ]
    long = sum(len(field) > 2 or bool(WORD.search(field)) for field in fields)
    # Allow one invalid field, which may be a typing error.
    return fields if not long or (long == 1 and numbers > 1 and " " not in text.strip()) else []


def _between_bars(fields: list[str]) -> list[str]:
    if any(" " in field for field in fields[1:-1]):
        # Where cells are padded, two bars together are one heavy line.
        fields = [fields[0], *filter(None, fields[1:-1]), fields[-1]]
    if len(fields) > 10 and not fields[-1].strip():
        return fields[:-1] if fields[0].strip() else fields[1:-1]
    return fields


def _groups(text: str) -> list[str]:
    """Each cell's pencil marks, without the decoration that forums add. SudoCue's `u` is kept."""
    if len(text.split()) >= _FEWEST_GROUPS:
        text = _BETWEEN_NOTES.sub("", text)
    if "0" in text or ".." in text or len(words := _PENCILLED.findall(text)) < _FEWEST_GROUPS:
        return []
    if sum(map(str.isalpha, _PENCILLED.sub("", text))) > 4:
        return []
    groups = ["".join(filter(NUMBERS.__contains__, word)) for word in words]
    if "." in "".join(words) or any(len(set(group)) < len(group) for group in groups):
        return []
    pairs = zip(words, groups, strict=True)
    return [f"u{group}" if word.lower() == f"u{group}" else group for word, group in pairs]


def outsiders(cuts: list[Cut]) -> set[int]:
    """The numbers of row-length lines that differ in their frame or blank, or lie apart."""
    rows = [each for each in cuts if len(each.marks) >= 9 and each.has_number and not each.fields]
    frames = [MARKS.sub("", each.text).strip() for each in rows]
    blanks = [{mark for mark in {*each.marks} - NUMBERS if not mark.isalpha()} for each in rows]
    counts, lines = Counter(chain(*blanks)), {each.line for each in cuts if each.marks}
    usual = {blank for blank, count in counts.items() if 2 * count >= max(counts.values())}
    alone = {each.line for each in rows if not lines & {each.line - 1, each.line + 1}}
    frame = max(sorted(set(frames)), key=frames.count, default="")
    return {
        each.line
        for each, own_frame, own in zip(rows, frames, blanks, strict=True)
        if (own and own.isdisjoint(usual))
        or (
            (own_frame != frame or (each.line in alone and 2 * len(alone) < len(rows)))
            and _LONG_NUMBER.fullmatch(each.text)
        )
    }
