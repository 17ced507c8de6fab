"""A guided first game: the real rules, one step at a time, against a computer with a script."""

from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from sudoku_table._modes import vorderman
from sudoku_table._modes.vorderman.state import BoardGameState
from sudoku_table._rules.actions import (
    Action,
    AddRounds,
    Begin,
    Buy,
    CountUp,
    EndTurn,
    Entry,
    IllegalAction,
    Place,
)
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.events import Events
from sudoku_table._rules.mode import NO_CLOCK
from sudoku_table._rules.options import Value
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.referee import Planning, Referee
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._rules.view import Contest, View, Viewer
from sudoku_table._sudoku.grid import blanks
from sudoku_table._text import later, sentences, tr

# All of these are of card 17. The computer's 7 clashes with a green one, and its 9 is left wrong.
_CARD, _FIRST, _CORRECTION = 17, Place(0, 8), Place(2, 9)
_SCRIPT = {1: (Place(10, 5), Place(2, 7)), 3: (Place(11, 6),), 5: (Place(15, 4), Place(14, 9))}
_BETWEEN_ITS_MOVES = 1300


class LessonStep(NamedTuple):
    words: str
    moves: tuple[Action, ...]
    ringed: tuple[int, ...] = ()


class GuidedGame:
    INFO = replace(
        vorderman.INFO,
        title=later("A First Game"),
        credit=later("about two minutes, and no hurry"),
        in_brief=(
            later("You are Red. The words beside the board say what to do at each step."),
            later("You will place a disk, correct one, peek at the card and buy with the sleeve."),
            later("Nothing can go wrong, and nothing is recorded."),
        ),
        series_option=None,
    )
    deal, start = staticmethod(vorderman.deal), staticmethod(vorderman.start)
    deadline, outcome = staticmethod(vorderman.deadline), staticmethod(vorderman.outcome)

    def apply(self, state: BoardGameState, entry: Entry) -> tuple[BoardGameState, Events]:
        if (step := _step(state)) and entry.action not in step.moves:
            raise IllegalAction(sentences(tr("Not that, just now."), step.words))
        return vorderman.apply(state, entry)

    def view(self, state: BoardGameState, viewer: Viewer) -> View:
        view, step = vorderman.view(state, viewer), _step(state)
        part = replace(
            view.find(Contest),
            take_back=None,
            may_undo=False,
            hand_over=None,
            again_label=tr("Play a real game"),
        )
        if state.outcome:
            done = tr(
                "That is all there is to it. In a real game, each turn lasts as long as the sand."
            )
            return replace(view, part=part, prompt=done)
        if step is None:
            return replace(view, part=part)
        return replace(
            view,
            part=replace(part, last_turn=step.ringed),
            prompt=step.words,
            wants_a_move=step.moves == (_FIRST,),
            offers=tuple(
                replace(o, allowed=o.action in step.moves)
                for o in view.offers
                if not isinstance(o.action, AddRounds)
            ),
        )


class ScriptedComputer:
    def __init__(self) -> None:
        self._next: Entry | None = None

    def observe(self, state: BoardGameState, at: int) -> None:
        moves = (*_SCRIPT.get(state.turn, ()), EndTurn())
        move = moves[state.placed] if state.running and state.mover else Begin()
        self._next = Entry(at + _BETWEEN_ITS_MOVES, 1, move) if state.turn in _SCRIPT else None

    def next_move(self) -> Planning | None:
        entry = self._next
        return (lambda: entry) if entry else None


def begin(clock: Clock) -> Referee[Any]:
    players = Player(tr("Red"), NO_CLOCK), Player.computer(1)
    options: dict[str, Value] = {"card": _CARD, "rounds": 3, "handicap": 0}
    setup = prepare(vorderman, Choices(players, options=options), Random(0))
    referee = Referee(GuidedGame(), setup, clock)
    referee.seat(ScriptedComputer())
    return referee


def _step(state: BoardGameState) -> LessonStep | None:
    """None in the computer's turns, and where the table's own words will do."""
    if state.count_due:
        words = tr("The rounds are over. Press Turn the card: a right disk is +1, a wrong one −1.")
        return LessonStep(words, (CountUp(),))
    if state.mover or state.outcome or state.bought:
        return None
    if not state.running:
        again = tr("It is your turn again. Press Take the turn.")
        return LessonStep(again if state.begun else tr("Press Start."), (Begin(),))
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
        words = tr("Good. You have the handicap: press the card, and play a number that it shows.")
        return LessonStep(words, extras)
    return LessonStep(
        tr("Good. You may put down as many as you like. For now, press End turn."), (EndTurn(),)
    )
