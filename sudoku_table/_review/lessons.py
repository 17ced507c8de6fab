"""What could have been found at a wrong move, or in a turn with nothing placed."""

from typing import NamedTuple

from msgspec.structs import replace

from sudoku_table._review.moments import Moment, Review
from sudoku_table._rules.actions import Place
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.hint_making import hint_for
from sudoku_table._rules.hints import Drawing
from sudoku_table._sudoku.grid import (
    Grid,
    geometry_of,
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
    """One page of explanation in a review.

    `pencilled` are numbers that the words rely on, but that were not on the board.
    """

    words: str
    drawing: Drawing | None = None
    pencilled: Grid = ()


def lessons(review: Review, moment: Moment) -> list[Lesson]:
    """A lesson for each step of the reasoning. This can take a second on the hardest puzzles."""
    answers, faces = review.answers(moment.seat), review.final.faces
    name_of, geometry = faces.in_reasoning, review.setup.geometry
    if not review.has_solution:
        return [_from_own_grid(moment, answers, faces)]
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
            _clash(moment.move, known, faces),
            _needed(name_of(answers[moment.move.cell]), len(path)),
        )
    elif path and (found := path[-1].places):
        opening = _to_find(found, moment.before, len(path), faces)
    if not path:
        stuck = tr("None of the usual techniques could find a number there yet.")
        return [Lesson(sentences(opening, stuck))]
    if len(path) == 1:
        return _lessons_along(path, known, opening, cell, faces)
    # A long path starts far from the cell, so the cell and any clash are shown first.
    move = moment.move
    peers = sorted(geometry.peers[move.cell]) if move else ()
    clashing = tuple(peer for peer in peers if move and known[peer] == move.digit)
    first = Lesson(
        sentences(opening, tr("Press More to see each step.")), Drawing(witnesses=clashing)
    )
    return [first, *_lessons_along(path, known, "", cell, faces)]


def _clash(move: Place, known: Grid, faces: Faces) -> str:
    for unit in geometry_of(known).units_of[move.cell]:
        if any(known[cell] == move.digit for cell in unit.cells):
            return tr(_ALREADY_HAD[unit.kind], digit=faces.in_reasoning(move.digit))
    return ""


def _needed(digit: int | str, steps: int) -> str:
    return sentences(tr("The cell needed {digit:a}.", digit=digit), _how_far(steps))


def _to_find(found: Candidate, board: Grid, steps: int, faces: Faces) -> str:
    digit, wrong = map(faces.in_reasoning, (found.digit, board[found.cell]))
    cell = geometry_of(board).cell_name(found.cell)
    if board[found.cell]:
        words = tr(
            "There was {digit:a} to find in place of the wrong {wrong} in {cell}.",
            digit=digit,
            wrong=wrong,
            cell=cell,
        )
    else:
        words = tr("There was {digit:a} to find in {cell}.", digit=digit, cell=cell)
    return sentences(words, _how_far(steps))


def _how_far(steps: int) -> str:
    return plural("It was {n} steps away.", "", steps) if steps > 1 else ""


def _lessons_along(
    path: list[Step], known: Grid, opening: str, played: int | None, faces: Faces
) -> list[Lesson]:
    position, pencilled, told = Position(known), geometry_of(known).blank, []
    for number, step in enumerate(path, 1):
        hint = hint_for(step, position, faces).hint
        count = tr("Step {step} of {steps}.", step=number, steps=len(path)) if len(path) > 1 else ""
        # The wrong number stays on view in its cell, with the right one beside it.
        drawing = replace(hint.drawing, answer=0) if hint.drawing.target == played else hint.drawing
        words = sentences(opening if number == 1 else "", count, hint.why)
        told.append(Lesson(words, drawing, pencilled))
        position.apply(step)
        if step.places:
            pencilled = with_digit(pencilled, *step.places)
    return told


def _from_own_grid(moment: Moment, own: Grid, faces: Faces) -> Lesson:
    board = moment.before
    playable = tuple(
        0 if board[cell] or any(board[peer] == own[cell] for peer in peers) else own[cell]
        for cell, peers in enumerate(geometry_of(board).peers)
    )
    move = moment.move
    opening = (
        tr("Their own grid has {digit:a} there.", digit=faces.in_reasoning(own[move.cell]))
        if move
        else ""
    )
    if count := sum(map(bool, playable)):
        words = plural(
            "They could have won a point in {n} cell, tinted here.",
            "They could have won a point in {n} cells, tinted here.",
            count,
        )
        return Lesson(sentences(opening, words), pencilled=playable)
    return Lesson(sentences(opening, tr("No number of their own grid could still be played.")))
