"""The guided first game of the board game."""

from typing import Any

from sudoku_table._modes import vorderman
from sudoku_table._modes.guided import CARD, GuidedGame, LessonStep, taking_the_turn
from sudoku_table._modes.vorderman.state import BoardGameState
from sudoku_table._rules.actions import Action, Begin, Buy, CountUp, EndTurn, Place
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.referee import Referee
from sudoku_table._sudoku.grid import blanks
from sudoku_table._text import later, tr

# The computer's 7 clashes with a green one, and its 9 is left wrong.
_FIRST, _CORRECTION = Place(0, 8), Place(2, 9)
_SCRIPT = {1: (Place(10, 5), Place(2, 7)), 3: (Place(11, 6),), 5: (Place(15, 4), Place(14, 9))}


def begin(clock: Clock) -> Referee[Any]:
    game = GuidedGame(
        vorderman,
        _step,
        _reply,
        later("You will place a disk, correct one, peek at the card and buy with the sleeve."),
        later("That is all there is to it. In a real game, each turn lasts as long as the sand."),
    )
    return game.begin(clock, {"card": CARD, "rounds": 3, "handicap": 0})


def _reply(state: BoardGameState) -> Action | None:
    if state.turn not in _SCRIPT:
        return None
    return (*_SCRIPT[state.turn], EndTurn())[state.placed] if state.running else Begin()


def _step(state: BoardGameState) -> LessonStep | None:
    if state.count_due:
        words = tr("The rounds are over. Press Turn the card: a right disk is +1, a wrong one −1.")
        return LessonStep(words, (CountUp(),))
    if state.mover or state.outcome or state.bought:
        return None
    if not state.running:
        return taking_the_turn(state.begun)
    if state.turn == 4:
        words = tr("When you are stuck, give up a turn for three right numbers. Press the sleeve.")
        return LessonStep(words, (Buy(),))
    if not state.placed and state.turn == 0:
        return LessonStep(tr("The top left cell needs an 8."), (_FIRST,), (_FIRST.cell,))
    if not state.placed:
        words = tr(
            "The blue 7 in the top row is wrong: that row has a green 7. Put your 9 in its place."
        )
        return LessonStep(words, (_CORRECTION,), (_CORRECTION.cell,))
    if state.turn == 2 and state.placed == 1:
        card = state.card
        extras = tuple(
            Place(cell, card.easy[cell]) for cell in blanks(card.medium) if card.easy[cell]
        )
        words = tr("You have the handicap: press the card, and play a number that it shows.")
        return LessonStep(words, extras, news=tr("Right."))
    words = tr("You may put down as many as you like. For now, press End turn.")
    return LessonStep(words, (EndTurn(),), news=tr("Right."))
