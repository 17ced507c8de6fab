import pytest

from sudoku_table._rules.actions import Stop
from sudoku_table._rules.setup import EVEN_OPPONENT, Player
from sudoku_table._storage.ratings import Ratings, with_even_opponents
from sudoku_table._storage.summary import summarise
from tests.support.games import make_setup, nearly_solved
from tests.support.library import begun, board_game_won_by


def solved_at(seconds):
    game = begun("solo", puzzle=nearly_solved(12))
    while not game.outcome:
        game.wait(seconds)
        game.right()
    return summarise(game.referee)


def against(rival, won):
    players = ("Ann", rival)
    return summarise(board_game_won_by(players[not won], players).referee)


def even(history, mode="vorderman", name="ann"):
    return Ratings(history, mode).even_strength([Player(name)])


def test_with_no_records_it_starts_gently():
    assert even([solved_at(5)], name="Bob") == even([solved_at(5)], "hidden") == 1.5


@pytest.mark.parametrize(("seconds", "strength"), [(90, 0.5), (15, 3), (4, 5)])
def test_the_first_guess_goes_by_pace(seconds, strength):
    assert even([solved_at(seconds)]) == pytest.approx(strength, abs=0.1)


@pytest.mark.parametrize("mode", ["vorderman", "green", "kling"])
def test_one_quick_game_with_many_wrong_is_not_taken_for_skill(mode):
    game = begun("vorderman", seconds=600)
    for number, cell in enumerate(game.blanks[:12]):
        game.wait(3)
        (game.right if number < 7 else game.wrong)(cell)
    game.do(Stop())
    assert even([summarise(game.referee)], mode) < 3


def test_wins_raise_it_losses_lower_it_and_each_game_has_its_own():
    def after(*results, mode="vorderman"):
        return even([against("computer:2", won) for won in results], mode)

    assert after(False, False) < after(True, False) < after(True, True)
    assert after(False, False, mode="hidden") == after(True, True, mode="hidden")


def test_games_between_people_count_too():
    ratings = Ratings([against("Bob", won) for won in (True, True, False, True, True)], "vorderman")
    assert ratings.chance("Ann", "Bob") > 0.65
    assert ratings.of("bob").games == 5


def test_an_even_opponent_gets_a_fixed_strength_and_keeps_its_clock():
    setup = make_setup("green", ("Ann", EVEN_OPPONENT, "computer:4"), seconds=45)
    players = with_even_opponents(setup, [solved_at(15)]).players
    assert players[1:] == (
        Player.computer(even([solved_at(15)], "green"), 45),
        Player.computer(4, 45),
    )
