import pytest
from msgspec.structs import replace

from sudoku_table import SudokuTableError
from sudoku_table._modes import vorderman
from sudoku_table._rules.actions import Begin, EndTurn, Entry, IllegalAction, Place, Resign, TimeUp
from sudoku_table._rules.clocks import WakingClock, minutes_and_seconds
from sudoku_table._rules.record import replayed
from tests.support.games import ANN, BOB, FakeClock, Game, make_setup
from tests.support.library import begun


@pytest.fixture
def game():
    game = Game(make_setup("vorderman"))
    game.do(Begin())
    return game


def test_an_action_just_before_the_deadline_counts_and_one_exactly_on_it_is_late(game):
    first, second = game.blanks[:2]
    game.clock.advance(59.999)
    game.referee.submit(ANN, Place(first, 1), turn=0)
    game.clock.advance(0.001)
    with pytest.raises(IllegalAction, match="Too late"):
        game.referee.submit(ANN, Place(second, 1), turn=0)
    assert [game.view.squares[cell].digit for cell in (first, second)] == [1, 0]


def test_a_move_meant_for_an_earlier_turn_never_lands_in_a_later_one(game):
    game.clock.advance(66)
    with pytest.raises(IllegalAction, match="Too late"):
        game.referee.submit(BOB, Place(game.blanks[0], 1), turn=0)


def test_time_outs_are_entered_at_their_own_time_however_late_the_referee_wakes():
    game = begun("vorderman", auto_hand_over=True)
    game.wait(131)
    assert [entry.at for entry in game.referee.record.entries] == [0, 60e3, 65e3, 125e3, 130e3]


def test_a_pause_covers_the_board_and_stops_the_clock(game):
    game.wait(10)
    game.referee.set_paused(True)
    game.wait(1000)
    assert game.view.covered
    assert not any(square.digit for square in game.view.squares)
    game.refuses(EndTurn(), "Paused")
    game.referee.set_paused(False)
    assert game.referee.until_deadline() == 50_000


def test_an_animation_that_ends_during_a_pause_does_not_restart_the_clock(game):
    game.referee.hold_clocks(True)
    game.wait(5)
    game.referee.set_paused(True)
    game.referee.hold_clocks(False)
    game.wait(5)
    assert game.referee.now() == 0


def test_resigning_during_a_pause_uncovers_the_result(game):
    game.referee.set_paused(True)
    game.do(Resign())
    assert (game.view.covered, game.outcome.winners) == (False, (BOB,))


def test_players_cannot_enter_a_time_out(game):
    game.refuses(TimeUp(), "not a move")


@pytest.mark.parametrize(("cell", "digit"), [(-1, 1), (81, 1), (0, 0), (0, 10)])
def test_a_malformed_action_is_a_different_error_from_an_illegal_one(cell, digit):
    with pytest.raises(SudokuTableError) as caught:
        Place(cell, digit)
    assert not isinstance(caught.value, IllegalAction)


@pytest.mark.parametrize(
    ("forged", "cause"),
    [
        (Entry(60_000, ANN, EndTurn()), "Too late"),
        (Entry(5, None, TimeUp()), "not a move"),
        (Entry(-1, ANN, EndTurn()), "changed or lost"),
        (Entry(5, 7, Resign()), "no seat"),
    ],
)
def test_a_forged_record_does_not_replay(game, forged, cause):
    record = game.referee.record
    with pytest.raises(SudokuTableError, match=cause):
        list(replayed(vorderman, replace(record, entries=(*record.entries, forged))))


def test_the_figures_round_up_so_that_zero_means_gone():
    assert [minutes_and_seconds(ms) for ms in (60_000, 59_001, 1, 0)] == [
        "1:00",
        "1:00",
        "0:01",
        "0:00",
    ]


@pytest.mark.parametrize("steady_runs_on", [True, False])
def test_sleep_is_noticed_and_left_out_whether_or_not_the_steady_clock_runs(steady_runs_on):
    steady, wall = FakeClock(), FakeClock()
    clock = WakingClock(steady, wall)
    for each in (steady, wall):
        each.advance(1)
    assert (clock(), clock.has_slept()) == (1000, False)
    wall.advance(600)
    steady.advance(600 * steady_runs_on)
    assert (clock(), clock.has_slept(), clock.has_slept()) == (1000, True, False)
