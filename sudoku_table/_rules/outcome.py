"""How a game ended."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction

from msgspec import Struct

Score = int | Fraction


class Ending(StrEnum):
    """The reason why a game ended."""

    LIMIT = "limit"
    COMPLETE = "complete"
    TIME = "time"
    WRONG = "wrong"
    RESIGNED = "resigned"
    AGREED = "agreed"


class Outcome(Struct, frozen=True):
    """The result of a game. `winners` is empty for a draw."""

    reason: Ending
    scores: tuple[Score, ...]
    winners: tuple[int, ...]
    resigned: tuple[int, ...] = ()


def top_seats(scores: Sequence[Score], resigned: Sequence[int] = ()) -> tuple[int, ...]:
    """The seats with the best score, among those that have not resigned."""
    running = [seat for seat in range(len(scores)) if seat not in resigned]
    best = max(scores[seat] for seat in running)
    return tuple(seat for seat in running if scores[seat] == best)
