"""The moves of the colour clock game."""

from random import Random

from msgspec.structs import replace

from sudoku_table._modes.board import BoardState
from sudoku_table._modes.contest import with_undo
from sudoku_table._modes.dealing import chosen_puzzle
from sudoku_table._modes.kling.state import ColourClockState
from sudoku_table._modes.turns import check_start, check_turn
from sudoku_table._rules import actions
from sudoku_table._rules.actions import Entry, IllegalAction, Place
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.events import Dealt, Events, Judged, Placed, RanOut
from sudoku_table._rules.outcome import Ending, Outcome, top_seats
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._sudoku.grid import with_digit
from sudoku_table._text import tr


def deal(choices: Choices, rng: Random) -> Deal:
    starters, solution = chosen_puzzle(choices, rng)
    # Our puzzles are symmetric, so only a blank centre can give one player an extra move.
    if not choices.puzzle and starters.count(0) % 2:
        centre = len(starters) // 2
        starters = with_digit(starters, centre, solution[centre])
    return Deal(starters, solution)


def start(setup: Setup) -> ColourClockState:
    clocks = tuple(Countdown.of(player.milliseconds) for player in setup.players)
    board = BoardState.of(setup.deal.starters)
    lives = tuple(setup.allowance("lives", seat) for seat in setup.seats)
    return ColourClockState(setup=setup, board=board, clocks=clocks, lives=lives)


def outcome(state: ColourClockState) -> Outcome | None:
    return state.outcome


def deadline(state: ColourClockState) -> Entry | None:
    ends_at = state.clocks[state.mover].ends_at
    return None if ends_at is None else Entry(ends_at, None, actions.TimeUp())


@with_undo
def apply(state: ColourClockState, entry: Entry) -> tuple[ColourClockState, Events]:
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
            after = _placed(state, action, now)
            if after.blunder and not after.outcome:
                return after, (Judged(action.cell, action.digit, state.mover, False),)
            return after, (Placed(action.cell, action.digit),)
        case actions.EndTurn():
            raise IllegalAction(tr("There is no passing in this game."))
    raise IllegalAction(tr("That is not a move in this game."))


def _placed(state: ColourClockState, move: Place, now: int) -> ColourClockState:
    state.board.check_blank(move.cell)
    if move.digit != state.setup.deal.solution[move.cell]:
        lives = tuple(n - 1 if seat == state.mover else n for seat, n in enumerate(state.lives))
        state = replace(state, blunder=move, lives=lives)
        if not lives[state.mover]:
            return _finished(state, now, Ending.WRONG, (1 - state.mover,))
        return _movers_clock_running(replace(state, latest=None, moves=state.moves + 1), now)
    board = state.board.with_cell(move.cell, move.digit, state.mover)
    state = replace(state, board=board, latest=move, blunder=None, moves=state.moves + 1)
    if board.blanks:
        return _movers_clock_running(state, now)
    quickest = top_seats([clock.left(now) for clock in state.clocks])
    decided = state.setup.option("time-wins") and len(quickest) == 1
    decided = decided and all(clock.length for clock in state.clocks)
    return _finished(state, now, Ending.COMPLETE, quickest if decided else ())


def _movers_clock_running(state: ColourClockState, now: int) -> ColourClockState:
    clocks = (
        clock.started(now) if seat == state.mover else clock.stopped(now)
        for seat, clock in enumerate(state.clocks)
    )
    return replace(state, clocks=tuple(clocks))


def _finished(
    state: ColourClockState,
    now: int,
    reason: Ending,
    winners: tuple[int, ...],
    resigned: tuple[int, ...] = (),
) -> ColourClockState:
    scores = tuple(map(state.board.owners.count, state.setup.seats))
    clocks = tuple(clock.stopped(now) for clock in state.clocks)
    return replace(state, clocks=clocks, outcome=Outcome(reason, scores, winners, resigned))
