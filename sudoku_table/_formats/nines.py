"""Telling the nine rows of a grid from the titles, labels, rules and spacers among them."""

from collections import Counter
from itertools import accumulate, chain
from typing import NamedTuple

from sudoku_table._formats.cells import NUMBERS
from sudoku_table._formats.rows import Paragraph, Row, has_boxes
from sudoku_table._formats.space_blanks import is_bare_grid

_COLUMN_LABELS = (list("123456789"), list("012345678"))
_LONGEST_SERIAL = 6


class Block(NamedTuple):
    """Nine rows, or the lines of a wrapped puzzle. `title` is a number that stood above them."""

    rows: list[Row]
    title: str = ""


def nines_in(rows: list[Row], guess: bool = True) -> list[Block]:
    """The rows as whole grids, or none. `guess` lets doubtful and broken rows make up the nine."""
    if unmarked := with_unmarked_blanks(rows):
        return [Block(unmarked)]
    if len(rows) < 9:
        return []
    rows = _plausible(rows)
    firm = [row for row in rows if not row.doubtful]
    if _has_many_empty_rows(rows):
        return _between_titles(_without_spacers(rows) or rows)
    if not guess:
        return _between_titles(firm) or _below_a_title(firm)
    tries = (
        firm,
        _inner(rows),
        _without_rules(rows),
        _without_spacers(rows),
        _top_nine(rows),
        rows,
    )
    for blocks in map(_between_titles, tries):
        if blocks:
            return blocks
    broken = substantial(firm)
    return (
        [] if len(broken) % 9 else [Block(broken[at : at + 9]) for at in range(0, len(broken), 9)]
    )


def with_unmarked_blanks(rows: list[Row]) -> list[Row]:
    """Nine lines whose blanks are spaces or trimmed tabs. An empty line in them is a row."""
    if not 7 <= len(rows) <= 9 or rows[-1].line - rows[0].line != 8:
        return []
    by_line = {row.line: row for row in rows}
    nine = [by_line.get(n, Row(n, "", [])) for n in range(rows[0].line, rows[-1].line + 1)]
    tabbed = all(row.fielded and "\t" in row.text for row in rows if len(row.cells) != 1)
    trimmed = (
        tabbed
        and all(row.cells[-1] for row in rows if row.cells)
        and any(len(row.cells) < 9 and "" in row.cells for row in rows)
    )
    return nine if len(by_line) == len(rows) and (trimmed or is_bare_grid(nine)) else []


def substantial(rows: list[Row]) -> list[Row]:
    return [
        row
        for row in rows
        if not row.doubtful and (len(row.cells) > _LONGEST_SERIAL or has_boxes(row))
    ]


def without_column_labels(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """1 to 9 in order is a heading, unless the rows make whole grids with it."""
    rows = list(chain.from_iterable(paragraphs))
    labels = [row for row in rows if list(filter(None, row.cells)) in _COLUMN_LABELS]
    if not labels:
        return paragraphs
    firm, inner = sum(not row.doubtful for row in rows), len(_inner(_plausible(rows)))
    whole = len(rows) == 9 or inner == 9 or (firm % 9 == 0 and inner != 10 and len(labels) % 9)
    if whole and all(len(row.cells) <= 9 or row.doubtful for row in rows):
        return paragraphs
    if inner == 10:
        labels = labels[:1]
    dropped = set(map(id, labels))
    return [[row for row in paragraph if id(row) not in dropped] for paragraph in paragraphs]


def _plausible(rows: list[Row]) -> list[Row]:
    """A line of dashes, or an empty record, is a row only where other rows have such blanks."""
    firm = [row for row in rows if not row.doubtful]
    if len(firm) == len(rows):
        return rows
    marks = {cell for row in firm for cell in row.cells}
    if any(has_boxes(row) and len(row.cells) < 9 for row in firm):
        marks.add("")
    return [
        row
        for row in rows
        if not row.doubtful or len(set(row.cells)) > 1 or (set(row.cells) or {""}) <= marks | {"."}
    ]


def _has_many_empty_rows(rows: list[Row]) -> bool:
    """Without nine empty rows from inside their bands, the rest would still make nines."""
    firm_above = accumulate(not row.doubtful for row in rows)
    places = [above for above, row in zip(firm_above, rows, strict=True) if row.doubtful]
    return len(places) >= 9 and len(rows) - len(places) > 9 and any(at % 3 for at in places)


def _inner(rows: list[Row]) -> list[Row]:
    firm = [at for at, row in enumerate(rows) if not row.doubtful]
    return rows[firm[0] : firm[-1] + 1] if firm else []


def _without_rules(rows: list[Row]) -> list[Row]:
    """Rules between the bands, or round them too, that look just like empty rows."""
    rules = {11: (3, 7), 13: (0, 4, 8, 12)}.get(len(rows), ())
    if rules and all(rows[at].doubtful for at in rules):
        return [row for at, row in enumerate(rows) if at not in rules]
    return []


def _without_spacers(rows: list[Row]) -> list[Row]:
    """The same number of empty records after every grid of a sheet."""
    for period in (10, 11, 12):
        spacers = [row for at, row in enumerate(rows) if at % period >= 9]
        if len(rows) > 18 and all(row.doubtful for row in spacers):
            return [row for at, row in enumerate(rows) if at % period < 9]
    return []


def _below_a_title(rows: list[Row]) -> list[Block]:
    """A title can pass for a row, but not with blanks that no other row has."""
    if len(rows) != 10:
        return []
    blanks = set(rows[0].cells) - NUMBERS
    foreign = blanks and all(blanks.isdisjoint(row.cells) for row in rows[1:])
    return [Block(rows[1:], rows[0].text)] if foreign and _between_titles(rows[1:]) else []


def _top_nine(rows: list[Row]) -> list[Row]:
    """A sheet may have empty records below its grid."""
    fits = rows and rows[0].fielded and not rows[0].doubtful
    return rows[:9] if fits and all(row.doubtful for row in rows[9:]) else []


def _between_titles(rows: list[Row]) -> list[Block]:
    """Nines of like rows. An unlike row may only be a title, between two grids."""
    if len(rows) < 9:
        return []
    usual = max(9, Counter(len(row.cells) for row in rows).most_common(1)[0][0])
    blocks: list[Block] = []
    title = ""
    for row in rows:
        between = not blocks or len(blocks[-1].rows) == 9
        if row.fielded or has_boxes(row) or len(row.cells) == usual:
            if between:
                blocks.append(Block([], title))
                title = ""
            blocks[-1].rows.append(row)
        elif between and (len(row.cells) < 20 or row.cells.count(".") < 5):
            title = row.text
        else:
            return []
    return blocks if blocks and len(blocks[-1].rows) == 9 else []
