"""The board game's moves."""

from random import Random

from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes.contest import HAND_OVER, with_undo
from sudoku_table._modes.dealing import chosen_card
from sudoku_table._modes.turns import check_turn, not_yet
from sudoku_table._modes.vorderman.state import BoardGameState, TurnEnd, count_disks
from sudoku_table._modes.vorderman.wells import Well
from sudoku_table._rules import actions
from sudoku_table._rules.actions import Action, Entry, IllegalAction
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.events import (
    Bought,
    Dealt,
    Events,
    Lifted,
    Placed,
    RanOut,
    Remark,
    TimerTurned,
)
from sudoku_table._rules.notes import no_notes, pencilled
from sudoku_table._rules.outcome import Ending, Outcome, top_seats
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._sudoku.card import bonus_in_band
from sudoku_table._text import tr

Result = tuple[BoardGameState, Events]
# With no last round, play ends once both are stuck, or never agree about a cell.
_MOST_IDLE_TURNS, _MOST_ROUNDS = 4, 999


def deal(choices: Choices, rng: Random) -> Deal:
    card = chosen_card(choices, rng)
    starters = card.easy if choices.options["level"] == "easy" else card.medium
    return Deal(starters, card.solution, card)


def start(setup: Setup) -> BoardGameState:
    if setup.deal.card is None:
        raise SudokuTableError(tr("Its puzzle has been changed or lost."))
    sand = Countdown.of(setup.players[setup.choices.first].milliseconds)
    wells = (Well(),) * len(setup.geometry.cells)
    return BoardGameState(
        setup=setup,
        card=setup.deal.card,
        sand=sand,
        wells=wells,
        wells_at_start_of_turn=wells,
        wells_before_last_turn=wells,
        notes=no_notes(setup.geometry),
    )


def outcome(state: BoardGameState) -> Outcome | None:
    return state.outcome


def deadline(state: BoardGameState) -> Entry | None:
    if state.handover and state.waits_for(state.mover):
        return None
    ends_at = (state.handover or state.sand).ends_at
    return None if ends_at is None else Entry(ends_at, None, actions.TimeUp())


@with_undo
def apply(state: BoardGameState, entry: Entry) -> Result:
    match entry.action:
        case actions.Resign() if entry.seat is not None:
            return _finished(state, entry.at, Ending.RESIGNED, (entry.seat,)), ()
        case actions.Stop():
            return _finished(state, entry.at, Ending.AGREED), ()
        case actions.TimeUp() if state.running:
            return _turn_ended(state, entry.at, TurnEnd.TIME), (RanOut(),)
        case actions.TimeUp():
            return _timer_turned(state, entry.at)
        case actions.CountUp() if state.count_due:
            return _finished(state, entry.at, state.count_due), ()
        case actions.AddRounds(more) if state.count_due and not all(state.digits):
            state = replace(state, extra_rounds=state.extra_rounds + more, count_due=None)
            return replace(state, handover=HAND_OVER.started(entry.at), idle_turns=0), ()
    if state.count_due:
        raise IllegalAction(_not_running(state))
    check_turn(state.setup, state.mover, entry.seat)
    if state.bought:
        return _put_down(state, entry.action, entry.at)
    if isinstance(entry.action, actions.Begin):
        if state.running:
            raise IllegalAction(tr("The sand is running."))
        return _timer_turned(state, entry.at)
    if not state.running:
        raise IllegalAction(_not_running(state))
    return _moved(state, entry)


def why_not_buy(state: BoardGameState) -> str:
    """The reason why the mover may not buy now; empty if they may."""
    if state.bands_sold == state.setup.geometry.bands:
        return tr("Every band has been bought. There are no more.")
    if not state.running:
        return _not_running(state)
    if state.placed:
        return tr("Buying takes a whole turn, and you have placed a disk.")
    return ""


def _not_running(state: BoardGameState) -> str:
    if state.count_due:
        return tr("Play is over. Turn the card when you are ready.")
    if state.bought:
        return tr("Put the bonus numbers down first.")
    return not_yet(state.setup, state.mover)


def _moved(state: BoardGameState, entry: Entry) -> Result:
    action = entry.action
    if isinstance(action, actions.OnCell) and state.setup.deal.starters[action.cell]:
        raise IllegalAction(tr("That is one of the starters. They never change."))
    match action:
        case actions.Place(cell, digit):
            return _placed(state, cell, digit)
        case actions.Clear(cell) if state.wells[cell].disk:
            return _changed(state, cell, state.wells[cell].rubbed_out())
        case actions.Note() | actions.Clear():
            return replace(state, notes=pencilled(state.notes, state.digits, action)), ()
        case actions.EndTurn():
            return _turn_ended(state, entry.at, TurnEnd.EARLY), ()
        case actions.Buy():
            return _bought(state, entry.at)
    raise IllegalAction(tr("That is not a move in this game."))


def _placed(state: BoardGameState, cell: int, digit: int) -> Result:
    if state.at_the_limit and state.wells[cell].before is None:
        raise IllegalAction(tr("You have put down all the disks that your turn allows."))
    well = state.wells[cell].placed(digit, state.mover)
    state, events = _changed(state, cell, well)
    if well.disk and well.disk.seat != state.mover:
        owner = state.setup.name(well.disk.seat)
        remark = tr(
            "{name} put a {digit} there first, so it goes back in their colour.",
            name=owner,
            digit=state.setup.faces.name_of(digit),
        )
        events += (Remark(remark),)
    return state, events


def _changed(state: BoardGameState, cell: int, well: Well) -> Result:
    old, new = state.wells[cell].disk, well.disk
    events: Events = ()
    if old and old != new:
        events += (Lifted(cell, old.digit, old.seat),)
    if new and old != new:
        events += (Placed(cell, new.digit),)
    return replace(state, wells=(*state.wells[:cell], well, *state.wells[cell + 1 :])), events


def _bought(state: BoardGameState, now: int) -> Result:
    if reason := why_not_buy(state):
        raise IllegalAction(reason)
    band = state.bands_sold
    cells = bonus_in_band(state.card.bonus, band)
    state = replace(state, bands_sold=band + 1, bought=cells, sand=state.sand.stopped(now))
    # A computer needs no time to read the numbers, so it puts them down at once.
    events: Events = ()
    if state.setup.is_computer(state.mover):
        state, events = _put_down(state, actions.PutDown(), now)
    return state, (Bought(band), *events)


def _put_down(state: BoardGameState, action: Action, now: int) -> Result:
    if not isinstance(action, actions.PutDown):
        raise IllegalAction(_not_running(state))
    if (cell := action.cell) not in (None, *state.bought):
        raise IllegalAction(tr("The bonus numbers go in the ringed cells."))
    state, events = _with_bonus_disks(state, state.bought if cell is None else (cell,))
    return state if state.bought else _turn_ended(state, now, TurnEnd.PURCHASE), events


def _with_bonus_disks(state: BoardGameState, cells: tuple[int, ...]) -> Result:
    events: Events = ()
    for cell in cells:
        well = state.wells[cell].bought(state.card.solution[cell], state.mover)
        state, changes = _changed(state, cell, well)
        events += changes
    return replace(state, bought=tuple(c for c in state.bought if c not in cells)), events


def _timer_turned(state: BoardGameState, now: int) -> Result:
    sand = Countdown.of(state.setup.players[state.mover].milliseconds).started(now)
    events: Events = (TimerTurned(),) if state.begun else (Dealt(), TimerTurned())
    return replace(state, sand=sand, handover=None, begun=True), events


def _turn_ended(state: BoardGameState, now: int, how: TurnEnd) -> BoardGameState:
    pairs = zip(state.wells, state.wells_at_start_of_turn, strict=True)
    idle = all(well.disk == earlier.disk for well, earlier in pairs)
    wells = tuple(well.settled() for well in state.wells)
    state = replace(
        state,
        wells=wells,
        wells_before_last_turn=state.wells_at_start_of_turn,
        wells_at_start_of_turn=wells,
        turn=state.turn + 1,
        sand=state.sand.stopped(now),
        handover=HAND_OVER.started(now),
        last_turn_end=how,
        quiet_turns=state.quiet_turns + 1 if idle and all(state.digits) else 0,
        idle_turns=state.idle_turns + 1 if idle else 0,
    )
    stuck = state.rounds is None and state.idle_turns >= _MOST_IDLE_TURNS
    if state.quiet_turns < 2 and state.turn < 2 * (state.rounds or _MOST_ROUNDS) and not stuck:
        return state
    reason = Ending.COMPLETE if state.quiet_turns == 2 else Ending.LIMIT
    if state.waits_for_players:
        return replace(state, handover=None, count_due=reason)
    return _finished(state, now, reason)


def _finished(
    state: BoardGameState, now: int, reason: Ending, resigned: tuple[int, ...] = ()
) -> BoardGameState:
    state = _with_bonus_disks(state, state.bought)[0]
    scores = tuple(count_disks(state, seat).total for seat in state.setup.seats)
    best = top_seats(scores, resigned)
    result = Outcome(reason, scores, best if len(best) == 1 else (), resigned)
    return replace(
        state, sand=state.sand.stopped(now), handover=None, count_due=None, outcome=result
    )
