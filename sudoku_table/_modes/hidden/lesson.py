"""The guided first game of Hidden Grids."""

from typing import Any

from sudoku_table._modes import hidden
from sudoku_table._modes.guided import GuidedGame, LessonStep, taking_the_turn
from sudoku_table._modes.hidden.state import HiddenGridsState
from sudoku_table._rules.actions import Action, CountUp, EndTurn, Place
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.referee import Referee
from sudoku_table._text import later, tr

_LEARNER_PASS_TURN, _COMPUTER_PASS_TURN = 2, 5


def begin(clock: Clock) -> Referee[Any]:
    game = GuidedGame(
        hidden,
        _step,
        _reply,
        later("You will play from your secret grid, pass, and earn a bonus."),
        later("Each cell that agrees is a point. Against a person, press your sheet to peek."),
    )
    return game.begin(clock, {"rounds": 5})


def _own_moves(state: HiddenGridsState) -> tuple[Place, ...]:
    sheet = state.setup.deal.sheets[state.mover]
    return tuple(
        Place(c, sheet[c]) for c in state.setup.geometry.cells if sheet[c] in state.legal_digits(c)
    )


def _reply(state: HiddenGridsState) -> Action | None:
    if not state.mover or state.count_due:
        return None
    moves = _own_moves(state)
    return (
        EndTurn()
        if state.turn in (_COMPUTER_PASS_TURN, _COMPUTER_PASS_TURN + 2)
        else moves[len(moves) // 2]
    )


def _step(state: HiddenGridsState) -> LessonStep | None:
    if not state.begun:
        return taking_the_turn(False)
    if state.count_due:
        return LessonStep(tr("The rounds are over. Press Turn the sheets."), (CountUp(),))
    if state.mover:
        return None
    if state.turn == _LEARNER_PASS_TURN:
        news = tr("The computer has a secret grid too. Its number has ruled out some of yours.")
        return LessonStep(tr("To see what a pass does, press Pass."), (EndTurn(),), news=news)
    if not state.turn:
        news = tr("The small numbers are your secret grid. Each that gets on the board is a point.")
    elif state.bonus_on_offer:
        news = tr("It has passed, so filling a cell earns you a bonus.")
    else:
        news = tr("Your pass gave it a bonus point.")
    words = tr("Choose a cell with a small number, and press Play it.")
    return LessonStep(words, _own_moves(state), news=news)
