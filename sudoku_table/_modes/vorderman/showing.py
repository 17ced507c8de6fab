"""What a viewer sees of the board game, and what the table says."""

from collections import Counter

from sudoku_table._modes.results import headline, why_cut_short
from sudoku_table._modes.turns import opening_prompt, up_status
from sudoku_table._modes.vorderman.play import why_not_buy
from sudoku_table._modes.vorderman.state import BoardGameState, TurnEnd, count_disks
from sudoku_table._rules.actions import EndTurn
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.pieces import CardView, TimerView
from sudoku_table._rules.view import (
    COVERED,
    Contest,
    Kind,
    Offer,
    SeatView,
    Secret,
    Square,
    Standing,
    TrayView,
    View,
    Viewer,
)
from sudoku_table._sudoku.grid import BLANK_GRID, CELLS, DIGITS
from sudoku_table._text import later, plural, sentences, tr

_DISKS_OF_EACH_NUMBER = 9
_BOUGHT = (
    later("{name} bought the top three bonus numbers."),
    later("{name} bought the middle three bonus numbers."),
    later("{name} bought the bottom three bonus numbers."),
)


def view(state: BoardGameState, viewer: Viewer) -> View:
    covered = viewer.paused or not (state.begun or state.outcome)
    live = state.running and not covered
    may_peek = live and state.setup.option("handicap") == state.mover
    peeking = may_peek and viewer.seat == state.mover
    on_board = Counter(well.disk.digit for well in state.wells if well.disk)
    return View(
        squares=COVERED if covered else tuple(_square(state, cell) for cell in CELLS),
        covered=covered,
        seat=None if state.outcome else state.mover,
        part=Contest(
            seats=tuple(_seat(state, seat) for seat in state.setup.seats),
            clear_label=tr("Take back"),
            peek_rule=_peek_rule(state),
            peeker=state.mover if may_peek and not state.setup.is_computer(state.mover) else None,
            secret=_extras(state) if peeking else None,
            moves_are_final=False,
        ),
        live=live,
        turn=state.turn,
        prompt=_ending(state, state.outcome) if state.outcome else _prompt(state),
        offers=(Offer(EndTurn(), tr("End turn"), "E", live),),
        pieces=(_timer(state), _card(state, covered, peeking)),
        tray=TrayView(tuple(max(0, _DISKS_OF_EACH_NUMBER - on_board[digit]) for digit in DIGITS)),
        outcome=state.outcome,
        headline=headline(state.setup, state.outcome, on_points=True),
    )


def _square(state: BoardGameState, cell: int) -> Square:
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


def _extras(state: BoardGameState) -> Secret:
    pairs = zip(state.card.easy, state.card.medium, strict=True)
    extras = tuple(0 if starter else extra for extra, starter in pairs)
    return Secret(
        extras, tr("The yellow numbers are the EASY half’s extras. All of them are right.")
    )


def _peek_rule(state: BoardGameState) -> str:
    if state.setup.option("handicap") is None:
        return ""
    weaker = state.setup.name(state.setup.number("handicap"))
    return tr("Only {name} may peek, and only while their own sand is running.", name=weaker)


def _seat(state: BoardGameState, seat: int) -> SeatView:
    name = state.setup.full_name(seat)
    if state.outcome:
        count = count_disks(state, seat)
        status = tr(
            "{right} right, {wrong} wrong", right=count.right, wrong=count.wrong + count.corrected
        )
        won = seat in state.outcome.winners
        return SeatView(name, Standing.WINNER if won else Standing.WAITING, status)
    on_board = sum(bool(well.disk and well.disk.seat == seat) for well in state.wells)
    disks = plural("{n} disk", "{n} disks", on_board)
    if seat != state.mover:
        return SeatView(name, Standing.WAITING, disks)
    status = up_status(state.setup, seat, tr("Your turn") if state.running else tr("Ready?"))
    return SeatView(name, Standing.UP, f"{status} · {disks}")


def _timer(state: BoardGameState) -> TimerView:
    rounds = state.setup.number("rounds")
    caption = tr("Round {round} of {rounds}", round=min(state.turn // 2 + 1, rounds), rounds=rounds)
    return TimerView(state.sand if state.sand.length else None, caption, state.handover)


def _card(state: BoardGameState, covered: bool, peeking: bool) -> CardView:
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


def _prompt(state: BoardGameState) -> str:
    mover, other = state.setup.name(state.mover), state.setup.name(1 - state.mover)
    if not state.begun:
        return opening_prompt(state.setup)
    if state.setup.is_computer(state.mover):
        return _computers_doing(state, mover, other)
    if not state.running:
        return sentences(
            _handover(state, other),
            tr("{name}, turn the timer over, or it turns itself.", name=mover),
        )
    if all(state.digits):
        return tr(
            "The board is full. {name}, replace any disk that you think is wrong. "
            "The game ends when you both end a turn with no change.",
            name=mover,
        )
    if any(well.before for well in state.wells):
        return tr("Keep going, {name}, or press End turn when you have no more.", name=mover)
    if state.setup.option("handicap") == state.mover:
        if state.setup.is_computer(1 - state.mover):
            return tr("{name}, put down disks. For extra numbers, hold Peek.", name=mover)
        return tr(
            "{name}, put down disks. For extra numbers, hold Peek while {other} looks away.",
            name=mover,
            other=other,
        )
    return tr("{name}, drag a disk to the board, or choose a cell and then a number.", name=mover)


def _computers_doing(state: BoardGameState, mover: str, other: str) -> str:
    if not state.running:
        return sentences(
            _handover(state, other), tr("{name} is about to turn the timer over.", name=mover)
        )
    if all(state.digits):
        return tr("The board is full. {name} is checking it for wrong disks.", name=mover)
    if placed := sum(well.before is not None for well in state.wells):
        return plural(
            "{name} has put down {n} disk, and is looking for more.",
            "{name} has put down {n} disks, and is looking for more.",
            placed,
            name=mover,
        )
    return tr("{name} is looking for a number.", name=mover)


def _handover(state: BoardGameState, leaving: str) -> str:
    if state.last_turn_end is TurnEnd.PURCHASE:
        return tr(_BOUGHT[state.bands_sold - 1], name=leaving)
    if state.last_turn_end is TurnEnd.TIME:
        return tr("Time is up for {name}.", name=leaving)
    return tr("{name} has ended the turn.", name=leaving)


def _ending(state: BoardGameState, outcome: Outcome) -> str:
    if outcome.resigned:
        return why_cut_short(state.setup, outcome)
    corrected = sum(count_disks(state, seat).corrected for seat in state.setup.seats)
    if corrected:
        return plural(
            "By the house rule, the wrong disks include {n} that had been corrected.", "", corrected
        )
    scoring = tr("Each tick wins a point, and each cross loses one.")
    return sentences(why_cut_short(state.setup, outcome), scoring)
