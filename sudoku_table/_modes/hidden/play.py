"""The moves of hidden grids."""

from fractions import Fraction
from random import Random

from msgspec.structs import replace

from sudoku_table._modes import turns
from sudoku_table._modes.board import BoardState
from sudoku_table._modes.common_options import HEAD_START
from sudoku_table._modes.contest import with_undo
from sudoku_table._modes.hidden.state import HiddenGridsState
from sudoku_table._rules import actions
from sudoku_table._rules.actions import Action, Entry, IllegalAction
from sudoku_table._rules.clocks import TIME_OUT_GRACE_MS, Countdown
from sudoku_table._rules.events import Events, Lifted, Placed, RanOut, TimerTurned
from sudoku_table._rules.outcome import Ending, Outcome, top_seats
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._rules.wording import points
from sudoku_table._sudoku.solver import random_solution
from sudoku_table._text import later, tr

Result = tuple[HiddenGridsState, Events]

_ALREADY_HAS = {
    "row": later("That row already has its {face}. It is still your turn."),
    "column": later("That column already has its {face}. It is still your turn."),
    "box": later("That box already has its {face}. It is still your turn."),
}


def deal(choices: Choices, rng: Random) -> Deal:
    geometry = choices.geometry
    sheets = tuple(random_solution(rng, geometry) for _ in choices.players)
    return Deal(geometry.blank, geometry.blank, sheets=sheets)


def start(setup: Setup) -> HiddenGridsState:
    minutes = setup.number("minutes")
    game_clock = Countdown.of(minutes * 60_000) if minutes else None
    bonuses = tuple(Fraction(setup.allowance(HEAD_START.key, seat)) for seat in setup.seats)
    board = BoardState.of(setup.deal.starters)
    state = HiddenGridsState(setup=setup, board=board, bonuses=bonuses, game_clock=game_clock)
    return replace(state, clock=state.fresh_clock())


def outcome(state: HiddenGridsState) -> Outcome | None:
    return state.outcome


def deadline(state: HiddenGridsState) -> Entry | None:
    if state.clock is None or state.clock.ends_at is None:
        return None
    return Entry(
        state.clock.ends_at, None, _forced_move(state) if state.forced else actions.TimeUp()
    )


def _forced_move(state: HiddenGridsState) -> Action:
    rng = Random(f"{state.setup.deal.seed}/{state.turn}")
    cells = rng.sample(state.setup.geometry.cells, len(state.board.digits))
    for cell in cells:
        if digits := state.legal_digits(cell):
            return actions.ForcedMove(cell, rng.choice(digits))
    return actions.ForcedMove(next(cell for cell in cells if state.board.digits[cell]), 0)


@with_undo
def apply(state: HiddenGridsState, entry: Entry) -> Result:
    now, name = entry.at, state.setup.name(state.mover)
    match entry.action:
        case actions.Resign() if entry.seat is not None:
            return _resigned(state, entry.seat, now), ()
        case actions.Stop():
            return _finished(state, now, Ending.AGREED), ()
        case actions.TimeUp():
            state = _passed(state, tr("{name} ran out of time, which is a pass.", name=name))
            return _turn_over(state, (RanOut(),), now, TIME_OUT_GRACE_MS)
        case actions.ForcedMove(cell, digit):
            state = replace(state, bonus_on_offer=False)
            state, events = _filled(state, cell, digit) if digit else _erased(state, cell)
            state = replace(
                state,
                news=tr(
                    "{name} ran out of time, so chance chose {cell}.",
                    name=name,
                    cell=state.setup.geometry.cell_name(cell),
                ),
            )
            return _turn_over(state, (RanOut(), *events), now, TIME_OUT_GRACE_MS)
        case actions.CountUp() if state.count_due:
            return _finished(state, now, state.count_due), ()
        case actions.AddRounds(more) if state.count_due is Ending.LIMIT:
            rounds = state.turn // len(state.setup.seats) + more
            state = replace(state, agreed_rounds=rounds, count_due=None, game_clock=None)
            return _turn_over(replace(state, turn=state.turn - 1), (), now)
    if state.count_due:
        raise IllegalAction(tr("Play is over. Turn the sheets when you are ready."))
    turns.check_start(state.begun, entry.action)
    turns.check_turn(state.setup, state.mover, entry.seat)
    turns.check_not_late(state.clock, now)
    return _movers_action(state, entry.action, now)


def _movers_action(state: HiddenGridsState, action: Action, now: int) -> Result:
    match action:
        case actions.Begin():
            clock, game_clock = (c and c.started(now) for c in (state.clock, state.game_clock))
            return replace(state, begun=True, clock=clock, game_clock=game_clock), (TimerTurned(),)
        case actions.Place(cell, digit):
            return _turn_over(*_filled(state, cell, digit), now)
        case actions.Clear(cell) if state.board.digits[cell]:
            return _turn_over(*_erased(state, cell), now)
        case actions.Note() | actions.Clear():
            return replace(state, board=state.board.with_pencil(action)), ()
        case actions.EndTurn() if state.forced:
            raise IllegalAction(
                tr(
                    "Everyone has passed, so {name} must fill a cell or rub one out.",
                    name=state.setup.name(state.mover),
                )
            )
        case actions.EndTurn():
            return _turn_over(
                _passed(state, tr("{name} passed.", name=state.setup.name(state.mover))), (), now
            )
    raise IllegalAction(tr("That is not a move in this game."))


def _passed(state: HiddenGridsState, news: str) -> HiddenGridsState:
    return replace(
        state, passed=state.passed | {state.mover}, bonus_on_offer=True, news=news, changed=()
    )


def _filled(state: HiddenGridsState, cell: int, digit: int) -> Result:
    state.board.check_blank(cell)
    face = state.setup.faces.name_of(digit)
    for unit in state.setup.geometry.units_of[cell]:
        if any(state.board.digits[other] == digit for other in unit.cells):
            raise IllegalAction(tr(_ALREADY_HAS[unit.kind], face=face))
    earned = state.bonus if state.bonus_on_offer else 0
    bonuses = tuple(
        b + earned if seat == state.mover else b for seat, b in enumerate(state.bonuses)
    )
    name = state.setup.name(state.mover)
    if earned:
        news = tr(
            "{name} put {face} in {cell}, for a bonus of {points}.",
            name=name,
            face=face,
            cell=state.setup.geometry.cell_name(cell),
            points=points(earned),
        )
    else:
        news = tr(
            "{name} put {face} in {cell}.",
            name=name,
            face=face,
            cell=state.setup.geometry.cell_name(cell),
        )
    return _changed(replace(state, bonuses=bonuses), cell, digit, news), (Placed(cell, digit),)


def _erased(state: HiddenGridsState, cell: int) -> Result:
    if not state.forced:
        raise IllegalAction(tr("A number can be rubbed out only after everyone has passed."))
    lifted = Lifted(cell, state.board.digits[cell], state.board.owners[cell])
    news = tr(
        "{name} rubbed out {cell}.",
        name=state.setup.name(state.mover),
        cell=state.setup.geometry.cell_name(cell),
    )
    return _changed(state, cell, 0, news), (lifted,)


def _changed(state: HiddenGridsState, cell: int, digit: int, news: str) -> HiddenGridsState:
    board = state.board.with_cell(cell, digit, state.mover if digit else None)
    return replace(
        state, board=board, passed=frozenset(), bonus_on_offer=False, news=news, changed=(cell,)
    )


def _turn_over(state: HiddenGridsState, events: Events, now: int, delay: int = 0) -> Result:
    if not state.board.blanks:
        return _play_over(state, now, Ending.COMPLETE), events
    while True:
        state = replace(state, turn=state.turn + 1)
        rounds, into_the_round = divmod(state.turn, len(state.setup.seats))
        out_of_time = state.game_clock is not None and not state.game_clock.left(now)
        if not into_the_round and (rounds == state.rounds or out_of_time):
            return _play_over(state, now, Ending.LIMIT), events
        if state.mover not in state.resigned:
            break
    clock = state.fresh_clock()
    if clock and state.begun:
        return replace(state, clock=clock.started(now + delay)), (*events, TimerTurned())
    return replace(state, clock=clock), events


def _resigned(state: HiddenGridsState, seat: int, now: int) -> HiddenGridsState:
    turns.check_not_resigned(state.setup, state.resigned, seat)
    news = tr("{name} resigned.", name=state.setup.name(seat))
    state = replace(state, resigned=(*state.resigned, seat), news=news)
    if len(state.resigned) == len(state.setup.seats) - 1:
        return _finished(state, now, Ending.RESIGNED)
    if seat != state.mover or state.count_due:
        return state
    return _turn_over(replace(state, bonus_on_offer=False), (), now)[0]


def _play_over(state: HiddenGridsState, now: int, reason: Ending) -> HiddenGridsState:
    if not state.waits_for_players:
        return _finished(state, now, reason)
    clock, game_clock = (each and each.stopped(now) for each in (state.clock, state.game_clock))
    return replace(state, count_due=reason, clock=clock, game_clock=game_clock)


def _finished(state: HiddenGridsState, now: int, reason: Ending) -> HiddenGridsState:
    scores = tuple(state.matches(seat) + state.bonuses[seat] for seat in state.setup.seats)
    result = Outcome(reason, scores, top_seats(scores, state.resigned), state.resigned)
    return replace(
        state, clock=state.clock and state.clock.stopped(now), count_due=None, outcome=result
    )
