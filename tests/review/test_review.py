from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_table import pack_card
from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import MODES
from sudoku_table._review.lessons import lessons
from sudoku_table._review.moments import MoveVerdict, Review
from sudoku_table._rules.actions import Begin, Buy, EndTurn, Note, Place, Stop, Undo
from sudoku_table._rules.solo_actions import AskHint
from sudoku_table._sudoku.grid import blanks, from_text
from sudoku_table._sudoku.paths import path_to
from tests.support.games import ANN, BOB, Game, make_setup, nearly_solved
from tests.support.library import begun
from tests.support.random_play import OPTIONS, random_play


def reviewed(game):
    if not game.outcome:
        game.do(Stop())
    return Review(game.referee)


def told(review, number):
    moment = review.moments[number]
    return lessons(review, moment)


def test_there_is_no_review_until_the_game_is_over():
    with pytest.raises(SudokuTableError, match="once it is over"):
        Review(begun("vorderman").referee)


def test_each_move_is_judged_and_timed_and_the_true_score_follows():
    game = begun("vorderman", card=17, auto_hand_over=True)
    game.wait(3)
    game.do(Note(2, 9))
    game.wait(4)
    game.right(0)
    game.wait(5)
    game.wrong(2)
    game.do(EndTurn())
    game.wait(5 + 11)
    game.right(2)
    game.wait(49 + 5 + 60)
    game.do(Begin())
    game.do(Buy())
    assert [(m.seat, m.verdict, m.took, m.scores) for m in reviewed(game).moments[1:-1]] == [
        (ANN, MoveVerdict.RIGHT, 7000, (1, 0)),
        (ANN, MoveVerdict.WRONG, 5000, (0, 0)),
        (BOB, MoveVerdict.RIGHT, 11_000, (1, 1)),
        (ANN, MoveVerdict.NOTHING_PLACED, 60_000, (1, 1)),
        (BOB, None, None, (1, 4)),
    ]


@pytest.mark.parametrize("mode", ["vorderman", "green", "kling", "solo"])
def test_a_wrong_move_is_shown_with_what_could_have_been_deduced(mode):
    game = begun(mode, puzzle=from_text(pack_card(17).medium))
    game.do(Place(20, 3))
    review = reviewed(game)
    square = review.view(review.moments[1]).squares[20]
    assert (square.digit, square.answer) == (3, 7)
    (lesson,) = told(review, 1)
    assert lesson.words.startswith("That box already had a 3. The cell needed a 7. Hidden single.")
    assert lesson.drawing.witnesses == (7, 12, 73)


def test_a_cell_that_is_several_steps_away_is_taught_step_by_step():
    game = begun("solo", card=17, level="medium")
    game.wrong(2)
    opening, *steps = told(reviewed(game), 1)
    first, *_, last = steps
    assert opening.drawing.witnesses == (9,)
    assert f"a 9. It was {len(steps)} steps away" in opening.words
    assert (any(first.pencilled), any(last.pencilled), last.drawing.target) == (False, True, 2)


def test_a_turn_with_nothing_placed_shows_what_was_there_even_under_a_wrong_disk():
    game = begun("vorderman", card=17)
    game.do(Place(20, 4))
    game.do(EndTurn())
    game.do(Begin())
    game.do(EndTurn())
    (lesson,) = told(reviewed(game), 2)
    assert lesson.words.startswith("There was a 7 to find in place of the wrong 4 in row 3")


def test_hidden_grids_judges_a_move_by_the_movers_own_grid():
    game = begun("hidden")
    game.do(Place(0, game.setup.deal.sheets[ANN][0]))
    game.do(EndTurn())
    review = reviewed(game)
    assert [m.verdict for m in review.moments[1:3]] == [
        MoveVerdict.RIGHT,
        MoveVerdict.NOTHING_PLACED,
    ]
    playable = told(review, 2)[0].pencilled
    assert all(d in (0, own) for d, own in zip(playable, game.setup.deal.sheets[BOB], strict=True))
    assert (playable[0], sum(map(bool, playable)) >= 77) == (0, True)


def test_undo_and_hints_are_moments_of_their_own():
    game = begun("solo", puzzle=nearly_solved(1))
    game.wrong()
    game.do(Undo())
    game.do(AskHint())
    for action in (game.referee.slow_work()(), AskHint(), AskHint()):
        game.do(action)
    assert [(m.words, m.scores) for m in reviewed(game).moments[1:]] == [
        ("Ann put 9 in row 1, column 1", (0,)),
        ("Ann undid the change to row 1, column 1", (0,)),
        ("Ann took a hint for row 1, column 1", (1,)),
    ]


@given(st.integers(1, 500), st.integers(0, 49))
def test_every_step_on_the_way_to_a_cell_is_true(number, blank):
    card = pack_card(number)
    grid, solution = from_text(card.medium), from_text(card.solution)
    cell = blanks(grid)[blank]
    path = path_to(grid, cell)
    assert path[-1].places == (cell, solution[cell])
    for step in path:
        assert step.places is None or solution[step.places.cell] == step.places.digit
        assert all(solution[each] != digit for each, digit in step.removes)


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=4)
@given(seed=st.integers(0, 10**6))
def test_any_game_can_be_reviewed_and_ends_on_its_result(mode, seed):
    game = Game(make_setup(mode, seed=seed, **OPTIONS.get(mode, {})))
    list(random_play(game, Random(seed)))
    review = reviewed(game)
    assert review.moments[-1].scores == game.outcome.scores
    for number, moment in enumerate(review.moments):
        assert len(review.view(moment).squares) == 81
        assert not moment.is_a_mistake or told(review, number)[0].words
