"""Wings: a few cells with few digits, one of which must take the digit that they share."""

from itertools import combinations, permutations

from sudoku_table._sudoku.techniques.single_digit import two_place_units
from sudoku_table._sudoku.techniques.step import (
    ALL_DIGITS,
    DIGITS_IN,
    Candidate,
    Link,
    Position,
    Step,
    Technique,
    alternating_links,
    bit,
)


def xy_wing(position: Position) -> Step | None:
    """Find a two-digit pivot and two pincers, one of which must take a third digit."""
    masks, peers = position.masks, position.geometry.peers
    two_digit_cells = _cells_with(position, 2)
    for pivot in two_digit_cells:
        for one, other in combinations((c for c in two_digit_cells if c in peers[pivot]), 2):
            if masks[one] ^ masks[other] != masks[pivot]:
                continue
            seen_by_both = sorted(peers[one] & peers[other])
            if removes := position.candidates(seen_by_both, masks[one] & masks[other]):
                return _pincer_step(Technique.XY_WING, position, (pivot, one, other), removes)
    return None


def xyz_wing(position: Position) -> Step | None:
    """Find an XY-wing whose pivot may take the third digit itself."""
    masks, peers = position.masks, position.geometry.peers
    two_digit_cells = _cells_with(position, 2)
    for pivot in _cells_with(position, 3):
        for one, other in combinations((c for c in two_digit_cells if c in peers[pivot]), 2):
            if masks[one] | masks[other] != masks[pivot]:
                continue
            seen_by_all = sorted(peers[pivot] & peers[one] & peers[other])
            if removes := position.candidates(seen_by_all, masks[one] & masks[other]):
                return _pincer_step(Technique.XYZ_WING, position, (pivot, one, other), removes)
    return None


def w_wing(position: Position) -> Step | None:
    """Find two cells with the same two digits, where both taking one leaves a unit without it."""
    masks, peers = position.masks, position.geometry.peers
    for one, other in combinations(_cells_with(position, 2), 2):
        if masks[one] != masks[other] or other in peers[one]:
            continue
        for bridging, removed in permutations(DIGITS_IN[masks[one]]):
            removes = position.candidates(sorted(peers[one] & peers[other]), bit(removed))
            if not removes:
                continue
            for unit, near, far in two_place_units(position, bridging):
                if near in peers[one] and far in peers[other]:
                    bridge = (Candidate(cell, bridging) for cell in (one, near, far, other))
                    path = (Candidate(one, removed), *bridge, Candidate(other, removed))
                    links = alternating_links(path)
                    return Step(Technique.W_WING, (unit,), path, removes=removes, links=links)
    return None


def _cells_with(position: Position, digits: int) -> list[int]:
    return [cell for cell, mask in enumerate(position.masks) if mask.bit_count() == digits]


def _pincer_step(
    technique: Technique,
    position: Position,
    cells: tuple[int, int, int],
    removes: tuple[Candidate, ...],
) -> Step:
    pivot, one, other = cells
    z = removes[0].digit
    x, y = (DIGITS_IN[position.masks[pincer] ^ bit(z)][0] for pincer in (one, other))
    path = map(Candidate, (one, one, pivot, pivot, other, other), (z, x, x, y, y, z))
    links: tuple[Link, ...] = alternating_links(list(path))
    if technique is Technique.XYZ_WING:
        # A pivot with three digits is no strong link.
        links = tuple(link for link in links if not link.start.cell == link.end.cell == pivot)
    return Step(technique, (), position.candidates(cells, ALL_DIGITS), removes=removes, links=links)
