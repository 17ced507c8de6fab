"""Going on with the puzzle of a contest that is over."""

from typing import Any

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.options import FACES
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._rules.solo_actions import CarryOver


def carried_on(contest: Referee[Any]) -> tuple[Choices, CarryOver]:
    """The people and their puzzle, and the move that writes in the right numbers that they played.

    The right numbers of a computer or the monitor become starters.
    """
    setup, people = contest.setup, contest.setup.people
    starters, found = list(setup.deal.starters), list(setup.geometry.blank)
    owners = found.copy()
    for cell, square in enumerate(contest.open_view.squares):
        if square.digit == setup.deal.solution[cell] and square.seat in people:
            found[cell], owners[cell] = square.digit, people.index(square.seat)
        elif square.digit == setup.deal.solution[cell]:
            starters[cell] = square.digit
    players = tuple(Player(setup.players[seat].name) for seat in people)
    faces = Faces.PICTURES if setup.faces is Faces.PICTURES else Faces.NUMBERS
    choices = Choices(players, options={FACES: faces.value}, puzzle=tuple(starters))
    return choices, CarryOver(tuple(found), owners=tuple(owners))
