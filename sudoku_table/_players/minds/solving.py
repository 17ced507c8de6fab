"""Finding a number as a person does: noticing one by chance, making slips, or guessing."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from sudoku_table._players.minds.situation import Situation
from sudoku_table._players.minds.spotting import openings
from sudoku_table._rules.actions import Place
from sudoku_table._sudoku.grid import Grid, blanks
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position

_SPREAD = 0.35
_RIVAL_MISTAKE_WEIGHT = 4
_OWN_MISTAKE_WEIGHT = 0.2


class Find(NamedTuple):
    """Right moves in the order noticed, and the milliseconds taken to find the first."""

    moves: list[Place]
    effort: float


def find(situation: Situation, trusted: Grid) -> Find | None:
    """The moves that a computer deduces from the numbers in `trusted`; None if it is stuck."""
    available = openings(trusted, situation.skill.hardest)
    if available is None:
        return None
    rng = situation.chance("find", bytes(situation.attention.digits))
    luck = rng.lognormvariate(-(_SPREAD**2) / 2, _SPREAD)
    noticed_after = {
        single: rng.expovariate(visibility * _notice_weight(situation, single.cell))
        for single, visibility in available.singles.items()
    }
    first = sorted(noticed_after, key=noticed_after.__getitem__)[: situation.skill.foresight]
    return Find(
        [Place(*single) for single in first], situation.skill.pace * available.effort * luck
    )


def _notice_weight(situation: Situation, cell: int) -> float:
    """How readily it notices a deducible cell, relative to an empty one.

    If such a cell already holds a number, that number is wrong.
    """
    square = situation.view.squares[cell]
    if not square.digit:
        return 1
    return _OWN_MISTAKE_WEIGHT if square.seat == situation.seat else _RIVAL_MISTAKE_WEIGHT


def as_played(situation: Situation, move: Place, haste: float = 1) -> Place:
    """`move`, or by chance a wrong number in its cell, if possible one that does not clash."""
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
    """Guess a number that does not clash, in the most promising of `glances` random cells."""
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
