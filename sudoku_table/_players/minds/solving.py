"""Finding a number as a person does: by luck of the eye, with slips, or by a guess."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from sudoku_table._players.minds.situation import Situation
from sudoku_table._players.minds.spotting import openings
from sudoku_table._rules.actions import Place
from sudoku_table._sudoku.grid import Grid, blanks
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position

_SPREAD = 0.35
_EYE_FOR_A_RIVALS_MISTAKE = 4
_EYE_FOR_ITS_OWN = 0.2


class Find(NamedTuple):
    """Right moves, in the order in which it notices them, and the milliseconds to the first."""

    moves: list[Place]
    effort: float


def find(situation: Situation, trusted: Grid) -> Find | None:
    """What follows from the numbers in `trusted`; None if it is stuck."""
    available = openings(trusted, situation.skill.hardest)
    if available is None:
        return None
    rng = situation.chance("find", bytes(situation.attention.digits))
    luck = rng.lognormvariate(-(_SPREAD**2) / 2, _SPREAD)
    noticed_after = {
        single: rng.expovariate(visibility * _eye_for(situation, single.cell))
        for single, visibility in available.singles.items()
    }
    first = sorted(noticed_after, key=noticed_after.__getitem__)[: situation.skill.foresight]
    return Find(
        [Place(*single) for single in first], situation.skill.pace * available.effort * luck
    )


def _eye_for(situation: Situation, cell: int) -> float:
    """If a cell that it can work out holds a number already, that number is wrong."""
    square = situation.view.squares[cell]
    if not square.digit:
        return 1
    return _EYE_FOR_ITS_OWN if square.seat == situation.seat else _EYE_FOR_A_RIVALS_MISTAKE


def as_played(situation: Situation, move: Place, haste: float = 1) -> Place:
    """`move`, or a slip in its cell: if it can be, a number that clashes with nothing."""
    board = situation.attention.digits
    rng = situation.chance("slip", situation.view.turn, bytes(board))
    if board[move.cell] or rng.random() >= situation.skill.slips * haste:
        return move
    plausible = [d for d in DIGITS_IN[Position(board).masks[move.cell]] if d != move.digit]
    return Place(
        move.cell,
        rng.choice(plausible or [d for d in situation.view.geometry.digits if d != move.digit]),
    )


def guess(board: Grid, rng: Random, glances: int, known_wrong: Collection[Place] = ()) -> Place:
    """A number that clashes with nothing, in the most promising of the cells that it glances at."""
    masks, empty = Position(board).masks, blanks(board)
    choices = (
        [
            move
            for digit in DIGITS_IN[masks[cell]]
            if (move := Place(cell, digit)) not in known_wrong
        ]
        for cell in rng.sample(empty, min(glances, len(empty)))
    )
    return rng.choice(min(choices, key=len))
