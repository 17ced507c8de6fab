"""The least that a game can be: two players take turns at one number each, for three rounds."""

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._modes import turns
from sudoku_table._modes.board import BoardState
from sudoku_table._modes.common_options import BOARD, CARD_FOR_PUZZLE, PICTURES, level_option
from sudoku_table._modes.dealing import chosen_puzzle
from sudoku_table._modes.results import headline
from sudoku_table._rules.actions import Action, Begin, EndTurn, IllegalAction, Place, Resign, Stop
from sudoku_table._rules.events import Dealt, Placed
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.outcome import Ending, Outcome, top_seats
from sudoku_table._rules.setup import Deal, Setup
from sudoku_table._rules.view import Contest, Offer, SeatView, Standing, View, blank_squares
from sudoku_table._text import later, tr

TURNS = 6

INFO = ModeInfo(
    key="fifth",
    title=later("Three Each"),
    credit=later("an example"),
    blurb=later("One number a turn."),
    in_brief=(later("Each right number is a point."),),
    seats=range(2, 3),
    timing=None,
    options=(BOARD, PICTURES, level_option("easy"), CARD_FOR_PUZZLE),
)


class SitOut(Action, frozen=True):
    """An action of its own, which is stored without being listed anywhere."""

    told = later("{name} sat out")
    notable = True


class State(Struct, frozen=True):
    setup: Setup
    board: BoardState
    begun: bool = False
    turn: int = 0
    outcome: Outcome | None = None

    @property
    def mover(self):
        return (self.setup.choices.first + self.turn) % 2


def deal(choices, rng):
    return Deal(*chosen_puzzle(choices, rng))


def start(setup):
    return State(setup, BoardState.of(setup.deal.starters))


def deadline(state):
    return None


def outcome(state):
    return state.outcome


def apply(state, entry):
    match entry.action:
        case Stop():
            return _finished(state, Ending.AGREED), ()
        case Resign():
            return _finished(state, Ending.RESIGNED, (entry.seat,)), ()
    turns.check_start(state.begun, entry.action)
    turns.check_turn(state.setup, state.mover, entry.seat)
    match entry.action:
        case Begin():
            return replace(state, begun=True), (Dealt(),)
        case SitOut() | EndTurn():
            return _turn_over(state), ()
        case Place(cell, digit):
            state.board.check_blank(cell)
            if digit != state.setup.deal.solution[cell]:
                return _turn_over(state), ()
            board = state.board.with_cell(cell, digit, state.mover)
            return _turn_over(replace(state, board=board)), (Placed(cell, digit),)
    raise IllegalAction(tr("That is not a move in this game."))


def _turn_over(state):
    state = replace(state, turn=state.turn + 1)
    return _finished(state, Ending.LIMIT) if state.turn == TURNS else state


def _finished(state, reason, resigned=()):
    scores = tuple(map(state.board.owners.count, state.setup.seats))
    return replace(state, outcome=Outcome(reason, scores, top_seats(scores, resigned), resigned))


def view(state, viewer):
    setup, over = state.setup, state.outcome is not None
    covered = viewer.paused or not (state.begun or over)
    mover = None if over else state.mover
    seats = tuple(
        SeatView(setup.name(seat), Standing.UP if seat == mover else Standing.WAITING, "")
        for seat in setup.seats
    )
    return View(
        squares=blank_squares(setup.geometry) if covered else state.board.squares(),
        covered=covered,
        part=Contest(seats=seats, moves_are_final=False),
        seat=mover,
        live=not (covered or over),
        turn=state.turn,
        prompt=tr("Review it, or play again.") if over else tr("Play one number."),
        offers=(Offer(SitOut(), tr("Sit out")),),
        outcome=state.outcome,
        headline=headline(setup, state.outcome, on_points=True),
    )
