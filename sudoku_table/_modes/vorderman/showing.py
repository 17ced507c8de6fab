"""What a viewer sees of the board game, and what the table says."""

from sudoku_table._modes.common_options import HEAD_START
from sudoku_table._modes.contest import end_of_play_prompt, retraction
from sudoku_table._modes.results import head_starts, headline, why_cut_short
from sudoku_table._modes.turns import opening_prompt, turns_had, up_status
from sudoku_table._modes.vorderman.play import why_not_buy
from sudoku_table._modes.vorderman.state import BoardGameState, TurnEnd, count_disks
from sudoku_table._modes.vorderman.wells import PlayedDisk
from sudoku_table._rules.actions import EndTurn, Place, PutDown
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.pieces import CardView, TimerView
from sudoku_table._rules.view import (
    Contest,
    Kind,
    Offer,
    Role,
    SeatView,
    Secret,
    Square,
    Standing,
    TrayView,
    View,
    Viewer,
    blank_squares,
)
from sudoku_table._rules.wording import round_in_words
from sudoku_table._sudoku.grid import third_of
from sudoku_table._text import later, plural, sentences, tr

_REPLACED = later("{name} replaced your {digit} in row {row}.")
_PLACED_AND_REPLACED = later("{name} placed {placed}, and replaced your {digit} in row {row}.")
_BOUGHT = (
    later("{name} bought the top bonus numbers."),
    later("{name} bought the middle bonus numbers."),
    later("{name} bought the bottom bonus numbers."),
)


def view(state: BoardGameState, viewer: Viewer) -> View:
    covered = viewer.paused or not (state.begun or state.outcome)
    live = state.running and not covered
    may_peek = live and state.setup.option("handicap") == state.mover
    peeking = may_peek and viewer.seat == state.mover
    on_board = [well.disk.digit for well in state.wells if well.disk]
    prompt = _prompt(state)
    answers: tuple[Offer, ...] = ()
    if state.count_due:
        prompt, answers = end_of_play_prompt(tr("Turn the card"), state.digits.count(0))
        if state.rounds is None and not all(state.digits):
            prompt = tr("You both seem to be stuck.")
    elif state.bought:
        answers = (
            Offer(PutDown(), plural("Put it down", "Put them down", len(state.bought)), final=True),
        )
    bought = () if covered else state.bought
    contest = Contest(
        seats=tuple(_seat(state, seat) for seat in state.setup.seats),
        moves_are_final=state.moves_are_final,
        callers=state.setup.people if state.count_due else (),
        peek_rule=_peek_rule(state),
        peeker=state.mover if may_peek and not state.setup.is_computer(state.mover) else None,
        secret=_extras(state) if peeking else None,
        hand_over=state.handover if state.handover and state.waits_for(state.mover) else None,
        last_turn=() if covered or state.outcome else tuple(_last_turn(state)),
        bought=tuple(Place(cell, state.card.solution[cell]) for cell in bought),
        may_undo=state.may_undo,
        round=(_round(state), state.rounds) if state.rounds else None,
        turns_had=turns_had(state.setup, state.turn + bool(state.placed or state.bought)),
        may_place=not state.at_the_limit,
        take_back=retraction(state, state.setup.faces),
        turn_lengths=state.turn_lengths,
    )
    return View(
        squares=blank_squares(state.setup.geometry)
        if covered
        else tuple(_square(state, cell) for cell in state.setup.geometry.cells),
        covered=covered,
        seat=None if state.outcome or state.count_due else state.mover,
        live=live or bool(bought),
        turn=state.turn,
        prompt=_ending(state, state.outcome) if state.outcome else prompt,
        wants_a_move=live and state.turn < 2 and not (state.placed or may_peek),
        part=contest,
        offers=(*(() if covered else answers), Offer(EndTurn(), tr("End turn"), Role.BUTTON, live)),
        pieces=(_timer(state), _card(state, covered, peeking)),
        tray=TrayView.without(state.setup.geometry, on_board),
        faces=state.setup.faces,
        outcome=state.outcome,
        headline=headline(state.setup, state.outcome, on_points=True),
    )


def _round(state: BoardGameState) -> int:
    this = state.turn // 2 + 1
    return min(this, state.rounds or this)


def _last_turn(state: BoardGameState) -> dict[int, PlayedDisk | None]:
    """Each cell that the last turn changed, with the disk that it held before."""
    pairs = zip(
        state.setup.geometry.cells,
        state.wells_before_last_turn,
        state.wells_at_start_of_turn,
        strict=True,
    )
    return {cell: old.disk for cell, old, new in pairs if old.disk != new.disk}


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
    return Secret(extras, tr("These numbers are right. Choose one to play."))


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
    disks = plural("{n} disk", "{n} disks", on_board) if on_board else tr("No disks")
    if seat != state.mover or state.count_due:
        return SeatView(name, Standing.WAITING, disks)
    status = up_status(
        state.setup, seat, tr("Your turn") if state.running or state.bought else tr("Ready?")
    )
    return SeatView(name, Standing.UP, f"{status} · {disks}")


def _timer(state: BoardGameState) -> TimerView:
    sand = state.sand if state.sand.length and not state.count_due else None
    return TimerView(
        sand,
        *round_in_words(_round(state), state.rounds),
        state.handover,
        state.handover is not None and not state.waits_for(state.mover),
    )


def _card(state: BoardGameState, covered: bool, peeking: bool) -> CardView:
    card = state.card
    tucked = state.setup.option("level") == "medium"
    easy = state.setup.geometry.blank if covered else card.easy
    return CardView(
        number=card.number,
        medium=state.setup.geometry.blank if covered else card.medium,
        easy=easy if peeking or not tucked else None,
        tucked=tucked,
        bonus=card.bonus,
        bands_sold=state.bands_sold,
        may_buy=not (covered or why_not_buy(state)),
        solution=card.solution if state.outcome else None,
        head_starts=tuple(state.setup.allowance(HEAD_START.key, s) for s in state.setup.seats),
    )


def _prompt(state: BoardGameState) -> str:
    mover, other = state.setup.name(state.mover), state.setup.name(1 - state.mover)
    if not state.begun:
        return opening_prompt(state.setup)
    if state.setup.is_computer(state.mover):
        return _computer_prompt(state, mover, other)
    if state.bought:
        return tr("Put the sleeve’s numbers in the rings.")
    if not state.running:
        following = tr("{name} is next.", name=mover)
        return sentences(_last_turn_in_words(state, other), following, _last_round(state))
    if all(state.digits):
        return tr(
            "The board is full. {name}, replace any disk that you think is wrong. "
            "The game ends when you both end a turn with no change.",
            name=mover,
        )
    if state.at_the_limit:
        return tr("That is all your disks, {name}. Press End turn.", name=mover)
    if state.placed:
        return tr("Keep going, {name}, or end your turn.", name=mover)
    if state.setup.option("handicap") == state.mover:
        return tr("{name}, put down disks. Press the card to peek.", name=mover)
    if most := state.setup.allowance("disks", state.mover):
        move = plural(
            "{name}, put down a disk.", "{name}, put down up to {n} disks.", most, name=mover
        )
    else:
        move = tr("{name}, put down disks.", name=mover)
    return sentences(_last_round(state), move)


def _last_round(state: BoardGameState) -> str:
    return tr("Last round.") if state.turn // 2 + 1 == state.rounds != 1 else ""


def _computer_prompt(state: BoardGameState, mover: str, other: str) -> str:
    if not state.running:
        return sentences(
            _last_turn_in_words(state, other),
            tr("{name} is about to turn the timer over.", name=mover),
        )
    if all(state.digits):
        return tr("The board is full. {name} is checking it for wrong disks.", name=mover)
    if state.placed:
        return plural(
            "{name} has put down {n} disk, and is looking for more.",
            "{name} has put down {n} disks, and is looking for more.",
            state.placed,
            name=mover,
        )
    return tr("{name} is looking for a number.", name=mover)


def _last_turn_in_words(state: BoardGameState, leaving: str) -> str:
    if state.last_turn_end is TurnEnd.PURCHASE:
        return tr(_BOUGHT[third_of(state.bands_sold - 1, state.setup.geometry.bands)], name=leaving)
    time_up = tr("The sand ran out.") if state.last_turn_end is TurnEnd.TIME else ""
    changed = _last_turn(state)
    lost = {cell: disk for cell, disk in changed.items() if disk and disk.seat == state.mover}
    placed = len(changed) - len(lost)
    if not lost:
        did = plural("{name} placed {n} disk.", "{name} placed {n} disks.", placed, name=leaving)
        return sentences(time_up, did if placed else tr("{name} placed nothing.", name=leaving))
    (cell, disk), *others = lost.items()
    if others and placed:
        words = plural(
            "{name} placed {placed}, and replaced {n} of your disks.",
            "",
            len(lost),
            name=leaving,
            placed=placed,
        )
    elif others:
        words = plural("{name} replaced {n} of your disks.", "", len(lost), name=leaving)
    else:
        words = tr(
            _PLACED_AND_REPLACED if placed else _REPLACED,
            name=leaving,
            placed=placed,
            digit=state.setup.faces.name_of(disk.digit),
            row=cell // state.setup.geometry.side + 1,
        )
    return sentences(time_up, words)


def _ending(state: BoardGameState, outcome: Outcome) -> str:
    if outcome.resigned:
        return why_cut_short(state.setup, outcome)
    corrected = sum(count_disks(state, seat).corrected for seat in state.setup.seats)
    if corrected:
        scoring = plural(
            "By the house rule, the wrong disks include {n} that had been corrected.", "", corrected
        )
    else:
        scoring = tr("Each tick wins a point, and each cross loses one.")
    return sentences(why_cut_short(state.setup, outcome), scoring, *head_starts(state.setup))
