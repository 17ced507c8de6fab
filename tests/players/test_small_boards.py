import pytest

from sudoku_table._modes import MODES
from sudoku_table._players.minds import MINDS
from sudoku_table._players.simulation import play_out
from sudoku_table._review.lessons import lessons
from sudoku_table._review.moments import Review
from sudoku_table._rules.record import Record
from sudoku_table._rules.referee import Referee
from sudoku_table._storage.game_file import read_game, write_game
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.saver import TrackedGame
from tests.benchmarks.with_a_child import outcome
from tests.support.games import make_setup


@pytest.mark.parametrize("size", [4, 6])
@pytest.mark.parametrize("mode", MINDS)
def test_computers_finish_a_small_game_which_is_stored_and_reviewed(mode, size, tmp_path):
    for seed in range(4):
        players = ("computer:0.5", "computer:5")
        played = play_out(make_setup(mode, players, size=size, faces="pictures", seed=seed))
        referee = Referee.resuming(MODES[mode], Record(played.setup, played.entries), 0, int)
        write_game(path := tmp_path / "game", TrackedGame(referee, 1, 1).whole())
        review = Review(restore(read_game(path.read_text()), int))
        assert review.moments[-1].scores == played.outcome.scores
        assert all(lessons(review, m)[0].words for m in review.moments if m.is_a_mistake)


def test_with_a_child_a_weak_slow_player_wins_a_fair_share_in_about_ten_minutes():
    won, _, minutes = outcome(0.5, 4, games=60, cores=1)
    assert 0.3 < won < 0.6
    assert 8 < minutes < 14
