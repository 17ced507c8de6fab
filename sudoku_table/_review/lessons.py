"""What could have been found at a wrong move, or in a turn with nothing placed."""

from typing import NamedTuple

from msgspec.structs import replace

from sudoku_table._review.moments import Moment
from sudoku_table._rules.actions import Place
from sudoku_table._rules.hints import Drawing, hint_for
from sudoku_table._rules.setup import Deal
from sudoku_table._rules.wording import counted
from sudoku_table._sudoku.grid import (
    BLANK_GRID,
    CELLS,
    PEERS,
    UNITS_OF,
    Grid,
    cell_name,
    with_digit,
)
from sudoku_table._sudoku.paths import path_to
from sudoku_table._sudoku.techniques.step import Position, Step


class Lesson(NamedTuple):
    """`pencilled` are numbers that were not on the board, and that the words rely on."""

    words: str
    drawing: Drawing | None = None
    pencilled: Grid = BLANK_GRID


def lessons(moment: Moment, deal: Deal, answers: Grid) -> list[Lesson]:
    """One for each step of the reasoning. This can take a second on the hardest puzzles."""
    if deal.sheets:
        return [_from_own_grid(moment, answers)]
    cell = moment.move.cell if moment.move else None
    known = tuple(
        right if digit == right and each != cell else 0
        for each, (digit, right) in enumerate(zip(moment.before, answers, strict=True))
    )
    if all(known):
        return [Lesson("There was nothing left to find: every number on the board was right.")]
    opening = _what_it_needed(moment.move, known, answers) if moment.move else ""
    if not (path := path_to(known, cell)):
        stuck = "None of the techniques that hints teach could find a number there yet."
        return [Lesson(f"{opening}. {stuck}" if opening else stuck)]
    if cell is None and (found := path[-1].places):
        slip = moment.before[found.cell]
        place = f"in place of the wrong {slip} in" if slip else "in"
        opening = f"There was {_a(found.digit)} to find {place} {cell_name(found.cell)}"
    opening += f", which was {len(path)} steps away. " if len(path) > 1 else ". "
    return _along(path, known, opening, cell)


def _what_it_needed(move: Place, known: Grid, answers: Grid) -> str:
    holders = (u for u in UNITS_OF[move.cell] if any(known[c] == move.digit for c in u.cells))
    clash = next((f"That {unit.kind} already had {_a(move.digit)}. " for unit in holders), "")
    return f"{clash}The cell needed {_a(answers[move.cell])}"


def _along(path: list[Step], known: Grid, opening: str, played: int | None) -> list[Lesson]:
    position, pencilled, told = Position(known), BLANK_GRID, []
    for number, step in enumerate(path, 1):
        hint = hint_for(step, position)
        count = f"Step {number} of {len(path)}. " if len(path) > 1 else ""
        # The wrong number stays on view in its cell, with the right one beside it.
        drawing = replace(hint.drawing, answer=0) if hint.drawing.target == played else hint.drawing
        told.append(Lesson(f"{opening * (number == 1)}{count}{hint.why}", drawing, pencilled))
        position.apply(step)
        if step.places:
            pencilled = with_digit(pencilled, *step.places)
    return told


def _from_own_grid(moment: Moment, own: Grid) -> Lesson:
    board = moment.before
    playable = tuple(
        0 if board[cell] or any(board[peer] == own[cell] for peer in PEERS[cell]) else own[cell]
        for cell in CELLS
    )
    opening = f"Their own grid has {_a(own[moment.move.cell])} there. " if moment.move else ""
    if count := sum(map(bool, playable)):
        words = f"They could have won a point in {counted(count, 'cell')}, tinted here."
        return Lesson(opening + words, pencilled=playable)
    return Lesson(f"{opening}No number of their own grid could still be played.")


def _a(digit: int) -> str:
    return f"an {digit}" if digit == 8 else f"a {digit}"
