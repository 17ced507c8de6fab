from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from sudoku_table import SudokuTableError
from sudoku_table._modes import hidden
from sudoku_table._rules.actions import Begin, Clear, EndTurn, ForcedMove, Place, Resign, Stop
from sudoku_table._rules.outcome import Ending
from sudoku_table._rules.pieces import SheetsView, TimerView
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.series import next_game, series_table
from sudoku_table._sudoku.solver import solve
from tests.support.games import ANN, BOB, CAT, BriskGame, make_setup, wrong_digit


class Hidden(BriskGame):
    """Each seat's sheet is the first one with every digit moved on, so no two agree anywhere."""

    def __init__(self, players=2, **choices):
        setup = make_setup("hidden", players, **choices)
        first = setup.deal.sheets[0]
        self.sheets = tuple(tuple(wrong_digit(d, seat) for d in first) for seat in setup.seats)
        super().__init__(replace(setup, deal=replace(setup.deal, sheets=self.sheets)))
        self.do(Begin())

    def fill(self, cell, like=ANN):
        self.do(Place(cell, self.sheets[like][cell]))

    def passes(self, count=1):
        for _ in range(count):
            self.do(EndTurn())

    @property
    def bonuses(self):
        return self.piece(SheetsView).bonuses

    @property
    def filled(self):
        return sum(bool(square.digit) for square in self.view.squares)


@pytest.fixture
def game():
    return Hidden()


def test_each_player_is_dealt_a_different_completed_sudoku():
    sheets = make_setup("hidden", 6).deal.sheets
    assert len(set(sheets)) == 6
    assert all(solve(sheet) == ("one", sheet) for sheet in sheets)


def test_the_board_starts_blank_and_each_fills_one_cell_in_turn(game):
    assert game.filled == 0
    game.fill(0)
    assert (game.filled, game.view.seat) == (1, BOB)
    game.refuses(Place(40, 1), "Bob’s turn", seat=ANN)


@pytest.mark.parametrize(("cell", "unit"), [(8, "row"), (72, "column"), (10, "box")])
def test_a_clashing_fill_is_refused_and_the_turn_is_kept(game, cell, unit):
    game.do(Place(0, 5))
    game.refuses(Place(cell, 5), f"That {unit} already has its 5")
    assert game.view.seat == BOB


def test_a_refusal_names_the_colour_in_a_colour_game():
    game = Hidden(faces="colours")
    game.do(Place(0, 3))
    game.refuses(Place(1, 3), "its yellow")


def test_a_fill_may_kill_a_cell_which_is_shaded_and_does_not_end_the_game(game):
    for cell in range(8):
        game.do(Place(cell, cell + 1))
    game.do(Place(17, 9))
    assert [cell for cell, square in enumerate(game.view.squares) if square.dead] == [8]
    assert game.outcome is None


def test_after_all_have_passed_the_next_must_fill_or_erase():
    game = Hidden(3)
    game.fill(0), game.passes(2)
    game.refuses(Clear(0), "only after everyone has passed")
    game.passes()
    game.refuses(EndTurn(), "must fill a cell or rub one out")
    game.do(Clear(0))
    assert (game.filled, game.view.seat) == (0, CAT)


@pytest.mark.parametrize("move", [Clear(0), Place(40, 1)])
def test_a_fill_or_an_erase_clears_the_count_of_passes(game, move):
    game.fill(0), game.passes(2), game.do(move), game.passes()
    assert game.view.offers[0].allowed


def test_the_bonus_goes_to_the_very_next_player_only_and_does_not_stack():
    game = Hidden(3)
    game.passes(2), game.fill(0), game.fill(1)
    assert game.bonuses == (0, 0, 1)


def test_an_erase_neither_earns_nor_gives_a_bonus_but_a_forced_fill_earns_one(game):
    game.fill(0), game.passes(2), game.do(Clear(0)), game.fill(0)
    assert game.bonuses == (0, 0)
    game.passes(2), game.fill(1)
    assert game.bonuses == (0, 1)


def test_the_bonus_is_kept_exactly():
    game = Hidden(bonus="1/3")
    for cell in range(3):
        game.passes(), game.fill(cell, like=BOB)
    game.do(Stop())
    assert game.outcome.scores == (0, 4)


@pytest.mark.parametrize("typed", ["1.5", "1,5", "3/2", "1 1/2", " 1.50 "])
def test_a_bonus_may_be_typed_in_any_usual_way(typed):
    assert Fraction(make_setup("hidden", bonus=typed).option("bonus")) == Fraction(3, 2)


@pytest.mark.parametrize("typed", ["-1", "1/0", "11", "1e999999999", "some", ""])
def test_a_bad_bonus_is_refused(typed):
    with pytest.raises(SudokuTableError, match="from 0 to 10"):
        make_setup("hidden", bonus=typed)


def test_agreeing_cells_score_whoever_filled_them_and_all_with_the_top_score_win():
    game = Hidden(3, rounds=1)
    game.fill(0, like=CAT), game.fill(40, like=ANN), game.passes()
    assert (game.outcome.scores, game.outcome.winners) == ((1, 0, 1), (ANN, CAT))
    assert game.view.headline == "Ann and Cat win with 1"


def test_a_full_grid_ends_the_game():
    game = Hidden(rounds=50)
    for cell in range(81):
        game.fill(cell)
    assert (game.outcome.reason, game.outcome.scores) == (Ending.COMPLETE, (81, 0))


@pytest.mark.parametrize(("players", "turns"), [(2, 72), (3, 72), (4, 72), (5, 70), (6, 72)])
def test_the_usual_limit_is_whole_rounds(players, turns):
    game = Hidden(players)
    while not game.outcome:
        game.fill(game.filled)
    assert game.filled == turns


def test_under_a_time_limit_turns_have_a_clock_and_the_round_is_finished():
    game = Hidden(3, minutes=1)
    assert game.piece(TimerView).sand.length == 30_000
    for cell in range(5):
        game.wait(15), game.fill(cell)
    assert game.outcome is None
    game.fill(5)
    assert game.outcome.reason is Ending.LIMIT


def test_a_time_out_is_a_pass_and_a_late_press_is_refused():
    game = Hidden(seconds=10)
    game.wait(10)
    game.refuses(Place(0, 1), "Too late")
    game.wait(1), game.fill(0)
    assert game.bonuses == (0, 1)


def test_a_time_out_on_a_forced_turn_plays_a_legal_fill_with_no_bonus():
    game = Hidden(seconds=10)
    game.passes(2), game.wait(10)
    assert (game.filled, game.bonuses, game.view.seat) == (1, (0, 0), BOB)
    assert isinstance(game.referee.record.entries[-1].action, ForcedMove)


def test_a_time_out_on_a_forced_turn_erases_when_nothing_can_be_filled():
    game, rng = Hidden(seconds=10, rounds=99), Random(1)
    for cell in range(81):
        if digits := game.referee.state.legal_digits(cell):
            game.do(Place(cell, rng.choice(digits)))
    jammed = game.filled
    game.passes(2), game.wait(10)
    assert game.filled == jammed - 1


def test_only_the_mover_sees_their_own_grid_with_what_is_lost_marked(game):
    game.fill(0, like=BOB), game.fill(40, like=ANN)
    assert [game.referee.view(seat).part.secret for seat in (None, BOB)] == [None, None]
    secret = game.referee.view(ANN).part.secret
    blocked = next(cell for cell in range(1, 9) if game.sheets[ANN][cell] == game.sheets[BOB][0])
    assert secret.digits == game.sheets[ANN]
    assert [cell in secret.lost for cell in (0, blocked, 40, 41)] == [True, True, False, False]


def test_a_player_who_resigns_is_skipped_and_cannot_win():
    game = Hidden(3, rounds=2)
    game.fill(0), game.do(Resign(), ANN), game.passes(2)
    assert (game.view.seat, game.view.offers[0].allowed) == (BOB, False)
    game.fill(1), game.fill(2)
    assert (game.outcome.scores, game.outcome.winners) == ((3, 1, 0), (BOB,))


def test_a_single_game_can_become_a_series_in_which_each_starts_once_and_totals_win():
    game, starters = Hidden(3), []
    game.fill(0, like=BOB)
    for number in range(3):
        starters.append(game.setup.choices.first)
        game.do(Stop())
        table = series_table(hidden.INFO, game.setup, game.outcome)
        choices = next_game(hidden.INFO, game.setup, game.outcome, as_series=number == 0)
        game = BriskGame(prepare(hidden, choices, Random(number)))
    assert (starters, table.finished) == ([ANN, BOB, CAT], True)
    assert (table.totals, table.leaders) == ((0, 1, 0), (BOB,))
