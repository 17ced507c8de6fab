"""The characters that stand for cells, and building puzzles from cells."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sudoku_table._formats.found import Found, PencilMarks, Unread, stray_mark, wrong_count
from sudoku_table._sudoku.grid import CLASSIC, Grid, geometry_for
from sudoku_table._text import tr

NUMBERS = frozenset("123456789")
BLANKS = frozenset("0._-*xX?")
_VALUES = bytes(int(chr(code)) if chr(code) in NUMBERS else 0 for code in range(256))


class SavedCell(NamedTuple):
    """A cell as another program stores it. `number` is a starter if `fixed`, else an entry."""

    number: int = 0
    fixed: bool = False
    notes: Iterable[int] = ()


def are_plain_boxes(regions: Sequence[object], side: int) -> bool:
    """Whether cells with the same region are just those with the same box, however numbered."""
    boxes = map(geometry_for(side).box_of, range(side**2))
    return len({*regions}) == len({*zip(boxes, regions, strict=False)}) == side


def saved_game(
    cells: Sequence[SavedCell], line: int, title: str = "", side: int = CLASSIC.side
) -> Found | Unread:
    if len(cells) != side * side:
        return wrong_count(line, len(cells))
    notes = tuple(() if cell.number else tuple(sorted(set(cell.notes))) for cell in cells)
    if (
        strays := {cell.number for cell in cells if cell.number}.union(*notes).difference(
            range(1, side + 1)
        )
    ):
        return stray_mark(line, str(max(strays)), side)
    return Found(
        tuple(cell.number if cell.fixed else 0 for cell in cells),
        line,
        tuple(0 if cell.fixed else cell.number for cell in cells),
        title,
        notes=notes if any(notes) else (),
    )


def pencil_marks(groups: Sequence[str], line: int, title: str) -> Found | Unread:
    """Read a grid of pencil marks. Only SudoCue marks a player's numbers, with a `u` in front."""
    cells = [
        SavedCell(digits[0], "u" not in group) if len(digits) == 1 else SavedCell(notes=digits)
        for group in groups
        for digits in [[int(mark) for mark in group if mark in NUMBERS]]
    ]
    read = saved_game(cells, line, title)
    if isinstance(read, Unread) or any(read.entries):
        return read
    remark = tr(
        "This is a pencil-mark grid, where starters cannot be told from a player's entries. "
        "Every filled cell was taken as a starter."
    )
    return PencilMarks(read.starters, line, title=title, remark=remark, notes=read.notes)


def notes_in(mask: int) -> list[int]:
    """The notes in a bit mask whose lowest bit stands for 1."""
    return [digit for digit in CLASSIC.digits if mask >> digit - 1 & 1]


def grid_of(marks: str) -> Grid:
    """A grid from one character for each cell. Anything but 1 to 9 is a blank."""
    return tuple(marks.encode("ascii", "replace").translate(_VALUES))


def strays_among(marks: Iterable[str]) -> set[str]:
    """The marks that are not valid cells. A letter is valid if it is the only kind of blank."""
    others = set(marks) - NUMBERS
    strays = others - BLANKS - {""}
    if len(others) == 1 and all(len(mark) == 1 and mark.isalpha() for mark in strays):
        return set()
    return strays


def added_to(starters: Grid, position: Grid) -> Grid:
    """The numbers in `position` that are not starters."""
    return tuple(0 if old else new for old, new in zip(starters, position, strict=True))
