"""Locked candidates: a digit confined to the cells where a box and a line cross."""

from functools import cache
from typing import NamedTuple

from sudoku_table._sudoku.grid import Geometry, Unit
from sudoku_table._sudoku.techniques.step import Position, Step, Technique


class _Crossing(NamedTuple):
    """A box and a line that overlap, with their shared and unshared cells."""

    source: Unit
    target: Unit
    shared: tuple[int, ...]
    source_only: tuple[int, ...]
    target_only: tuple[int, ...]


@cache
def _crossings(geometry: Geometry, from_a_box: bool) -> list[_Crossing]:
    boxes, lines = geometry.boxes, geometry.rows + geometry.columns
    sources, targets = (boxes, lines) if from_a_box else (lines, boxes)
    return [
        _Crossing(
            source,
            target,
            shared,
            tuple(cell for cell in source.cells if cell not in shared),
            tuple(cell for cell in target.cells if cell not in shared),
        )
        for source in sources
        for target in targets
        if (shared := tuple(cell for cell in source.cells if cell in target.cells))
    ]


def pointing(position: Position) -> Step | None:
    return _locked(position, _crossings(position.geometry, True), Technique.POINTING)


def claiming(position: Position) -> Step | None:
    return _locked(position, _crossings(position.geometry, False), Technique.CLAIMING)


def _locked(position: Position, crossings: list[_Crossing], technique: Technique) -> Step | None:
    masks = position.masks
    for source, target, shared, source_only, target_only in crossings:
        confined = masks[shared[0]] | masks[shared[1]] | masks[shared[-1]]
        for cell in source_only:
            confined &= ~masks[cell]
        if not confined:
            continue
        for cell in target_only:
            if useful := confined & masks[cell]:
                digit_bit = useful & -useful
                evidence = position.candidates(shared, digit_bit)
                removes = position.candidates(target_only, digit_bit)
                return Step(technique, (source, target), evidence, removes=removes)
    return None
