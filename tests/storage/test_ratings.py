from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._rules.actions import Begin, EndTurn, Stop
from sudoku_table._rules.setup import EVEN_OPPONENT
from sudoku_table._storage.ratings import with_even_opponents
from sudoku_table._storage.summary import summarise
from tests.support.games import make_setup, nearly_solved
from tests.support.library import begun, board_game_won_by, even_opponent, even_strength


def solved_at(seconds):
    game = begun("solo", puzzle=nearly_solved(12))
    while not game.outcome:
        game.wait(seconds)
        game.right()
    return summarise(game.referee)


def against(rival, won):
    players = ("Ann", rival)
    return summarise(board_game_won_by(players[not won], players).referee)


WON, LOST, QUICK = against("Bob", True), against("Bob", False), solved_at(3)


def test_with_no_records_it_starts_gently():
    assert (
        even_strength([solved_at(5)], name="Bob") == even_strength([solved_at(5)], "hidden") == 1.5
    )


@pytest.mark.parametrize(("seconds", "strength"), [(90, 0.5), (15, 3), (4, 5)])
def test_the_first_guess_goes_by_pace(seconds, strength):
    assert even_strength([solved_at(seconds)]) == pytest.approx(strength, abs=0.1)


@pytest.mark.parametrize("mode", ["vorderman", "green", "kling"])
def test_one_quick_game_with_many_wrong_is_not_taken_for_skill(mode):
    game = begun("vorderman", seconds=600)
    for number, cell in enumerate(game.blanks[:12]):
        game.wait(3)
        (game.right if number < 7 else game.wrong)(cell)
    for action in (EndTurn(), Begin(), EndTurn(), Stop()):
        game.do(action)
    assert even_strength([summarise(game.referee)], mode) < 3


def test_wins_raise_it_losses_lower_it_and_each_game_has_its_own():
    def after(*results, mode="vorderman"):
        return even_strength([against("computer:1.5", won) for won in results], mode)

    assert after(False, False) < after(True, False) < after(True, True)
    assert after(False, False, mode="hidden") == after(True, True, mode="hidden")


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.booleans(), max_size=25))
def test_it_moves_by_small_steps_however_the_games_go(results):
    history, strengths = [], []
    for won in results:
        rival = even_opponent(history)
        strengths.append(rival.strength)
        # A quick solve in between is no reason for a jump.
        game = replace(
            WON if won else LOST, players=("Ann", rival.name), seconds=(60, rival.seconds)
        )
        history[:0] = [QUICK, game]
    assert all(abs(new - old) < 0.51 for old, new in pairwise(strengths))


def test_beating_a_much_weaker_computer_says_nothing():
    assert even_strength([against("computer:0.5", won=True)]) == 1.5


def test_it_allows_for_a_persons_time_and_for_its_own():
    assert [even_strength([], seconds=each) for each in (30, 60, 120)] == [0.5, 1.5, 2.8]
    assert even_opponent([], seconds=30).seconds == 51
    setup = make_setup("vorderman", ("Ann", EVEN_OPPONENT), seconds=(60, 1800))
    rival = with_even_opponents(MODES["vorderman"].INFO, setup.choices, []).players[1]
    assert (rival.strength, rival.seconds, rival.shown_name) == (0.5, 101, "Echo")


def test_it_has_the_persons_limit_and_keeps_its_strength_through_a_series():
    info, choices = (
        MODES["kling"].INFO,
        make_setup("kling", ("Ann", EVEN_OPPONENT), lives="3,1").choices,
    )
    matched = with_even_opponents(info, choices, [])
    assert matched.options["lives"] == 3
    second = replace(matched, earlier=(WON.outcome.restored(),))
    assert with_even_opponents(info, second, [QUICK]) == second
