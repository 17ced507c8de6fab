import pytest
from hypothesis import given
from hypothesis import strategies as st

from sudoku_table._rules.actions import Clear, Note, Place, Undo
from sudoku_table._rules.solo_actions import (
    CarryOver,
    Check,
    FillNotes,
    Highlight,
    IgnoreNotes,
    KeepNotes,
    MendNotes,
    NoteInAll,
    Pen,
    PlaceAndTidy,
    WipeHighlights,
)
from sudoku_table._sudoku.grid import BLANK_GRID, blanks, from_text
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
    assert game.view.prompt == "Your number is right. The notes in row 6, column 1 lack its answer."
    assert [cell for cell in EVERY if game.view.squares[cell].doubtful] == [R6C1]
    game.do(MendNotes())
    assert game.notes(R6C1) == [{3, 9}]
    game.do(Undo())
    assert "lack its answer" in game.take_hint().where
    assert (game.notes(R6C1), game.digits[R6C1]) == ([{3, 9}], 0)


def test_somebody_who_notes_only_a_few_can_have_hints_ignore_them():
    game = Solo(PUZZLE)
    game.do(Note(R6C1, 3)), game.ask(), game.do(IgnoreNotes())
    assert game.referee.slow_work()().hint.places


def test_with_several_solutions_any_possible_note_will_do():
    game = Solo(BLANK_GRID)
    for action in (Place(0, 1), Note(1, 1), NoteInAll((2, 3), 9), Check()):
        game.do(action)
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
    game.refuses(Highlight((R6C1,), 5, Pen.DOTS), "no note 5")
    game.do(WipeHighlights())
    assert not any(square.highlights for square in game.view.squares)
