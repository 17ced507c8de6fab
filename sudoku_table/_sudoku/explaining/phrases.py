"""Naming things on the board in plain words."""

from collections.abc import Iterable, Sequence

from sudoku_table._sudoku.grid import Unit
from sudoku_table._sudoku.techniques.step import Candidate, Step
from sudoku_table._text import later, listed, plural, tr

_BOX_NAMES = (
    later("the top-left box"),
    later("the top-middle box"),
    later("the top-right box"),
    later("the middle-left box"),
    later("the centre box"),
    later("the middle-right box"),
    later("the bottom-left box"),
    later("the bottom-middle box"),
    later("the bottom-right box"),
)


def unit_name(unit: Unit) -> str:
    return tr(_BOX_NAMES[unit.number - 1]) if unit.kind == "box" else str(unit)


def lines_name(lines: Sequence[Unit]) -> str:
    numbers = listed(sorted(line.number for line in lines))
    if lines[0].kind == "row":
        return tr("rows {numbers}", numbers=numbers)
    return tr("columns {numbers}", numbers=numbers)


def crossed_out(step: Step) -> str:
    """What `step` removes, such as "the crossed-out 5s" or "the crossed-out notes"."""
    digits = digits_of(step.removes)
    if len(digits) > 1:
        #: This fills the field {crossed_out}.
        return tr("the crossed-out notes")
    #: This fills the field {crossed_out}.
    return plural(
        "the crossed-out {digit}", "the crossed-out {digit}s", len(step.removes), digit=digits[0]
    )


def digits_of(candidates: Iterable[Candidate]) -> list[int]:
    return sorted({candidate.digit for candidate in candidates})


def cells_of(candidates: Iterable[Candidate]) -> tuple[int, ...]:
    """In the order in which they first appear."""
    return tuple(dict.fromkeys(candidate.cell for candidate in candidates))


def cells_in(units: Iterable[Unit]) -> tuple[int, ...]:
    return tuple(sorted({cell for unit in units for cell in unit.cells}))
