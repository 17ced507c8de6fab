from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_table._rules.actions import Clear, Note, Place, Undo
from sudoku_table._rules.pieces import DeskView
from sudoku_table._rules.solo_actions import (
    AskHint,
    Check,
    FillNotes,
    NoteInAll,
    PlaceAndTidy,
    Redo,
    Restart,
    RubOutMistakes,
    TurnBack,
)
from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grid import CLASSIC
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import random_solution, solve
from tests.support.games import nearly_solved, wrong_digit
from tests.support.solo import Solo


@pytest.fixture
def game():
    return Solo()


def test_it_is_ready_at_once_and_starters_never_change(game):
    assert (game.view.covered, game.piece(DeskView).title) == (False, "Medium")
    game.refuses(Place(1, 5), "starters")
    game.refuses(Clear(1), "starters")


def test_a_number_and_the_notes_that_it_cleared_undo_and_redo_together(game):
    game.do(NoteInAll((2, 3, 40), 8))
    game.do(PlaceAndTidy(0, 8))
    assert game.notes(2, 3, 40) == [set(), set(), {8}]
    game.do(Undo())
    assert (game.digits[0], game.notes(2, 3)) == (0, [{8}, {8}])
    game.do(Redo())
    assert (game.digits[0], game.notes(2)) == (8, [set()])


def test_undo_is_unlimited_stops_at_the_start_and_a_new_move_ends_redo(game):
    for move in range(300):
        game.do(Place(0, move % 2 + 1))
    for _ in range(300):
        game.do(Undo())
    game.refuses(Undo(), "nothing to undo")
    game.do(Note(0, 1))
    game.refuses(Redo(), "nothing to redo")


def test_a_note_goes_into_several_cells_and_comes_out_when_all_have_it(game):
    game.do(Note(0, 4)), game.do(NoteInAll((0, 1, 2), 4))
    assert game.notes(0, 1, 2) == [{4}, set(), {4}]
    game.do(NoteInAll((0, 2), 4))
    assert game.notes(0, 2) == [set(), set()]


def test_all_notes_can_be_filled_in(game):
    game.do(FillNotes())
    assert game.notes(0) == [{4, 5, 8, 9}]


def test_restart_can_be_undone(game):
    game.right(0), game.do(Restart())
    assert game.digits == game.setup.deal.starters
    game.do(Undo())
    assert game.digits[0] == 8


def test_check_finds_a_wrong_number_that_does_not_clash_and_rubs_out_only_that(game):
    game.right(2), game.do(Place(0, 4)), game.right(40), game.do(Check())
    assert [(cell, s.clash) for cell, s in enumerate(game.view.squares) if s.wrong] == [(0, False)]
    assert game.view.prompt.startswith("One mistake. The 4 in row 1, column 1")
    game.do(RubOutMistakes())
    assert [game.digits[cell] for cell in (2, 0, 40)] == [9, 0, game.solution[40]]
    game.refuses(RubOutMistakes(), "no mistake")
    game.do(Undo())
    assert game.digits[0] == 4


def test_a_full_board_finishes_only_when_right_and_the_timer_skips_pauses():
    game = Solo(nearly_solved(1))
    game.wait(60), game.referee.set_paused(True), game.wait(500), game.referee.set_paused(False)
    game.wrong(0), game.wait(5)
    assert (game.outcome, game.view.squares[0].clash) == (None, True)
    game.right(0)
    assert game.view.prompt == "You finished in 1:05, with no hints. It needed: Last number."


@pytest.mark.parametrize("seed", [1, 2])
def test_with_several_solutions_any_valid_completion_is_right(seed):
    game = Solo(CLASSIC.blank)
    for cell, digit in enumerate(random_solution(Random(seed))):
        game.do(Check())
        assert not any(square.wrong for square in game.view.squares)
        game.do(Place(cell, digit))
    assert game.outcome.winners == (0,)


def test_a_hint_takes_three_presses(game):
    hint = game.ask()
    assert (game.view.prompt, game.piece(DeskView).hint.answer) == (hint.where, 0)
    game.do(AskHint())
    assert game.view.prompt.startswith("Put 7 in A: the ringed 7s")
    assert game.view.part.spoken.startswith("Put 7 in row 3, column 3: the 7s in row 1, column 8;")
    assert game.piece(DeskView).hint.letters == ((20, "A"),)
    assert game.digits == game.setup.deal.starters
    game.do(AskHint())
    assert game.digits[hint.places.cell] == game.solution[hint.places.cell]


def test_a_hint_points_out_a_wrong_number_first(game):
    game.do(Place(0, 4))
    assert game.take_hint().why.startswith("Rub out the 4 in row 1, column 1:")
    assert game.digits[0] == 0


def test_an_elimination_is_not_repeated_whether_a_hint_or_the_player_made_it(game):
    removes = game.up_to_an_elimination().drawing.removes
    game.do(FillNotes())
    for cell, digit in removes:
        game.do(Note(cell, digit))
    assert not set(game.ask().drawing.removes) & set(removes)
    game.do(Undo())
    game.take_hint(), game.do(NoteInAll(tuple(range(81)), 0))
    assert not set(game.ask().drawing.removes) & set(removes)


def test_when_logic_runs_out_a_hint_says_so_and_offers_a_cell():
    game = Solo(CLASSIC.blank)
    hint = game.take_hint()
    assert (hint.where.startswith("Logic has run out"), hint.verb) == (True, "Reveal it")
    assert game.digits.count(0) == 80


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.sampled_from([Level.MEDIUM, Level.HARD]), st.booleans())
def test_hints_finish_soundly_from_any_position_with_any_notes(seed, level, ambiguous):
    rng = Random(seed)
    puzzle, solution = make_puzzle(rng, level)
    game = Solo((0,) * 9 + puzzle[9:] if ambiguous else puzzle)
    for cell in game.blanks:
        for digit in rng.sample(range(1, 10), rng.randrange(6)):
            game.do(Note(cell, digit))
    for cell in rng.sample(game.blanks, rng.randrange(12)):
        game.do(Place(cell, solution[cell] if rng.random() < 0.7 else wrong_digit(solution[cell])))
    removed = []
    for _ in range(300):
        if game.outcome:
            break
        sound = solve(game.digits).solution is not None
        hint = game.take_hint()
        assert sound == (hint.places is None or hint.places.digit != 0)
        assert solve(game.digits).solution or not sound
        removed += hint.drawing.removes
    assert game.outcome.winners == (0,)
    assert len(removed) == len(set(removed))
    assert all(game.digits[cell] != digit for cell, digit in removed)


def test_a_chain_marks_a_note_at_a_press_and_can_be_turned_back():
    game = Solo(technique="xy-chain")
    assert "xy-chain" in game.setup.deal.techniques
    while game.ask() and game.referee.state.aside.given.technique != "xy-chain":
        game.follow()
    shown = []
    for action in (AskHint(), AskHint(), AskHint(), TurnBack()):
        game.do(action)
        drawn = game.piece(DeskView).hint
        shown.append((len(drawn.denied), len(drawn.supposed), drawn.removes))
    assert shown == [(1, 0, ()), (1, 1, ()), (2, 1, ()), (1, 1, ())]
    assert game.view.part.lesson == "xy-chain"


def test_a_hint_stays_while_the_player_crosses_out_its_notes(game):
    *most, last = game.up_to_an_elimination().drawing.removes
    game.do(FillNotes()), game.ask()
    for _ in game.referee.state.aside.pages:
        game.do(AskHint())
    for note in most:
        game.do(Note(*note))
    assert game.piece(DeskView).hint.removes == (last,)
    game.do(Note(*last))
    assert game.piece(DeskView).hint is None
