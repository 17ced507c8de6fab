"""The guided first game of Colour Clock."""

from typing import Any

from sudoku_table._modes import kling
from sudoku_table._modes.guided import GuidedGame, LessonStep, nearly_solved, taking_the_turn
from sudoku_table._modes.kling.state import ColourClockState
from sudoku_table._rules.actions import Action, Place
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.referee import Referee
from sudoku_table._text import later, tr

# The blanks, in the order that they are played. The computer gets the sixth wrong.
_BLANKS = (0, 13, 26, 28, 40, 51, 56, 70)
_STEPS = (
    (later("Each colour goes once in every row."), later("The ringed cell needs {colour}.")),
    (later("Right. You take turns, a colour each."), later("The ringed cell needs {colour}.")),
    (
        later("Right. Now find one yourself."),
        later("Which colour does the ringed cell’s row lack?"),
    ),
)


def begin(clock: Clock) -> Referee[Any]:
    game = GuidedGame(
        kling,
        _step,
        _reply,
        later("You will play three colours, and see what a wrong one costs."),
        later("The computer played a wrong colour, which loses. So does running out of time."),
    )
    return game.begin(clock, {}, nearly_solved(_BLANKS))


def _next_move(state: ColourClockState) -> Place:
    cell = _BLANKS[state.moves]
    return Place(cell, state.setup.deal.solution[cell])


def _reply(state: ColourClockState) -> Action | None:
    if not state.mover:
        return None
    move = _next_move(state)
    return move if state.moves < 2 * len(_STEPS) - 1 else Place(move.cell, move.digit % 9 + 1)


def _step(state: ColourClockState) -> LessonStep | None:
    if not state.begun:
        return taking_the_turn(False)
    if state.mover:
        return None
    move = _next_move(state)
    news, words = _STEPS[state.moves // 2]
    colour = Faces.COLOURS.name_of(move.digit)
    return LessonStep(tr(words, colour=colour), (move,), (move.cell,), tr(news))
