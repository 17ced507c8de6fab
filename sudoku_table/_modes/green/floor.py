"""Where play goes next in Sudoku Challenge: to a seat, to the open floor, or to the end."""

from msgspec.structs import replace

from sudoku_table._modes.contest import HAND_OVER
from sudoku_table._modes.green.state import ChallengeState, Phase
from sudoku_table._modes.turns import next_seat
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._sudoku.techniques.finders import steps
from sudoku_table._sudoku.techniques.step import Position
from sudoku_table._text import tr

_MONITOR_COUNTDOWN = Countdown.of(120_000)
_ACCOUNT_LINES = 8


def told(state: ChallengeState, line: str) -> ChallengeState:
    return replace(state, account=(*state.account, line)[-_ACCOUNT_LINES:])


def turn_given(state: ChallengeState, seat: int, now: int) -> ChallengeState:
    clock = Countdown.of(state.setup.players[seat].milliseconds).started(now)
    return replace(
        state, phase=Phase.TURN, mover=seat, clock=clock, turn=state.turn + 1, run=0, monitor=None
    )


def moved_on(state: ChallengeState, now: int, delay: int = 0) -> ChallengeState:
    """End the mover's turn or call, and pass play on. The next clock starts after `delay`."""
    if state.phase is Phase.TURN:
        state = replace(state, gone_by=(*state.gone_by, state.mover))
    if not state.still_in:
        state = replace(
            told(state, tr("Everyone has gone wrong, so all are back in.")),
            out=frozenset(state.resigned),
            missed=frozenset(),
            called_in_vain=frozenset(),
        )
    elif state.phase in (Phase.CALL, Phase.OPEN_FLOOR):
        return _floor_open(state, now)
    elif state.still_in <= state.missed:
        state = told(state, tr("Everyone who is in has missed, so the floor is open."))
        return _floor_open(monitor_waiting(state, now), now)
    seat = next_seat(state.setup, state.mover, state.out)
    if not state.setup.is_computer(seat):
        return replace(
            turn_given(state, seat, now), phase=Phase.HAND_OVER, clock=HAND_OVER.started(now)
        )
    return turn_given(state, seat, now + delay)


def _floor_open(state: ChallengeState, now: int) -> ChallengeState:
    in_vain = frozenset() if state.still_in <= state.called_in_vain else state.called_in_vain
    # The monitor never interrupts a caller, so a number that fell due meanwhile comes now.
    monitor = state.monitor and state.monitor.stopped(now).started(now)
    return replace(
        state,
        phase=Phase.OPEN_FLOOR,
        turn=state.turn + 1,
        clock=state.clock.stopped(now),
        called_in_vain=in_vain,
        monitor=monitor,
    )


def monitor_waiting(state: ChallengeState, now: int) -> ChallengeState:
    if not state.setup.option("monitor") or state.board.blanks < 2:
        return replace(state, monitor=None)
    deduced = (step.places.cell for step in steps(Position(state.board.digits)) if step.places)
    cell = next(deduced, state.board.digits.index(0))
    return replace(state, monitor=_MONITOR_COUNTDOWN.started(now), monitors_cell=cell)


def finished(
    state: ChallengeState, now: int, reason: Ending, winners: tuple[int, ...]
) -> ChallengeState:
    scores = tuple(map(state.board.owners.count, state.setup.seats))
    result = Outcome(reason, scores, winners, state.resigned)
    return replace(state, clock=state.clock.stopped(now), monitor=None, outcome=result)
