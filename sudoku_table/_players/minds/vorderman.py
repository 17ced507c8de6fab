"""The board game: place what is certain, correct what is wrong, and buy when stuck."""

from sudoku_table._players.minds.situation import Plan, Situation
from sudoku_table._players.minds.solving import as_played, find
from sudoku_table._players.minds.trust import trusted_grid
from sudoku_table._rules.actions import Begin, Buy, EndTurn, Place
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.pieces import CardView, TimerView
from sudoku_table._rules.view import Contest, Kind, View
from sudoku_table._sudoku.grid import BLANK_GRID, CELLS, Grid

_TO_TURN_THE_TIMER = (1200, 2000)
_TO_LOOK_OVER_A_FULL_BOARD = (3000, 6000)
_PACES_TO_COPY_AN_EXTRA = 0.3
_HOPELESS_PACES = 2


def plan(situation: Situation) -> Plan | None:
    view, board, skill = situation.view, situation.attention.digits, situation.skill
    if not view.live:
        return Plan(situation.after(*_TO_TURN_THE_TIMER), Begin())
    sand = situation.view.find(TimerView).sand
    secret = view.find(Contest).secret
    extras = secret.digits if secret else BLANK_GRID
    if unplayed := [cell for cell in CELLS if extras[cell] not in (0, board[cell])]:
        at = situation.found_at(skill.pace * _PACES_TO_COPY_AN_EXTRA, sand)
        cell = situation.chance("extra", unplayed).choice(unplayed)
        return Plan(at, Place(cell, extras[cell]))
    trusted = trusted_grid(_certain(view, extras), board, skill.hardest)
    if all(trusted):
        return Plan(situation.after(*_TO_LOOK_OVER_A_FULL_BOARD, sand), EndTurn())
    found = find(situation, trusted)
    may_buy = _worth_buying(situation.view.find(CardView), trusted)
    if found is None:
        return Plan(situation.patience_ends(sand), Buy() if may_buy else EndTurn())
    at = situation.found_at(found.effort, sand)
    if may_buy and found.effort > skill.pace * _HOPELESS_PACES and _too_late(at, sand):
        return Plan(situation.patience_ends(sand), Buy())
    return Plan(at, as_played(situation, found.moves[0]))


def _certain(view: View, extras: Grid) -> Grid:
    pairs = zip(view.squares, extras, strict=True)
    return tuple([extra if each.kind is Kind.PLAYED else each.digit for each, extra in pairs])


def _worth_buying(card: CardView, trusted: Grid) -> bool:
    return card.may_buy and not all(trusted[cell] for cell in card.bonus[card.bands_sold * 3 :])


def _too_late(at: float, sand: Countdown | None) -> bool:
    return sand is not None and sand.ends_at is not None and at >= sand.ends_at
