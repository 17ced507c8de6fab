"""A puzzle being solved alone, with every position that undo and redo can reach."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._modes.board import BoardState
from sudoku_table._rules.actions import IllegalAction
from sudoku_table._rules.hints import HintGiven
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.setup import Deal, Setup
from sudoku_table._rules.solo_actions import Pen
from sudoku_table._sudoku.explaining.explanation import HintPage
from sudoku_table._sudoku.grid import Grid, with_digit
from sudoku_table._sudoku.solver import solve
from sudoku_table._sudoku.techniques.step import Candidate
from sudoku_table._text import tr


class Snapshot(Struct, frozen=True):
    """The board and its notes at one step of undo.

    `ruled_out` is what hints have eliminated, so that no hint is given twice. `tidied` are the
    notes that are missing only because of one of the player's numbers. `noting` says whether all
    notes have been filled in, and whether they update themselves. `filled` cells were given all
    their notes, so a note missing there has been crossed out. `seat` plays the next number.
    """

    board: BoardState
    ruled_out: frozenset[Candidate] = frozenset()
    tidied: frozenset[Candidate] = frozenset()
    noting: Literal["by hand", "filled", "automatic"] = "by hand"
    filled: frozenset[int] = frozenset()
    highlights: dict[tuple[int, int], Pen] = {}
    seat: int = 0

    def has_crossed_out(self, note: Candidate) -> bool:
        return note.cell in self.filled and note.digit not in self.board.notes[note.cell]


SnapshotStack = tuple[Snapshot, "SnapshotStack"] | None
"""A stack of snapshots as a linked list (top, rest), so that a push takes constant time."""


class Aside(Struct, frozen=True):
    """A hint, a check or a remark that is on show until the next action.

    `given` is the open hint, at `page`; page 0 says where to look. `made` is a hint whose step has
    just been made. `asked_in` is the state in which either was asked for, kept for translating it.

    `wrong` is None unless the board was just checked. `lacking` are the cells whose answer the
    check found crossed out.
    """

    remark: str = ""
    thinking: bool = False
    given: HintGiven | None = None
    page: int = 0
    wrong: tuple[int, ...] | None = None
    lacking: tuple[int, ...] = ()
    made: HintGiven | None = None
    asked_in: "SoloState | None" = None

    @property
    def pages(self) -> tuple[HintPage, ...]:
        return (self.given.pages or (HintPage(self.given.hint.why),)) if self.given else ()


class SoloState(Struct, frozen=True):
    """The state of a puzzle being solved. Undo pops `earlier`, and redo pops `later`."""

    setup: Setup
    snapshot: Snapshot
    earlier: SnapshotStack = None
    later: SnapshotStack = None
    aside: Aside = Aside()
    hints: int = 0
    name: str = ""
    day: date | None = None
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
    return tuple(
        cell
        for cell in state.setup.geometry.cells
        if state.board.digits[cell] not in (0, solution[cell])
    )


def lacking_cells(state: SoloState) -> tuple[int, ...]:
    """The cells whose answer has been crossed out. Partly written notes never count."""
    return without_their_answers(state, sorted(state.snapshot.filled))


def without_their_answers(state: SoloState, cells: Iterable[int]) -> tuple[int, ...]:
    """The `cells` whose notes include no possible answer.

    A note that a wrong number tidied away counts as still there.
    """
    right, solution = last_right_position(state)
    snapshot, deal = state.snapshot, state.setup.deal

    def is_lacking(cell: int) -> bool:
        notes = snapshot.board.notes[cell] | {d for c, d in snapshot.tidied if c == cell}
        others = (with_digit(right.board.digits, cell, digit) for digit in notes)
        return solution[cell] not in notes and (
            deal.unique or not any(solve(each).solution for each in others)
        )

    board = state.board
    return tuple(c for c in cells if board.notes[c] and not board.digits[c] and is_lacking(c))
