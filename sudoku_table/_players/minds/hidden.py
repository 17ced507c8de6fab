"""Hidden grids: score, block the others, and pass only when that is worth the bonus it offers."""

from collections.abc import Callable
from random import Random

from sudoku_table._players.minds.beliefs import moves_in, rivals_hopes
from sudoku_table._players.minds.situation import Plan, Situation
from sudoku_table._players.minds.skills import Insight
from sudoku_table._rules.actions import Action, Clear, EndTurn, Place
from sudoku_table._rules.pieces import SheetsView, TimerView
from sudoku_table._rules.view import Contest
from sudoku_table._sudoku.cover import Move
from sudoku_table._sudoku.grid import MOST_DIGITS, Grid
from sudoku_table._sudoku.techniques.step import Position

_THINKING_MS = (2000, 4500)
_FEWEST_SPARE_MOVES_SEEN = 4


def plan(situation: Situation) -> Plan:
    timers = (piece for piece in situation.view.pieces if isinstance(piece, TimerView))
    at = situation.after(*_THINKING_MS, next((timer.sand for timer in timers), None))
    return Plan(at, _action(situation, situation.chance("move", situation.view.turn)))


def _action(situation: Situation, rng: Random) -> Action:
    secret = situation.view.find(Contest).secret
    assert secret
    sheet, skill = secret.digits, situation.skill
    table = situation.view.find(SheetsView)
    legal = moves_in(Position(situation.attention.digits).masks)
    if not legal:
        return _erasure(situation, sheet, rng) if table.forced else EndTurn()
    if rng.random() < skill.misreads:
        return _place(rng.choice(legal))
    scoring = [move for move in legal if sheet[move // MOST_DIGITS] == move % MOST_DIGITS + 1]
    if scoring and skill.insight is Insight.NONE:
        return _place(rng.choice(scoring))
    worth = _appraiser(situation, legal, scoring)
    if scoring:
        return _place(max(_sample(scoring, skill.survey, rng), key=worth))
    best = max(_sample(legal, max(skill.survey, _FEWEST_SPARE_MOVES_SEEN), rng), key=worth)
    # A fill takes any bonus on offer. A pass hands one to a rival, who counts as one of several.
    at_stake = table.pass_bonus * (table.bonus_on_offer + 1 / len(_rivals(situation)))
    return _place(best) if table.forced or worth(best) + at_stake > 0 else EndTurn()


def _appraiser(
    situation: Situation, legal: list[Move], scoring: list[Move]
) -> Callable[[Move], float]:
    """A function that gives what a move costs the average rival, in points."""
    squares, insight = situation.view.squares, situation.skill.insight
    played = [
        tuple([square.digit if square.seat == rival else 0 for square in squares])
        for rival in _rivals(situation)
    ]
    hopes = rivals_hopes(played, legal, insight)
    if insight is Insight.NONE:
        return lambda move: -hopes.met_by(move)
    return lambda move: hopes.dashed_by(move) - hopes.met_by(move)


def _erasure(situation: Situation, sheet: Grid, rng: Random) -> Clear:
    """Choose a number to rub out that scores nothing for this seat, a rival's if possible."""
    squares = situation.view.squares

    def loss(cell: int) -> tuple[bool, bool]:
        return squares[cell].digit == sheet[cell], squares[cell].seat == situation.seat

    filled = [cell for cell, square in enumerate(squares) if square.digit]
    return Clear(min(rng.sample(filled, len(filled)), key=loss))


def _rivals(situation: Situation) -> list[int]:
    contest = situation.view.find(Contest)
    gone = (situation.seat, *contest.resigned)
    return [seat for seat in range(len(contest.seats)) if seat not in gone]


def _sample(moves: list[Move], count: int, rng: Random) -> list[Move]:
    return rng.sample(moves, min(count, len(moves)))


def _place(move: Move) -> Place:
    return Place(move // MOST_DIGITS, move % MOST_DIGITS + 1)
