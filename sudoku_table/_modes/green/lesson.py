"""The guided first game of Sudoku Challenge."""

from typing import Any

from sudoku_table._modes import green
from sudoku_table._modes.green.state import ChallengeState, Phase
from sudoku_table._modes.guided import GuidedGame, LessonStep, nearly_solved, taking_the_turn
from sudoku_table._rules.actions import Action, Call, EndTurn, Place
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.referee import Referee
from sudoku_table._text import later, tr

# The blanks, in the order that they are filled. The third is the computer's.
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
    return EndTurn() if state.run else _next_move(state)


def _step(state: ChallengeState) -> LessonStep | None:
    if state.phase is Phase.OPEN_FLOOR:
        words = tr(
            "Now anyone may call “New Round”. Press your name, {name}.", name=state.setup.name(0)
        )
        return LessonStep(words, (Call(),), news=tr("You have both passed."))
    if state.mover:
        return None
    if state.phase in (Phase.READY, Phase.HAND_OVER):
        return taking_the_turn(state.phase is Phase.HAND_OVER)
    move, left = _next_move(state), state.board.blanks
    if left == 3:
        words = tr("A wrong number would put you out, so pass when you are unsure. Press Pass.")
        return LessonStep(words, (EndTurn(),), news=tr("Right."))
    if left == 2 and state.phase is Phase.TURN:
        words = tr("To see what happens when you are both stuck, press Pass.")
        return LessonStep(words, (EndTurn(),), news=tr("The computer has passed."))
    news = {
        4: tr("Right, so you go on."),
        2: tr("You called first, so it is your turn."),
        1: tr("Complete the grid to win."),
    }.get(left, "")
    words = tr("The ringed cell needs {digit:a}.", digit=move.digit)
    return LessonStep(words, (move,), (move.cell,), news)
