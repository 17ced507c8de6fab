from random import Random
from statistics import mean

import pytest

from sudoku_table._players.minds.beliefs import Hopes, moves_in, rivals_hopes
from sudoku_table._players.minds.skills import Insight
from sudoku_table._players.simulation import play_out
from sudoku_table._rules.actions import Clear, EndTurn
from sudoku_table._sudoku.cover import move_of
from sudoku_table._sudoku.grid import CLASSIC
from sudoku_table._sudoku.solver import random_solution
from sudoku_table._sudoku.techniques.step import Position
from tests.support.computers import COMPUTER, PERSON, Match, computers_of, places
from tests.support.games import make_setup


def share_from_own_sheet(strength):
    setup = make_setup("hidden", computers_of(strength, strength), rounds=20)
    moves = [entry for entry in play_out(setup).entries if places([entry])]
    return mean(setup.deal.sheets[e.seat][e.action.cell] == e.action.digit for e in moves)


def test_it_plays_from_its_own_sheet_which_the_weakest_sometimes_misreads():
    assert 0.6 < share_from_own_sheet(1) < share_from_own_sheet(5) == 1


def test_each_level_of_insight_reads_a_rivals_sheet_better():
    sheet = random_solution(Random(1))
    played = tuple(digit if cell % 4 == 0 else 0 for cell, digit in enumerate(sheet))
    legal = moves_in(Position(played).masks)
    truth = [move_of(cell, sheet[cell]) for cell in CLASSIC.cells if not played[cell]]
    insights = Insight.CROWDING, Insight.MOVES, Insight.WHOLE_SHEET
    beliefs = [sum(map(rivals_hopes([played], legal, each).met_by, truth)) for each in insights]
    assert beliefs == sorted(set(beliefs))


def test_a_move_dashes_the_hopes_for_its_cell_and_for_its_number_among_its_peers():
    rng = Random(1)
    chances = {move: rng.random() for move in range(729)}
    cell, digit = 23, 4
    rivals = [move_of(cell, other) for other in range(1, 10) if other != digit]
    rivals += [move_of(peer, digit) for peer in CLASSIC.peers[cell]]
    dashed = Hopes(CLASSIC, chances).dashed_by(move_of(cell, digit))
    assert dashed == pytest.approx(sum(chances[move] for move in rivals))


def rivals_cells_blocked(strength):
    blocked = 0
    for seed in range(6):
        setup = make_setup("hidden", computers_of(2, strength), seed=seed, rounds=20)
        moves = places(entry for entry in play_out(setup).entries if entry.seat == 1)
        sheet = setup.deal.sheets[0]
        blocked += len({c for m in moves for c in CLASSIC.peers[m.cell] if sheet[c] == m.digit})
    return blocked


def test_the_strongest_blocks_more_of_a_rivals_cells_than_a_greedy_player():
    assert rivals_cells_blocked(5) > rivals_cells_blocked(2)


def actions_with_a_bonus_of(bonus):
    setup = make_setup("hidden", computers_of(2, 2), bonus=bonus)
    return [entry.action for entry in play_out(setup).entries]


def test_with_nothing_to_score_it_passes_only_if_the_bonus_is_small():
    free, costly = actions_with_a_bonus_of("0"), actions_with_a_bonus_of("1")
    first_pass = free.index(EndTurn())
    assert free[:first_pass] == costly[:first_pass]
    assert costly[first_pass] != EndTurn()


def test_it_takes_the_bonus_after_a_pass():
    game = Match("hidden", 3, first=PERSON)
    game.do(EndTurn())
    game.step()
    assert game.referee.state.bonuses[COMPUTER] == 1


def test_forced_to_erase_it_keeps_its_own_points():
    setup = make_setup("hidden", computers_of(3, 3), rounds=45)
    board, erased = {}, []
    for entry in play_out(setup).entries:
        if isinstance(entry.action, Clear):
            erased.append(
                board[entry.action.cell] == setup.deal.sheets[entry.seat][entry.action.cell]
            )
        board |= {move.cell: move.digit for move in places([entry])}
    assert erased
    assert not any(erased)
