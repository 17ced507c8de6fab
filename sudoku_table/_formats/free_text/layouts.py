"""The ways to read lines as a table. Each gives a list of cells, perhaps empty, for every line."""

from collections.abc import Iterator
from itertools import product
from statistics import mode

from sudoku_table._formats.cells import NUMBERS
from sudoku_table._formats.free_text.cutting import Cut, separator_in

Table = list[list[str]]
_BARE = frozenset("123456789 |")
_FEWEST_COLUMNS = 7


def tables(cuts: list[Cut]) -> Iterator[Table]:
    yield [each.marks for each in cuts]
    if any(each.fields and each.has_number for each in cuts):
        yield _in_fields(cuts)
    if any(len(group) > 1 for each in cuts for group in each.groups):
        yield [each.groups for each in cuts]
    yield from _by_text_column(cuts)


def _in_fields(cuts: list[Cut]) -> Table:
    """The table of separated fields, with trimmed empty cells restored.

    Editors trim the tabs that end each line, and clipboards those that end the text.
    """
    table = [each.fields for each in cuts]
    tabbed = [each for each in cuts if "\t" in each.text and separator_in(each.text) == "\t"]
    if not any("" in each.fields for each in tabbed):
        return _without_list_commas(table)
    width = max(map(len, table))
    if any(each.text.endswith("\t") for each in tabbed):
        trimmed = tabbed[-1:]
    else:
        trimmed = [each for each in cuts if each.fields or len(each.text.strip()) < 2]
        width += 8
    return [
        (cells or [each.text.strip()]) + [""] * (width - max(1, len(cells)))
        if each in trimmed
        else cells
        for each, cells in zip(cuts, table, strict=True)
    ]


def _without_list_commas(table: Table) -> Table:
    """Drop the empty fields left by commas between the rows of a program's list.

    Such a comma ends every row but the last, or starts every row but the first.
    """
    rows = list(filter(None, table))
    widths = list(map(len, rows))
    if widths == [9, *[10] * 8] and not any(row[0] for row in rows[1:]):
        return [row[-9:] for row in table]
    if widths == [*[10] * 8, 9] and not any(row[-1] for row in rows[:-1]):
        return [row[:9] for row in table]
    return table


def _by_text_column(cuts: list[Cut]) -> Iterator[Table]:
    """The tables in which a blank is a space, so that a number's text column gives its cell."""
    lines = [each.text for each in cuts if _BARE.issuperset(each.text) and each.has_number]
    if sum(len(each.marks) < 8 and each.text in lines for each in cuts[:30]) < 5:
        return
    numbers = {at for line in lines for at, mark in enumerate(line) if mark in NUMBERS}
    bars, first = mode(map(_bars, lines)), min(numbers)
    rows = [_BARE.issuperset(each.text) and _bars(each.text) == bars for each in cuts]
    for step, gap, before in product(range(1, 5), range(5), range(3)):
        places = [first + step * (column - before) + gap * (column // 3) for column in range(9)]
        parted = all(any(places[n] < bar < places[n + 1] for bar in bars) for n in (2, 5))
        fits = places[0] >= 0 and numbers <= {*places} and {*bars}.isdisjoint(places)
        if fits and (parted or len(bars) < 2) and len(numbers) >= _FEWEST_COLUMNS:
            yield [
                [each.text[at : at + 1].strip() for at in places] if is_row else []
                for each, is_row in zip(cuts, rows, strict=True)
            ]


def _bars(text: str) -> tuple[int, ...]:
    return tuple(at for at, mark in enumerate(text) if mark == "|")
