"""Patterns in one digit, built on units that have just two places for it."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from sudoku_table._sudoku.grid import Unit
from sudoku_table._sudoku.techniques.step import (
    Candidate,
    Position,
    Step,
    Technique,
    alternating_links,
    bit,
)


class TwoPlaces(NamedTuple):
    """A unit, and the only two cells in it that can take some digit."""

    unit: Unit
    near: int
    far: int


def two_place_units(position: Position, digit: int) -> Iterator[TwoPlaces]:
    """Each unit with just two places for `digit`, both ways round."""
    for unit in position.geometry.units:
        if len(cells := position.places(unit, digit)) == 2:
            yield TwoPlaces(unit, cells[0], cells[1])
            yield TwoPlaces(unit, cells[1], cells[0])


def skyscraper(position: Position) -> Step | None:
    return _joined_pairs(position, Technique.SKYSCRAPER)


def two_string_kite(position: Position) -> Step | None:
    return _joined_pairs(position, Technique.TWO_STRING_KITE)


def turbot_fish(position: Position) -> Step | None:
    return _joined_pairs(position, Technique.TURBOT_FISH)


def _joined_pairs(position: Position, technique: Technique) -> Step | None:
    """Find two pairs whose near ends share a unit, so that one of the far ends holds the digit."""
    peers = position.geometry.peers
    for digit in position.geometry.digits:
        for one, other in combinations(two_place_units(position, digit), 2):
            cells = (one.far, one.near, other.near, other.far)
            if other.near not in peers[one.near] or len(set(cells)) < len(cells):
                continue
            # A line is preferred to a box, because a skyscraper stands on one.
            joint = next(
                u for u in reversed(position.geometry.units_of[one.near]) if other.near in u.cells
            )
            if _shape(one.unit, other.unit, joint) is not technique:
                continue
            seen_by_both = sorted((peers[one.far] & peers[other.far]).difference(cells))
            if removes := position.candidates(seen_by_both, bit(digit)):
                path = position.candidates(cells, bit(digit))
                units = (one.unit, other.unit, joint)
                return Step(technique, units, path, removes=removes, links=alternating_links(path))
    return None


def _shape(one: Unit, other: Unit, joint: Unit) -> Technique:
    if one.kind == other.kind and "box" not in (one.kind, joint.kind):
        return Technique.SKYSCRAPER
    if {one.kind, other.kind} == {"row", "column"} and joint.kind == "box":
        return Technique.TWO_STRING_KITE
    return Technique.TURBOT_FISH


def empty_rectangle(position: Position) -> Step | None:
    """Find a box that holds a digit only in one row and one column, and a note that blocks both.

    The step's units are the box, those two lines, and a line with two places for the digit.
    """
    peers = position.geometry.peers
    for digit in position.geometry.digits:
        pairs = [pair for pair in two_place_units(position, digit) if pair.unit.kind != "box"]
        for (box, row, column), (line, near, far) in product(_crosses(position, digit), pairs):
            entered, left = (row, column) if line.kind == "column" else (column, row)
            if near not in entered.cells or near in box.cells:
                continue
            seen = [cell for cell in left.cells if cell in peers[far] and cell not in box.cells]
            if removes := position.candidates(seen, bit(digit)):
                evidence = position.candidates((*box.cells, near, far), bit(digit))
                links = alternating_links((Candidate(near, digit), Candidate(far, digit)))
                units = (box, row, column, line)
                return Step(Technique.EMPTY_RECTANGLE, units, evidence, None, removes, links)
    return None


def _crosses(position: Position, digit: int) -> Iterator[tuple[Unit, Unit, Unit]]:
    """Each box whose places for `digit` lie on a row and a column, but not on either alone."""
    for box in position.geometry.boxes:
        if places := set(position.places(box, digit)):
            for centre in box.cells:
                _, row, column = position.geometry.units_of[centre]
                off_row, off_column = places.difference(row.cells), places.difference(column.cells)
                if off_row and off_column and not off_row & off_column:
                    yield box, row, column
