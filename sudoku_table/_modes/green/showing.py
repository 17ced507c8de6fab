"""What everyone sees of Sudoku Challenge, and what the table says."""

from sudoku_table._modes.contest import retraction
from sudoku_table._modes.green.play import why_not_call
from sudoku_table._modes.green.state import ChallengeState, Phase
from sudoku_table._modes.results import headline, why_cut_short
from sudoku_table._modes.turns import opening_prompt
from sudoku_table._rules.actions import AskMonitor, EndTurn
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.pieces import MonitorView, TimerView
from sudoku_table._rules.setup import scores_in_words
from sudoku_table._rules.view import (
    Contest,
    Offer,
    Role,
    SeatView,
    Standing,
    View,
    Viewer,
    blank_squares,
)
from sudoku_table._text import plural, sentences, tr


def view(state: ChallengeState, viewer: Viewer) -> View:
    result, seats = state.outcome, state.setup.seats
    covered = viewer.paused or (state.phase is Phase.READY and not result)
    floor_open = state.phase is Phase.OPEN_FLOOR and not result
    waiting = state.phase is Phase.HAND_OVER and not result
    live = not (covered or floor_open or waiting or result)
    callers = tuple(s for s in seats if floor_open and not (covered or why_not_call(state, s)))
    had = (
        (*state.gone_by, state.mover) if state.run and state.phase is Phase.TURN else state.gone_by
    )
    offers = [Offer(EndTurn(), tr("Pass"), Role.BUTTON, live)]
    if floor_open and state.monitor:
        offers.append(
            Offer(
                AskMonitor(),
                tr("Ask the monitor"),
                ask_first=_monitor_question(state),
                yes=tr("Add one"),
            )
        )
    monitor = (
        MonitorView((tr("The board is covered."),))
        if covered
        else MonitorView(state.account, state.wrong_tries)
    )
    return View(
        squares=blank_squares(state.setup.geometry) if covered else state.board.squares(),
        covered=covered,
        seat=None if result or floor_open else state.mover,
        part=Contest(
            seats=tuple(_seat(state, seat) for seat in seats),
            resigned=state.resigned,
            callers=callers,
            hand_over=state.clock if waiting and state.waits_for(state.mover) else None,
            last_turn=() if covered or result or state.run else state.added,
            confirms_late=True,
            may_undo=state.may_undo,
            take_back=retraction(state, state.setup.faces),
            turn_lengths=state.turn_lengths,
            turns_had=tuple(had.count(seat) for seat in seats if seat not in state.resigned),
        ),
        live=live,
        turn=state.turn,
        prompt=_ending(state, result) if result else _prompt(state),
        wants_a_move=live and not state.run,
        offers=tuple(offers),
        pieces=(_timer(state), monitor),
        faces=state.setup.faces,
        outcome=result,
        headline=headline(state.setup, result),
    )


def _monitor_question(state: ChallengeState) -> str:
    if len(state.setup.people) < 2:
        return tr("Have a number added now?")
    return tr("Does everyone want a number added?")


def _timer(state: ChallengeState) -> TimerView:
    to_go = plural("{n} cell to go", "{n} cells to go", state.board.blanks)
    if state.phase is Phase.HAND_OVER:
        sand = Countdown.of(state.setup.players[state.mover].milliseconds)
        return TimerView(
            sand if sand.length else None, to_go, "", state.clock, not state.waits_for(state.mover)
        )
    if state.phase is not Phase.OPEN_FLOOR:
        return TimerView(state.clock if state.clock.length else None, to_go)
    if state.monitor:
        return TimerView(state.monitor, tr("until the monitor adds a number"), urgent=False)
    return TimerView(None, tr("The floor is open"))


def _seat(state: ChallengeState, seat: int) -> SeatView:
    if seat in state.resigned:
        standing, status = Standing.OUT, tr("Resigned")
    elif state.outcome:
        standing, status = (
            Standing.WINNER if seat in state.outcome.winners else Standing.WAITING,
            "",
        )
    elif seat in state.out:
        standing, status = Standing.OUT, tr("Out", "of the round")
    elif seat == state.mover and state.phase is not Phase.OPEN_FLOOR:
        standing, status = Standing.UP, tr("To move")
    else:
        standing, status = Standing.WAITING, tr("In", "still in the round")
    found = plural("{n} found", "", state.board.owners.count(seat))
    return SeatView(
        state.setup.full_name(seat), standing, " · ".join(filter(None, (status, found)))
    )


def _prompt(state: ChallengeState) -> str:
    mover = state.movers_name
    if state.phase is Phase.READY:
        return opening_prompt(state.setup)
    if state.phase is Phase.OPEN_FLOOR:
        if state.still_in.isdisjoint(state.setup.people):
            return tr("The floor is open to the first computer that finds a number.")
        return tr("All are stuck. Seen a number? Press your name to call “New Round”.")
    if state.setup.is_computer(state.mover):
        return _computer_prompt(state, mover)
    if state.phase is Phase.HAND_OVER:
        return sentences(state.account[-1], tr("{name} is next.", name=mover))
    if state.phase is Phase.CALL:
        return tr("{name}, play your number.", name=mover)
    if state.run:
        return tr("Right! Keep going, {name}, or pass.", name=mover)
    return tr("{name}, add a number or pass. A wrong one puts you out.", name=mover)


def _computer_prompt(state: ChallengeState, mover: str) -> str:
    if state.phase is Phase.CALL:
        return tr("{name} has called “New Round”.", name=mover)
    if state.run:
        return tr("Right! {name} is looking for another.", name=mover)
    return tr("{name} is looking for a number.", name=mover)


def _ending(state: ChallengeState, result: Outcome) -> str:
    setup = state.setup
    scores = scores_in_words(setup, result.scores)
    why = why_cut_short(setup, result) or tr("{name} completed the grid.", name=state.movers_name)
    if setup.option("most-wins"):
        return sentences(why, tr("Most numbers wins: {scores}.", scores=scores))
    return sentences(why, tr("Numbers found: {scores}.", scores=scores))
