"""Pairs, triples and quads: N cells of a unit that must take N digits."""

from collections.abc import Iterator
from itertools import combinations

from sudoku_table._sudoku.techniques.step import (
    ALL_DIGITS,
    DIGITS_IN,
    Position,
    Step,
    Technique,
    bit,
)


def closed_sets(masks: dict[int, int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each group of `size` keys whose masks have just `size` bits between them, with those bits."""
    small = [key for key, mask in masks.items() if 1 < mask.bit_count() <= size]
    for keys in combinations(small, size):
        union = 0
        for key in keys:
            union |= masks[key]
        if union.bit_count() == size:
            yield keys, union


def naked_subset(position: Position, size: int, technique: Technique) -> Step | None:
    """Find `size` cells with only `size` digits between them, which the unit's others then lose."""
    masks = position.masks
    for unit in position.geometry.units:
        open_cells = {cell: masks[cell] for cell in unit.cells if masks[cell]}
        for cells, digits in closed_sets(open_cells, size):
            others = [cell for cell in open_cells if cell not in cells]
            if removes := position.candidates(others, digits):
                return Step(technique, (unit,), position.candidates(cells, digits), removes=removes)
    return None


def hidden_subset(position: Position, size: int, technique: Technique) -> Step | None:
    """Find `size` digits confined to `size` cells, which then lose their other candidates."""
    for unit in position.geometry.units:
        places: dict[int, int] = {}
        for place, cell in enumerate(unit.cells):
            for digit in DIGITS_IN[position.masks[cell]]:
                places[digit] = places.get(digit, 0) | 1 << place
        for group, where in closed_sets(places, size):
            cells = [cell for place, cell in enumerate(unit.cells) if where >> place & 1]
            digits = sum(map(bit, group))
            if removes := position.candidates(cells, ALL_DIGITS ^ digits):
                return Step(technique, (unit,), position.candidates(cells, digits), removes=removes)
    return None
