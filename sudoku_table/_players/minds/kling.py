"""The colour clock game: keep up with the clock, and leave the opponent little to find."""

from random import Random

from sudoku_table._players.minds.situation import Plan, Situation
from sudoku_table._players.minds.solving import as_played, find, guess
from sudoku_table._players.minds.spotting import openings
from sudoku_table._rules.actions import Place
from sudoku_table._rules.pieces import GameClockView
from sudoku_table._sudoku.grid import Grid, with_digit
from sudoku_table._sudoku.techniques.step import Technique

_MOST_HASTE = 1.5
_SAFETY_MARGIN_MS = 1000
_RESERVE_PER_MOVE_MS = 2000
_QUICKEST_GUESS_MS = 800
_GLANCES = 2
_EFFORT_FOR_EACH_RIVAL_MOVE = 0.05


def plan(situation: Situation) -> Plan:
    board, skill = situation.attention.digits, situation.skill
    clock = situation.view.find(GameClockView).clocks[situation.seat]
    if not clock.length:
        return _with_no_clock(situation)
    left = clock.left(situation.attention.since)
    flag_falls = situation.attention.since + left
    moves_to_go = (board.count(0) + 1) // 2
    # Behind the clock it checks less: quicker, but more often wrong.
    haste = min(max(1, skill.pace * moves_to_go / left), _MOST_HASTE)
    if found := find(situation, board):
        moves = found.moves if haste == 1 else found.moves[:1]
        effort = found.effort * (1 + _EFFORT_FOR_EACH_RIVAL_MOVE * (len(moves) - 1)) / haste
        at = situation.found_at(effort, clock)
        if at <= flag_falls - min(_SAFETY_MARGIN_MS, left / 2):
            return Plan(at, as_played(situation, _hardest_to_follow(board, moves), haste))
    kept = max(_SAFETY_MARGIN_MS, min(left / 3, _RESERVE_PER_MOVE_MS * moves_to_go))
    at = max(flag_falls - kept, situation.attention.since + _QUICKEST_GUESS_MS)
    return Plan(at, guess(board, _guess_rng(situation), _GLANCES))


def _with_no_clock(situation: Situation) -> Plan:
    board = situation.attention.digits
    if found := find(situation, board):
        move = as_played(situation, _hardest_to_follow(board, found.moves))
        return Plan(situation.found_at(found.effort), move)
    return Plan(situation.patience_ends(None), guess(board, _guess_rng(situation), _GLANCES))


def _guess_rng(situation: Situation) -> Random:
    """The random source for a guess. It goes by turn, so a guess changes after a lost life."""
    return situation.chance("guess", situation.view.turn)


def _hardest_to_follow(board: Grid, moves: list[Place]) -> Place:
    def effort_left(move: Place) -> float:
        reply = openings(with_digit(board, move.cell, move.digit), Technique.NAKED_SINGLE)
        return reply.effort if reply else float("inf")

    return max(moves, key=effort_left) if len(moves) > 1 else moves[0]
