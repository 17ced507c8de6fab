from random import Random

from hypothesis import given
from hypothesis import strategies as st

from sudoku_table import pack_card
from sudoku_table._players.minds.skills import skill_at
from sudoku_table._players.minds.vorderman import trusted_grid
from sudoku_table._rules.actions import Begin, Buy, EndTurn, Place
from sudoku_table._rules.outcome import Ending
from sudoku_table._rules.pieces import TimerView
from sudoku_table._sudoku.grid import blanks, from_text
from tests.support.computers import COMPUTER, PERSON, Match, places, stuck_at
from tests.support.games import wrong_digit


def test_it_turns_the_timer_for_its_own_turn():
    game = Match("vorderman", 3, first=PERSON)
    game.do(EndTurn())
    entry = game.step()
    assert (entry.seat, entry.action) == (COMPUTER, Begin())
    assert game.piece(TimerView).sand.since == entry.at


def test_it_corrects_wrong_disks_and_is_not_derailed_by_them():
    game = Match("vorderman", 5, first=PERSON, seconds=3600)
    for cell in game.blanks[::4]:
        game.wrong(cell)
    game.do(EndTurn())
    assert all(map(game.is_right, places(game.computers_turn())))
    assert tuple(square.digit for square in game.view.squares) == game.solution


def test_it_finds_the_one_wrong_disk_on_a_full_board_and_then_lets_the_game_end():
    game = Match("vorderman", 5, first=PERSON)
    for cell in game.blanks[1:]:
        game.right(cell)
    game.wrong()
    game.do(EndTurn())
    assert [move.cell for move in places(game.computers_turn())] == game.blanks[:1]
    game.do(Begin())
    game.do(EndTurn())
    game.computers_turn()
    assert game.outcome.reason is Ending.COMPLETE


@given(card=st.integers(1, 500), strength=st.integers(1, 5), seed=st.integers(0, 10**6))
def test_it_never_builds_on_a_wrong_disk(card, strength, seed):
    starters, solution = from_text(pack_card(card).medium), from_text(pack_card(card).solution)
    rng, board = Random(seed), list(starters)
    for cell in blanks(starters):
        board[cell] = rng.choice(
            [0, solution[cell], wrong_digit(solution[cell], rng.randint(1, 8))]
        )
    trusted = trusted_grid(starters, tuple(board), skill_at(strength).hardest)
    assert all(digit in (0, right) for digit, right in zip(trusted, solution, strict=True))


def test_it_builds_on_a_right_disk_that_it_could_not_have_found():
    grid, solution = stuck_at(1)
    game = Match("vorderman", 1, first=PERSON, puzzle=grid, seconds=3600)
    for cell in game.blanks[::2]:
        game.right(cell)
    game.do(EndTurn())
    game.computers_turn()
    assert tuple(square.digit for square in game.view.squares) == solution


def test_it_buys_bonus_numbers_when_stuck():
    game = Match("vorderman", 1, puzzle=stuck_at(1)[0])
    assert [entry.action for entry in game.computers_turn()] == [Buy()]


def test_stuck_after_placing_disks_it_ends_its_turn_without_running_out_the_sand():
    game = Match("vorderman", 1, seconds=3600, card=17)
    *_, last_disk, end = game.computers_turn()
    assert end.action == EndTurn()
    assert 5000 < end.at - last_disk.at < 30_000


def test_it_plays_the_handicap_cards_extras_first():
    game = Match("vorderman", 1, handicap=COMPUTER)
    moves = places(game.computers_turn())
    assert len(moves) > 2
    assert all(game.setup.deal.card.easy[move.cell] == move.digit for move in moves)


def test_thinking_carries_over_turns_that_are_too_short_for_a_number():
    game = Match("vorderman", 1, seconds=10, level="easy", auto_hand_over=True)
    while not game.outcome:
        game.step()
    assert places(game.referee.record.entries)


def test_even_strength_1_usually_corrects_a_plain_clash_in_its_next_turn():
    corrected = 0
    for seed in range(20):
        game = Match("vorderman", 1, first=PERSON, card=3, seed=seed)
        starters = game.setup.deal.starters
        cell = [cell for cell in game.blanks if cell % 9 and starters[cell - 1]][seed % 8]
        game.do(Place(cell, starters[cell - 1]))
        game.do(EndTurn())
        game.computers_turn()
        corrected += game.view.squares[cell].digit != starters[cell - 1]
    assert corrected >= 14
