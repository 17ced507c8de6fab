"""The pieces that a game may put on the table, as a viewer sees them."""

from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.view import PieceView
from sudoku_table._sudoku.grid import Grid

BANDS = ("top", "middle", "bottom")


class TimerView(PieceView, frozen=True):
    """`turns_itself` is running while the glass waits to be turned over."""

    sand: Countdown
    caption: str
    turns_itself: Countdown | None = None


class CardView(PieceView, frozen=True):
    """`easy` is None while that half is secret, and `solution` until the card is turned."""

    number: int | None
    medium: Grid
    easy: Grid | None
    tucked: bool
    bonus: tuple[int, ...]
    bands_sold: int
    may_buy: bool
    solution: Grid | None
