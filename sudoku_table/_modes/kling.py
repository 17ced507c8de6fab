"""Arnold Kling's colour clock game."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._modes.board import Board
from sudoku_table._modes.dealing import CARD_FOR_PUZZLE, chosen_puzzle, level_option
from sudoku_table._modes.turns import check_start, check_turn, opening_prompt, up_status
from sudoku_table._rules import actions
from sudoku_table._rules.actions import Entry, IllegalAction, Place
from sudoku_table._rules.clocks import Countdown, minutes_and_seconds
from sudoku_table._rules.events import Dealt, Events, Placed, RanOut
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.mode import ModeInfo, Timing
from sudoku_table._rules.options import Choice, Toggle
from sudoku_table._rules.outcome import Ending, Outcome, top_seats
from sudoku_table._rules.pieces import GameClockView
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._rules.view import COVERED, Kind, SeatView, Square, Standing, View, Viewer
from sudoku_table._sudoku.grid import cell_name, with_digit
from sudoku_table._text import later, plural, tr

_CENTRE = 40

INFO = ModeInfo(
    key="kling",
    rules_version=1,
    title=later("Colour Clock"),
    credit=later("after Arnold Kling"),
    blurb=later("Nine colours, two clocks, and no second chances."),
    in_brief=(
        later("Nine colours stand in for numbers. Each goes once in every row, column and box."),
        later(
            "Put one colour on one spot. If it is right, your clock stops and the other one runs."
        ),
        later("A wrong colour loses, and so does running out of time. A solved board is a draw."),
    ),
    seats=range(2, 3),
    seat_names=(later("Player 1"), later("Player 2")),
    timing=Timing(
        later("Each clock"), 300, (60, 120, 180, 300, 420, 600, 900, 1200, 1800, 3600, 7200)
    ),
    options=(
        level_option("easy"),
        CARD_FOR_PUZZLE,
        Choice(
            key="faces",
            label=later("On the colours"),
            default=Faces.SYMBOLS.value,
            labels={
                "colours": later("Nothing"),
                "symbols": later("Symbols"),
                "both": later("Numbers"),
            },
            help=later("A symbol or a number on each colour helps to tell them apart."),
        ),
        Toggle(
            key="time-wins",
            label=later("Time decides"),
            default=False,
            help=later("On a solved board, the player with more time left wins."),
            house_rule=True,
        ),
    ),
)


class State(Struct, frozen=True):
    """`blunder` is the wrong move that ended the game."""

    setup: Setup
    board: Board
    clocks: tuple[Countdown, ...]
    moves: int = 0
    begun: bool = False
    blunder: Place | None = None
    outcome: Outcome | None = None

    @property
    def mover(self) -> int:
        return (self.setup.choices.first + self.moves) % 2


def deal(choices: Choices, rng: Random) -> Deal:
    starters, solution = chosen_puzzle(choices, rng)
    # Our puzzles are symmetric, so only a blank centre can give one player an extra move.
    if not choices.puzzle:
        starters = with_digit(starters, _CENTRE, solution[_CENTRE])
    return Deal(starters, solution)


def start(setup: Setup) -> State:
    clocks = tuple(Countdown.of(player.milliseconds) for player in setup.players)
    return State(setup, Board(setup.deal.starters, setup.deal.starters), clocks)


def outcome(state: State) -> Outcome | None:
    return state.outcome


def deadline(state: State) -> Entry | None:
    ends_at = state.clocks[state.mover].ends_at
    return None if ends_at is None else Entry(ends_at, None, actions.TimeUp())


def apply(state: State, entry: Entry) -> tuple[State, Events]:
    action, now = entry.action, entry.at
    match action:
        case actions.Resign() if entry.seat is not None:
            return _finished(state, now, Ending.RESIGNED, (1 - entry.seat,), (entry.seat,)), ()
        case actions.Stop():
            return _finished(state, now, Ending.AGREED, ()), ()
        case actions.TimeUp():
            return _finished(state, now, Ending.TIME, (1 - state.mover,)), (RanOut(),)
    check_start(state.begun, action)
    check_turn(state.setup, state.mover, entry.seat)
    match action:
        case actions.Begin():
            return _movers_clock_running(replace(state, begun=True), now), (Dealt(),)
        case actions.Note() | actions.Clear():
            return replace(state, board=state.board.with_pencil(action)), ()
        case Place():
            return _placed(state, action, now), (Placed(action.cell, action.digit),)
        case actions.EndTurn():
            raise IllegalAction(tr("There is no passing in this game."))
    raise IllegalAction(tr("That is not a move in this game."))


def _placed(state: State, move: Place, now: int) -> State:
    state.board.check_blank(move.cell)
    if move.digit != state.setup.deal.solution[move.cell]:
        return _finished(replace(state, blunder=move), now, Ending.WRONG, (1 - state.mover,))
    board = state.board.with_cell(move.cell, move.digit, state.mover)
    state = replace(state, board=board, moves=state.moves + 1)
    if board.blanks:
        return _movers_clock_running(state, now)
    quickest = top_seats([clock.left(now) for clock in state.clocks])
    decided = state.setup.option("time-wins") and len(quickest) == 1
    return _finished(state, now, Ending.COMPLETE, quickest if decided else ())


def _movers_clock_running(state: State, now: int) -> State:
    clocks = (
        clock.started(now) if seat == state.mover else clock.stopped(now)
        for seat, clock in enumerate(state.clocks)
    )
    return replace(state, clocks=tuple(clocks))


def _finished(
    state: State, now: int, reason: Ending, winners: tuple[int, ...], resigned: tuple[int, ...] = ()
) -> State:
    scores = tuple(map(state.board.owners.count, state.setup.seats))
    clocks = tuple(clock.stopped(now) for clock in state.clocks)
    return replace(state, clocks=clocks, outcome=Outcome(reason, scores, winners, resigned))


def view(state: State, viewer: Viewer) -> View:
    setup, result = state.setup, state.outcome
    covered = viewer.paused or not (state.begun or result)
    blunder = state.blunder
    slip = (blunder.digit, setup.deal.solution[blunder.cell]) if blunder else None
    to_go = plural("{n} spot to go", "{n} spots to go", state.board.blanks)
    return View(
        squares=COVERED if covered else _squares(state),
        covered=covered,
        seats=tuple(_seat(state, seat) for seat in setup.seats),
        seat=None if result else state.mover,
        live=not (covered or result),
        turn=state.moves,
        prompt=_ending(state, result) if result else _prompt(state),
        offers=(),
        pieces=(GameClockView(state.clocks, to_go, slip),),
        faces=Faces(str(setup.option("faces"))),
        moves_are_final=True,
        outcome=result,
        headline=_headline(setup, result) if result else "",
    )


def _squares(state: State) -> tuple[Square, ...]:
    if not state.board.blanks:
        return tuple(Square(Kind.STARTER, digit) for digit in state.board.digits)
    squares = list(state.board.squares())
    if move := state.blunder:
        answer = state.setup.deal.solution[move.cell]
        squares[move.cell] = Square(Kind.PLAYED, move.digit, state.mover, answer=answer)
    return tuple(squares)


def _seat(state: State, seat: int) -> SeatView:
    name, moves = state.setup.full_name(seat), state.board.owners.count(seat)
    if state.outcome:
        standing = Standing.WINNER if seat in state.outcome.winners else Standing.WAITING
        return SeatView(name, standing, plural("{n} right move", "{n} right moves", moves))
    if seat == state.mover:
        status = up_status(state.setup, seat, tr("Your move") if state.begun else tr("Ready?"))
        return SeatView(name, Standing.UP, status)
    return SeatView(name, Standing.WAITING, tr("Waiting"))


def _prompt(state: State) -> str:
    if not state.begun:
        return opening_prompt(state.setup)
    mover = state.setup.name(state.mover)
    if state.setup.is_computer(state.mover):
        return tr("{name} is looking for a colour that it can be sure of.", name=mover)
    return tr("{name}, pick a colour and press a spot. Be sure: a wrong colour loses.", name=mover)


def _headline(setup: Setup, result: Outcome) -> str:
    if result.winners:
        return tr("{name} wins", name=setup.name(result.winners[0]))
    return tr("Solved: a draw") if result.reason is Ending.COMPLETE else tr("A draw")


def _ending(state: State, result: Outcome) -> str:
    setup = state.setup
    if move := state.blunder:
        played, needed = map(Faces.COLOURS.name_of, (move.digit, setup.deal.solution[move.cell]))
        return tr(
            "{name} put {played} in {cell}. It needed {needed}.",
            name=setup.name(state.mover),
            played=played,
            cell=cell_name(move.cell),
            needed=needed,
        )
    if result.reason is Ending.TIME:
        return tr("{name}’s flag fell: the time ran out.", name=setup.name(state.mover))
    if result.resigned:
        return tr("{name} resigned.", name=setup.name(result.resigned[0]))
    if result.reason is Ending.AGREED:
        return tr("You agreed to stop.")
    if result.winners:
        left = minutes_and_seconds(state.clocks[result.winners[0]].remaining)
        return tr("The board is solved. By the house rule, more time left wins: {left}.", left=left)
    return tr("You solved the whole board between you, without one wrong move.")
