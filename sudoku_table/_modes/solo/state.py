"""A puzzle being solved alone, with every position that undo and redo can reach."""

from msgspec import Struct

from sudoku_table._modes.board import Board
from sudoku_table._rules.hints import Hint
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.setup import Deal, Setup
from sudoku_table._sudoku.grid import CELLS, Grid
from sudoku_table._sudoku.solver import solve
from sudoku_table._sudoku.techniques.step import Candidate


class Page(Struct, frozen=True):
    """`ruled_out` is what hints have eliminated, so that none is given twice."""

    board: Board
    ruled_out: frozenset[Candidate] = frozenset()


class Aside(Struct, frozen=True):
    """What is on show until the next action. `wrong` is None unless the board was just checked."""

    remark: str = ""
    thinking: bool = False
    hint: Hint | None = None
    explained: bool = False
    wrong: tuple[int, ...] | None = None


class State(Struct, frozen=True):
    setup: Setup
    pages: tuple[Page, ...]
    at: int = 0
    aside: Aside = Aside()
    hints: int = 0
    finished_at: int | None = None
    outcome: Outcome | None = None

    @property
    def page(self) -> Page:
        return self.pages[self.at]

    @property
    def board(self) -> Board:
        return self.page.board


def _completion(deal: Deal, digits: Grid) -> Grid | None:
    if not deal.unique:
        return solve(digits).solution
    agrees = all(digit in (0, right) for digit, right in zip(digits, deal.solution, strict=True))
    return deal.solution if agrees else None


def last_right_position(state: State) -> tuple[int, Grid]:
    """The latest page that can still be completed, and a completion of it.

    Where a puzzle has several solutions, this follows the one that the player was heading for.
    """
    deal, tried = state.setup.deal, None
    for at in range(state.at, 0, -1):
        digits = state.pages[at].board.digits
        if digits != tried and (solution := _completion(deal, digits)):
            return at, solution
        tried = digits
    return 0, deal.solution


def wrong_cells(state: State) -> tuple[int, ...]:
    solution = last_right_position(state)[1]
    return tuple(cell for cell in CELLS if state.board.digits[cell] not in (0, solution[cell]))
