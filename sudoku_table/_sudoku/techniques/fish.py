"""Fish: if N lines hold a digit only in N cross lines, the rest of those cannot hold it."""

from itertools import combinations

from sudoku_table._sudoku.grid import Unit
from sudoku_table._sudoku.techniques.step import Position, Step, Technique, bit
from sudoku_table._sudoku.techniques.subsets import closed_sets


def fish(position: Position, size: int, technique: Technique) -> Step | None:
    geometry = position.geometry
    for mask in map(bit, geometry.digits):
        for lines, cross_lines in (
            (geometry.rows, geometry.columns),
            (geometry.columns, geometry.rows),
        ):
            places = _places_by_line(position, lines, mask)
            for numbers, where in closed_sets(places, size):
                base = tuple(lines[number] for number in numbers)
                cover = tuple(line for n, line in enumerate(cross_lines) if where >> n & 1)
                inside = [cell for line in base for cell in line.cells]
                outside = [cell for line in cover for cell in line.cells if cell not in inside]
                if removes := position.candidates(outside, mask):
                    evidence = position.candidates(inside, mask)
                    return Step(technique, base + cover, evidence, removes=removes)
    return None


def finned_fish(position: Position, size: int, technique: Technique) -> Step | None:
    """Find a fish with extra places (the fin) in one box. It removes candidates only in that box.

    The step's units are the lines, the cross lines and then the fin's box.
    """
    geometry = position.geometry
    for mask in map(bit, geometry.digits):
        for lines, cross_lines in (
            (geometry.rows, geometry.columns),
            (geometry.columns, geometry.rows),
        ):
            places = _places_by_line(position, lines, mask)
            # A fin adds at most two places to a line.
            few = [number for number in places if 1 < places[number].bit_count() <= size + 2]
            for numbers in combinations(few, size):
                crossed = [
                    n for n in range(geometry.side) if any(places[m] >> n & 1 for m in numbers)
                ]
                if not size < len(crossed) <= size + 2:
                    continue
                base = tuple(lines[number] for number in numbers)
                for cover in combinations((cross_lines[n] for n in crossed), size):
                    if step := _with_fin(position, mask, base, cover, technique):
                        return step
    return None


def _with_fin(
    position: Position,
    mask: int,
    base: tuple[Unit, ...],
    cover: tuple[Unit, ...],
    technique: Technique,
) -> Step | None:
    geometry = position.geometry
    inside = [cell for line in base for cell in line.cells if position.masks[cell] & mask]
    covered = {cell for line in cover for cell in line.cells}
    fin_boxes = {geometry.box_of(cell) for cell in inside if cell not in covered}
    if len(fin_boxes) != 1:
        return None
    box = geometry.boxes[fin_boxes.pop()]
    beside_fin = [cell for cell in box.cells if cell in covered and cell not in inside]
    if removes := position.candidates(beside_fin, mask):
        evidence = position.candidates(inside, mask)
        return Step(technique, (*base, *cover, box), evidence, removes=removes)
    return None


def _places_by_line(position: Position, lines: tuple[Unit, ...], mask: int) -> dict[int, int]:
    return {
        number: sum(1 << n for n, cell in enumerate(line.cells) if position.masks[cell] & mask)
        for number, line in enumerate(lines)
    }
