"""A computer's only memory: how long it has been looking for its next number."""

from msgspec import Struct

from sudoku_table._players.minds.skills import Skill
from sudoku_table._rules.view import Contest, View
from sudoku_table._sudoku.grid import Grid

# People think in another's turn too, but less hard, and lose the thread when the board changes.
_WHILE_WAITING = 0.25
_PACES_KEPT = 0.4


class Attention(Struct, frozen=True):
    """`spent` milliseconds of thought had gone by at `since`, when the table last changed."""

    digits: Grid = ()
    turn: int = -1
    moving: bool = False
    rate: float = 0
    since: int = 0
    spent: float = 0

    def after(self, view: View, digits: Grid, at: int, seat: int, skill: Skill) -> "Attention":
        """Take in a look at the table. Pencil notes and the like leave it just as it was."""
        moving = view.live and view.seat == seat
        idle = view.covered or view.find(Contest).hand_over
        rate = 0 if idle else 1 if moving or view.seat is None else _WHILE_WAITING
        if (digits, view.turn, moving, rate) == (self.digits, self.turn, self.moving, self.rate):
            return self
        spent = self.spent + self.rate * (at - self.since)
        if digits != self.digits:
            spent = 0 if self.moving else min(spent, skill.pace * _PACES_KEPT)
        return Attention(digits, view.turn, moving, rate, at, spent)

    def when_spent(self, effort: float) -> float:
        """The game time at which `effort` will have gone by, for a seat that is free to act."""
        return self.since + effort - self.spent


def may_act(view: View, seat: int) -> bool:
    """Whether the turn or a buzzer is this seat's. Starting the game is left to people."""
    return seat in view.find(Contest).callers or (view.seat == seat and not view.covered)
