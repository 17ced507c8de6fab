"""Words for the steps seen in one unit: locked candidates, pairs, triples and quads."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import cells_of, crossed_out, digits_of, unit_name
from sudoku_table._sudoku.explaining.witnesses import blockers
from sudoku_table._sudoku.techniques.step import Position, Step
from sudoku_table._text import later, listed, plural, sentences, tr

_ONE_OF_THEM = {
    "row": later("Those cells are all in {unit}, so one of them will be that row’s {digit}."),
    "column": later("Those cells are all in {unit}, so one of them will be that column’s {digit}."),
    "box": later("Those cells are all in {unit}, so one of them will be that box’s {digit}."),
}
_NO_OTHER_CELL = {
    "row": later("No other cell in the row can have them, so remove {crossed_out}."),
    "column": later("No other cell in the column can have them, so remove {crossed_out}."),
    "box": later("No other cell in the box can have them, so remove {crossed_out}."),
}


def locked(step: Step, position: Position) -> Reasoning:
    (source, target), digit = step.units, step.evidence[0].digit
    elsewhere = (cell for cell in source.cells if cell not in target.cells)
    witnesses, unexplained = blockers(position, digit, elsewhere)
    why = sentences(
        _only_where_marked(unit_name(source), digit, len(witnesses), bool(unexplained)),
        tr(_ONE_OF_THEM[target.kind], unit=unit_name(target), digit=digit),
        tr("It cannot have another, so remove {crossed_out}.", crossed_out=crossed_out(step)),
    )
    where = tr("Look at where {digit} can go in {unit}.", digit=digit, unit=unit_name(source))
    return Reasoning(where, source.cells, why, witnesses)


def _only_where_marked(unit: str, digit: int, ringed: int, earlier: bool) -> str:
    if ringed and earlier:
        return plural(
            "In {unit}, {digit} can go only where it is marked, "
            "because of the ringed {digit} and notes removed earlier.",
            "In {unit}, {digit} can go only where it is marked, "
            "because of the ringed {digit}s and notes removed earlier.",
            ringed,
            unit=unit,
            digit=digit,
        )
    if ringed:
        return plural(
            "In {unit}, {digit} can go only where it is marked, because of the ringed {digit}.",
            "In {unit}, {digit} can go only where it is marked, because of the ringed {digit}s.",
            ringed,
            unit=unit,
            digit=digit,
        )
    if earlier:
        return tr(
            "In {unit}, {digit} can go only where it is marked, because of notes removed earlier.",
            unit=unit,
            digit=digit,
        )
    return tr("In {unit}, {digit} can go only where it is marked.", unit=unit, digit=digit)


def naked_subset(step: Step, position: Position) -> Reasoning:
    (unit,), digits = step.units, digits_of(step.evidence)
    where = plural(
        "Look in {unit} for {n:words} cells with only {n:words} numbers between them.",
        "",
        len(digits),
        unit=unit_name(unit),
    )
    used_up = plural(
        "In {unit}, the {n:words} cells with marked notes can hold nothing but {digits}. "
        "Whichever way round they go, those cells use up these {n:words} numbers.",
        "",
        len(digits),
        unit=unit_name(unit),
        digits=listed(digits, "or"),
    )
    so = tr(_NO_OTHER_CELL[unit.kind], crossed_out=crossed_out(step))
    return Reasoning(where, unit.cells, sentences(used_up, so))


def hidden_subset(step: Step, position: Position) -> Reasoning:
    (unit,), digits = step.units, digits_of(step.evidence)
    elsewhere = set(unit.cells).difference(cells_of(step.evidence))
    found = [blockers(position, digit, elsewhere) for digit in digits]
    witnesses = tuple(sorted(cell for each in found for cell in each.witnesses))
    earlier = any(each.unexplained for each in found)
    where = plural(
        "Look in {unit} for {n:words} numbers that fit in only {n:words} cells.",
        "",
        len(digits),
        unit=unit_name(unit),
    )
    fit = _fit_only_where_marked(unit_name(unit), digits, len(witnesses), earlier)
    so = plural(
        "These {n:words} numbers will fill those {n:words} cells and leave no room "
        "for anything else, so remove {crossed_out}.",
        "",
        len(digits),
        crossed_out=crossed_out(step),
    )
    return Reasoning(where, unit.cells, sentences(fit, so), witnesses)


def _fit_only_where_marked(unit: str, digits: list[int], ringed: int, earlier: bool) -> str:
    if ringed and earlier:
        return plural(
            "In {unit}, {digits} fit only in the {size:words} cells where they are marked, "
            "because of the ringed number and notes removed earlier.",
            "In {unit}, {digits} fit only in the {size:words} cells where they are marked, "
            "because of the ringed numbers and notes removed earlier.",
            ringed,
            unit=unit,
            digits=listed(digits),
            size=len(digits),
        )
    if ringed:
        return plural(
            "In {unit}, {digits} fit only in the {size:words} cells where they are marked, "
            "because of the ringed number.",
            "In {unit}, {digits} fit only in the {size:words} cells where they are marked, "
            "because of the ringed numbers.",
            ringed,
            unit=unit,
            digits=listed(digits),
            size=len(digits),
        )
    if earlier:
        return plural(
            "In {unit}, {digits} fit only in the {n:words} cells where they are marked, "
            "because of notes removed earlier.",
            "",
            len(digits),
            unit=unit,
            digits=listed(digits),
        )
    return plural(
        "In {unit}, {digits} fit only in the {n:words} cells where they are marked.",
        "",
        len(digits),
        unit=unit,
        digits=listed(digits),
    )
