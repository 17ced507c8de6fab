"""The rulings under "Patience", in every game that has them."""

import pytest
from msgspec.structs import replace

from sudoku_table._players import Computers
from sudoku_table._review.moments import MoveVerdict, Review
from sudoku_table._rules.actions import (
    AddRounds,
    Begin,
    Clear,
    CountUp,
    EndTurn,
    Note,
    Place,
    Resign,
    SetTurnLength,
    Stop,
    TakeBack,
    Undo,
)
from sudoku_table._rules.outcome import Ending
from sudoku_table._rules.referee import Referee
from sudoku_table._storage.summary import summarise
from tests.support.games import ANN, BOB
from tests.support.library import begun, even_strength


def take_back(game):
    game.do(game.view.part.take_back.action)


def replays(game):
    referee = game.referee
    return Referee.resuming(referee.mode, referee.record, 0, game.clock).state == referee.state


@pytest.mark.parametrize("mode", ["vorderman", "green"])
@pytest.mark.parametrize("end", [lambda game: game.do(EndTurn()), lambda game: game.wait(60)])
def test_a_turn_waits_to_be_taken_and_the_board_is_covered_meanwhile(mode, end):
    game = begun(mode, card=17)
    end(game)
    game.wait(4.9)
    assert (game.view.seat, game.view.live, game.view.covered) == (BOB, False, False)
    game.refuses(Place(0, 8), "Bob has not taken the turn")
    game.refuses(Begin(), "Bob’s turn", seat=ANN)
    game.wait(3600)
    assert (game.view.covered, game.outcome, game.referee.paused) == (True, None, False)
    game.do(Begin())
    assert (game.view.live, game.referee.until_deadline()) == (True, 60_000)


@pytest.mark.parametrize("mode", ["vorderman", "green"])
def test_for_brisk_players_it_hands_over_by_itself(mode):
    game = begun(mode, card=17, auto_hand_over=True)
    game.do(EndTurn())
    game.wait(5)
    assert (game.view.seat, game.view.live, game.referee.until_deadline()) == (BOB, True, 60_000)


def test_a_second_wrong_number_cannot_put_the_next_player_out():
    game = begun("green", players=3, card=1)
    game.wrong()
    game.refuses(Place(game.blanks[0], 1), "not taken")
    assert game.referee.state.out == {ANN}


@pytest.mark.parametrize(
    ("mode", "options"), [("vorderman", {"auto_hand_over": True}), ("hidden", {})]
)
def test_an_empty_table_pauses_after_two_whole_rounds(mode, options):
    game = begun(mode, seconds=15, rounds=4, **options)
    game.referee.attend()
    game.wait(3600)
    assert (game.referee.left_alone, game.view.covered, game.view.turn) == (True, True, 5)
    game.referee.set_paused(False)
    game.wait(3600)
    assert (game.referee.left_alone, game.view.turn, game.outcome) == (False, 8, None)


def test_any_sign_of_life_keeps_it_going():
    game = begun("vorderman", seconds=15, auto_hand_over=True)
    for _ in range(6):
        game.referee.attend()
        game.wait(60)
    assert (game.referee.paused, game.view.turn) == (False, 18)


def test_an_open_floor_pauses_before_the_monitors_second_number():
    game = begun("green", card=17)
    for action in (EndTurn(), Begin(), EndTurn()):
        game.do(action)
    game.referee.attend()
    game.wait(3600)
    assert (game.referee.left_alone, game.referee.state.board.blanks) == (
        True,
        len(game.blanks) - 1,
    )


@pytest.mark.parametrize("mode", ["vorderman", "green", "hidden"])
def test_the_end_of_a_turn_is_taken_back_with_the_time_that_was_left(mode):
    game = begun(mode, seconds=120)
    game.wait(21)
    game.do(EndTurn())
    game.wait(30)
    assert not game.view.part.take_back.action.slip
    take_back(game)
    assert (game.view.seat, game.view.live, game.referee.until_deadline()) == (ANN, True, 99_000)
    assert (game.view.part.take_back, replays(game)) == (None, True)


def test_once_the_next_player_has_taken_the_turn_it_needs_their_agreement():
    game = begun("vorderman")
    game.do(EndTurn())
    game.do(Begin())
    game.refuses(TakeBack(2, slip=False), "nothing to undo")
    assert game.view.part.take_back.action == TakeBack(2, slip=True)


def test_a_slip_that_lost_the_game_is_taken_back_with_the_clocks():
    game = begun("kling", card=17)
    game.wait(10)
    game.right(0)
    game.wait(4)
    game.wrong(2)
    game.wait(90)
    assert game.outcome.reason is Ending.WRONG
    take_back(game)
    game.wait(1)
    clocks = [clock.left(game.referee.now()) for clock in game.view.pieces[0].clocks]
    assert (game.outcome, game.view.seat, clocks) == (None, BOB, [290_000, 295_000])
    game.right(2)
    game.do(Stop())
    assert replays(game)
    assert [m.verdict for m in Review(game.referee).moments if m.move] == [
        MoveVerdict.RIGHT,
        None,
        MoveVerdict.RIGHT,
    ]
    assert [(e.moves, e.right) for e in summarise(game.referee).efforts] == [(1, 1), (1, 1)]


@pytest.mark.parametrize("slip", [Place(0, 1), Resign()])
def test_a_slip_that_put_somebody_out_is_taken_back(slip):
    game = begun("green", players=3, card=17)
    game.do(slip)
    game.do(Note(2, 4))
    take_back(game)
    assert (game.view.seat, game.view.live, game.referee.state.out) == (ANN, True, set())


def test_nothing_is_taken_back_after_a_fallen_flag_or_the_count():
    flag, count = begun("kling"), begun("vorderman", rounds=1)
    flag.right()
    flag.wait(300)
    for action in (EndTurn(), Begin(), EndTurn(), CountUp()):
        count.do(action)
    for game in (flag, count):
        assert (bool(game.outcome), game.view.part.take_back) == (True, None)
        game.refuses(TakeBack(2, slip=True), "nothing to undo")


def test_against_computers_a_slip_undoes_their_moves_too_and_the_game_is_not_rated():
    game = begun("green", players=("Ann", "computer:5"), card=17, level="easy")
    game.referee.seat(Computers(game.referee.mode, game.setup))
    game.wrong(0)
    game.wait(60)
    assert game.referee.state.board.blanks < len(game.blanks)
    take_back(game)
    assert (game.referee.state.board.blanks, game.view.seat) == (len(game.blanks), ANN)
    game.do(Resign())
    summary = summarise(game.referee)
    assert (summary.slips, replays(game)) == (1, True)
    lost = replace(summary, slips=0, players=("Ann", "computer:1.5"))
    assert [even_strength([each], "green") for each in (lost, replace(lost, slips=1))] == [1, 1.5]


@pytest.mark.parametrize("mode", ["vorderman", "hidden"])
def test_the_last_round_is_announced_and_the_players_count_up_or_add_rounds(mode):
    game = begun(mode, rounds=2)

    def play_rounds(count):
        for _ in range(2 * count):
            if not game.view.live:
                game.do(Begin())
            cell = game.next_blank()
            game.do(Place(cell, game.solution[cell] or game.setup.deal.sheets[0][cell]))
            if mode == "vorderman":
                game.do(EndTurn())

    game.refuses(CountUp(), "not a move")
    play_rounds(1)
    assert "Last round" in game.view.prompt
    play_rounds(1)
    game.wait(3600)
    assert (game.outcome, "was the last round" in game.view.prompt) == (None, True)
    game.refuses(Place(80, 1), "Play is over", seat=ANN)
    game.do(AddRounds(3))
    assert (game.view.seat, game.view.part.round) == (ANN, (3, 5))
    play_rounds(3)
    game.do(CountUp())
    assert (game.outcome.reason, replays(game)) == (Ending.LIMIT, True)


@pytest.mark.parametrize("mode", ["vorderman", "green", "hidden"])
def test_the_length_of_a_turn_changes_from_the_next_one_on(mode):
    game = begun(mode, seconds=30)
    game.do(SetTurnLength((30, 120)))
    assert game.referee.until_deadline() == 30_000
    game.do(EndTurn())
    if not game.view.live:
        game.do(Begin())
    assert game.referee.until_deadline() == 120_000
    game.refuses(SetTurnLength((30,)), "not a move")


def test_the_last_turn_is_ringed_and_told():
    game = begun("vorderman", card=17)
    for action in (
        Place(40, 2),
        EndTurn(),
        Begin(),
        Place(40, 4),
        Place(0, 8),
        Place(2, 9),
        EndTurn(),
    ):
        game.do(action)
    assert game.view.prompt.startswith("Bob placed 2, and replaced your 2 in row 5.")
    game.do(Begin())
    assert game.view.part.last_turn == (0, 2, 40)


def test_a_disk_taken_back_or_changed_in_its_own_turn_is_no_mistake():
    game = begun("vorderman", card=17)
    moves = (Place(0, 1), Clear(0), Place(2, 1), Place(2, 9), Place(3, 4), Place(3, 1), Undo())
    for action in (
        *moves,
        Place(4, 1),
        EndTurn(),
        Begin(),
        EndTurn(),
        Begin(),
        Place(4, 6),
        Stop(),
    ):
        game.do(action)
    assert [m.move for m in Review(game.referee).moments if m.verdict is MoveVerdict.WRONG] == [
        Place(4, 1)
    ]
    effort = summarise(game.referee).efforts[ANN]
    assert (effort.moves, effort.right) == (4, 3)
