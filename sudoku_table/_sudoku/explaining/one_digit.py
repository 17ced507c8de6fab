"""Words for fish and the other patterns in one number."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import cells_in, crossed_out, lines_name, unit_name
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._sudoku.techniques.step import Position, Step
from sudoku_table._text import later, plural, sentences, tr

_ENDS_SHARE = {
    "row": later("The ends joined by the dashed line share a row, so they cannot both be {digit}."),
    "column": later(
        "The ends joined by the dashed line share a column, so they cannot both be {digit}."
    ),
    "box": later("The ends joined by the dashed line share a box, so they cannot both be {digit}."),
}


def fish(step: Step, position: Position) -> Reasoning:
    size, digit = len(step.units) // 2, step.evidence[0].digit
    base, cover = step.units[:size], step.units[size:]
    places = tr(
        "Each of {lines} needs its own {digit}, "
        "and the only places (marked) are all in {crossing}.",
        lines=lines_name(base),
        digit=digit,
        crossing=lines_name(cover),
    )
    if cover[0].kind == "row":
        so = plural(
            "Whichever way they fall, these {n:words} {digit}s take one row each. "
            "Those rows can have no other {digit}, so remove {crossed_out}.",
            "",
            size,
            digit=digit,
            crossed_out=crossed_out(step),
        )
    else:
        so = plural(
            "Whichever way they fall, these {n:words} {digit}s take one column each. "
            "Those columns can have no other {digit}, so remove {crossed_out}.",
            "",
            size,
            digit=digit,
            crossed_out=crossed_out(step),
        )
    where = tr("Look at where {digit} can go in {lines}.", digit=digit, lines=lines_name(base))
    return Reasoning(where, cells_in(base), sentences(places, so))


def finned_fish(step: Step, position: Position) -> Reasoning:
    size, digit = len(step.units) // 2, step.evidence[0].digit
    base, cover, box = step.units[:size], step.units[size:-1], step.units[-1]
    fin = tr(
        "In {lines}, {digit} fits only in {crossing}, apart from a “fin” in {box}. "
        "If the fin holds {digit}, that box can have no other.",
        lines=lines_name(base),
        digit=digit,
        crossing=lines_name(cover),
        box=unit_name(box),
    )
    if cover[0].kind == "row":
        otherwise = plural(
            "If not, these columns supply the {digit}s for those {n:words} rows, "
            "which can have no other.",
            "",
            size,
            digit=digit,
        )
    else:
        otherwise = plural(
            "If not, these rows supply the {digit}s for those {n:words} columns, "
            "which can have no other.",
            "",
            size,
            digit=digit,
        )
    return Reasoning(
        tr("Look at where {digit} can go in {lines}.", digit=digit, lines=lines_name(base)),
        cells_in(base),
        sentences(
            fin, otherwise, tr("Either way, remove {crossed_out}.", crossed_out=crossed_out(step))
        ),
    )


def joined_pairs(step: Step, position: Position) -> Reasoning:
    (one, other, joint), digit = step.units, step.evidence[0].digit
    first, last = step.evidence[0].cell, step.evidence[-1].cell
    return Reasoning(
        tr(
            "Look at where {digit} can go in {unit} and in {other_unit}.",
            digit=digit,
            unit=unit_name(one),
            other_unit=unit_name(other),
        ),
        cells_in((one, other)),
        sentences(
            tr(
                "There are two places for {digit} in {unit}, "
                "and two in {other_unit} (solid lines).",
                digit=digit,
                unit=unit_name(one),
                other_unit=unit_name(other),
            ),
            tr(_ENDS_SHARE[joint.kind], digit=digit),
            tr(
                "So {cell} or {other_cell} must be {digit}, "
                "and either one rules out {crossed_out}.",
                cell=cell_name(first),
                other_cell=cell_name(last),
                digit=digit,
                crossed_out=crossed_out(step),
            ),
        ),
    )


def empty_rectangle(step: Step, position: Position) -> Reasoning:
    box, row, column, line = step.units
    near, digit = step.links[0].start
    return Reasoning(
        tr(
            "Look at where {digit} can go in {unit} and in {other_unit}.",
            digit=digit,
            unit=unit_name(box),
            other_unit=line,
        ),
        cells_in((box, line)),
        tr(
            "In {box}, {digit} must go in {row} or {column}. "
            "In {line} it has two places (solid line). A crossed-out {digit}, if right, "
            "would rule out one of them and force {digit} into {cell}. "
            "Those two {digit}s would block both {row} and {column}, "
            "leaving the box no place for its own.",
            box=unit_name(box),
            digit=digit,
            row=row,
            column=column,
            line=line,
            cell=cell_name(near),
        ),
    )
