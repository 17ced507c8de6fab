"""Turn-taking in Solve Together, and carrying a contest's puzzle over into it."""

from typing import Any

from msgspec.structs import replace

from sudoku_table._modes.solo import play as alone
from sudoku_table._modes.solo.hinting import must_think, think
from sudoku_table._modes.solo.play import deadline, deal, outcome, start
from sudoku_table._modes.solo.state import SoloState
from sudoku_table._modes.turns import check_turn, next_seat
from sudoku_table._rules.actions import Entry, IllegalAction, Place
from sudoku_table._rules.events import Events
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.options import FACES
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._rules.solo_actions import AskHint, CarryOver, HandTo
from sudoku_table._sudoku.grid import clashes
from sudoku_table._text import tr

__all__ = ["apply", "deadline", "deal", "must_think", "outcome", "start", "think"]


def apply(state: SoloState, entry: Entry) -> tuple[SoloState, Events]:
    setup, action, seat = state.setup, entry.action, state.snapshot.seat
    if isinstance(action, HandTo):
        if action.seat not in setup.seats:
            raise IllegalAction(tr("That is not a move in this game."))
        return _handed_to(state, action.seat), ()
    if isinstance(action, Place):
        check_turn(setup, seat, entry.seat)
        owner = state.board.owners[action.cell]
        if owner is not None and owner != seat and action.cell not in clashes(state.board.digits):
            theirs = tr(
                "That one is {name}’s. Choose an empty cell, or rub it out first.",
                name=setup.name(owner),
            )
            raise IllegalAction(theirs)
    after, placed = alone.apply(state, entry)
    if not setup.option("turns"):
        return _handed_to(after, seat), placed
    # Whoever makes a clash may mend it. The turn is in the snapshot, so Undo gives it back.
    clashed = isinstance(action, Place) and action.cell in clashes(after.board.digits)
    if placed and isinstance(action, Place | AskHint) and not clashed:
        return _handed_to(after, next_seat(setup, seat, ())), placed
    return after, placed


def _handed_to(state: SoloState, seat: int) -> SoloState:
    return replace(state, snapshot=replace(state.snapshot, seat=seat))


def carried_on(contest: Referee[Any]) -> tuple[Choices, CarryOver]:
    """The choices and the opening move with which people finish a contest's puzzle together.

    The move writes in their right numbers. Those of a computer or the monitor become starters.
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
