"""What a viewer sees of hidden grids, and what the table says."""

from msgspec.structs import replace

from sudoku_table._modes.contest import end_of_play_prompt, retraction
from sudoku_table._modes.hidden.state import HiddenGridsState
from sudoku_table._modes.results import head_starts, headline, why_cut_short
from sudoku_table._modes.turns import opening_prompt, turns_had, up_status
from sudoku_table._rules.actions import EndTurn
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.pieces import SheetsView, TimerView
from sudoku_table._rules.view import (
    Contest,
    Offer,
    Role,
    SeatView,
    Secret,
    Square,
    Standing,
    View,
    Viewer,
    blank_squares,
)
from sudoku_table._rules.wording import points, round_in_words
from sudoku_table._sudoku.techniques.step import Position, bit
from sudoku_table._text import plural, sentences, tr


def view(state: HiddenGridsState, viewer: Viewer) -> View:
    result, seats = state.outcome, state.setup.seats
    covered = viewer.paused or not (state.begun or result)
    live = not (covered or result or state.count_due)
    faces = state.setup.faces
    legal = Position(state.board.digits).masks
    # A lone person's sheet can stay visible, since the other players are computers.
    reader = viewer.seat if live and viewer.seat in (state.mover, state.setup.lone_person) else None
    sheets = SheetsView(
        state.bonuses,
        tuple(_sheet(state, seat, legal) for seat in seats) if result else None,
        pass_bonus=state.bonus,
        bonus_on_offer=state.bonus_on_offer,
        forced=state.forced,
    )
    timer = TimerView(
        state.clock, *_progress(state), whole_game=state.game_clock, have_glass=bool(state.clock)
    )
    prompt = _prompt(state)
    answers: tuple[Offer, ...] = ()
    if state.count_due:
        prompt, answers = end_of_play_prompt(tr("Turn the sheets"), sum(map(bool, legal)))
    return View(
        squares=blank_squares(state.setup.geometry) if covered else _squares(state, legal),
        covered=covered,
        seat=None if result or state.count_due else state.mover,
        part=Contest(
            seats=tuple(_seat(state, seat) for seat in seats),
            confirms_late=True,
            may_undo=state.may_undo,
            callers=state.setup.people if state.count_due else (),
            resigned=state.resigned,
            last_turn=() if covered or result else state.changed,
            round=(_round(state), state.rounds) if state.rounds else None,
            take_back=retraction(state, faces),
            turn_lengths=state.turn_lengths,
            turns_had=turns_had(state.setup, state.turn),
            peek_rule=tr("You may peek only at your own sheet, in your own turn."),
            peeker=state.mover if live and not state.setup.is_computer(state.mover) else None,
            open_to=state.setup.lone_person,
            secret=None if reader is None else _sheet(state, reader, legal),
        ),
        live=live,
        turn=state.turn,
        prompt=_ending(state, result) if result else prompt,
        wants_a_move=live and not state.turn and state.setup.lone_person is not None,
        offers=(
            *(() if covered else answers),
            Offer(EndTurn(), tr("Pass"), Role.BUTTON, live and not state.forced),
        ),
        pieces=(timer, sheets),
        faces=faces,
        outcome=result,
        headline=headline(state.setup, result, on_points=True),
    )


def _squares(state: HiddenGridsState, legal: list[int]) -> tuple[Square, ...]:
    return tuple(
        square if square.digit or legal[cell] else replace(square, dead=True)
        for cell, square in enumerate(state.board.squares())
    )


def _sheet(state: HiddenGridsState, seat: int, legal: list[int]) -> Secret:
    own = state.setup.deal.sheets[seat]
    lost = frozenset(
        cell
        for cell in state.setup.geometry.cells
        if state.board.digits[cell] != own[cell]
        and (state.outcome or not legal[cell] & bit(own[cell]))
    )
    legend = plural(
        "{n} cell agrees. Choose a number to play.",
        "{n} cells agree. Choose a number to play.",
        state.matches(seat),
    )
    return Secret(own, legend if state.matches(seat) else tr("Choose a number to play."), lost)


def _round(state: HiddenGridsState) -> int:
    this_round = state.turn // len(state.setup.seats) + 1
    return min(this_round, state.rounds or this_round)


def _progress(state: HiddenGridsState) -> tuple[str, str]:
    return round_in_words(_round(state), state.rounds)


def _seat(state: HiddenGridsState, seat: int) -> SeatView:
    name = state.setup.full_name(seat)
    if seat in state.resigned:
        return SeatView(name, Standing.OUT, tr("Resigned"))
    if state.outcome:
        standing = Standing.WINNER if seat in state.outcome.winners else Standing.WAITING
        bonus = points(state.bonuses[seat])
        status = tr("{ticks} + {bonus} bonus", ticks=state.matches(seat), bonus=bonus)
        return SeatView(name, standing, status)
    if seat == state.mover and not state.count_due:
        status = up_status(
            state.setup, seat, tr("Fill or rub out") if state.forced else tr("Your turn")
        )
        return SeatView(name, Standing.UP, status)
    return SeatView(name, Standing.WAITING, tr("Passed") if seat in state.passed else tr("Waiting"))


def _prompt(state: HiddenGridsState) -> str:
    mover = state.setup.name(state.mover)
    if not state.begun:
        return opening_prompt(state.setup)
    if state.setup.is_computer(state.mover):
        if state.forced:
            return tr("Everyone has passed, so {name} must fill a cell or rub one out.", name=mover)
        return sentences(state.news, tr("{name} is choosing a cell.", name=mover))
    if state.forced:
        return tr(
            "All have passed. {name}, fill a cell or rub one out.",
            name=mover,
        )
    if state.bonus_on_offer and state.bonus:
        bonus = points(state.bonus)
        move = tr("{name}, fill a cell for a bonus of {points}.", name=mover, points=bonus)
    else:
        move = tr("{name}, fill a cell or pass.", name=mover)
    if _round(state) == state.rounds != 1:
        return sentences(tr("Last round."), move, state.news)
    first = state.turn < len(state.setup.seats) and state.setup.lone_person is None
    return sentences(move, tr("Press your sheet to peek.") if first else state.news)


def _ending(state: HiddenGridsState, result: Outcome) -> str:
    full = result.reason is Ending.COMPLETE
    why = tr("The grid is full.") if full else tr("That was the last round.")
    advice = tr("Press a sheet to lay it over the board.")
    return sentences(why_cut_short(state.setup, result) or why, *head_starts(state.setup), advice)
