import pytest

from sudoku_table._modes import hidden, vorderman
from sudoku_table._storage.matching import matched_strength
from sudoku_table._storage.summary import summarise
from tests.support.games import nearly_solved
from tests.support.library import begun, board_game_won_by


def solved_at(seconds):
    game = begun("solo", puzzle=nearly_solved(12))
    while not game.outcome:
        game.wait(seconds)
        game.right()
    return summarise(game.referee)


def against(strength, won):
    players = ("Ann", f"computer:{strength}")
    return summarise(board_game_won_by(players[not won], players).referee)


def test_with_no_records_it_starts_gently():
    assert matched_strength([solved_at(5)], vorderman.INFO, "Bob") == (2, 0)


@pytest.mark.parametrize(("seconds", "strength"), [(60, 1), (15, 3), (4, 5)])
def test_the_first_guess_goes_by_pace_in_the_solving_games(seconds, strength):
    history = [solved_at(seconds)]
    assert matched_strength(history, vorderman.INFO, "ann") == (strength, 1)
    assert matched_strength(history, hidden.INFO, "ann") == (2, 0)


def test_wins_raise_it_losses_lower_it_and_even_games_keep_it():
    def after(*results):
        history = [*(against(3, won) for won in results), solved_at(15)]
        return matched_strength(history, vorderman.INFO, "Ann")[0]

    assert (after(False, False), after(True, False), after(True, True)) == (2, 3, 4)
