"""A puzzle being solved alone, with every position that undo and redo can reach."""

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._modes.board import Board
from sudoku_table._rules.actions import IllegalAction
from sudoku_table._rules.hints import Hint
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.setup import Deal, Setup
from sudoku_table._sudoku.grid import CELLS, Grid
from sudoku_table._sudoku.solver import solve
from sudoku_table._sudoku.techniques.step import Candidate
from sudoku_table._text import tr


class Page(Struct, frozen=True):
    """`ruled_out` is what hints have eliminated, so that none is given twice."""

    board: Board
    ruled_out: frozenset[Candidate] = frozenset()


Pile = tuple[Page, "Pile"] | None
"""The top page and the rest. Adding a page costs the same however many lie under it."""


class Aside(Struct, frozen=True):
    """What is on show until the next action. `wrong` is None unless the board was just checked."""

    remark: str = ""
    thinking: bool = False
    hint: Hint | None = None
    explained: bool = False
    wrong: tuple[int, ...] | None = None


class State(Struct, frozen=True):
    """Undo takes the top of `earlier`, and redo the top of `later`."""

    setup: Setup
    page: Page
    earlier: Pile = None
    later: Pile = None
    aside: Aside = Aside()
    hints: int = 0
    finished_at: int | None = None
    outcome: Outcome | None = None

    @property
    def board(self) -> Board:
        return self.page.board


def _completion(deal: Deal, digits: Grid) -> Grid | None:
    if not deal.unique:
        return solve(digits).solution
    agrees = all(digit in (0, right) for digit, right in zip(digits, deal.solution, strict=True))
    return deal.solution if agrees else None


def first_page(deal: Deal) -> Page:
    return Page(Board(deal.starters, deal.starters))


def undone(state: State) -> State:
    if state.earlier is None:
        raise IllegalAction(tr("There is nothing to undo."))
    page, earlier = state.earlier
    return replace(state, page=page, earlier=earlier, later=(state.page, state.later))


def redone(state: State) -> State:
    if state.later is None:
        raise IllegalAction(tr("There is nothing to redo."))
    page, later = state.later
    return replace(state, page=page, earlier=(state.page, state.earlier), later=later)


def last_right_position(state: State) -> tuple[State, Grid]:
    """The game undone as far as a page that can still be completed, and a completion of it.

    Where a puzzle has several solutions, this follows the one that the player was heading for.
    """
    deal, tried = state.setup.deal, None
    while state.earlier:
        digits = state.board.digits
        if digits != tried and (solution := _completion(deal, digits)):
            return state, solution
        state, tried = undone(state), digits
    return state, deal.solution


def wrong_cells(state: State) -> tuple[int, ...]:
    deal = state.setup.deal
    solution = deal.solution if deal.unique else last_right_position(state)[1]
    return tuple(cell for cell in CELLS if state.board.digits[cell] not in (0, solution[cell]))
