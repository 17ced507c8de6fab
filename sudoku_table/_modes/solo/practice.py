"""Practice of a technique on one position, as a worked example or for the player to find."""

from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._modes import solo
from sudoku_table._modes.board import BoardState
from sudoku_table._modes.solo import edits
from sudoku_table._modes.solo.state import Aside, Snapshot, SoloState
from sudoku_table._rules.actions import Action, Entry, IllegalAction, Note, Place
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.events import Events
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.hint_making import hint_for, overview_of
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.pieces import DeskView
from sudoku_table._rules.preparing import default_choices
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._rules.solo_actions import AskHint, Dismiss, TurnBack
from sudoku_table._rules.view import Practising, Role, Solving, View, Viewer
from sudoku_table._sudoku.explaining.lessons import IN_BRIEF
from sudoku_table._sudoku.practice import instances, puzzle_needing
from sudoku_table._sudoku.solver import solve
from sudoku_table._sudoku.techniques.names import NAMES
from sudoku_table._sudoku.techniques.step import Candidate, Position, Technique
from sudoku_table._text import plural, sentences, tr

_NEED_NO_NOTES = (Technique.LAST_NUMBER, Technique.HIDDEN_SINGLE)


class PracticeState(Struct, frozen=True):
    """The state of a practice position.

    A worked example is `introducing` its technique until the first press. Once the step is `done`,
    `own_work` is true if the player made it, and false if a hint did.
    """

    game: SoloState
    introducing: bool = False
    crossed: frozenset[Candidate] = frozenset()
    done: bool = False
    own_work: bool = False


class Practice:
    """A mode for practising a technique on one position. Constructing it is slow."""

    INFO = solo.INFO

    def __init__(self, technique: Technique, worked: bool, rng: Random) -> None:
        self.technique, self._worked = technique, worked
        self._puzzle, self._position = puzzle_needing(technique, rng)
        self._steps = list(instances(self._position, technique))
        self._name = tr(NAMES[technique])

    def referee(self, clock: Clock) -> Referee[Any]:
        choices = default_choices(self.INFO)
        setup = Setup(self.INFO.key, choices, self.deal(choices, Random()))
        return Referee(self, setup, clock)

    def deal(self, choices: Choices, rng: Random) -> Deal:
        return Deal(tuple(self._position.digits), solve(self._puzzle).solution or ())

    def start(self, setup: Setup) -> PracticeState:
        digits = setup.deal.starters
        gone = set(Position(digits).all_candidates()).difference(self._position.all_candidates())
        snapshot = Snapshot(BoardState.of(digits), frozenset(gone))
        if gone or self.technique not in _NEED_NO_NOTES:
            snapshot = edits.with_all_notes(snapshot)
        return PracticeState(
            SoloState(setup, snapshot, aside=self._hint() if self._worked else Aside()),
            self._worked,
        )

    def outcome(self, state: PracticeState) -> Outcome | None:
        return None

    def deadline(self, state: PracticeState) -> Entry | None:
        return None

    def apply(self, state: PracticeState, entry: Entry) -> tuple[PracticeState, Events]:
        game, action = state.game, entry.action
        if state.done:
            raise IllegalAction(tr("That step is made. Press Another for a new position."))
        if state.introducing and isinstance(action, AskHint):
            shown = replace(game.aside, page=1)
            return PracticeState(replace(game, aside=shown)), ()
        if isinstance(action, AskHint) and not game.aside.given:
            return replace(state, game=replace(game, aside=self._hint())), ()
        if isinstance(action, AskHint | Dismiss | TurnBack):
            after, events = solo.apply(game, entry)
            return PracticeState(after, crossed=state.crossed, done=bool(after.aside.made)), events
        return self._tried(state, entry, self._checked_move(state, action))

    def view(self, state: PracticeState, viewer: Viewer) -> View:
        view, aside = solo.view(state.game, viewer), state.game.aside
        part, crosses_out = view.find(Solving), not self._steps[0].places
        if crosses_out:
            task = tr("Find the step. Choose a cell, and press a note that it rules out.")
        else:
            task = tr("Find the step. Choose its cell, and press the number.")
        desk, prompt = view.find(DeskView), view.prompt if aside != Aside() else task
        if state.introducing and aside.given and not view.covered:
            desk = replace(desk, hint=overview_of(aside.given))
            prompt = tr(IN_BRIEF[self.technique])
        return replace(
            view,
            prompt=prompt,
            wants_a_move=False,
            offers=tuple(each for each in view.offers if each.role is Role.ANSWER),
            pieces=(replace(desk, title=self._name, timed=False),),
            part=Practising(
                True,
                part.explains,
                lesson=self.technique.key,
                spoken=part.spoken,
                done=state.done,
                own_work=state.own_work,
            ),
        )

    def _hint(self) -> Aside:
        return Aside(given=hint_for(self._steps[0], self._position, Faces.NUMBERS))

    def _checked_move(self, state: PracticeState, action: Action) -> Candidate:
        if not isinstance(action, Place | Note):
            raise IllegalAction(tr("Only one step is made here."))
        cell, digit, board = action.cell, action.digit, state.game.board
        board.check_blank(cell)
        move, right = Candidate(cell, digit), state.game.setup.deal.solution[cell] == digit
        places = self._steps[0].places
        if not places and digit not in board.notes[cell]:
            raise IllegalAction(
                tr(
                    "There is no note {digit} in {cell}.",
                    digit=digit,
                    cell=board.geometry.cell_name(cell),
                )
            )
        if any(move in (step.places, *step.removes) for step in self._steps):
            return move
        if right == bool(places):
            raise IllegalAction(
                tr("That is true, but it is not the step to find. Hint shows where.")
            )
        raise IllegalAction(tr("No, that does not follow. Try again, or press Hint."))

    def _tried(
        self, state: PracticeState, entry: Entry, move: Candidate
    ) -> tuple[PracticeState, Events]:
        crossed = state.crossed | {move}
        step = min(
            (step for step in self._steps if move in (step.places, *step.removes)),
            key=lambda step: len(set(step.removes) - crossed),
        )
        left = len(set(step.removes) - crossed)
        game, events = solo.apply(
            state.game, replace(entry, action=(Place if step.places else Note)(*move))
        )
        more = plural(
            "{n} more note goes for the same reason.",
            "{n} more notes go for the same reason.",
            left,
        )
        words = sentences(tr("Right."), more if left else tr("That is the step. Well done!"))
        game = replace(game, aside=Aside(words))
        return PracticeState(game, crossed=crossed, done=not left, own_work=not left), events
