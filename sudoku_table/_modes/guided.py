"""A guided first game: the real rules, one step at a time, against a computer with a script."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from sudoku_table._rules.actions import Action, Begin, Entry, IllegalAction, Place
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.events import Events
from sudoku_table._rules.mode import NO_CLOCK, Mode, State
from sudoku_table._rules.options import Value
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.referee import Planning, Referee
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._rules.view import Contest, Role, View, Viewer
from sudoku_table._sudoku.grid import Grid, from_text
from sudoku_table._sudoku.pack import pack_card
from sudoku_table._text import later, sentences, tr

CARD = 17
_COMPUTER_DELAY_MS = 1800


class LessonStep(NamedTuple):
    """One step of a guided game. Only its `moves` are allowed.

    The prompt is `news` followed by `words`.
    """

    words: str
    moves: tuple[Action, ...]
    ringed: tuple[int, ...] = ()
    news: str = ""


def taking_the_turn(begun: bool) -> LessonStep:
    words = tr("It is your turn again. Press Take the turn.") if begun else tr("Press Start.")
    return LessonStep(words, (Begin(),))


def nearly_solved(blanks: tuple[int, ...]) -> Grid:
    solution = from_text(pack_card(CARD).solution)
    return tuple(0 if cell in blanks else digit for cell, digit in enumerate(solution))


class GuidedGame(Generic[State]):
    """A mode wrapped as a lesson, which also plays the computer's scripted moves.

    The learner has the first seat, and no clock. `step` gives the current step, or None in the
    computer's turns and where the game's own prompt is enough. `reply` gives the computer's next
    move, if any. `teaches` and `closing` go through `tr`.
    """

    def __init__(
        self,
        mode: Mode[State],
        step: Callable[[State], LessonStep | None],
        reply: Callable[[State], Action | None],
        teaches: str,
        closing: str,
    ) -> None:
        self._mode, self._step, self._reply, self._closing = mode, step, reply, closing
        self._next: Entry | None = None
        self.INFO = replace(
            mode.INFO,
            title=later("A First Game"),
            credit=later("about two minutes, and no hurry"),
            in_brief=(
                later("You play first. The words beside the board say what to do at each step."),
                teaches,
                later("Nothing can go wrong, and nothing is recorded."),
            ),
            series_option=None,
        )
        self.deal, self.start = mode.deal, mode.start
        self.deadline, self.outcome = mode.deadline, mode.outcome

    def begin(
        self, clock: Clock, options: dict[str, Value], puzzle: Grid | None = None
    ) -> Referee[Any]:
        players = Player(self.INFO.seat_names[0], NO_CLOCK), Player.computer(1)
        setup = prepare(self._mode, Choices(players, 0, options, puzzle), Random(0))
        referee = Referee(self, setup, clock)
        referee.seat(self)
        return referee

    def apply(self, state: State, entry: Entry) -> tuple[State, Events]:
        if (step := self._step(state)) and entry.action not in step.moves:
            wrong_cell = isinstance(entry.action, Place) and entry.action.cell not in step.ringed
            why = tr("Choose the ringed cell first.") if wrong_cell and step.ringed else ""
            raise IllegalAction(sentences(why or tr("Not that, just now."), step.words))
        return self._mode.apply(state, entry)

    def view(self, state: State, viewer: Viewer) -> View:
        view = self._mode.view(state, viewer)
        part = replace(
            view.find(Contest),
            take_back=None,
            may_undo=False,
            hand_over=None,
            again_label=tr("Play a real game"),
        )
        if view.outcome:
            return replace(view, part=part, prompt=tr(self._closing))
        if (step := self._step(state)) is None:
            return replace(view, part=part)
        first_move = not any(square.seat == 0 for square in view.squares)
        return replace(
            view,
            part=replace(part, last_turn=step.ringed),
            prompt=sentences(step.news, step.words),
            wants_a_move=first_move and isinstance(step.moves[0], Place) and not part.secret,
            offers=tuple(
                replace(o, allowed=o.action in step.moves)
                for o in view.offers
                if o.action in step.moves or o.role is Role.BUTTON
            ),
        )

    def observe(self, state: State, at: int) -> None:
        move = None if self.outcome(state) else self._reply(state)
        self._next = Entry(at + _COMPUTER_DELAY_MS, 1, move) if move else None

    def next_move(self) -> Planning | None:
        entry = self._next
        return (lambda: entry) if entry else None
