"""The moves of Sudoku Challenge."""

from random import Random

from msgspec.structs import replace

from sudoku_table._modes import turns
from sudoku_table._modes.board import BoardState
from sudoku_table._modes.contest import with_undo
from sudoku_table._modes.dealing import chosen_puzzle
from sudoku_table._modes.green.floor import finished, monitor_waiting, moved_on, told, turn_given
from sudoku_table._modes.green.state import ChallengeState, Phase
from sudoku_table._rules import actions
from sudoku_table._rules.actions import Entry, IllegalAction, Place
from sudoku_table._rules.clocks import TIME_OUT_GRACE_MS, Countdown
from sudoku_table._rules.events import Buzzed, Dealt, Events, Judged, Placed, RanOut, TimerTurned
from sudoku_table._rules.outcome import Ending, Outcome, top_seats
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._text import plural, tr

Result = tuple[ChallengeState, Events]


def deal(choices: Choices, rng: Random) -> Deal:
    return Deal(*chosen_puzzle(choices, rng))


def start(setup: Setup) -> ChallengeState:
    first, starters = setup.choices.first, setup.deal.starters
    clock = Countdown.of(setup.players[first].milliseconds)
    return ChallengeState(setup=setup, board=BoardState.of(starters), mover=first, clock=clock)


def outcome(state: ChallengeState) -> Outcome | None:
    return state.outcome


def deadline(state: ChallengeState) -> Entry | None:
    if state.phase is Phase.HAND_OVER and state.waits_for(state.mover):
        return None
    if state.clock.ends_at is not None:
        return Entry(state.clock.ends_at, None, actions.TimeUp())
    if state.phase is Phase.OPEN_FLOOR and state.monitor and state.monitor.ends_at is not None:
        return Entry(state.monitor.ends_at, None, actions.MonitorAdds(state.monitors_cell))
    return None


@with_undo
def apply(state: ChallengeState, entry: Entry) -> Result:
    match entry.action:
        case actions.Resign() if entry.seat is not None:
            return _resigned(state, entry.seat, entry.at), ()
        case actions.Stop():
            leaders = _leaders(state) if state.setup.option("most-wins") else ()
            return finished(
                state, entry.at, Ending.AGREED, leaders if len(leaders) == 1 else ()
            ), ()
        case actions.TimeUp() | actions.Begin() if state.phase is Phase.HAND_OVER:
            if isinstance(entry.action, actions.Begin):
                turns.check_turn(state.setup, state.mover, entry.seat)
            return turn_given(state, state.mover, entry.at), (TimerTurned(),)
        case actions.TimeUp():
            line = tr("{name} ran out of time.", name=state.movers_name)
            return _missed(told(state, line), entry.at, TIME_OUT_GRACE_MS), (RanOut(),)
        case actions.MonitorAdds(cell):
            return _monitor_added(state, cell, entry.at)
    turns.check_start(state.phase is not Phase.READY, entry.action)
    match entry.action:
        case actions.Note() | actions.Clear():
            return replace(state, board=state.board.with_pencil(entry.action)), ()
        case actions.Call() if entry.seat is not None:
            return _called(state, entry.seat, entry.at)
        case actions.AskMonitor():
            return _monitor_asked(state, entry.at), ()
    return _movers_action(state, entry)


def _movers_action(state: ChallengeState, entry: Entry) -> Result:
    if state.phase is Phase.OPEN_FLOOR:
        raise IllegalAction(tr("Press your own name first, to call “New Round”."))
    if state.phase is Phase.HAND_OVER:
        raise IllegalAction(turns.not_yet(state.setup, state.mover))
    turns.check_turn(state.setup, state.mover, entry.seat)
    turns.check_not_late(state.clock, entry.at)
    match entry.action:
        case actions.Begin():
            state = told(state, tr("{name} starts.", name=state.movers_name))
            return turn_given(state, state.mover, entry.at), (Dealt(), TimerTurned())
        case actions.EndTurn():
            name = state.movers_name
            found = plural(
                "{name} found {n} number, and passed.",
                "{name} found {n} numbers, and passed.",
                state.run,
                name=name,
            )
            line = found if state.run else tr("{name} passed.", name=name)
            return _missed(told(state, line), entry.at), ()
        case Place():
            return _placed(state, entry.action, entry.at)
    raise IllegalAction(tr("That is not a move in this game."))


def _missed(state: ChallengeState, now: int, delay: int = 0) -> ChallengeState:
    if state.phase is Phase.CALL:
        return moved_on(replace(state, called_in_vain=state.called_in_vain | {state.mover}), now)
    return moved_on(replace(state, missed=state.missed | {state.mover}), now, delay)


def _placed(state: ChallengeState, move: Place, now: int) -> Result:
    state.board.check_blank(move.cell)
    right = move.digit == state.setup.deal.solution[move.cell]
    verdict = Judged(move.cell, move.digit, state.mover, right)
    name, digit, cell = (
        state.movers_name,
        state.setup.faces.name_of(move.digit),
        state.setup.geometry.cell_name(move.cell),
    )
    if not right:
        line = tr("{name}’s {digit} in {cell} is wrong: out.", name=name, digit=digit, cell=cell)
        state = replace(told(state, line), wrong_tries=(*state.wrong_tries, move))
        return moved_on(replace(state, out=state.out | {state.mover}), now), (verdict,)
    line = tr("{name}’s {digit} in {cell} is right.", name=name, digit=digit, cell=cell)
    state = _number_added(told(state, line), move.cell, state.mover)
    events: Events = (Placed(move.cell, move.digit), verdict)
    if not state.board.blanks:
        return finished(state, now, Ending.COMPLETE, _winners(state)), events
    state = replace(turn_given(state, state.mover, now), run=state.run + 1)
    if state.run == state.setup.allowance("cap", state.mover):
        line = plural(
            "That is the limit of {n} number.", "That is the limit of {n} numbers.", state.run
        )
        state = moved_on(told(state, line), now)
    return state, (*events, TimerTurned())


def _number_added(state: ChallengeState, cell: int, owner: int | None) -> ChallengeState:
    board = state.board.with_cell(cell, state.setup.deal.solution[cell], owner)
    added = (*state.added, cell) if owner is not None and state.run else (cell,)
    return replace(state, board=board, added=added, missed=frozenset(), called_in_vain=frozenset())


def _leaders(state: ChallengeState) -> tuple[int, ...]:
    return top_seats([state.board.owners.count(seat) for seat in state.setup.seats], state.resigned)


def _winners(state: ChallengeState) -> tuple[int, ...]:
    leaders = _leaders(state)
    by_numbers = state.setup.option("most-wins") and state.mover not in leaders
    return leaders if by_numbers else (state.mover,)


def why_not_call(state: ChallengeState, seat: int) -> str:
    name = state.setup.name(seat)
    if seat in state.out:
        return tr("{name} is out, and cannot call.", name=name)
    if state.phase is Phase.CALL:
        return tr("{name} called first.", name=state.movers_name)
    if state.phase is not Phase.OPEN_FLOOR:
        return tr("The floor is not open: it is {name}’s turn.", name=state.movers_name)
    if seat in state.called_in_vain:
        return tr(
            "{name} has called in vain, and must wait for a number or for the others to try.",
            name=name,
        )
    return ""


def _called(state: ChallengeState, seat: int, now: int) -> Result:
    if reason := why_not_call(state, seat):
        raise IllegalAction(reason)
    state = told(state, tr("{name} calls “New Round”.", name=state.setup.name(seat)))
    clock = Countdown.of(state.setup.players[seat].milliseconds).started(now)
    state = replace(state, phase=Phase.CALL, mover=seat, clock=clock, turn=state.turn + 1, run=0)
    return state, (Buzzed(), TimerTurned())


def _monitor_asked(state: ChallengeState, now: int) -> ChallengeState:
    if not state.setup.option("monitor"):
        raise IllegalAction(tr("The monitor adds no numbers in this game."))
    if state.phase is not Phase.OPEN_FLOOR:
        raise IllegalAction(tr("The monitor adds a number only while the floor is open."))
    if state.monitor is None:
        raise IllegalAction(tr("The monitor never adds the last number."))
    return replace(state, monitor=Countdown(state.monitor.length, 0, now))


def _monitor_added(state: ChallengeState, cell: int, now: int) -> Result:
    state.board.check_blank(cell)
    digit = state.setup.deal.solution[cell]
    state = told(
        state,
        tr(
            "The monitor adds the {digit} in {cell}.",
            digit=state.setup.faces.name_of(digit),
            cell=state.setup.geometry.cell_name(cell),
        ),
    )
    state = replace(_number_added(state, cell, None), turn=state.turn + 1)
    return monitor_waiting(state, now), (Placed(cell, digit), TimerTurned())


def _resigned(state: ChallengeState, seat: int, now: int) -> ChallengeState:
    turns.check_not_resigned(state.setup, state.resigned, seat)
    state = told(state, tr("{name} resigned.", name=state.setup.name(seat)))
    state = replace(state, resigned=(*state.resigned, seat), out=state.out | {seat})
    playing = tuple(each for each in state.setup.seats if each not in state.resigned)
    if len(playing) == 1:
        return finished(state, now, Ending.RESIGNED, playing)
    if state.phase is Phase.READY:
        first = turns.next_seat(state.setup, state.mover - 1, state.out)
        return replace(state, mover=first)
    return moved_on(state, now) if seat == state.mover or state.phase is Phase.OPEN_FLOOR else state
