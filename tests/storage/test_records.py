from sudoku_table._rules.actions import Place, Resign, Stop
from sudoku_table._rules.solo_actions import AskHint, Dismiss
from sudoku_table._storage.records import records
from sudoku_table._storage.summary import summarise
from tests.support.games import ANN, BOB, CAT, nearly_solved
from tests.support.library import begun, board_game_won_by


def won_by(*names):
    return [summarise(board_game_won_by(name).referee) for name in names]


def test_games_wins_accuracy_pace_and_head_to_head_go_by_name_in_any_case_or_seat():
    again = board_game_won_by("ANN", players=("bob", "ANN"))
    ann, bob = records([*won_by("Ann", "Bob"), summarise(again.referee)])
    tally = ann.games["vorderman"]
    assert (ann.name, tally.results) == ("Ann", {"won": 2, "lost": 1})
    assert (tally.right, tally.judged, tally.time / tally.moves) == (6, 8, 10_000)
    assert bob.against == {("vorderman", "Ann"): {"won": 1, "lost": 2}}


def test_two_who_both_lose_to_a_third_have_no_result_between_them():
    game = begun("green", players=3, card=1)
    game.do(Resign(), ANN)
    game.do(Resign(), BOB)
    everyone = records([summarise(game.referee)])
    assert everyone[ANN].against == {("green", "Cat"): {"lost": 1}}
    assert len(everyone[CAT].against) == 2


def test_hidden_grids_has_a_pace_but_no_accuracy():
    game = begun("hidden")
    game.wait(4)
    game.do(Place(0, 1))
    game.do(Stop())
    tally = records([summarise(game.referee)])[ANN].games["hidden"]
    assert (tally.moves, tally.time, tally.judged) == (1, 4000, 0)


def test_solo_times_are_by_level_with_hinted_games_apart():
    def solved(seconds, hinted):
        game = begun("solo", puzzle=nearly_solved(1))
        if hinted:
            game.do(AskHint())
            game.do(game.referee.slow_work()())
            game.do(Dismiss())
        game.wait(seconds)
        game.right()
        return summarise(game.referee)

    (ann,) = records([solved(50, False), solved(9, True), solved(30, False)])
    assert ann.solved == {("easy", False): [50_000, 30_000], ("easy", True): [9000]}
