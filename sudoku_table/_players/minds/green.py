"""Sudoku Challenge: play only what is sure, pass when stuck, and buzz on finding a number."""

from sudoku_table._players.minds.situation import Plan, Situation
from sudoku_table._players.minds.solving import as_played, find, guess
from sudoku_table._rules.actions import Call, EndTurn
from sudoku_table._rules.pieces import MonitorView, TimerView

_WAIT_BEFORE_GUESSING_MS = (90_000, 150_000)


def plan(situation: Situation) -> Plan | None:
    board, has_floor = situation.attention.digits, situation.view.live
    sand = situation.view.find(TimerView).sand if has_floor else None
    known_wrong = situation.view.find(MonitorView).wrong_tries
    if found := find(situation, board):
        at, move = situation.found_at(found.effort, sand), as_played(situation, found.moves[0])
        if move in known_wrong:
            move = found.moves[0]
        return Plan(at, move if has_floor else Call())
    giving_up = Plan(situation.patience_ends(sand), EndTurn()) if has_floor else None
    if situation.options["monitor"]:
        return giving_up
    # With no monitor to add a number, the game goes on only if somebody takes a risk.
    rng = situation.chance("guess", bytes(board))
    at = situation.found_at(rng.uniform(*_WAIT_BEFORE_GUESSING_MS), sand)
    if giving_up and giving_up.at < at:
        return giving_up
    return Plan(at, guess(board, rng, len(board), known_wrong) if has_floor else Call())
