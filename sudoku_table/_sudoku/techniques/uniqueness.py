"""Steps that hold only because the puzzle has one solution."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations, product

from sudoku_table._sudoku.grid import Geometry, Unit
from sudoku_table._sudoku.techniques.step import (
    ALL_DIGITS,
    DIGITS_IN,
    Candidate,
    Position,
    Step,
    Technique,
    bit,
)


@cache
def _corners(geometry: Geometry) -> list[tuple[int, ...]]:
    """The corners of each rectangle that lies in exactly two boxes."""
    return [
        corners
        for rows, columns in product(combinations(range(geometry.side), 2), repeat=2)
        for corners in [tuple(geometry.side * row + column for row in rows for column in columns)]
        if len(set(map(geometry.box_of, corners))) == 2
    ]


def unique_rectangle(position: Position) -> Step | None:
    """Find a rectangle in two boxes that must not end up holding only two digits.

    They could then be swapped, giving two solutions. The step's groups are the corners with no
    other candidates, and then the remaining corners.
    """
    for way in (_one_corner_differs, _same_third_digit, _one_digit_is_needed):
        for pair, plain, others in _rectangles(position):
            units, removes = way(position, pair, others)
            if removes:
                groups = position.candidates(plain, pair), position.candidates(others, pair)
                return Step(
                    Technique.UNIQUE_RECTANGLE, units, sum(groups, ()), None, removes, (), groups
                )
    return None


def bug_plus_one(position: Position) -> Step | None:
    """Find a BUG+1: the only cell with three candidates, where every other blank has two.

    Two candidates in each cell, each appearing twice in every unit, would mean two solutions or
    none.
    """
    odd = [cell for cell, mask in enumerate(position.masks) if mask.bit_count() not in (0, 2)]
    if len(odd) != 1 or position.masks[odd[0]].bit_count() != 3:
        return None
    for extra in (evidence := position.candidates(odd, ALL_DIGITS)):
        rest = position.copy()
        rest.masks[extra.cell] ^= bit(extra.digit)
        if all(
            len(rest.places(unit, digit)) in (0, 2)
            for unit in position.geometry.units
            for digit in position.geometry.digits
        ):
            return Step(
                Technique.BUG_PLUS_ONE,
                position.geometry.units_of[extra.cell],
                evidence,
                places=extra,
            )
    return None


Conclusion = tuple[tuple[Unit, ...], tuple[Candidate, ...]]


def _rectangles(position: Position) -> Iterator[tuple[int, list[int], list[int]]]:
    masks = position.masks
    for corners in _corners(position.geometry):
        pair = masks[corners[0]] & masks[corners[1]] & masks[corners[2]] & masks[corners[3]]
        if pair.bit_count() == 2:
            others = [cell for cell in corners if masks[cell] != pair]
            if len(others) in (1, 2):
                yield pair, [cell for cell in corners if cell not in others], others


def _one_corner_differs(position: Position, pair: int, others: list[int]) -> Conclusion:
    return (), position.candidates(others, pair) if len(others) == 1 else ()


def _same_third_digit(position: Position, pair: int, others: list[int]) -> Conclusion:
    extra = (position.masks[others[0]] | position.masks[others[-1]]) ^ pair
    peers = position.geometry.peers
    seen_by_both = sorted(peers[others[0]] & peers[others[-1]])
    return (), position.candidates(seen_by_both, extra) if extra.bit_count() == 1 else ()


def _one_digit_is_needed(position: Position, pair: int, others: list[int]) -> Conclusion:
    for unit, (needed, removed) in product(
        position.geometry.units_of[others[0]], permutations(DIGITS_IN[pair])
    ):
        if len(others) == 2 and position.places(unit, needed) == others:
            return (unit,), position.candidates(others, bit(removed))
    return (), ()
