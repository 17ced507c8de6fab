import pytest

from sudoku_table._modes import MODES
from sudoku_table._modes.together.play import carried_on
from sudoku_table._rules.actions import Begin, EndTurn, Note, Place, Stop, Undo
from sudoku_table._rules.pieces import DeskView
from sudoku_table._rules.solo_actions import AskHint, Check, HandTo, Redo
from sudoku_table._rules.view import Standing
from sudoku_table._storage.records import records
from sudoku_table._storage.rivalry import rivalry_of
from sudoku_table._storage.summary import summarise
from tests.support.games import ANN, BOB, CAT, Game, make_setup


def together(**options):
    return Game(make_setup("together", **{"players": 3, "size": 4} | options))


def test_each_number_is_its_players_and_moves_the_turn_on_but_a_note_does_not():
    game = together(first=BOB)
    game.do(Note(game.blanks[0], 1))
    game.right(), game.right(), game.right()
    assert [game.view.squares[cell].seat for cell in game.blanks[:3]] == [BOB, CAT, ANN]
    game.refuses(Place(game.blanks[3], 1), "Bob’s turn", ANN)


def test_a_clash_keeps_the_turn_and_a_partners_number_is_not_written_over():
    game = together()
    cell, starters = game.blanks[0], game.setup.deal.starters
    game.do(Place(cell, max(starters[peer] for peer in game.setup.geometry.peers[cell])))
    game.right(cell)
    assert (game.view.squares[cell].seat, game.view.seat) == (ANN, BOB)
    game.refuses(Place(cell, 1), "That one is Ann’s")


def test_a_partner_may_write_over_a_number_that_clashes_and_no_starter_is_marked():
    game = together()
    cell, starters = game.blanks[0], game.setup.deal.starters
    game.do(Place(cell, max(starters[peer] for peer in game.setup.geometry.peers[cell])))
    assert [n for n, square in enumerate(game.view.squares) if square.clash] == [cell]
    game.do(HandTo(BOB))
    game.right(cell)
    assert game.view.squares[cell].seat == BOB


def test_undo_gives_the_turn_back_with_the_number_and_redo_takes_it_on():
    game = together()
    game.right()
    game.do(Undo())
    assert (game.view.seat, game.view.squares[game.blanks[0]].digit) == (ANN, 0)
    game.do(Redo())
    assert (game.view.seat, game.view.squares[game.blanks[0]].seat) == (BOB, ANN)


def test_in_free_play_the_numbers_are_those_of_whoever_pressed_their_name():
    game = together(turns=False)
    game.right(), game.right()
    game.do(HandTo(CAT))
    game.do(Undo())
    game.right()
    assert [game.view.squares[cell].seat for cell in game.blanks[:2]] == [ANN, CAT]
    game.refuses(HandTo(3), "not a move")


def test_check_and_hints_are_shared_and_a_hinted_number_takes_the_turn():
    game = together()
    game.right(), game.right()
    game.do(Check())
    assert game.view.prompt == "All your 2 numbers are right."
    while game.view.seat == CAT:
        work = game.referee.slow_work()
        game.do(work() if work else AskHint())
    assert [square.seat for square in game.view.squares].count(CAT) == 1


def test_it_has_no_clock_and_no_loser_and_counts_for_the_pair_alone():
    game = together(players=2)
    game.wait(100_000)
    while not game.outcome:
        game.right()
    assert not game.piece(DeskView).timed
    assert game.view.prompt == "Ann found 4 and Bob found 4."
    assert {each.standing for each in game.view.seats} == {Standing.WINNER}
    games = [summarise(game.referee)]
    rivalry, ann = rivalry_of(game.setup.players, games), records(games)["ann"]
    assert (rivalry.meetings, rivalry.news) == ([], "You have solved 1 puzzle together.")
    assert not ann.solved
    assert not ann.against


def test_a_contest_is_finished_together_with_its_names_colours_and_right_numbers():
    contest = Game(make_setup("vorderman", size=6, faces="pictures"))
    contest.do(Begin()), contest.right(), contest.wrong(), contest.do(EndTurn())
    contest.do(Begin()), contest.right(), contest.do(Stop())
    choices, opening = carried_on(contest.referee)
    names = [each.name for each in choices.players]
    game = Game(make_setup("together", names, puzzle=choices.puzzle, **choices.options))
    game.do(opening)
    assert names == ["Ann", "Bob"]
    assert [game.view.squares[cell].seat for cell in contest.blanks[:3]] == [ANN, None, BOB]
    assert game.view.faces == contest.view.faces


@pytest.mark.parametrize("mode", MODES)
def test_a_small_board_refuses_a_number_and_a_cell_that_it_does_not_have(mode):
    game = Game(make_setup(mode, size=4))
    if MODES[mode].INFO.contest:
        game.do(Begin())
    game.refuses(Place(game.blanks[0], 5), "this board has 1 to 4")
    game.refuses(Place(16, 1), "no cell 16")
