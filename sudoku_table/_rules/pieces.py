"""The pieces that a game may put on the table, as a viewer sees them."""

from fractions import Fraction

from sudoku_table._rules.actions import Place
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.hints import Drawing
from sudoku_table._rules.view import PieceView, Secret
from sudoku_table._sudoku.card import bonus_in_band
from sudoku_table._sudoku.grid import Grid


class TimerView(PieceView, frozen=True):
    """The sand glass and its caption.

    `sand` is None while the glass is idle. `waiting` counts the wait between turns, after which the
    glass may turn by itself (`turns_itself`). Only `urgent` sand warns near its end. `brief`
    replaces `caption` in large text. A game with no clock may hide the glass (`have_glass`).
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
    """The board game's card.

    `easy` is None while that half is secret, and `solution` is None until the card is turned.
    """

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
    """The monitor's log of the game, oldest line first, and the moves judged wrong."""

    account: tuple[str, ...]
    wrong_tries: tuple[Place, ...] = ()


class GameClockView(PieceView, frozen=True):
    """A clock for each seat, and each seat's `lives`, which are 0 in a game without them."""

    clocks: tuple[Countdown, ...]
    caption: str
    lives: tuple[int, ...]


class SheetsView(PieceView, frozen=True):
    """The players' secret sheets and bonuses in Hidden Grids.

    `turned` holds every seat's sheet once the game is over. A pass offers the next player
    `pass_bonus`. A `forced` mover may erase, and may not pass.
    """

    bonuses: tuple[Fraction, ...]
    turned: tuple[Secret, ...] | None
    pass_bonus: Fraction = Fraction(0)
    bonus_on_offer: bool = False
    forced: bool = False


class DeskView(PieceView, frozen=True):
    """The solver's desk: a title, the timer if it is `timed`, and any hint on show."""

    title: str
    timed: bool = False
    finished_at: int | None = None
    hint: Drawing | None = None


class PhotoView(PieceView, frozen=True):
    """The picture that a puzzle was read from, in the form of `Found.picture`."""

    picture: bytes
