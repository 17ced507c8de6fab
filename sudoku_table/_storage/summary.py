"""What lists and records need to know of a game, without replaying it."""

from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._review.moves import Effort, efforts
from sudoku_table._rules.actions import TakeBack
from sudoku_table._rules.hints import HintGiven
from sudoku_table._rules.options import Value
from sudoku_table._rules.outcome import Ending
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.series import series_table
from sudoku_table._rules.setup import Player
from sudoku_table._rules.solo_actions import CarryOver
from sudoku_table._rules.view import Contest, Solving, Square
from sudoku_table._storage.stored import StoredOutcome
from sudoku_table._sudoku.grid import Geometry, geometry_of, to_text
from sudoku_table._sudoku.levels import Level

_Cells = Annotated[str, Meta(pattern=r"^([.0-9]{16}|[.0-9]{36}|[.0-9]{81})$")]


class Summary(Struct, frozen=True, kw_only=True):
    """A game's players, board and result, stored beside its record.

    `owners` has a seat's number for each cell that is theirs. `puzzle` is set if it is a player's
    own. `series` is (this game, number of games). `goes_on` is True until both the game and its
    series are over. Until the game is over, `up` is the seat to move and `round` is (this, last).

    Once it is over, `outcome` and `efforts` are filled in, and so are these: `time` is how long it
    took, `hints` counts the hints, `head_start` means that numbers were carried over from a file,
    `solved` that the board was filled correctly, and `slips` counts the moves undone by agreement.

    `even` lists the seats of computers that were matched to the people. `equal_turns` says if a
    stopped game gave everyone as many turns. Older summaries lack these two, `seconds` and
    `options`.
    """

    mode: str
    players: Annotated[tuple[str, ...], Meta(min_length=1)]
    board: _Cells
    owners: _Cells
    puzzle: str = ""
    level: Level | None = None
    series: tuple[int, int] | None = None
    goes_on: bool = True
    outcome: StoredOutcome | None = None
    efforts: tuple[Effort, ...] = ()
    time: int = 0
    hints: int = 0
    head_start: bool = False
    solved: bool = False
    slips: int = 0
    up: int | None = None
    round: tuple[int, int] | None = None
    name: str = ""
    day: date | None = None
    even: tuple[int, ...] = ()
    seconds: tuple[int | None, ...] = ()
    options: dict[str, Value] = {}
    equal_turns: bool | None = None

    def __post_init__(self) -> None:
        seats = len(self.players)
        if len(self.owners) != len(self.board):
            raise ValueError("The owners do not fit the board.")
        if self.outcome and not (self.outcome.fits(seats) and len(self.efforts) == seats):
            raise ValueError("The result does not fit the players.")

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def seated(self) -> tuple[Player, ...]:
        seconds = dict(enumerate(self.seconds))
        return tuple(Player(n, seconds.get(s), s in self.even) for s, n in enumerate(self.players))

    @property
    def on_points(self) -> bool:
        """True if the scores decided the game. Otherwise showing them would only confuse."""
        mode, outcome = MODES.get(self.mode), self.outcome
        if not (mode and outcome) or outcome.reason is Ending.RESIGNED:
            return False
        return mode.INFO.on_points or bool(self.options.get(mode.INFO.on_points_with))

    @property
    def is_contest(self) -> bool:
        mode = MODES.get(self.mode)
        return mode is None or mode.INFO.contest

    @property
    def geometry(self) -> Geometry:
        return geometry_of(self.board)

    @property
    def stopped(self) -> bool:
        return self.outcome is not None and self.outcome.reason is Ending.AGREED


def summarise(referee: Referee[Any]) -> Summary:
    setup, view = referee.setup, referee.open_view
    squares = [Square(digit=d) for d in setup.deal.starters] if view.covered else view.squares
    outcome = view.outcome
    table = series_table(referee.mode.INFO, setup, outcome)
    summary = Summary(
        mode=setup.mode,
        players=tuple(player.name for player in setup.players),
        board=to_text(tuple(square.digit for square in squares)),
        owners="".join("." if square.seat is None else str(square.seat) for square in squares),
        puzzle=to_text(setup.choices.puzzle or ()),
        level=setup.deal.level,
        series=(len(setup.choices.earlier) + 1, table.length) if table else None,
        goes_on=not outcome or (table is not None and not table.finished),
        even=tuple(seat for seat in setup.seats if setup.players[seat].even),
        seconds=tuple(player.seconds for player in setup.players),
        options=setup.choices.options,
    )
    if isinstance(part := view.part, Solving):
        summary = replace(summary, name=part.name, day=part.day)
    if not outcome:
        return (
            replace(summary, up=view.seat, round=part.round)
            if isinstance(part, Contest)
            else summary
        )
    actions = [entry.action for entry in referee.entries]
    right = all(square.digit and square.answer in (0, square.digit) for square in squares)
    return replace(
        summary,
        outcome=StoredOutcome.of(outcome),
        efforts=efforts(referee.mode.INFO, referee.record, view),
        time=referee.entries[-1].at,
        slips=sum(isinstance(e.action, TakeBack) and e.action.slip for e in referee.entries),
        hints=sum(isinstance(action, HintGiven) for action in actions),
        head_start=any(isinstance(action, CarryOver) for action in actions),
        solved=right and referee.mode.INFO.deal_rules.has_solution,
        equal_turns=isinstance(part, Contest) and part.turns_are_equal,
    )
