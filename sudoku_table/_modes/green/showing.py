"""What everyone sees of Sudoku Challenge, and what the table says."""

from sudoku_table._modes.green.play import why_not_call
from sudoku_table._modes.green.state import Phase, State
from sudoku_table._modes.turns import opening_prompt
from sudoku_table._rules.actions import AskMonitor, EndTurn
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.pieces import MonitorView, TimerView
from sudoku_table._rules.setup import scores_in_words
from sudoku_table._rules.view import COVERED, Offer, SeatView, Standing, View, Viewer
from sudoku_table._rules.wording import counted, listed


def view(state: State, viewer: Viewer) -> View:
    result, seats = state.outcome, state.setup.seats
    covered = viewer.paused or (state.phase is Phase.READY and not result)
    floor_open = state.phase is Phase.OPEN_FLOOR and not result
    live = not (covered or floor_open or result)
    may_call = tuple(floor_open and not covered and not why_not_call(state, s) for s in seats)
    offers = [Offer(EndTurn(), "Pass", live)]
    if floor_open and state.monitor:
        offers.append(Offer(AskMonitor(), "Monitor", True, _monitor_question(state)))
    monitor = (
        MonitorView(("The board is covered.",), may_call)
        if covered
        else MonitorView(state.account, may_call, state.wrong_tries)
    )
    return View(
        squares=COVERED if covered else state.board.squares(),
        covered=covered,
        seats=tuple(_seat(state, seat) for seat in seats),
        seat=None if result or floor_open else state.mover,
        live=live,
        turn=state.turn,
        prompt=_ending(state, result) if result else _prompt(state),
        offers=tuple(offers),
        pieces=(_timer(state), monitor),
        moves_are_final=True,
        resigned=state.resigned,
        outcome=result,
        headline=_headline(state, result) if result else "",
    )


def _monitor_question(state: State) -> str:
    if len(state.setup.people) < 2:
        return "Should the monitor add a number now?"
    return f"Do you {state.setup.everyone} agree that the monitor should add a number now?"


def _timer(state: State) -> TimerView:
    if state.phase is not Phase.OPEN_FLOOR:
        return TimerView(
            state.clock if state.clock.length else None,
            f"{counted(state.board.blanks, 'cell')} to go",
        )
    if state.monitor:
        return TimerView(state.monitor, "until the monitor adds a number", urgent=False)
    return TimerView(None, "The floor is open")


def _seat(state: State, seat: int) -> SeatView:
    name, found = state.setup.full_name(seat), f"{state.board.owners.count(seat)} found"
    if seat in state.resigned:
        return SeatView(name, Standing.OUT, f"Resigned · {found}")
    if state.outcome:
        won = seat in state.outcome.winners
        return SeatView(name, Standing.WINNER if won else Standing.WAITING, found)
    if seat in state.out:
        return SeatView(name, Standing.OUT, f"Out · {found}")
    if seat == state.mover and state.phase is not Phase.OPEN_FLOOR:
        return SeatView(name, Standing.UP, f"To move · {found}")
    return SeatView(name, Standing.WAITING, f"In · {found}")


def _prompt(state: State) -> str:
    mover = state.movers_name
    if state.phase is Phase.READY:
        return opening_prompt(state.setup)
    if state.phase is Phase.OPEN_FLOOR:
        if state.still_in.isdisjoint(state.setup.people):
            return "The floor is open to the first computer that finds a number."
        return "The floor is open. Press your New Round button, then play within ten seconds."
    if state.setup.is_computer(state.mover):
        return _computers_doing(state, mover)
    if state.phase is Phase.CALL:
        return f"{mover} has the floor. Play your number, quickly!"
    if state.run:
        return f"Right! The sand starts again. Keep going, {mover}, or pass."
    return f"{mover}, add a number that you are sure of, or pass. A wrong one puts you out."


def _computers_doing(state: State, mover: str) -> str:
    if state.phase is Phase.CALL:
        return f"{mover} has called “New Round”, and has the floor."
    if state.run:
        return f"Right! The sand starts again, and {mover} is looking for another number."
    return f"{mover} is looking for a number."


def _headline(state: State, result: Outcome) -> str:
    names = [state.setup.name(seat) for seat in result.winners]
    if not names:
        return "Nobody wins"
    return f"{names[0]} wins" if len(names) == 1 else f"{listed(names)} win"


def _ending(state: State, result: Outcome) -> str:
    setup = state.setup
    found = scores_in_words(setup, result.scores)
    why = {
        Ending.COMPLETE: f"{state.movers_name} completed the grid.",
        Ending.AGREED: "You agreed to stop.",
        Ending.RESIGNED: "Nobody else is left.",
    }[result.reason]
    rule = "Most numbers wins" if setup.option("most-wins") else "Numbers found"
    return f"{why} {rule}: {found}."
