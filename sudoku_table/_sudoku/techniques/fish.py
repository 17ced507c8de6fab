"""Fish: some lines hold a digit only in as many cross lines, which takes it from their rest."""

from sudoku_table._sudoku.grid import COLUMNS, DIGITS, ROWS
from sudoku_table._sudoku.techniques.step import Position, Step, Technique, bit
from sudoku_table._sudoku.techniques.subsets import closed_sets


def fish(position: Position, size: int, technique: Technique) -> Step | None:
    for mask in map(bit, DIGITS):
        for lines, cross_lines in ((ROWS, COLUMNS), (COLUMNS, ROWS)):
            places = {
                number: sum(1 << n for n, c in enumerate(line.cells) if position.masks[c] & mask)
                for number, line in enumerate(lines)
            }
            for numbers, where in closed_sets(places, size):
                base = tuple(lines[number] for number in numbers)
                cover = tuple(line for n, line in enumerate(cross_lines) if where >> n & 1)
                inside = [cell for line in base for cell in line.cells]
                outside = [cell for line in cover for cell in line.cells if cell not in inside]
                if removes := position.candidates(outside, mask):
                    evidence = position.candidates(inside, mask)
                    return Step(technique, base + cover, evidence, removes=removes)
    return None
