"""The guided first game of Sudoku Challenge."""

from typing import Any

from sudoku_table._modes import green
from sudoku_table._modes.green.state import ChallengeState, Phase
from sudoku_table._modes.guided import GuidedGame, LessonStep, nearly_solved, taking_the_turn
from sudoku_table._rules.actions import Action, Call, EndTurn, Place
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.referee import Referee
from sudoku_table._text import later, tr

# They are filled in this order, and the third is the computer's.
_BLANKS = (0, 13, 26, 40, 70)


def begin(clock: Clock) -> Referee[Any]:
    game = GuidedGame(
        green,
        _step,
        _reply,
        later("You will add numbers, pass, call “New Round” and complete the grid."),
        later("Whoever completes the grid wins. In a real game, each number must beat the sand."),
    )
    return game.begin(clock, {"monitor": False}, nearly_solved(_BLANKS))


def _next_move(state: ChallengeState) -> Place:
    cell = _BLANKS[-state.board.blanks]
    return Place(cell, state.setup.deal.solution[cell])


def _reply(state: ChallengeState) -> Action | None:
    if not state.mover or state.phase is not Phase.TURN:
        return None
    move = _next_move(state)
    if state.board.blanks == 1:
        return Place(move.cell, move.digit % 9 + 1)
    return EndTurn() if state.run else move


def _step(state: ChallengeState) -> LessonStep | None:
    if state.phase is Phase.OPEN_FLOOR:
        words = tr("You are both stuck, so anyone may call “New Round”. Press your name.")
        return LessonStep(words, (Call(),))
    if state.mover:
        return None
    if state.phase is Phase.HAND_OVER and state.out:
        words = tr("Its number was wrong, so it is out. Press Take the turn.")
        return taking_the_turn(True)._replace(words=words)
    if state.phase in (Phase.READY, Phase.HAND_OVER):
        return taking_the_turn(state.phase is Phase.HAND_OVER)
    move, left = _next_move(state), state.board.blanks
    if left == 3 or (left == 1 and state.run):
        words = tr("Right. When you are not sure of the next one, pass. Press Pass.")
        return LessonStep(words, (EndTurn(),))
    if left == 2 and state.phase is Phase.TURN:
        return LessonStep(tr("It has passed. Suppose you are stuck too: press Pass."), (EndTurn(),))
    words = {
        5: later("The ringed cell needs {digit:a}."),
        4: later("Right, so you go on. The ringed cell needs {digit:a}."),
        2: later("You called first, so it is your turn. The ringed cell needs {digit:a}."),
        1: later("Complete the grid to win. The last cell needs {digit:a}."),
    }[left]
    return LessonStep(tr(words, digit=move.digit), (move,), (move.cell,))
