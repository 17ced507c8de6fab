"""The pieces that a game may put on the table, as a viewer sees them."""

from fractions import Fraction

from sudoku_table._rules.actions import Place
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.hints import Drawing
from sudoku_table._rules.view import PieceView, Secret
from sudoku_table._sudoku.card import bonus_in_band
from sudoku_table._sudoku.grid import Grid


class TimerView(PieceView, frozen=True):
    """While the glass is `waiting` to be turned over, it may be one that `turns_itself`.

    With no `sand` the glass is idle. Sand that is not `urgent` gives no warning near its end.
    `brief` is the `caption` for large text. A game that has no clock need not `have_glass`.
    """

    sand: Countdown | None
    caption: str
    brief: str = ""
    waiting: Countdown | None = None
    turns_itself: bool = False
    urgent: bool = True
    whole_game: Countdown | None = None
    have_glass: bool = True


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
    head_starts: tuple[int, ...]

    def bonus_in(self, band: int) -> tuple[int, ...]:
        return bonus_in_band(self.bonus, band)


class MonitorView(PieceView, frozen=True):
    """The running account, oldest line first, and what was judged wrong."""

    account: tuple[str, ...]
    wrong_tries: tuple[Place, ...] = ()


class GameClockView(PieceView, frozen=True):
    """`lives` are each seat's, or 0 in a game without them."""

    clocks: tuple[Countdown, ...]
    caption: str
    lives: tuple[int, ...]


class SheetsView(PieceView, frozen=True):
    """`turned` is every seat's sheet, once the game is over.

    A pass offers the next player `pass_bonus`. A `forced` mover may erase, and may not pass.
    """

    bonuses: tuple[Fraction, ...]
    turned: tuple[Secret, ...] | None
    pass_bonus: Fraction = Fraction(0)
    bonus_on_offer: bool = False
    forced: bool = False


class DeskView(PieceView, frozen=True):
    """The desk of one person: a title, the timer if it is `timed`, and any hint on show."""

    title: str
    timed: bool = False
    finished_at: int | None = None
    hint: Drawing | None = None


class PhotoView(PieceView, frozen=True):
    """The `picture` of a `Found`."""

    picture: bytes
