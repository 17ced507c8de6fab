"""The types that all techniques share: `Technique`, `Step`, and the `Position` they work on."""

from collections.abc import Iterable, Sequence
from copy import copy
from enum import IntEnum
from functools import cache
from itertools import compress, pairwise, product
from typing import NamedTuple

from sudoku_table._sudoku.grid import CLASSIC, Geometry, Grid, Unit, geometry_of


class Technique(IntEnum):
    """A solving technique.

    Those up to `HARDEST` are in order of difficulty, and decide a puzzle's level. Only hints use
    the rest.
    """

    HIDDEN_SINGLE = 1
    NAKED_SINGLE = 2
    POINTING = 3
    CLAIMING = 4
    NAKED_PAIR = 5
    HIDDEN_PAIR = 6
    NAKED_TRIPLE = 7
    HIDDEN_TRIPLE = 8
    X_WING = 9
    SWORDFISH = 10
    SKYSCRAPER = 11
    TWO_STRING_KITE = 12
    TURBOT_FISH = 13
    XY_WING = 14
    FINNED_X_WING = 15
    EMPTY_RECTANGLE = 16
    XYZ_WING = 17
    W_WING = 18
    NAKED_QUAD = 19
    JELLYFISH = 20
    HIDDEN_QUAD = 21
    FINNED_SWORDFISH = 22
    X_CHAIN = 23
    XY_CHAIN = 24
    ALTERNATING_CHAIN = 25
    GROUPED_CHAIN = 26
    LAST_NUMBER = 27
    UNIQUE_RECTANGLE = 28
    BUG_PLUS_ONE = 29
    ALMOST_LOCKED_SETS = 30
    FORCING_CHAIN = 31

    @property
    def key(self) -> str:
        """Its name in options, records and resources."""
        return self.name.lower().replace("_", "-")


HARDEST = Technique.GROUPED_CHAIN
TECHNIQUES = {technique.key: technique for technique in Technique}


class Candidate(NamedTuple):
    cell: int
    digit: int


class Link(NamedTuple):
    """A link between two candidates. Strong: at least one is right. Weak: at most one is."""

    start: Candidate
    end: Candidate
    strong: bool


def alternating_links(path: Sequence[Candidate]) -> tuple[Link, ...]:
    """Join `path` with a strong link, then a weak one, and so on."""
    return tuple(Link(*ends, strong=n % 2 == 0) for n, ends in enumerate(pairwise(path)))


class Consequence(NamedTuple):
    """A forced number: its only place in `unit` or, if that is None, its cell's only candidate."""

    forced: Candidate
    unit: Unit | None


class Step(NamedTuple):
    """One deduction: the `evidence`, seen in `units`, places a digit or removes candidates.

    The evidence of a chain, or of almost locked sets, is also given in its `groups`.
    """

    technique: Technique
    units: tuple[Unit, ...]
    evidence: tuple[Candidate, ...]
    places: Candidate | None = None
    removes: tuple[Candidate, ...] = ()
    links: tuple[Link, ...] = ()
    groups: tuple[tuple[Candidate, ...], ...] = ()
    consequences: tuple[Consequence, ...] = ()


ALL_DIGITS = 0b111111111
DIGITS_IN = tuple(
    [tuple(compress(CLASSIC.digits, bits[::-1])) for bits in product((0, 1), repeat=9)]
)


@cache
def _unit_indices(geometry: Geometry) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(map(geometry.units.index, units)) for units in geometry.units_of)


def bit(digit: int) -> int:
    return 1 << digit - 1


class Position:
    """A grid being solved. `masks` has a bit for each digit that a blank cell may still take."""

    def __init__(self, grid: Grid) -> None:
        self.geometry = geometry = geometry_of(grid)
        free, indices = [(1 << geometry.side) - 1] * len(geometry.units), _unit_indices(geometry)
        for digit, (box, row, column) in zip(grid, indices, strict=True):
            if digit:
                others = ~(1 << digit - 1)
                free[box] &= others
                free[row] &= others
                free[column] &= others
        self.digits = list(grid)
        self.masks = [
            0 if digit else free[box] & free[row] & free[column]
            for digit, (box, row, column) in zip(grid, indices, strict=True)
        ]

    def copy(self) -> "Position":
        other = copy(self)
        other.digits, other.masks = self.digits.copy(), self.masks.copy()
        return other

    def apply(self, step: Step) -> None:
        if step.places:
            self._place(*step.places)
        for cell, digit in step.removes:
            self.masks[cell] &= ~bit(digit)

    def candidates(self, cells: Iterable[int], mask: int) -> tuple[Candidate, ...]:
        """The candidates in `cells` whose digit is in `mask`."""
        return tuple(Candidate(c, d) for c in cells for d in DIGITS_IN[self.masks[c] & mask])

    def all_candidates(self) -> tuple[Candidate, ...]:
        return self.candidates(self.geometry.cells, ALL_DIGITS)

    def places(self, unit: Unit, digit: int) -> list[int]:
        """The cells of `unit` that may still take `digit`."""
        masks, mask = self.masks, bit(digit)
        return [cell for cell in unit.cells if masks[cell] & mask]

    def _place(self, cell: int, digit: int) -> None:
        masks, others = self.masks, ~bit(digit)
        self.digits[cell] = digit
        masks[cell] = 0
        for peer in self.geometry.peers[cell]:
            masks[peer] &= others
