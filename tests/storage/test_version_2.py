"""The games in `version-2` are under rules 2. They are never edited, and must open."""

import pytest

from sudoku_table._storage.restoring import restore
from tests.support.games import FakeClock
from tests.support.library import VERSION_1, game_in

VERSION_2 = VERSION_1.with_name("version-2")


def test_they_hold_each_action_that_rules_2_brought():
    games = map(game_in, VERSION_2.glob("*.json"))
    kinds = {type(entry.action).__name__ for game in games for entry in game.entries}
    assert kinds >= {"TakeBack", "CountUp", "AddRounds", "SetTurnLength"}


@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [("vorderman", (3, 0), (0,)), ("kling", (1, 1), (1,)), ("hidden", (0, 0), (0, 1))],
)
def test_a_finished_game_has_the_result_that_it_had(name, scores, winners):
    outcome = restore(game_in(VERSION_2 / f"{name}.json"), FakeClock()).view().outcome
    assert (outcome.scores, outcome.winners) == (scores, winners)


def test_an_unfinished_game_goes_on_with_the_same_player():
    referee = restore(game_in(VERSION_2 / "green.json"), FakeClock())
    referee.set_paused(False)
    assert (referee.view().seat, referee.view().outcome) == (1, None)
