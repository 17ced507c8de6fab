"""Naming things on the board in plain words."""

from collections.abc import Iterable, Sequence

from sudoku_table._sudoku.grid import Unit
from sudoku_table._sudoku.techniques.step import Candidate, Step

COUNTS = {2: "two", 3: "three", 4: "four"}
_BOX_NAMES = (
    *("top-left", "top-middle", "top-right"),
    *("middle-left", "centre", "middle-right"),
    *("bottom-left", "bottom-middle", "bottom-right"),
)


def unit_name(unit: Unit) -> str:
    return f"the {_BOX_NAMES[unit.number - 1]} box" if unit.kind == "box" else str(unit)


def lines_name(lines: Sequence[Unit]) -> str:
    return f"{lines[0].kind}s {listed(sorted(line.number for line in lines))}"


def listed(items: Iterable[object], last_joint: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {last_joint} {last}" if most else last


def crossed_out(step: Step) -> str:
    """What `step` removes, such as "the crossed-out 5s" or "the crossed-out notes"."""
    digits = digits_of(step.removes)
    if len(digits) > 1:
        return "the crossed-out notes"
    return f"the crossed-out {digits[0]}{'s' if len(step.removes) > 1 else ''}"


def digits_of(candidates: Iterable[Candidate]) -> list[int]:
    return sorted({candidate.digit for candidate in candidates})


def cells_of(candidates: Iterable[Candidate]) -> tuple[int, ...]:
    """In the order in which they first appear."""
    return tuple(dict.fromkeys(candidate.cell for candidate in candidates))


def cells_in(units: Iterable[Unit]) -> tuple[int, ...]:
    return tuple(sorted({cell for unit in units for cell in unit.cells}))
