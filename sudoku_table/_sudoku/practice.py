"""Puzzles that need a given technique, and the positions in which it is the next step."""

import json
from collections.abc import Iterator
from functools import cache
from random import Random

from sudoku_table._resources import RESOURCES
from sudoku_table._sudoku.grid import CLASSIC, Grid, from_text
from sudoku_table._sudoku.techniques.finders import HINT_FINDERS, hint_steps
from sudoku_table._sudoku.techniques.step import ALL_DIGITS, Position, Step, Technique, bit

BANK = RESOURCES / "techniques.json"


def puzzle_needing(technique: Technique, rng: Random) -> tuple[Grid, Position]:
    """A shuffled puzzle from the bank, and the position in which `technique` is the next step."""
    while True:
        puzzle = disguised(rng.choice(banked(technique)), rng)
        if position := position_for(puzzle, technique):
            return puzzle, position


@cache
def banked(technique: Technique) -> list[Grid]:
    return list(map(from_text, json.loads(BANK.read_bytes())[technique.key]))


def position_for(puzzle: Grid, technique: Technique) -> Position | None:
    before = Position(puzzle)
    for step in hint_steps(Position(puzzle)):
        if step.technique is technique:
            return before
        before.apply(step)
    return None


def disguised(puzzle: Grid, rng: Random) -> Grid:
    """An equivalent puzzle, with digits relabelled and lines shuffled. Symmetry is kept."""

    def lines() -> list[int]:
        first = rng.sample(rng.choice([(0, 1, 2), (6, 7, 8)]), 3)
        return [*first, *rng.choice([(3, 4, 5), (5, 4, 3)]), *(8 - line for line in first[::-1])]

    names, rows, columns = [0, *rng.sample(CLASSIC.digits, 9)], lines(), lines()
    down, across = rng.choice([(9, 1), (1, 9)])
    return tuple(names[puzzle[down * row + across * column]] for row in rows for column in columns)


def instances(position: Position, technique: Technique) -> Iterator[Step]:
    """The ways to use a technique in a position, since a learner may spot any of them."""
    if technique in (Technique.LAST_NUMBER, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE):
        yield from _singles(position, technique)
        return
    position = position.copy()
    while step := HINT_FINDERS[technique](position):
        yield step
        if step.places:
            return
        position.apply(step)


def _singles(position: Position, technique: Technique) -> Iterator[Step]:
    for unit in position.geometry.units:
        for each in (candidates := position.candidates(unit.cells, ALL_DIGITS)):
            rivals = {
                Technique.LAST_NUMBER: candidates,
                Technique.HIDDEN_SINGLE: position.candidates(unit.cells, bit(each.digit)),
                Technique.NAKED_SINGLE: position.candidates((each.cell,), ALL_DIGITS),
            }
            if len(rivals[technique]) == 1:
                yield Step(technique, (unit,), (each,), places=each)
