"""Games on fake time."""

from random import Random

import pytest

from sudoku_table import pack_card
from sudoku_table._modes import MODES
from sudoku_table._rules.actions import Begin, CountUp, IllegalAction, Place
from sudoku_table._rules.clocks import TIME_OUT_GRACE_MS
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._sudoku.grid import blanks, from_text

ANN, BOB, CAT = range(3)
NAMES = ("Ann", "Bob", "Cat", "Dev", "Eve", "Fay")


class FakeClock:
    def __init__(self):
        self.milliseconds = 1_790_000_000_000

    def __call__(self):
        return self.milliseconds

    def advance(self, seconds):
        self.milliseconds += round(seconds * 1000)


def make_setup(mode, players=None, seconds=None, first=0, puzzle=None, seed=1, **options):
    players = players or MODES[mode].INFO.seats[0]
    names = NAMES[:players] if isinstance(players, int) else players
    times = seconds if isinstance(seconds, tuple) else (seconds,) * len(names)
    options = {key.replace("_", "-"): value for key, value in options.items()}
    choices = Choices(tuple(map(Player, names, times)), first, options, puzzle)
    return prepare(MODES[mode], choices, Random(seed))


def wrong_digit(right, other=1, side=9):
    return (right + other - 1) % side + 1


class Game:
    def __init__(self, setup):
        self.clock = FakeClock()
        self.setup = setup
        self.referee = Referee(MODES[setup.mode], setup, self.clock)
        self.solution = setup.deal.solution
        self.blanks = blanks(setup.deal.starters)

    @property
    def view(self):
        return self.referee.view()

    @property
    def outcome(self):
        return self.view.outcome

    def piece(self, kind, seat=None):
        return next(piece for piece in self.referee.view(seat).pieces if isinstance(piece, kind))

    def do(self, action, seat=None):
        self.referee.submit(self.view.seat if seat is None else seat, action)
        return self.referee.take_events()

    def right(self, cell=None):
        cell = self.next_blank() if cell is None else cell
        return self.do(Place(cell, self.solution[cell]))

    def wrong(self, cell=None, other=1):
        cell = self.next_blank() if cell is None else cell
        return self.do(
            Place(cell, wrong_digit(self.solution[cell], other, self.setup.geometry.side))
        )

    def next_blank(self):
        squares = self.view.squares
        return next(cell for cell in self.blanks if not squares[cell].digit)

    def wait(self, seconds):
        self.clock.advance(seconds)
        self.referee.catch_up()

    def refuses(self, action, because, seat=None):
        before = self.referee.state, self.referee.record
        with pytest.raises(IllegalAction, match=because):
            self.do(action, seat)
        assert (self.referee.state, self.referee.record) == before


def nearly_solved(blank_count):
    """Card 17's solution, less the first few cells of its top row."""
    return (0,) * blank_count + from_text(pack_card(17).solution)[blank_count:]


class BriskGame(Game):
    """Its players count up at once and, in Sudoku Challenge, take each turn as it comes."""

    def do(self, action, seat=None):
        events = super().do(action, seat)
        self._go_on()
        return events

    def wait(self, seconds):
        left = round(seconds * 1000)
        while True:
            step = min(left, self.referee.until_deadline() or left)
            super().wait(step / 1000)
            left -= step
            if self._may_take_the_turn():
                pause = min(left, TIME_OUT_GRACE_MS)
                super().wait(pause / 1000)
                left -= pause
            self._go_on()
            if not left:
                return

    def _may_take_the_turn(self):
        return self.setup.mode == "green" and self.referee.open_view.part.hand_over

    def _go_on(self):
        if self._may_take_the_turn():
            super().do(Begin())
        elif any(offer.action == CountUp() for offer in self.referee.open_view.offers):
            super().do(CountUp())
