"""Games against computers, on fake time."""

from functools import cache
from random import Random

from sudoku_table._modes import MODES
from sudoku_table._players import Computers
from sudoku_table._players.minds.skills import skill_at
from sudoku_table._players.minds.spotting import openings
from sudoku_table._rules.actions import Begin, Place
from sudoku_table._rules.record import entered
from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grid import CLASSIC, with_digit
from sudoku_table._sudoku.levels import Level
from tests.support.games import BriskGame, make_setup

PERSON, COMPUTER = range(2)


def computers_of(*strengths):
    return tuple(f"computer:{strength}" for strength in strengths)


def observing(setup, entries, disguise=lambda state: state):
    """Computers that have seen a record, and have not been asked for a move on the way."""
    mode = MODES[setup.mode]
    state = mode.start(setup)
    computers = Computers(mode, disguise(state).setup)
    computers.observe(disguise(state), 0)
    for entry in entries:
        state, _ = entered(mode, setup, state, entry)
        computers.observe(disguise(state), entry.at)
    return computers


def intended(computers):
    think = computers.next_move()
    return think and think()


class Match(BriskGame):
    """Ann, in the first seat, against a computer. The game has begun."""

    def __init__(self, mode, strength, first=COMPUTER, **options):
        super().__init__(make_setup(mode, ("Ann", *computers_of(strength)), first=first, **options))
        self.do(Begin())

    @property
    def intention(self):
        return intended(observing(self.setup, self.referee.record.entries))

    def step(self):
        """Let the computer act, or else the clock run out. Returns that entry."""
        entry = self.intention or self.referee.mode.deadline(self.referee.state)
        self.wait((entry.at - self.referee.now()) / 1000)
        if entry.seat is not None:
            self.do(entry.action, entry.seat)
        return entry

    def computers_turn(self):
        entries = []
        while self.view.seat == COMPUTER:
            entries.append(self.step())
        return entries

    def is_right(self, move):
        return self.solution[move.cell] == move.digit


def places(entries):
    return [entry.action for entry in entries if isinstance(entry.action, Place)]


@cache
def stuck_at(strength):
    """A grid, with a blank in each box, that is just too hard for `strength`; and its solution."""
    rng = Random(0)
    while True:
        grid, solution = make_puzzle(rng, Level.HARD if strength > 2 else Level.MEDIUM)
        while found := openings(grid, skill_at(strength).hardest):
            grid = with_digit(grid, *min(found.singles))
        if not any(all(grid[cell] for cell in box.cells) for box in CLASSIC.boxes):
            return grid, solution
