"""The house rules that ready-made ways to play and evening up rest on."""

import pytest

from sudoku_table._players.simulation import play_out
from sudoku_table._rules.actions import AddRounds, Begin, CountUp, EndTurn, Place, Stop, Undo
from sudoku_table._rules.outcome import Ending
from tests.support.games import ANN, BOB, make_setup, nearly_solved
from tests.support.library import begun


def end_turn(game):
    game.do(EndTurn())
    if game.view.seat is not None:
        game.do(Begin())


def test_a_limit_on_disks_may_differ_by_player_and_leaves_this_turns_disks_free():
    game = begun("vorderman", disks="1,2")
    first, second = game.blanks[:2]
    game.wrong(first)
    game.refuses(Place(second, 1), "all the disks")
    game.right(first)
    end_turn(game)
    game.right(), game.right()
    game.refuses(Place(first, game.solution[first] % 9 + 1), "all the disks")
    game.do(Undo())
    assert game.view.part.may_place


@pytest.mark.parametrize("mode", ["vorderman", "hidden"])
def test_a_head_start_is_added_to_the_score(mode):
    game = begun(mode, head_start="0,5")
    game.do(Stop())
    assert (game.outcome.scores, game.outcome.winners) == ((0, 5), (BOB,))
    assert "Bob began with 5 points." in game.view.prompt


def test_with_no_last_round_play_goes_on_until_the_board_is_full():
    game = begun("vorderman", rounds=0, disks=1, seconds=0)
    for _ in game.blanks:
        game.right()
        end_turn(game)
    end_turn(game), end_turn(game)
    game.do(CountUp(), ANN)
    assert (game.outcome.reason, sum(game.outcome.scores)) == (Ending.COMPLETE, len(game.blanks))


def test_with_no_last_round_two_who_are_stuck_may_count_or_play_on():
    game = begun("vorderman", rounds=0)
    for _ in range(2):
        for _ in range(4):
            end_turn(game)
        assert game.view.prompt == "You both seem to be stuck."
        game.do(AddRounds(3), ANN)
        game.do(Begin())


def test_a_wrong_colour_costs_a_life_is_taken_off_and_passes_the_turn():
    game = begun("kling", lives="2,1")
    cell = game.blanks[0]
    game.wrong(cell)
    assert (game.view.squares[cell].digit, game.view.seat, game.outcome) == (0, BOB, None)
    assert game.view.prompt.startswith("Ann loses a life")
    assert game.view.part.seats[ANN].status == "1 life"
    game.right()
    game.wrong()
    assert (game.outcome.reason, game.outcome.winners) == (Ending.WRONG, (BOB,))


def test_with_no_clock_no_flag_falls_and_time_decides_nothing():
    game = begun("kling", seconds=(0, 60), time_wins=True, puzzle=nearly_solved(2))
    game.wait(10_000)
    game.right(), game.right()
    assert (game.outcome.reason, game.outcome.winners) == (Ending.COMPLETE, ())


def test_a_cap_on_numbers_may_differ_by_player():
    game, found = begun("green", card=1, cap="1,3"), []
    for _ in range(4):
        if not game.view.live:
            game.do(Begin())
        found.append(game.view.seat)
        game.right()
    assert (found, game.view.seat) == ([ANN, BOB, BOB, BOB], ANN)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("mode", "options"), [("vorderman", {"rounds": 0, "disks": 3}), ("kling", {"lives": 3})]
)
def test_computers_keep_to_them(mode, options, seed):
    setup = make_setup(mode, ("computer:1", "computer:5"), seconds=0, seed=seed, **options)
    assert sum(play_out(setup).outcome.scores) > 10
