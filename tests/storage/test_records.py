import pytest
from msgspec.structs import replace

from sudoku_table import pack_card
from sudoku_table._rules.actions import Begin, EndTurn, Place, Resign, Stop
from sudoku_table._rules.solo_actions import AskHint, Dismiss
from sudoku_table._storage.library import Shelf
from sudoku_table._storage.records import games_in, records
from sudoku_table._storage.rivalry import rivalry_of
from sudoku_table._storage.summary import summarise
from sudoku_table._sudoku.grid import from_text
from tests.support.games import ANN, BOB, CAT
from tests.support.library import begun, board_game_won_by, run_sql


def won_by(*names):
    return [summarise(board_game_won_by(name).referee) for name in names]


def test_games_wins_accuracy_pace_and_head_to_head_go_by_name_in_any_case_or_seat():
    again = board_game_won_by("ANN", players=("bob", "ANN"))
    ann, bob = records([*won_by("Ann", "Bob"), summarise(again.referee)]).values()
    tally = ann.games["vorderman"]
    assert (ann.player.name, tally.results) == ("Ann", {"won": 2, "lost": 1})
    assert (tally.right, tally.judged, tally.time / tally.moves) == (6, 8, 10_000)
    assert bob.against == {("vorderman", ann.player): {"won": 1, "lost": 2}}


def test_two_who_both_lose_to_a_third_have_no_result_between_them():
    game = begun("green", players=3, card=1)
    game.do(Resign(), ANN)
    game.do(Resign(), BOB)
    everyone = list(records([summarise(game.referee)]).values())
    assert everyone[ANN].against == {("green", everyone[CAT].player): {"lost": 1}}
    assert len(everyone[CAT].against) == 2


def test_hidden_grids_has_a_pace_but_no_accuracy():
    game = begun("hidden")
    game.wait(4)
    game.do(Place(0, 1))
    game.do(EndTurn())
    game.do(Stop())
    tally = records([summarise(game.referee)])["ann"].games["hidden"]
    assert (tally.moves, tally.time, tally.judged) == (1, 4000, 0)


def solved(seconds, hinted=False, card=17, name="Ann"):
    game = begun("solo", players=(name,), puzzle=(0, *from_text(pack_card(card).solution)[1:]))
    if hinted:
        game.do(AskHint())
        game.do(game.referee.slow_work()())
        game.do(Dismiss())
    game.wait(seconds)
    game.right()
    return summarise(game.referee)


def test_solo_times_are_by_level_with_hinted_games_apart():
    ann = records([solved(50), solved(9, True, card=2), solved(30, card=3)])["ann"]
    assert ann.solved == {(9, "easy", False): [50_000, 30_000], (9, "easy", True): [9000]}


def test_a_puzzle_that_somebody_has_solved_sets_them_no_second_time():
    everyone = records([solved(7, name="Bob"), solved(5, name="ANN"), solved(60, hinted=True)])
    assert everyone["ann"].solved == {(9, "easy", True): [60_000]}
    assert everyone["bob"].solved == {(9, "easy", False): [7000]}


def stopped_after(mode, turns):
    game = begun(mode, seconds=600)
    for _ in range(turns):
        game.wait(2)
        if not game.view.live:
            game.do(Begin())
        game.right() if mode == "kling" else game.do(EndTurn())
    game.do(Stop())
    return game


@pytest.mark.parametrize("mode", ["vorderman", "green", "kling", "hidden"])
def test_a_stopped_game_counts_only_if_all_had_the_same_number_of_turns(mode):
    games = [summarise(stopped_after(mode, turns).referee) for turns in range(3)]
    assert [bool(records([game])) for game in games] == [False, False, True]


def test_a_turn_with_a_disk_in_it_has_been_had():
    game = begun("vorderman")
    for move in (game.right, lambda: game.do(EndTurn()), lambda: game.do(Begin())):
        move()
        assert not game.view.part.turns_are_equal
    game.right()
    assert game.view.part.turns_are_equal


def test_a_stopped_game_from_an_older_release_is_looked_at_again(saver):
    for turns in (1, 2):
        saver.begin(stopped_after("vorderman", turns).referee)
    saver.library.close()
    run_sql(saver.library.path, "UPDATE games SET summary = json_remove(summary, '$.equal_turns')")
    assert [each.summary.equal_turns for each in games_in(saver.library, Shelf.ALL)] == [
        True,
        False,
    ]
    assert [each.summary.equal_turns for each in saver.library.listings(Shelf.ALL)] == [True, False]


def test_a_pair_never_stand_at_nothing_to_nothing():
    drawn, resigned = summarise(stopped_after("kling", 2).referee), begun("kling")
    resigned.do(Resign())
    rivalry = rivalry_of(drawn.seated, [drawn])
    assert (rivalry.standing, rivalry.news) == ("", "1 game, and a draw.")
    rivalry = rivalry_of(drawn.seated, [summarise(resigned.referee)])
    assert (rivalry.standing, rivalry.best(BOB)) == ("Bob leads 1–0 in games.", None)


def test_the_even_computer_is_one_opponent_whatever_its_strength():
    games = [
        replace(won_by("Ann")[0], players=("Ann", f"computer:{n}"), even=(1,)) for n in (2, 3.4)
    ]
    assert rivalry_of(games[0].seated, games).standing == "Ann leads 2–0 in games."
