"""Reading the numbers of a grid that has been found."""

from math import ceil
from typing import NamedTuple

import cv2
import numpy as np

from sudoku_table._pictures.arrays import Array, Pixels
from sudoku_table._pictures.finding import FoundGrid, centres_of
from sudoku_table._pictures.looks import looks_of
from sudoku_table._pictures.mending import mended
from sudoku_table._pictures.model import Guesses, guess
from sudoku_table._pictures.patches import CELL, MARGIN, MIDDLE, cut, ink_of, turned_back
from sudoku_table._pictures.ruling import in_frame
from sudoku_table._pictures.starters import authors, without_pencil_marks
from sudoku_table._pictures.variants import drawn_extras, odd_boxes
from sudoku_table._sudoku.diagnosis import diagnose
from sudoku_table._sudoku.grid import Grid
from sudoku_table._sudoku.slips import has_enough_starters, out_of_pattern
from sudoku_table._sudoku.solver import solve

_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * 0.3
_POSSIBLE, _LIKELY, _UNSURE, _SURE = np.log([0.03, 0.3, 0.8, 0.97])


class GridReading(NamedTuple):
    """What was read from one grid.

    `unsure` counts the cells that the model could not read, before any correction. `too_high`
    counts the numbers too large for a board of this size. The cells `in_question` are either all
    the player's or all printed. `variant` names any feature that plain Sudoku lacks. `full` is True
    if nearly every visible cell holds a number.
    """

    starters: Grid
    entries: Grid
    doubtful: set[int]
    in_question: set[int]
    variant: str
    full: bool
    sound: bool
    by_look: bool
    unsure: int
    too_high: int
    turn: int
    ink: Array


def read_grid(picture: Pixels, grid: FoundGrid) -> GridReading:
    board = straightened(picture, grid, CELL, MARGIN / CELL)
    turn = _turn_of(cv2.cvtColor(board, cv2.COLOR_RGB2GRAY))
    board = np.ascontiguousarray(turned_back(board, turn))
    ink = ink_of(cut(cv2.cvtColor(board, cv2.COLOR_RGB2GRAY)))
    looks = looks_of(cut(board), ink)
    guesses = without_pencil_marks(guess(ink), looks)
    beyond = guesses.digits[:, grid.geometry.side + 1 :].max(axis=1, initial=-np.inf) > _UNSURE
    guesses = guesses._replace(digits=guesses.digits[:, : grid.geometry.side + 1])
    added, by_look, in_question = authors(guesses, looks)
    as_starter = guesses.digits[:, 1:] - np.logaddexp(0, added)[:, None]
    as_entry = np.logaddexp.reduce(guesses.digits[:, 1:], axis=1) - np.logaddexp(0, -added)
    chances = np.column_stack([np.logaddexp(guesses.digits[:, 0], as_entry), as_starter])
    starters, doubtful, sound = mended(chances)
    corners = centres_of(grid.geometry)[:, :, None] + _CORNERS
    framed = in_frame(picture, grid.mesh.points(corners)).all(axis=-1)
    # Where the lines cannot be seen either, glare or a thumb may hide a number.
    hidden = turned_back(~framed | (grid.ruled < 0.7), turn).ravel()
    doubtful.update(np.flatnonzero(hidden).tolist())
    doubtful.update(out_of_pattern(starters), np.flatnonzero(beyond).tolist())
    if not sound and has_enough_starters(starters):
        # With no better lead, the cells that were read with least certainty are the ones to check.
        doubtful.update(diagnose(starters).suspects or np.argsort(chances.max(axis=1))[:3].tolist())
    solution = solve(starters).solution if sound else None
    entries, unclear = _entries(guesses, starters, added, solution or grid.geometry.blank)
    unsure = int((chances.max(axis=1) < _UNSURE).sum())
    filled = guesses.digits.argmax(axis=1) > 0
    clear = ~hidden & (guesses.digits.max(axis=1) > _SURE)
    extras = drawn_extras(grid.geometry, guesses.extras, looks.paper, filled, ink)
    return GridReading(
        starters,
        entries,
        doubtful | unclear | in_question,
        {cell for cell in in_question - unclear if clear[cell]},
        odd_boxes(grid.geometry, *grid.weights) or extras,
        bool((filled | hidden).mean() > 0.96 and hidden.mean() < 0.5),
        sound,
        by_look,
        unsure,
        int(beyond.sum()),
        turn,
        ink,
    )


def straightened(picture: Pixels, grid: FoundGrid, pitch: int, margin: float) -> Pixels:
    """A flat image of the grid. It is oversampled and then reduced, to keep thin strokes."""
    finer = min(4, ceil(grid.mesh.pitch / pitch / 1.5))
    start, cells = np.full(2, -margin), np.full(2, grid.geometry.side + 2 * margin)
    large = grid.mesh.straightened(picture, start, cells, pitch * finer)
    return cv2.resize(large, None, fx=1 / finer, fy=1 / finer, interpolation=cv2.INTER_AREA)


def _turn_of(grey: Pixels) -> int:
    """The grid's orientation. The inkiest cells suggest three, and each is then tried."""
    ink = ink_of(cut(grey))
    inkiest = np.argsort(ink[:, MIDDLE, MIDDLE].std(axis=(1, 2)))[-(len(ink) * 3 // 10) :]

    def votes(turn: int) -> Array:
        turns = guess(np.array([turned_back(patch, turn) for patch in ink[inkiest]])).turns
        return np.asarray(np.maximum(turns, -5).sum(axis=0))

    return max(map(int, np.argsort(-votes(0))[:3]), key=lambda turn: votes(turn)[0])


def _entries(
    guesses: Guesses, starters: Grid, added: Array, solution: Grid
) -> tuple[Grid, set[int]]:
    """The player's numbers, and the cells that they make doubtful.

    Players are mostly right, so the solution decides between likely readings.
    """
    entries, doubtful = [0] * len(starters), set()
    for cell, (chances, answer) in enumerate(zip(guesses.digits, solution, strict=True)):
        likeliest = int(chances.argmax())
        if starters[cell] or added[cell] < -3:
            continue
        if chances[0] < _LIKELY:
            entries[cell] = answer if answer and chances[answer] > _POSSIBLE else likeliest
        if entries[cell] and answer:
            sure = entries[cell] == likeliest == answer and chances[0] < _POSSIBLE
        else:
            sure = chances[entries[cell]] > _SURE
        if not sure:
            doubtful.add(cell)
    return tuple(entries), doubtful
