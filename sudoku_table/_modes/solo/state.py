"""A puzzle being solved alone, with every position that undo and redo can reach."""

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._modes.board import BoardState
from sudoku_table._rules.actions import IllegalAction
from sudoku_table._rules.hints import Hint
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.setup import Deal, Setup
from sudoku_table._sudoku.grid import CELLS, Grid
from sudoku_table._sudoku.solver import solve
from sudoku_table._sudoku.techniques.step import Candidate
from sudoku_table._text import tr


class Snapshot(Struct, frozen=True):
    """`ruled_out` is what hints have eliminated, so that none is given twice."""

    board: BoardState
    ruled_out: frozenset[Candidate] = frozenset()


Pile = tuple[Snapshot, "Pile"] | None
"""The top snapshot and the rest. Adding a snapshot costs the same however many lie under it."""


class Aside(Struct, frozen=True):
    """What is on show until the next action. `wrong` is None unless the board was just checked."""

    remark: str = ""
    thinking: bool = False
    hint: Hint | None = None
    explained: bool = False
    wrong: tuple[int, ...] | None = None


class SoloState(Struct, frozen=True):
    """Undo takes the top of `earlier`, and redo the top of `later`."""

    setup: Setup
    snapshot: Snapshot
    earlier: Pile = None
    later: Pile = None
    aside: Aside = Aside()
    hints: int = 0
    finished_at: int | None = None
    outcome: Outcome | None = None

    @property
    def board(self) -> BoardState:
        return self.snapshot.board


def _completion(deal: Deal, digits: Grid) -> Grid | None:
    if not deal.unique:
        return solve(digits).solution
    agrees = all(digit in (0, right) for digit, right in zip(digits, deal.solution, strict=True))
    return deal.solution if agrees else None


def first_snapshot(deal: Deal) -> Snapshot:
    return Snapshot(BoardState(deal.starters, deal.starters))


def undone(state: SoloState) -> SoloState:
    if state.earlier is None:
        raise IllegalAction(tr("There is nothing to undo."))
    snapshot, earlier = state.earlier
    return replace(state, snapshot=snapshot, earlier=earlier, later=(state.snapshot, state.later))


def redone(state: SoloState) -> SoloState:
    if state.later is None:
        raise IllegalAction(tr("There is nothing to redo."))
    snapshot, later = state.later
    return replace(state, snapshot=snapshot, earlier=(state.snapshot, state.earlier), later=later)


def last_right_position(state: SoloState) -> tuple[SoloState, Grid]:
    """The game undone as far as a snapshot that can still be completed, and a completion of it.

    Where a puzzle has several solutions, this follows the one that the player was heading for.
    """
    deal, tried = state.setup.deal, None
    while state.earlier:
        digits = state.board.digits
        if digits != tried and (solution := _completion(deal, digits)):
            return state, solution
        state, tried = undone(state), digits
    return state, deal.solution


def wrong_cells(state: SoloState) -> tuple[int, ...]:
    deal = state.setup.deal
    solution = deal.solution if deal.unique else last_right_position(state)[1]
    return tuple(cell for cell in CELLS if state.board.digits[cell] not in (0, solution[cell]))
