"""What a viewer sees of the board game, and what the table says."""

from collections import Counter

from sudoku_table._modes.turns import opening_prompt, up_status
from sudoku_table._modes.vorderman.play import why_not_buy
from sudoku_table._modes.vorderman.state import State, TurnEnd, tally
from sudoku_table._rules.actions import EndTurn
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.pieces import BANDS, CardView, TimerView
from sudoku_table._rules.view import (
    COVERED,
    Kind,
    Offer,
    SeatView,
    Secret,
    Square,
    Standing,
    View,
    Viewer,
)
from sudoku_table._rules.wording import counted, points
from sudoku_table._sudoku.grid import BLANK_GRID, CELLS, DIGITS

_DISKS_OF_EACH_NUMBER = 9


def view(state: State, viewer: Viewer) -> View:
    covered = viewer.paused or not (state.begun or state.outcome)
    live = state.running and not covered
    may_peek = live and state.setup.option("handicap") == state.mover
    peeking = may_peek and viewer.seat == state.mover
    on_board = Counter(well.disk.digit for well in state.wells if well.disk)
    return View(
        squares=COVERED if covered else tuple(_square(state, cell) for cell in CELLS),
        covered=covered,
        seats=tuple(_seat(state, seat) for seat in state.setup.seats),
        seat=None if state.outcome else state.mover,
        live=live,
        turn=state.turn,
        prompt=_ending(state, state.outcome) if state.outcome else _prompt(state),
        offers=(Offer(EndTurn(), "End turn", live),),
        pieces=(_timer(state), _card(state, covered, peeking)),
        clear_label="Take back",
        stacks=tuple(max(0, _DISKS_OF_EACH_NUMBER - on_board[digit]) for digit in DIGITS),
        peek_rule=_peek_rule(state),
        peeker=state.mover if may_peek and not state.setup.is_computer(state.mover) else None,
        secret=_extras(state) if peeking else None,
        outcome=state.outcome,
        headline=_headline(state, state.outcome) if state.outcome else "",
    )


def _square(state: State, cell: int) -> Square:
    well = state.wells[cell]
    if starter := state.setup.deal.starters[cell]:
        return Square(Kind.STARTER, starter)
    if well.disk is None:
        return Square(notes=state.notes[cell])
    return Square(
        Kind.LOCKED if well.locked else Kind.PLAYED,
        well.disk.digit,
        well.disk.seat,
        loose=state.running and well.before is not None,
        answer=state.card.solution[cell] if state.outcome else 0,
    )


def _extras(state: State) -> Secret:
    pairs = zip(state.card.easy, state.card.medium, strict=True)
    extras = tuple(0 if starter else extra for extra, starter in pairs)
    return Secret(extras, "The yellow numbers are the EASY half’s extras. All of them are right.")


def _peek_rule(state: State) -> str:
    if state.setup.option("handicap") is None:
        return ""
    weaker = state.setup.name(state.setup.number("handicap"))
    return f"Only {weaker} may peek, and only while their own sand is running."


def _seat(state: State, seat: int) -> SeatView:
    name = state.setup.full_name(seat)
    if state.outcome:
        count = tally(state, seat)
        status = f"{count.right} right, {count.wrong + count.corrected} wrong"
        won = seat in state.outcome.winners
        return SeatView(name, Standing.WINNER if won else Standing.WAITING, status)
    disks = counted(sum(bool(w.disk and w.disk.seat == seat) for w in state.wells), "disk")
    if seat != state.mover:
        return SeatView(name, Standing.WAITING, disks)
    status = up_status(state.setup, seat, "Your turn" if state.running else "Ready?")
    return SeatView(name, Standing.UP, f"{status} · {disks}")


def _timer(state: State) -> TimerView:
    rounds = state.setup.number("rounds")
    caption = f"Round {min(state.turn // 2 + 1, rounds)} of {rounds}"
    return TimerView(state.sand if state.sand.length else None, caption, state.handover)


def _card(state: State, covered: bool, peeking: bool) -> CardView:
    card = state.card
    tucked = state.setup.option("level") == "medium"
    easy = BLANK_GRID if covered else card.easy
    return CardView(
        number=card.number,
        medium=BLANK_GRID if covered else card.medium,
        easy=easy if peeking or not tucked else None,
        tucked=tucked,
        bonus=card.bonus,
        bands_sold=state.bands_sold,
        may_buy=not (covered or why_not_buy(state)),
        solution=card.solution if state.outcome else None,
    )


def _prompt(state: State) -> str:
    mover, other = state.setup.name(state.mover), state.setup.name(1 - state.mover)
    if not state.begun:
        return opening_prompt(state.setup)
    if state.setup.is_computer(state.mover):
        return _computers_doing(state, mover, other)
    if not state.running:
        return f"{_handover(state, other)} {mover}, turn the timer over."
    if all(state.digits):
        return (
            f"The board is full. {mover}, replace any disk that you think is wrong. "
            "The game ends when you both end a turn with no change."
        )
    if any(well.before for well in state.wells):
        return f"Keep going, {mover}, or press End turn when you have no more."
    if state.setup.option("handicap") == state.mover:
        unseen = "" if state.setup.is_computer(1 - state.mover) else f" while {other} looks away"
        return f"{mover}, put down disks. For extra numbers, hold Peek{unseen}."
    return f"{mover}, drag a disk to the board, or choose a cell and then a number."


def _computers_doing(state: State, mover: str, other: str) -> str:
    if not state.running:
        return f"{_handover(state, other)} {mover} is about to turn the timer over."
    if all(state.digits):
        return f"The board is full. {mover} is checking it for wrong disks."
    if placed := sum(well.before is not None for well in state.wells):
        return f"{mover} has put down {counted(placed, 'disk')}, and is looking for more."
    return f"{mover} is looking for a number."


def _handover(state: State, leaving: str) -> str:
    if state.last_turn_end is TurnEnd.PURCHASE:
        return f"{leaving} bought the {BANDS[state.bands_sold - 1]} three bonus numbers."
    if state.last_turn_end is TurnEnd.TIME:
        return f"Time is up for {leaving}."
    return f"{leaving} has ended the turn."


def _headline(state: State, outcome: Outcome) -> str:
    if not outcome.winners:
        return f"A draw, {points(outcome.scores[0])} all"
    winner = outcome.winners[0]
    name = state.setup.name(winner)
    if outcome.resigned:
        return f"{name} wins"
    return f"{name} wins, {points(outcome.scores[winner])} to {points(outcome.scores[1 - winner])}"


def _ending(state: State, outcome: Outcome) -> str:
    if outcome.resigned:
        return f"{state.setup.name(outcome.resigned[0])} resigned."
    corrected = sum(tally(state, seat).corrected for seat in state.setup.seats)
    if corrected:
        return f"By the house rule, the wrong disks include {corrected} that had been corrected."
    if outcome.reason is Ending.AGREED:
        return "You agreed to stop, so the disks were counted as they lay."
    return "Each tick wins a point, and each cross loses one."
