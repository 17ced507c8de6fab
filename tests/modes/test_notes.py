import pytest
from hypothesis import given
from hypothesis import strategies as st

from sudoku_table._rules.actions import Clear, Note, Place, Undo
from sudoku_table._rules.solo_actions import (
    CarryOver,
    Check,
    FillNotes,
    Highlight,
    KeepNotes,
    MendNotes,
    NoteInAll,
    Pen,
    PlaceAndTidy,
    RubOutNotes,
    WipeHighlights,
)
from sudoku_table._sudoku.grid import CLASSIC, blanks, from_text
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position
from tests.support.solo import Solo

PUZZLE = from_text(
    "290080000001000003000000287010950000008413500000068040784000000500000900000030078"
)
R5C1, R6C1 = 36, 45
EVERY = range(81)


@pytest.mark.parametrize("taking_off", [Clear(R5C1), PlaceAndTidy(R5C1, 6)])
@pytest.mark.parametrize("order", [1, -1], ids=["notes first", "number first"])
def test_a_number_that_goes_gives_back_the_notes_that_it_kept_out(taking_off, order):
    game = Solo(PUZZLE)
    for action in (FillNotes(), PlaceAndTidy(R5C1, 9))[::order]:
        game.do(action)
    assert game.notes(R6C1) == [{3}]
    game.do(taking_off)
    assert game.notes(R6C1) == [{3, 9}]


def test_a_note_that_was_never_written_or_was_rubbed_out_does_not_come_back():
    game = Solo(PUZZLE)
    for action in (
        NoteInAll((R6C1, 47), 9),
        Note(47, 3),
        PlaceAndTidy(R5C1, 9),
        Clear(47),
        Clear(R5C1),
    ):
        game.do(action)
    assert game.notes(R6C1, 47, 43) == [{9}, set(), set()]


def test_notes_from_a_file_can_be_filled_in_while_they_are_kept_up_to_date():
    game = Solo(PUZZLE)
    notes = tuple((3,) if cell == R6C1 else () for cell in range(81))
    digits = tuple(9 * (cell == R5C1) for cell in range(81))
    for action in (KeepNotes(True), CarryOver(digits, notes), FillNotes(), Clear(R5C1)):
        game.do(action)
    assert game.view.squares[R6C1].notes == {3, 9}


moves = st.lists(
    st.tuples(st.sampled_from(blanks(PUZZLE)[:14]), st.integers(0, 9), st.booleans()), max_size=40
)


@given(moves)
def test_automatic_notes_are_always_what_fits_less_what_was_crossed_out(moves):
    game, crossed = Solo(PUZZLE, notes=True), set()
    for cell, digit, pencil in moves:
        now = game.digits[cell]
        if pencil and digit in game.notes(cell)[0] and len(game.notes(cell)[0]) > 1:
            game.do(Note(cell, digit)), crossed.add((cell, digit))
        elif not pencil and digit != now:
            game.do(Place(cell, digit) if digit else Clear(cell))
        masks = Position(game.digits).masks
        assert game.notes(*EVERY) == [
            {d for d in DIGITS_IN[masks[c]] if (c, d) not in crossed} for c in EVERY
        ]


def test_switching_automatic_notes_on_keeps_crossings_out_and_can_be_undone():
    game = Solo(PUZZLE)
    for action in (FillNotes(), Note(R5C1, 6), Place(47, 3), KeepNotes(True)):
        game.do(action)
    assert game.notes(R5C1, R6C1) == [{9}, {9}]
    game.do(Undo())
    assert game.notes(R6C1) == [{3, 9}]


def test_check_and_hint_tell_first_of_notes_that_lack_their_answer_without_giving_it():
    game = Solo(PUZZLE)
    game.do(FillNotes()), game.right(R5C1), game.do(Note(R6C1, 9)), game.do(Check())
    assert game.view.prompt.endswith("You have crossed out the answer in row 6, column 1.")
    assert [cell for cell in EVERY if game.view.squares[cell].doubtful] == [R6C1]
    game.do(MendNotes((R6C1,)))
    assert game.notes(R6C1) == [{3, 9}]
    game.do(Undo())
    assert "has been crossed out" in game.take_hint().where
    assert (game.notes(R6C1), game.digits[R6C1]) == ([{3, 9}], 0)


@given(st.lists(st.tuples(st.sampled_from(blanks(PUZZLE)), st.integers(1, 9)), max_size=12))
def test_partial_notes_change_nothing_that_check_or_a_hint_says(notes):
    plain, noted = Solo(PUZZLE), Solo(PUZZLE)
    for note in notes:
        noted.do(Note(*note))
    for game in (plain, noted):
        game.right(R5C1), game.do(Check())
    assert noted.view.prompt == plain.view.prompt
    assert noted.ask() == plain.ask()


def test_a_filled_cell_that_is_rubbed_out_and_noted_afresh_is_partial():
    game = Solo(PUZZLE)
    for action in (FillNotes(), Clear(R6C1), Note(R6C1, 3), Check()):
        game.do(action)
    assert game.referee.state.aside.lacking == ()


def test_filling_in_notes_that_are_all_there_is_no_step_of_undo():
    game = Solo(PUZZLE)
    for action in (FillNotes(), Clear(R6C1), Note(R6C1, 3), Note(R6C1, 9), FillNotes(), Undo()):
        game.do(action)
    assert game.notes(R6C1) == [{3}]


@pytest.mark.parametrize("filling", [FillNotes(), KeepNotes(True)])
def test_all_notes_are_rubbed_out_as_one_undo(filling):
    game = Solo(PUZZLE)
    game.refuses(RubOutNotes(), "no notes")
    game.do(filling), game.right(R5C1)
    notes = game.notes(*EVERY)
    game.do(RubOutNotes())
    assert (any(game.notes(*EVERY)), game.digits[R5C1]) == (False, 6)
    game.do(Undo())
    assert game.notes(*EVERY) == notes
    game.do(RubOutNotes()), game.do(Clear(R5C1))
    assert not any(game.notes(*EVERY))


def test_with_several_solutions_any_possible_note_will_do():
    game = Solo(CLASSIC.blank)
    game.do(FillNotes()), game.do(Place(0, 1))
    for digit in range(2, 10):
        game.do(NoteInAll((1, 40), digit))
    game.do(Check())
    assert game.referee.state.aside.lacking == (1,)


def test_highlights_go_on_cells_and_notes_and_come_off_again():
    game = Solo(PUZZLE, notes=True)
    for action in (
        Highlight((R5C1, R6C1), 0, Pen.DOTS),
        Highlight((R6C1,), 9, Pen.STRIPES),
        Highlight((R5C1,), 0, Pen.DOTS),
    ):
        game.do(action)
    squares = game.view.squares
    assert [squares[R5C1].highlights, squares[R6C1].highlights] == [
        (),
        ((0, Pen.DOTS), (9, Pen.STRIPES)),
    ]
    game.refuses(Highlight((R6C1,), 5, Pen.DOTS), "no such note")
    game.do(WipeHighlights())
    assert not any(square.highlights for square in game.view.squares)
