"""Reading text line by line, where links, lines of 81 cells and grids may be mixed."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from sudoku_table._formats.companions import Move, with_companions
from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.links import read_links
from sudoku_table._formats.lone_cells import with_lone_cells_joined
from sudoku_table._formats.nine_rows import read_rows
from sudoku_table._formats.one_line import read_one_line
from sudoku_table._formats.rows import Row, rows_in
from sudoku_table._formats.runs import RowRun
from sudoku_table._formats.source import Line
from sudoku_table._formats.unwrapping import unwrapped
from sudoku_table._text import sentences, tr

_PACKED_ROW = re.compile(r"[0-9]{9}|[1-9.]{9}")
_SIMPLE_SUDOKU_MOVE = re.compile(r"\W{0,12}(?:I([0-9]{2})([0-9])|E[0-9]{5,6})\W*")
_VARIANT = re.compile(
    r"\b(?:killer|jigsaw|diagonal|hyper|windoku|samurai|thermo|anti-?knight|sudoku.?x|x-sudoku)\b",
    re.I,
)


def read_lines(lines: Iterable[Line]) -> Iterator[Found | Unread]:
    return map(_with_warning, with_companions(_scan(with_lone_cells_joined(unwrapped(lines)))))


def _scan(lines: Iterable[Line | Unread]) -> Iterator[Found | Unread | Move]:
    run = RowRun()
    for line in lines:
        if isinstance(line, Unread):
            yield from run.end()
            yield line
            run.title = ""
            continue
        number, text = line
        if _PACKED_ROW.fullmatch(text):
            yield from run.add(Row(number, text, list(text)))
            continue
        whole = read_links(text, number) or read_one_line(text, number)
        if any(isinstance(item, Found) for item in whole) or (whole and not _may_be_wrapped(text)):
            yield from run.end()
            yield from _titled(whole, run.title) if run.title else whole
            run.title = ""
        elif move := _SIMPLE_SUDOKU_MOVE.fullmatch(text):
            yield from run.end()
            if move[1]:
                yield Move(int(move[1]), int(move[2]))
        elif (rows := rows_in(text, number)) is None:
            yield from run.end_at_words(line)
        elif not rows:
            run.skip(text)
        else:
            yield from _take(rows, run)
    yield from run.end()


def _may_be_wrapped(text: str) -> bool:
    """A short line of nothing but cells may be part of a puzzle that mail has wrapped."""
    return bool(re.fullmatch(r"[0-9.]{20,78}", text.strip(" \"'+,\\")))


def _take(rows: list[Row], run: RowRun) -> Iterator[Found | Unread]:
    for row in rows:
        if len(row.cells) != 81:
            yield from run.add(row)
        elif any(row.cells):
            yield from run.end()
            yield read_rows([row], run.title)
            run.title = ""


def _titled(items: list[Found | Unread], above: str) -> list[Found | Unread]:
    """The line above names a puzzle that has no name beside it, unless it heads columns."""
    first = items[0]
    if isinstance(first, Unread) or first.title or re.search(r"\S[,;]\S", above):
        return items
    return [replace(first, title=above), *items[1:]]


def _with_warning(item: Found | Unread) -> Found | Unread:
    if isinstance(item, Found) and item.title and (variant := _VARIANT.search(item.title)):
        warning = tr(
            "The title says “{variant}”, but only the plain rules of Sudoku are applied.",
            variant=variant[0],
        )
        return replace(item, remark=sentences(item.remark, warning))
    return item
