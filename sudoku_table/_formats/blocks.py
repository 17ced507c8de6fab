"""Dividing a run of rows into grids, so that one broken grid does not shift the others."""

from collections.abc import Iterator
from itertools import chain, pairwise

from sudoku_table._formats.found import Unread, other_size
from sudoku_table._formats.misfits import faults_in, other_side
from sudoku_table._formats.nines import Block, nines_in, substantial, without_column_labels
from sudoku_table._formats.rows import Paragraph, Row
from sudoku_table._formats.side_by_side import sides_of


def blocks_in(paragraphs: list[Paragraph]) -> Iterator[Block | Unread]:
    if not (sides := sides_of(paragraphs)):
        return _one_below_another(paragraphs)
    blocks = chain.from_iterable(map(_one_below_another, sides))
    return iter(sorted(filter(_is_not_blank, blocks), key=_first_line))


def _is_not_blank(block: Block | Unread) -> bool:
    """The last grids of a sheet may not reach across it."""
    return isinstance(block, Unread) or any(any(row.cells) for row in block.rows)


def _first_line(block: Block | Unread) -> int:
    return block.line if isinstance(block, Unread) else block.rows[0].line


def _one_below_another(paragraphs: list[Paragraph]) -> Iterator[Block | Unread]:
    paragraphs = without_column_labels(paragraphs)
    rows = list(chain.from_iterable(paragraphs))
    if side := other_side(rows):
        yield other_size(rows[0].line, side)
    elif len(whole := nines_in(rows, guess=False)) == 1:
        yield from whole
    elif _is_wrapped(rows):
        yield Block(rows)
    else:
        yield from _by_paragraph(_single_spaced(paragraphs))


def _single_spaced(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Where every row has an empty line after it, only a wider gap parts anything."""
    if len(paragraphs) < 9 or any(len(paragraph) > 1 for paragraph in paragraphs):
        return paragraphs
    rows = list(chain.from_iterable(paragraphs))
    usual = min((below.line - above.line for above, below in pairwise(rows)), default=0)
    joined = [rows[:1]]
    for above, below in pairwise(rows):
        if below.line - above.line > usual:
            joined.append([])
        joined[-1].append(below)
    return joined


def _by_paragraph(paragraphs: list[Paragraph]) -> Iterator[Block | Unread]:
    """Empty lines part bands as well as grids, so paragraphs gather until they make nines."""
    pending: list[Row] = []
    for paragraph in paragraphs:
        if blocks := nines_in(pending + paragraph):
            yield from blocks
            pending = []
        elif pending and (blocks := nines_in(paragraph)):
            yield from faults_in(pending)
            yield from blocks
            pending = []
        elif len(pending) < 18 and len(substantial(pending + paragraph)) <= 9:
            pending += paragraph
        else:
            yield from faults_in(pending)
            pending = list(paragraph)
    yield from faults_in(pending)


def _is_wrapped(rows: list[Row]) -> bool:
    widths = [len(row.cells) for row in rows]
    return sum(widths) == 81 and len(set(widths[:-1])) == 1 and 9 != widths[0] >= widths[-1]
