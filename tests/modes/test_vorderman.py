from random import Random

import pytest

from sudoku_table import SudokuTableError
from sudoku_table._modes import vorderman
from sudoku_table._rules.actions import (
    Begin,
    Buy,
    Clear,
    EndTurn,
    Note,
    Place,
    PutDown,
    Resign,
    Stop,
    Undo,
)
from sudoku_table._rules.events import Bought, Remark
from sudoku_table._rules.outcome import Ending
from sudoku_table._rules.pieces import CardView, TimerView
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.series import next_game, series_table
from sudoku_table._rules.view import Kind
from tests.support.games import ANN, BOB, BriskGame, Game, make_setup, wrong_digit


class BoardGame(BriskGame):
    def __init__(self, begin=True, **choices):
        super().__init__(make_setup("vorderman", card=17, **choices))
        self.card = self.setup.deal.card
        self.cell = next(cell for cell in self.blanks if cell not in self.card.bonus)
        if begin:
            self.do(Begin())

    def hand_over(self):
        self.do(EndTurn())
        self.do(Begin())

    def disk(self, cell):
        square = self.view.squares[cell]
        return square.digit, square.seat

    def final_scores(self):
        self.do(Stop())
        return self.outcome.scores


@pytest.fixture
def game():
    return BoardGame()


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_chosen_half_of_the_card_is_set_out_in_green(level):
    game = BoardGame(level=level)
    green = tuple(s.digit if s.kind is Kind.STARTER else 0 for s in game.view.squares)
    assert green == getattr(game.card, level)
    assert game.piece(CardView).tucked == (level == "medium")


def test_starters_never_change(game):
    starter = next(cell for cell in range(81) if cell not in game.blanks)
    for action in (Place(starter, 1), Clear(starter), Note(starter, 1)):
        game.refuses(action, "starter")


def test_the_board_and_card_are_covered_until_the_first_clock_starts():
    game = BoardGame(begin=False, level="easy")
    game.wait(3600)
    card = game.piece(CardView)
    assert game.view.covered
    assert not any([*(s.digit for s in game.view.squares), *card.medium, *card.easy])
    game.refuses(Place(game.cell, 1), "taken the turn")


def test_the_agreed_player_starts():
    game = BoardGame(first=BOB)
    assert game.view.seat == BOB
    game.refuses(Place(game.cell, 1), "Bob’s turn", seat=ANN)


def test_a_turn_takes_any_number_of_disks_in_the_movers_colour(game):
    for _ in range(12):
        game.right()
    assert {game.disk(cell)[1] for cell in game.blanks[:12]} == {ANN}
    assert game.view.part.seats[ANN].status == "Your turn · 12 disks"


def test_a_turn_is_one_minute_and_then_the_other_player_goes_on(game):
    game.wait(59.999)
    assert (game.view.seat, game.view.live) == (ANN, True)
    game.wait(0.001)
    assert (game.view.seat, game.view.live) == (BOB, False)


def test_each_player_may_have_their_own_time():
    game = BoardGame(seconds=(120, 30))
    assert game.piece(TimerView).sand.length == 120_000
    game.hand_over()
    assert game.piece(TimerView).sand.length == 30_000


def test_input_is_locked_between_turns_until_the_incoming_player_flips(game):
    game.do(EndTurn())
    for action in (Place(game.cell, 1), Note(game.cell, 1), EndTurn(), Buy()):
        game.refuses(action, "Bob has not taken the turn")
    game.refuses(Begin(), "Bob’s turn", seat=ANN)
    game.do(Begin())
    assert game.view.live


def test_the_timer_flips_itself_after_five_seconds():
    game = BoardGame(auto_hand_over=True)
    game.do(EndTurn())
    game.wait(4.999)
    assert not game.view.live
    game.wait(0.001)
    assert game.view.live
    assert game.referee.until_deadline() == 60_000


def test_a_running_timer_cannot_be_flipped_for_more_time(game):
    game.refuses(Begin(), "sand is running")


def test_the_game_ends_after_the_last_round():
    game = BoardGame(rounds=2, auto_hand_over=True)
    game.wait(4 * 60 + 3 * 5 - 0.001)
    assert game.outcome is None
    game.wait(0.001)
    assert game.outcome.reason is Ending.LIMIT


def test_right_disks_win_a_point_and_wrong_ones_lose_one():
    game = BoardGame(rounds=1)
    game.right(), game.right(), game.right(), game.wrong()
    game.hand_over()
    game.wrong()
    game.do(EndTurn())
    assert (game.outcome.scores, game.outcome.winners) == ((2, -1), (ANN,))
    assert game.view.headline == "Ann wins, 2 to −1"
    assert game.piece(CardView).solution == game.solution


def test_equal_totals_draw(game):
    game.wrong()
    game.hand_over()
    game.wrong()
    assert game.final_scores() == (-1, -1)
    assert game.outcome.winners == ()


def test_nothing_is_judged_before_the_card_is_turned(game):
    for cell in game.blanks[:3]:
        game.do(Place(cell, 4))
    assert [game.view.squares[cell].digit for cell in game.blanks[:3]] == [4, 4, 4]
    assert not any(square.answer for square in game.view.squares)
    assert game.piece(CardView).solution is None


def test_the_tray_holds_nine_of_each_and_lifted_disks_go_back(game):
    assert game.view.tray.left == (9,) * 9
    game.do(Place(game.cell, 1))
    assert game.view.tray.left[:2] == (8, 9)
    game.do(Place(game.cell, 2))
    assert game.view.tray.left[:2] == (9, 8)


def test_an_empty_stack_supplies_a_spare(game):
    for cell in game.blanks[:10]:
        game.do(Place(cell, 1))
    assert (game.view.tray.left[0], game.disk(game.blanks[9])) == (0, (1, ANN))


def test_either_players_disk_can_be_replaced(game):
    game.do(Place(game.cell, 5))
    game.hand_over()
    game.do(Place(game.cell, 6))
    assert game.disk(game.cell) == (6, BOB)
    game.hand_over(), game.hand_over()
    game.do(Place(game.cell, 7))
    assert game.disk(game.cell) == (7, BOB)


def test_a_replacement_must_show_another_number(game):
    game.do(Place(game.cell, 5))
    game.refuses(Place(game.cell, 5), "in the cell already")
    game.hand_over()
    game.refuses(Place(game.cell, 5), "No stealing")


@pytest.mark.parametrize("turns_later", [0, 2])
def test_their_five_my_six_my_five_is_still_their_five(game, turns_later):
    game.do(Place(game.cell, 5))
    game.hand_over()
    game.do(Place(game.cell, 6))
    for _ in range(turns_later):
        game.hand_over()
    events = game.do(Place(game.cell, 5))
    assert game.disk(game.cell) == (5, ANN)
    assert any(isinstance(event, Remark) for event in events)


def test_replacing_your_own_disk_gives_up_your_claim(game):
    game.do(Place(game.cell, 5))
    game.hand_over()
    game.do(Place(game.cell, 6))
    game.hand_over()
    game.do(Place(game.cell, 5)), game.do(Place(game.cell, 7))
    game.hand_over()
    game.do(Place(game.cell, 5))
    assert game.disk(game.cell) == (5, BOB)


def test_undo_goes_back_a_disk_or_a_note_at_a_time_and_costs_or_gains_no_time(game):
    game.do(Place(game.cell, 5))
    game.hand_over()
    before = game.view
    for action in (Note(game.blanks[1], 2), Place(game.cell, 6), Place(game.cell, 7)):
        game.do(action)
    game.wait(10)
    game.do(Undo())
    assert game.disk(game.cell) == (6, BOB)
    game.do(Undo()), game.do(Undo())
    assert (game.view.squares, game.referee.until_deadline()) == (before.squares, 50_000)
    game.refuses(Undo(), "nothing to undo")
    assert game.view.part.take_back.words == "Ann ended a turn."


def test_rubbing_out_puts_the_cell_back_as_it_was_when_the_turn_began(game):
    game.do(Place(game.cell, 5))
    game.hand_over()
    before = game.referee.state.wells
    game.do(Place(game.cell, 6)), game.do(Place(game.cell, 7)), game.do(Clear(game.cell))
    assert game.referee.state.wells == before


def test_the_buyer_reads_the_numbers_with_the_sand_stopped_and_puts_them_down(game):
    first, *rest = game.card.bonus[:3]
    game.do(Buy())
    game.wait(600)
    assert game.view.part.bought == tuple(Place(c, game.solution[c]) for c in (first, *rest))
    game.refuses(EndTurn(), "bonus numbers down first")
    game.refuses(PutDown(game.card.bonus[3]), "ringed cells")
    game.do(PutDown(first))
    assert (game.disk(first), game.view.seat) == ((game.solution[first], ANN), ANN)
    game.do(PutDown())
    assert (game.view.seat, game.view.part.bought, game.view.part.take_back) == (BOB, (), None)


def test_a_game_that_is_stopped_counts_numbers_that_were_bought_and_not_put_down(game):
    game.do(Buy())
    assert game.final_scores() == (3, 0)


def test_older_disks_can_only_be_replaced(game):
    game.do(Place(game.cell, 5))
    game.hand_over(), game.hand_over()
    game.refuses(Clear(game.cell), "earlier turn")


def test_notes_are_shared_free_and_kept_under_a_disk(game):
    game.do(Note(game.cell, 1)), game.do(Note(game.cell, 2))
    game.hand_over()
    game.do(Note(game.cell, 1))
    game.do(Place(game.cell, 9))
    game.refuses(Note(game.cell, 3), "empty cells")
    game.do(Clear(game.cell))
    assert game.view.squares[game.cell].notes == {2}
    game.do(Clear(game.cell))
    game.refuses(Clear(game.cell), "already empty")
    assert game.final_scores() == (0, 0)


def test_purchases_go_top_middle_bottom_whoever_buys_and_there_is_no_fourth(game):
    for band, buyer in enumerate((ANN, BOB, ANN)):
        cells = game.card.bonus[band * 3 : band * 3 + 3]
        assert game.do(Buy())[0] == Bought(band)
        game.do(PutDown())
        assert [game.disk(c) for c in cells] == [(game.solution[c], buyer) for c in cells]
        assert (game.view.seat, game.view.live) == (1 - buyer, False)
        game.do(Begin())
    game.refuses(Buy(), "no more")
    assert game.final_scores() == (6, 3)


def test_buying_is_allowed_only_before_placing(game):
    game.right(game.cell)
    game.refuses(Buy(), "have placed")
    game.do(Clear(game.cell)), game.do(Note(game.cell, 1))
    assert isinstance(game.do(Buy())[0], Bought)


def test_a_purchase_shows_nothing_else_of_the_easy_half(game):
    game.do(Buy()), game.do(PutDown())
    assert game.piece(CardView, ANN).easy is None
    assert sum(square.kind is Kind.LOCKED for square in game.view.squares) == 3


def test_bonus_disks_are_locked(game):
    game.do(Buy()), game.do(PutDown()), game.do(Begin())
    cell = game.card.bonus[0]
    game.refuses(Place(cell, wrong_digit(game.solution[cell])), "locked")
    game.refuses(Clear(cell), "locked")


def test_a_purchase_replaces_a_wrong_disk_and_leaves_a_right_one_with_its_owner(game):
    first, second, _ = game.card.bonus[:3]
    game.wrong(first), game.right(second)
    game.hand_over()
    game.do(Buy()), game.do(PutDown())
    assert game.disk(first) == (game.solution[first], BOB)
    assert (game.disk(second)[1], game.view.squares[second].kind) == (ANN, Kind.LOCKED)
    assert game.final_scores() == (1, 2)


def test_a_first_owners_claim_holds_against_a_purchase(game):
    cell = game.card.bonus[0]
    game.right(cell)
    game.hand_over()
    game.wrong(cell)
    game.hand_over(), game.hand_over()
    game.do(Buy()), game.do(PutDown())
    assert game.disk(cell) == (game.solution[cell], ANN)


def test_only_the_weaker_player_sees_the_easy_half_and_only_on_their_own_time():
    game = BoardGame(handicap=BOB)

    def who_sees():
        return [seat for seat in (None, ANN, BOB) if game.piece(CardView, seat).easy]

    assert who_sees() == []
    game.do(EndTurn())
    assert who_sees() == []
    game.do(Begin())
    assert who_sees() == [BOB]
    assert game.piece(CardView, BOB).easy == game.card.easy
    game.referee.set_paused(True)
    assert who_sees() == []


def test_handicap_extras_start_empty_and_score_like_any_cell():
    game = BoardGame(handicap=ANN)
    extras = [cell for cell, digit in enumerate(game.referee.view(ANN).part.secret.digits) if digit]
    assert extras == [cell for cell in game.blanks if game.card.easy[cell]]
    game.hand_over()
    game.right(extras[0])
    assert game.final_scores() == (0, 1)


def test_the_handicap_needs_a_medium_board():
    with pytest.raises(SudokuTableError, match="Handicap needs level medium"):
        BoardGame(handicap=ANN, level="easy")


def test_a_full_board_is_played_on_until_both_end_a_turn_without_a_change(game):
    for cell in game.blanks:
        game.wrong(cell)
    game.hand_over(), game.hand_over()
    game.right(game.cell)
    game.hand_over(), game.hand_over()
    game.wrong(game.cell), game.do(Clear(game.cell))
    assert game.outcome is None
    game.do(EndTurn())
    assert game.outcome.reason is Ending.COMPLETE


def test_idle_turns_do_not_end_a_game_with_blanks(game):
    for _ in range(4):
        game.hand_over()
    assert game.outcome is None


def test_a_player_who_resigns_loses_even_when_ahead(game):
    game.right()
    game.hand_over()
    game.do(Resign(), seat=ANN)
    assert (game.outcome.winners, game.outcome.reason) == ((BOB,), Ending.RESIGNED)
    game.refuses(Stop(), "over")


@pytest.mark.parametrize(("house_rule", "scores"), [(False, (0, 1)), (True, (-1, 1))])
def test_a_corrected_wrong_disk_costs_a_point_only_by_the_house_rule(house_rule, scores):
    game = BoardGame(costly_guesses=house_rule)
    game.wrong(game.cell)
    game.hand_over()
    game.right(game.cell)
    assert game.final_scores() == scores


def test_the_house_rule_charges_a_wrong_disk_once_and_spares_own_corrections():
    game = BoardGame(costly_guesses=True)
    other = game.blanks[-1]
    game.wrong(game.cell), game.wrong(other), game.right(other)
    game.hand_over()
    for _ in range(3):
        game.right(game.cell), game.wrong(game.cell)
    assert game.final_scores() == (0, 0)


def test_a_match_is_two_games_with_the_first_turn_swapped_and_points_summed():
    first = BoardGame(match=True)
    first.right(), first.right(), first.right()
    first.final_scores()
    assert not series_table(vorderman.INFO, first.setup, first.outcome).finished
    choices = next_game(vorderman.INFO, first.setup, first.outcome)
    second = BriskGame(prepare(vorderman, choices, Random(1)))
    assert (second.view.seat, second.setup.deal.card.number) == (BOB, 18)
    second.do(Begin()), second.right(), second.do(Stop())
    table = series_table(vorderman.INFO, second.setup, second.outcome)
    assert (table.totals, table.leaders, table.finished) == ((3, 1), (ANN,), True)
    assert next_game(vorderman.INFO, second.setup, second.outcome).earlier == ()


def test_resigning_a_game_concedes_the_match():
    game = BoardGame(match=True)
    game.right(), game.do(Resign())
    table = series_table(vorderman.INFO, game.setup, game.outcome)
    assert (table.leaders, table.finished) == ((BOB,), True)


@pytest.mark.parametrize(("size", "bands", "seconds", "rounds"), [(4, 2, 15, 4), (6, 3, 30, 6)])
def test_a_small_card_sells_two_numbers_a_band_in_a_shorter_game(size, bands, seconds, rounds):
    game = Game(make_setup("vorderman", size=size))
    assert (game.setup.players[0].seconds, game.setup.option("rounds")) == (seconds, rounds)
    for band in range(bands):
        for action in (Begin(), Buy(), PutDown()):
            game.do(action)
        locked = [cell for cell, s in enumerate(game.view.squares) if s.kind is Kind.LOCKED]
        assert set(locked) == set(game.setup.deal.card.bonus[: 2 * band + 2])
    assert "bought the bottom" in game.view.prompt
    game.do(Begin())
    game.refuses(Buy(), "no more")
