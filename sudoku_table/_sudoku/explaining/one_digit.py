"""Words for fish and the other patterns in one number."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import (
    COUNTS,
    cells_in,
    crossed_out,
    lines_name,
    unit_name,
)
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._sudoku.techniques.step import Position, Step


def fish(step: Step, position: Position) -> Reasoning:
    size, digit = len(step.units) // 2, step.evidence[0].digit
    base, cover = step.units[:size], step.units[size:]
    return Reasoning(
        f"Look at where {digit} can go in {lines_name(base)}.",
        cells_in(base),
        f"Each of {lines_name(base)} needs its own {digit}, and the only places (marked) are all "
        f"in {lines_name(cover)}. Whichever way they fall, these {COUNTS[size]} {digit}s take one "
        f"{cover[0].kind} each. Those {cover[0].kind}s can have no other {digit}, "
        f"so remove {crossed_out(step)}.",
    )


def finned_fish(step: Step, position: Position) -> Reasoning:
    size, digit = len(step.units) // 2, step.evidence[0].digit
    base, cover, box = step.units[:size], step.units[size:-1], step.units[-1]
    return Reasoning(
        f"Look at where {digit} can go in {lines_name(base)}.",
        cells_in(base),
        f"In {lines_name(base)}, {digit} fits only in {lines_name(cover)}, apart from a “fin” in "
        f"{unit_name(box)}. If the fin holds {digit}, that box can have no other. If not, these "
        f"{base[0].kind}s supply the {digit}s for those {COUNTS[size]} {cover[0].kind}s, which "
        f"can have no other. Either way, remove {crossed_out(step)}.",
    )


def joined_pairs(step: Step, position: Position) -> Reasoning:
    (one, other, joint), digit = step.units, step.evidence[0].digit
    return Reasoning(
        f"Look at where {digit} can go in {unit_name(one)} and in {unit_name(other)}.",
        cells_in((one, other)),
        f"There are two places for {digit} in {unit_name(one)}, and two in {unit_name(other)} "
        f"(solid lines). The ends joined by the dashed line share a {joint.kind}, so they cannot "
        f"both be {digit}. So {cell_name(step.evidence[0].cell)} or "
        f"{cell_name(step.evidence[-1].cell)} must be {digit}, and either one rules out "
        f"{crossed_out(step)}.",
    )


def empty_rectangle(step: Step, position: Position) -> Reasoning:
    box, row, column, line = step.units
    near, digit = step.links[0].start
    return Reasoning(
        f"Look at where {digit} can go in {unit_name(box)} and in {line}.",
        cells_in((box, line)),
        f"In {unit_name(box)}, {digit} must go in {row} or {column}. In {line} it has two places "
        f"(solid line). A crossed-out {digit}, if right, would rule out one of them and force "
        f"{digit} into {cell_name(near)}. Those two {digit}s would block both {row} and {column}, "
        f"leaving the box no place for its own.",
    )
