"""A grid's first or last row, where it shares its line with words, as it does in a mail."""

from collections.abc import Iterator
from typing import NamedTuple

from sudoku_table._formats.cells import NUMBERS
from sudoku_table._formats.found import tidy_title
from sudoku_table._formats.rows import MARK, Paragraph, Row, has_words, rows_in
from sudoku_table._formats.source import Line

_MOST_WORDS_IN_A_ROW = 40
_LONGEST_ROW = 200


class Longer(NamedTuple):
    """`title` is the words before the first row, if that row came from among words.

    `alike` is whether each new row is written just as the row next to it is.
    """

    paragraphs: list[Paragraph]
    title: str | None
    takes_below: bool
    alike: bool


def with_worded_rows(
    above: Line | None, paragraphs: list[Paragraph], below: Line | None
) -> Iterator[Longer]:
    """Each way to take a row from the words above, from those below, or from both."""
    top, bottom = paragraphs[0][0], paragraphs[-1][-1]
    # A record with words in one field has already been taken for a row with a slip in it.
    mends_top, mends_bottom = (row.fielded and has_words(row) for row in (top, bottom))
    above = (top.line, top.text) if mends_top else above
    below = (bottom.line, bottom.text) if mends_bottom else below
    beside_above = above and _row_beside_words(*above, at_end=True)
    beside_below = below and _row_beside_words(*below, at_end=False)
    ways = ((beside_above, None), (None, beside_below), (beside_above, beside_below))
    for first, last in filter(any, ways):
        longer, title = [list(paragraph) for paragraph in paragraphs], None
        if first and above:
            longer[0][:mends_top] = [first]
            title = tidy_title(above[1].rpartition(first.text)[0])
        if last:
            longer[-1][len(longer[-1]) - mends_bottom :] = [last]
        alike = _is_like(first, top) and _is_like(last, bottom)
        yield Longer(longer, title, bool(last) and not mends_bottom, alike)


def _is_like(row: Row | None, neighbour: Row) -> bool:
    if row is None:
        return True
    shapes = {MARK.sub("0", each.text.strip()) for each in (row, neighbour)}
    blanks = set(row.cells) - NUMBERS
    part_filled = bool(blanks) and not NUMBERS.isdisjoint(row.cells)
    return len(shapes) == 1 and part_filled and blanks <= set(neighbour.cells)


def _is_plain(cells: list[str]) -> bool:
    """Nine dashes or stars are more likely to be a title's ornament than an empty row."""
    has_cells = not NUMBERS.isdisjoint(cells) or set(cells) <= {".", "0"}
    return len(cells) == 9 and max(map(len, cells)) == 1 and has_cells


def _row_beside_words(line: int, text: str, *, at_end: bool) -> Row | None:
    """Nine cells that end or begin a sentence. Digits alone may as well be a title's number."""
    words = (text.rstrip(" ")[-_LONGEST_ROW:] if at_end else text[:_LONGEST_ROW]).split(" ")
    for count in range(1, min(len(words), _MOST_WORDS_IN_A_ROW)):
        part = " ".join(words[-count:] if at_end else words[:count])
        # The last mark may be a full stop.
        for cells in (part,) if at_end else (part, part.removesuffix(".")):
            for row in rows_in(cells, line) or ():
                if _is_plain(row.cells):
                    return row._replace(doubtful=row.doubtful or all(map(str.isdigit, row.cells)))
    return None
