"""The board game: place what is certain, correct what is wrong, and buy when stuck."""

from functools import lru_cache

from sudoku_table._players.minds.situation import Plan, Situation
from sudoku_table._players.minds.solving import as_played, find
from sudoku_table._players.minds.spotting import openings
from sudoku_table._rules.actions import Begin, Buy, EndTurn, Place
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.pieces import CardView, TimerView
from sudoku_table._rules.view import Contest, Kind, View
from sudoku_table._sudoku.cover import digits_by_cell, move_of, packing_for
from sudoku_table._sudoku.grid import Grid, geometry_of, with_digit
from sudoku_table._sudoku.techniques.finders import steps
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position, Technique, bit

_TURN_TIMER_MS = (1200, 2000)
_CHECK_FULL_BOARD_MS = (3000, 6000)
_PACES_TO_COPY_AN_EXTRA = 0.3
_PACES_TO_CORRECT = 0.7
_HOPELESS_PACES = 2


def plan(situation: Situation) -> Plan | None:
    view, board, skill = situation.view, situation.attention.digits, situation.skill
    if not view.live:
        return Plan(situation.after(*_TURN_TIMER_MS), Begin())
    sand = situation.view.find(TimerView).sand
    if not view.find(Contest).may_place:
        return Plan(situation.hand_ready(sand), EndTurn())
    secret = view.find(Contest).secret
    extras = secret.digits if secret else view.geometry.blank
    if unplayed := [cell for cell in view.geometry.cells if extras[cell] not in (0, board[cell])]:
        at = situation.found_at(skill.pace * _PACES_TO_COPY_AN_EXTRA, sand)
        cell = situation.chance("extra", unplayed).choice(unplayed)
        return Plan(at, Place(cell, extras[cell]))
    trusted = trusted_grid(_certain(view, extras), board, skill.hardest)
    if all(trusted):
        return Plan(situation.after(*_CHECK_FULL_BOARD_MS, sand), EndTurn())
    if correction := _plain_correction(situation, _certain(view, extras), trusted, sand):
        return correction
    found = find(situation, trusted)
    may_buy = _worth_buying(situation.view.find(CardView), trusted)
    if found is None:
        return Plan(situation.patience_ends(sand), Buy() if may_buy else EndTurn())
    at = situation.found_at(found.effort, sand)
    if may_buy and found.effort > skill.pace * _HOPELESS_PACES and _too_late(at, sand):
        return Plan(situation.patience_ends(sand), Buy())
    return Plan(at, as_played(situation, found.moves[0]))


def _plain_correction(
    situation: Situation, certain: Grid, trusted: Grid, sand: Countdown | None
) -> Plan | None:
    """A plan to replace a disk that clashes with a sure number, if it notices one.

    Any plausible number is better than that disk.
    """
    board, skill, turn = situation.attention.digits, situation.skill, situation.view.turn
    glaring = (
        cell
        for cell, peers in enumerate(situation.view.geometry.peers)
        if board[cell]
        and not trusted[cell]
        and any(trusted[peer] == board[cell] for peer in peers)
        and situation.chance("clash", turn, cell).random() < skill.alertness
    )
    if (cell := next(glaring, None)) is None:
        return None
    known = tuple(map(max, provable(certain, skill.hardest), trusted))
    likely = DIGITS_IN[Position(known).masks[cell]] or (known[cell],)
    at = situation.found_at(skill.pace * _PACES_TO_CORRECT, sand)
    digit = situation.chance("correction", turn, cell).choice(likely)
    return Plan(min(at, situation.after(2 * skill.pace, 2 * skill.pace, sand)), Place(cell, digit))


def _certain(view: View, extras: Grid) -> Grid:
    pairs = zip(view.squares, extras, strict=True)
    return tuple([extra if each.kind is Kind.PLAYED else each.digit for each, extra in pairs])


def _worth_buying(card: CardView, trusted: Grid) -> bool:
    unsold = card.bonus[card.bands_sold * len(card.bonus_in(0)) :]
    return card.may_buy and not all(trusted[cell] for cell in unsold)


def _too_late(at: float, sand: Countdown | None) -> bool:
    return sand is not None and sand.ends_at is not None and at >= sand.ends_at


def trusted_grid(certain: Grid, board: Grid, hardest: Technique) -> Grid:
    """`certain`, plus the disks on `board` that it can verify. No wrong disk is included."""
    proved = _with_a_lead(provable(certain, hardest), board)
    trusted = tuple([board[c] if board[c] == proved[c] else certain[c] for c in range(len(board))])
    # Techniques taken in another order can reach a little further, to a disk that is down.
    while found := openings(trusted, hardest):
        down = [single for single in found.singles if board[single.cell] == single.digit]
        if not down:
            break
        trusted = with_digit(trusted, *down[0])
    return trusted


@lru_cache(maxsize=64)
def provable(certain: Grid, hardest: Technique) -> Grid:
    position = Position(certain)
    for _ in steps(position, hardest):
        pass
    return tuple(position.digits)


def _with_a_lead(proved: Grid, board: Grid) -> Grid:
    """`proved`, completed from an unproved disk if singles from that disk solve the whole grid."""
    leads = [cell for cell in range(len(board)) if board[cell] and not proved[cell]]
    if not leads:
        return proved
    packing = packing_for(geometry_of(board))
    cover, masks = packing.cover_of(proved), Position(proved).masks
    for cell in leads:
        moves = [move_of(cell, board[cell])]
        if (
            masks[cell] & bit(board[cell])
            and packing.play_singles(packing.play(cover, moves[0]), moves) == 0
        ):
            followed = digits_by_cell(moves)
            return tuple([proved[cell] or followed[cell] for cell in range(len(board))])
    return proved
