"""What shared code may ask about a game's deal: its validity, its answers and its handouts."""

from typing import NamedTuple

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.setup import Setup
from sudoku_table._sudoku.grid import Grid, is_part_of, is_solved


class Handout(NamedTuple):
    """A secret grid for one seat, which can be printed instead of being peeked at."""

    seat: int
    grid: Grid
    advice: str
    ringed: tuple[int, ...] = ()
    faces: Faces = Faces.NUMBERS


class DealRules:
    """The rules for a deal of one puzzle and its solution. Games with more grids subclass it."""

    has_solution = True
    """Whether the right number for a cell can be deduced, and is the same for everyone."""
    handout_title = ""

    def has_unique_solution(self, setup: Setup) -> bool:
        """Whether stored grids are ones that this game could have dealt."""
        deal = setup.deal
        fits = is_part_of(deal.starters, deal.solution)
        return fits and is_solved(deal.solution) and 0 in deal.starters

    def answers(self, setup: Setup, seat: int | None) -> Grid:
        """The numbers that are right for `seat`."""
        return setup.deal.solution

    def handouts(self, setup: Setup) -> list[Handout]:
        return []
