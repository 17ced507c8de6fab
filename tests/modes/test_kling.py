import pytest

from sudoku_table._rules.actions import Begin, Clear, EndTurn, Note, Place, Resign
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.outcome import Ending
from sudoku_table._rules.pieces import GameClockView
from sudoku_table._sudoku.grid import CLASSIC
from tests.support.games import ANN, BOB, Game, make_setup, nearly_solved


def begun(**choices):
    game = Game(make_setup("kling", **choices))
    game.do(Begin())
    return game


def seconds_left(game):
    return [clock.left(game.referee.now()) / 1000 for clock in game.piece(GameClockView).clocks]


@pytest.fixture
def game():
    return begun(card=17)


def test_the_first_players_five_minutes_run_from_the_start(game):
    game.wait(7)
    assert (seconds_left(game), game.view.faces) == ([293, 300], Faces.SYMBOLS)


def test_a_right_move_changes_the_turn_and_the_clock_which_is_a_total(game):
    for seconds in (10, 3, 5):
        game.wait(seconds), game.right()
    game.wait(1)
    assert (game.view.seat, seconds_left(game)) == (BOB, [285, 296])


def test_running_out_of_time_loses_and_each_player_may_have_their_own():
    game = begun(seconds=(600, 60))
    game.right(), game.wait(59.999)
    assert game.outcome is None
    game.wait(0.001)
    assert (game.outcome.reason, game.outcome.winners) == (Ending.TIME, (ANN,))
    assert "Bob’s flag fell" in game.view.prompt


def test_a_colour_that_clashes_with_nothing_can_still_lose(game):
    assert 9 not in {game.setup.deal.starters[peer] for peer in CLASSIC.peers[0]}
    game.do(Place(0, 9))
    assert (game.outcome.reason, game.outcome.winners) == (Ending.WRONG, (BOB,))
    assert (game.view.squares[0].digit, game.view.squares[0].answer) == (9, 8)
    assert game.view.prompt == "Ann put black in row 1, column 1. It needed white."


@pytest.mark.parametrize(("house_rule", "winners"), [(False, ()), (True, (BOB,))])
def test_a_solved_puzzle_is_a_draw_unless_by_house_rule_more_time_wins(house_rule, winners):
    game = begun(puzzle=nearly_solved(2), time_wins=house_rule)
    game.wait(9), game.right(), game.wait(8), game.right()
    assert (game.outcome.reason, game.outcome.winners) == (Ending.COMPLETE, winners)


def test_equal_times_still_draw_under_the_house_rule():
    game = begun(puzzle=nearly_solved(2), time_wins=True)
    game.right(), game.right()
    assert game.outcome.winners == ()


def test_there_is_no_passing_taking_back_or_moving_out_of_turn(game):
    game.right(0)
    game.refuses(EndTurn(), "no passing")
    game.refuses(Clear(0), "only notes")
    game.refuses(Place(0, 8), "already filled")
    game.refuses(Place(2, 9), "Bob’s turn", seat=ANN)


def test_a_note_is_not_a_move(game):
    game.do(Note(0, 1))
    assert (game.view.seat, game.view.squares[0].notes) == (ANN, {1})


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_generated_puzzles_have_an_even_number_of_blanks(level):
    deals = (make_setup("kling", seed=seed, level=level).deal for seed in range(8))
    assert {deal.starters.count(0) % 2 for deal in deals} == {0}


@pytest.mark.parametrize("faces", [Faces.SYMBOLS, Faces.NUMBERED_COLOURS])
def test_colours_can_carry_symbols_or_numbers(faces):
    assert begun(faces=faces.value).view.faces is faces


def test_resigning_loses(game):
    game.do(Resign(), BOB)
    assert game.outcome.winners == (ANN,)


@pytest.mark.parametrize("level", ["gentle", "easy", "medium", "hard"])
@pytest.mark.parametrize("size", [4, 6, 9])
def test_the_blanks_are_even_on_every_board(size, level):
    deals = (make_setup("kling", size=size, level=level, seed=seed).deal for seed in range(3))
    assert [deal.starters.count(0) % 2 for deal in deals] == [0] * 3
