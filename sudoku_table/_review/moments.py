"""A finished game as a list of moments: the start, each move, and each turn with nothing placed."""

from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._review.moves import answers, taken_back, timed
from sudoku_table._rules import actions
from sudoku_table._rules.actions import Entry, Place
from sudoku_table._rules.events import RanOut
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.outcome import Score
from sudoku_table._rules.record import replayed
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.view import Kind, Square, View, Viewer
from sudoku_table._sudoku.grid import Grid
from sudoku_table._text import tr


class MoveVerdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    NOTHING_PLACED = auto()


class Moment(NamedTuple):
    """One point in a reviewed game.

    `scores` are as if the game had stopped here. `before` is the board that the mover saw.
    """

    words: str
    state: Any
    scores: tuple[Score, ...]
    before: Grid
    seat: int | None = None
    took: int | None = None
    verdict: MoveVerdict | None = None
    move: Place | None = None
    cell: int | None = None

    @property
    def is_a_mistake(self) -> bool:
        return self.verdict in (MoveVerdict.WRONG, MoveVerdict.NOTHING_PLACED)


class Review:
    """A finished game, replayed into its `moments`."""

    def __init__(self, referee: Referee[Any]) -> None:
        self.mode, self.setup, self.final = referee.mode, referee.setup, referee.view()
        if not self.final.outcome:
            raise SudokuTableError(tr("A game can be reviewed only once it is over."))
        self.has_solution = self.mode.INFO.deal_rules.has_solution
        self.moments = self._moments(referee)

    def answers(self, seat: int | None) -> Grid:
        return answers(self.mode.INFO, self.setup, self.final, seat)

    def view(self, moment: Moment) -> View:
        """The board at `moment`, with its move and wrong numbers judged, and colours numbered."""
        view = self.mode.view(moment.state, Viewer())
        squares = [
            replace(square, answer=right if square.digit not in (0, right) else 0)
            for square, right in zip(self._squares(view), self.answers(None), strict=True)
        ]
        if move := moment.move:
            # Some games take a wrong number straight off again.
            shown = squares[move.cell]
            if shown.digit != move.digit:
                shown = Square(Kind.PLAYED, move.digit, moment.seat)
            squares[move.cell] = replace(shown, answer=self.answers(moment.seat)[move.cell])
        faces = Faces.NUMBERED_COLOURS if view.faces.are_colours else view.faces
        return replace(view, squares=tuple(squares), faces=faces)

    def _squares(self, view: View) -> tuple[Square, ...]:
        if view.covered:
            return tuple(
                Square(Kind.STARTER, d) if d else Square() for d in self.setup.deal.starters
            )
        return view.squares

    def _moments(self, referee: Referee[Any]) -> list[Moment]:
        start, board = self.mode.start(self.setup), self.setup.deal.starters
        moments = [Moment(tr("The start"), start, self._scores(start, 0), board)]
        seen, turn_of_last_move = self.mode.view(start, Viewer()), None
        steps = zip(replayed(self.mode, referee.record), timed(referee.record), strict=True)
        undone = taken_back(self.mode.INFO, referee.record)
        for number, ((entry, state, events), (_, took)) in enumerate(steps):
            view = self.mode.view(state, Viewer())
            digits = tuple(square.digit for square in self._squares(view))
            changed = next(
                (cell for cell in self.setup.geometry.cells if digits[cell] != board[cell]), None
            )
            turn_over = isinstance(entry.action, actions.EndTurn) or RanOut() in events
            idle = turn_over and changed is None and turn_of_last_move != seen.turn
            if idle or entry.action.notable or changed is not None:
                seat = seen.seat if entry.seat is None else entry.seat
                moment = Moment("", state, self._scores(state, entry.at), board, seat, cell=changed)
                moment = self._described(moment, entry, took, digits, idle)
                moments.append(moment._replace(verdict=None) if number in undone else moment)
            if isinstance(entry.action, Place):
                turn_of_last_move = seen.turn
            seen, board = view, digits
        return moments

    def _described(
        self, moment: Moment, entry: Entry, took: int, after: Grid, idle: bool
    ) -> Moment:
        action, cell = entry.action, moment.cell or 0
        who = "" if moment.seat is None else self.setup.name(moment.seat)
        if isinstance(action, Place):
            right = action.digit == self.answers(moment.seat)[action.cell]
            return moment._replace(
                words=tr(
                    "{name} put {digit} in {cell}",
                    name=who,
                    digit=self._digit_name(action.digit),
                    cell=self.setup.geometry.cell_name(action.cell),
                ),
                took=took,
                verdict=MoveVerdict.RIGHT if right else MoveVerdict.WRONG,
                move=action,
                cell=action.cell,
            )
        digit = self._digit_name(after[cell] or moment.before[cell])
        words = tr(action.told, name=who, digit=digit, cell=self.setup.geometry.cell_name(cell))
        if idle:
            return moment._replace(words=words, took=took, verdict=MoveVerdict.NOTHING_PLACED)
        return moment._replace(words=words)

    def _digit_name(self, digit: int) -> str:
        """The name of `digit`. A colour comes with its number, since lessons use numbers."""
        faces = self.final.faces
        name = faces.name_of(digit)
        return f"{name} ({digit})" if digit and faces.are_colours else name

    def _scores(self, state: Any, now: int) -> tuple[Score, ...]:
        if not self.mode.outcome(state):
            state, _ = self.mode.apply(state, Entry(now, None, actions.Stop()))
        outcome = self.mode.outcome(state)
        assert outcome, "every game ends when all agree to stop"
        return outcome.scores
