"""The XY-wing: whichever digit a two-digit pivot takes, one of two pincers gets a third."""

from itertools import combinations

from sudoku_table._sudoku.grid import PEERS
from sudoku_table._sudoku.techniques.step import ALL_DIGITS, Position, Step, Technique


def xy_wing(position: Position) -> Step | None:
    masks = position.masks
    two_digit_cells = [cell for cell, mask in enumerate(masks) if mask.bit_count() == 2]
    for pivot in two_digit_cells:
        for one, other in combinations((c for c in two_digit_cells if c in PEERS[pivot]), 2):
            if masks[one] ^ masks[other] != masks[pivot]:
                continue
            seen_by_both = sorted(PEERS[one] & PEERS[other])
            if removes := position.candidates(seen_by_both, masks[one] & masks[other]):
                evidence = position.candidates((pivot, one, other), ALL_DIGITS)
                return Step(Technique.XY_WING, (), evidence, removes=removes)
    return None
