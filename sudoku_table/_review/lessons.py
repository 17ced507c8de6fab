"""What could have been found at a wrong move, or in a turn with nothing placed."""

from typing import NamedTuple

from msgspec.structs import replace

from sudoku_table._review.moments import Moment, Review
from sudoku_table._rules.actions import Place
from sudoku_table._rules.hint_making import hint_for
from sudoku_table._rules.hints import Drawing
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
from sudoku_table._sudoku.techniques.step import Candidate, Position, Step
from sudoku_table._text import later, plural, sentences, tr

_ALREADY_HAD = {
    "row": later("That row already had {digit:a}."),
    "column": later("That column already had {digit:a}."),
    "box": later("That box already had {digit:a}."),
}


class Lesson(NamedTuple):
    """`pencilled` are numbers that were not on the board, and that the words rely on."""

    words: str
    drawing: Drawing | None = None
    pencilled: Grid = BLANK_GRID


def lessons(review: Review, moment: Moment) -> list[Lesson]:
    """One for each step of the reasoning. This can take a second on the hardest puzzles."""
    answers = review.answers(moment.seat)
    if not review.has_solution:
        return [_from_own_grid(moment, answers)]
    cell = moment.move.cell if moment.move else None
    known = tuple(
        right if digit == right and each != cell else 0
        for each, (digit, right) in enumerate(zip(moment.before, answers, strict=True))
    )
    if all(known):
        return [Lesson(tr("There was nothing left to find: every number on the board was right."))]
    path = path_to(known, cell) or []
    opening = ""
    if moment.move:
        opening = sentences(
            _clash(moment.move, known), _needed(answers[moment.move.cell], len(path))
        )
    elif path and (found := path[-1].places):
        opening = _to_find(found, moment.before[found.cell], len(path))
    if not path:
        stuck = tr("None of the usual techniques could find a number there yet.")
        return [Lesson(sentences(opening, stuck))]
    if len(path) == 1:
        return _along(path, known, opening, cell)
    # A long way round starts far from the cell, so the cell and any clash are shown first.
    move = moment.move
    clashing = tuple(p for p in sorted(PEERS[move.cell]) if known[p] == move.digit) if move else ()
    first = Lesson(
        sentences(opening, tr("Press More to see each step.")), Drawing(witnesses=clashing)
    )
    return [first, *_along(path, known, "", cell)]


def _clash(move: Place, known: Grid) -> str:
    holders = (u for u in UNITS_OF[move.cell] if any(known[c] == move.digit for c in u.cells))
    return next((tr(_ALREADY_HAD[unit.kind], digit=move.digit) for unit in holders), "")


def _needed(digit: int, steps: int) -> str:
    if steps > 1:
        return plural(
            "The cell needed {digit:a}, which was {n} steps away.", "", steps, digit=digit
        )
    return tr("The cell needed {digit:a}.", digit=digit)


def _to_find(found: Candidate, slip: int, steps: int) -> str:
    digit, cell = found.digit, cell_name(found.cell)
    if slip and steps > 1:
        return plural(
            "There was {digit:a} to find in place of the wrong {slip} in {cell}, "
            "which was {n} steps away.",
            "",
            steps,
            digit=digit,
            slip=slip,
            cell=cell,
        )
    if slip:
        return tr(
            "There was {digit:a} to find in place of the wrong {slip} in {cell}.",
            digit=digit,
            slip=slip,
            cell=cell,
        )
    if steps > 1:
        return plural(
            "There was {digit:a} to find in {cell}, which was {n} steps away.",
            "",
            steps,
            digit=digit,
            cell=cell,
        )
    return tr("There was {digit:a} to find in {cell}.", digit=digit, cell=cell)


def _along(path: list[Step], known: Grid, opening: str, played: int | None) -> list[Lesson]:
    position, pencilled, told = Position(known), BLANK_GRID, []
    for number, step in enumerate(path, 1):
        hint = hint_for(step, position).hint
        count = tr("Step {step} of {steps}.", step=number, steps=len(path)) if len(path) > 1 else ""
        # The wrong number stays on view in its cell, with the right one beside it.
        drawing = replace(hint.drawing, answer=0) if hint.drawing.target == played else hint.drawing
        told.append(Lesson(sentences(opening * (number == 1), count, hint.why), drawing, pencilled))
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
    move = moment.move
    opening = tr("Their own grid has {digit:a} there.", digit=own[move.cell]) if move else ""
    if count := sum(map(bool, playable)):
        words = plural(
            "They could have won a point in {n} cell, tinted here.",
            "They could have won a point in {n} cells, tinted here.",
            count,
        )
        return Lesson(sentences(opening, words), pencilled=playable)
    return Lesson(sentences(opening, tr("No number of their own grid could still be played.")))
