"""Alternating chains, shortest first.

A node is the claim that a digit goes in a cell, or somewhere in a group of cells where a box and a
line cross. Suppose the first node is wrong: a strong link makes the second right, a weak link makes
the third wrong, and so on. A chain that ends on a strong link therefore has a right node at one end
or the other, and whatever both ends rule out can go.

Sets of candidates are integers with a bit for each `Move`, and sets of nodes are integers
with a bit for each node's index, so that the search can take a whole set in one operation.
"""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from sudoku_table._sudoku.grid import MOST_DIGITS, Geometry, Unit
from sudoku_table._sudoku.techniques.single_digit import two_place_units
from sudoku_table._sudoku.techniques.step import (
    DIGITS_IN,
    Candidate,
    Position,
    Step,
    Technique,
    alternating_links,
)

# In strong links. A longer chain of a plain kind is harder to follow than a short mixed one.
_LONGEST_PLAIN = 4
_LONGEST = 16


class _Node(NamedTuple):
    """The claim that `digit` goes in one of `cells`."""

    cells: tuple[int, ...]
    digit: int


_StrongLink = tuple[_Node, _Node]


def x_chain(position: Position) -> Step | None:
    """A chain in one digit."""
    graph = _LinkGraph(position, _links_in_units(position), one_digit=True)
    return graph.shortest_chain(Technique.X_CHAIN, _LONGEST_PLAIN)


def xy_chain(position: Position) -> Step | None:
    """A chain through cells with two digits."""
    graph = _LinkGraph(position, _links_in_cells(position))
    return graph.shortest_chain(Technique.XY_CHAIN, _LONGEST_PLAIN)


def alternating_chain(position: Position) -> Step | None:
    graph = _LinkGraph(position, (*_links_in_cells(position), *_links_in_units(position)))
    return graph.shortest_chain(Technique.ALTERNATING_CHAIN, _LONGEST)


def grouped_chain(position: Position) -> Step | None:
    """A chain whose nodes may be groups of cells. Its links join each group's first candidate."""
    links = (*_links_in_cells(position), *_links_in_units(position), *_group_links(position))
    return _LinkGraph(position, links).shortest_chain(Technique.GROUPED_CHAIN, _LONGEST)


def _links_in_cells(position: Position) -> Iterator[_StrongLink]:
    for cell, mask in enumerate(position.masks):
        if mask.bit_count() == 2:
            one, other = DIGITS_IN[mask]
            yield _Node((cell,), one), _Node((cell,), other)


def _links_in_units(position: Position) -> Iterator[_StrongLink]:
    for digit in position.geometry.digits:
        for _, near, far in two_place_units(position, digit):
            yield _Node((near,), digit), _Node((far,), digit)


def _group_links(position: Position) -> Iterator[_StrongLink]:
    for digit in position.geometry.digits:
        for unit in position.geometry.units:
            if len(cells := position.places(unit, digit)) > 2:
                for one, other in _halves(position.geometry, unit, cells):
                    yield _Node(one, digit), _Node(other, digit)


def _halves(
    geometry: Geometry, unit: Unit, cells: list[int]
) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Each way to share `cells` between two units that cross `unit` in several cells."""
    crossing = dict.fromkeys(
        other
        for cell in cells
        for other in geometry.units_of[cell]
        if (other.kind == "box") != (unit.kind == "box")
    )
    for first in crossing:
        rest = tuple(cell for cell in cells if cell not in first.cells)
        if rest and any(all(cell in second.cells for cell in rest) for second in crossing):
            yield tuple(cell for cell in cells if cell in first.cells), rest


def _candidate_set(cells: Iterable[int], digits: Iterable[int]) -> int:
    return sum(1 << cell * MOST_DIGITS + digit - 1 for digit in digits for cell in cells)


@cache
def _ruled_out_by(geometry: Geometry, node: _Node, one_digit: bool) -> int:
    seen_by_all = reduce(and_, (geometry.peers[cell] for cell in node.cells))
    rivals = _candidate_set(seen_by_all, [node.digit])
    if len(node.cells) == 1 and not one_digit:
        rivals |= _candidate_set(node.cells, set(geometry.digits) - {node.digit})
    return rivals


def members(bits: int) -> Iterator[int]:
    """The indices of the set bits, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class _LinkGraph:
    """The nodes that have a strong link, and every link between them."""

    def __init__(
        self, position: Position, links: Iterable[_StrongLink], one_digit: bool = False
    ) -> None:
        partners: dict[_Node, set[_Node]] = {}
        for one, other in links:
            partners.setdefault(one, set()).add(other)
            partners.setdefault(other, set()).add(one)
        self._nodes = sorted(partners)
        index = {node: n for n, node in enumerate(self._nodes)}
        present = sum(mask << cell * MOST_DIGITS for cell, mask in enumerate(position.masks))
        claims = [_candidate_set(node.cells, [node.digit]) for node in self._nodes]
        self._rules_out = [
            _ruled_out_by(position.geometry, node, one_digit) & present for node in self._nodes
        ]
        self._strong = [sum(1 << index[other] for other in partners[node]) for node in self._nodes]
        self._weak = [
            sum(1 << n for n, claim in enumerate(claims) if claim & rivals == claim)
            for rivals in self._rules_out
        ]

    def shortest_chain(self, technique: Technique, longest: int) -> Step | None:
        best: list[int] = []
        for start in range(len(self._nodes)):
            if path := self._chain_from(start, longest):
                best, longest = path, len(path) // 2 - 1
        if not best:
            return None
        nodes = [self._nodes[n] for n in best]
        targets = self._rules_out[best[0]] & self._rules_out[best[-1]]
        groups = tuple(tuple(Candidate(cell, digit) for cell in cells) for cells, digit in nodes)
        return Step(
            technique,
            (),
            sum(groups, ()),
            removes=tuple(
                Candidate(n // MOST_DIGITS, n % MOST_DIGITS + 1) for n in members(targets)
            ),
            links=alternating_links([Candidate(cells[0], digit) for cells, digit in nodes]),
            groups=groups,
        )

    def _chain_from(self, start: int, longest: int) -> list[int] | None:
        """The shortest chain from `start` that removes a candidate, found breadth first.

        The layers alternate between the nodes newly shown wrong and those newly shown right.
        """
        layers = [1 << start]
        wrong, right = layers[0], 0
        while layers[-1] and len(layers) < 2 * longest:
            now_right = now_wrong = 0
            for node in members(layers[-1]):
                now_right |= self._strong[node]
            now_right &= ~right
            for node in members(now_right):
                # One strong link on its own is a simpler technique.
                if len(layers) > 1 and self._rules_out[start] & self._rules_out[node]:
                    return self._path_to(node, layers)
                now_wrong |= self._weak[node]
            layers += [now_right, now_wrong & ~wrong]
            right |= now_right
            wrong |= now_wrong
        return None

    def _path_to(self, end: int, layers: list[int]) -> list[int]:
        path = [end]
        for layer in reversed(layers):
            links = self._strong if len(path) % 2 else self._weak
            path.append(next(members(layer & links[path[-1]])))
        return path[::-1]
