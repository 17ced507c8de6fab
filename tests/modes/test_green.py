import pytest

from sudoku_table import pack_card
from sudoku_table._rules.actions import AskMonitor, Begin, Call, Clear, EndTurn, Note, Place, Resign
from sudoku_table._rules.events import Judged
from sudoku_table._rules.mode import NO_CLOCK
from sudoku_table._rules.pieces import MonitorView
from sudoku_table._rules.view import Kind, Standing
from sudoku_table._sudoku.grading import grade
from sudoku_table._sudoku.grid import from_text
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.techniques.finders import steps
from sudoku_table._sudoku.techniques.step import Position
from tests.support.games import ANN, BOB, CAT, BriskGame, Game, make_setup, nearly_solved


class Challenge(BriskGame):
    def __init__(self, players=3, blanks=None, **choices):
        source = {"puzzle": nearly_solved(blanks)} if blanks else {"card": 17}
        super().__init__(make_setup("green", players, **source, **choices))
        self.do(Begin())

    @property
    def out(self):
        return [
            seat for seat, each in enumerate(self.view.part.seats) if each.standing is Standing.OUT
        ]

    @property
    def may_call(self):
        return list(self.view.part.callers)

    @property
    def monitors_cells(self):
        return [cell for cell, s in enumerate(self.view.squares) if s.kind is Kind.LOCKED]

    def open_the_floor(self):
        while self.view.seat is not None:
            self.do(EndTurn())
        return self


@pytest.fixture
def game():
    return Challenge()


@pytest.fixture
def floor():
    return Challenge().open_the_floor()


def test_the_default_puzzle_is_hard_and_a_numbered_card_plays_its_medium_half():
    assert grade(make_setup("green").deal.starters) is Level.HARD
    assert make_setup("green", card=17).deal.starters == from_text(pack_card(17).medium)


def test_each_right_number_restarts_the_minute(game):
    for _ in range(3):
        game.wait(59)
        game.right()
    assert (game.view.seat, game.referee.until_deadline()) == (ANN, 60_000)


def test_a_missed_minute_moves_play_on_and_puts_nobody_out(game):
    game.wait(60)
    assert (game.view.seat, game.out) == (BOB, [])
    assert game.piece(MonitorView).account[-1] == "Ann ran out of time."


def test_a_press_just_after_a_time_out_is_refused_and_costs_the_next_player_nothing(game):
    Game.wait(game, 60.5)
    game.refuses(Place(game.blanks[0], 1), "not taken")
    game.refuses(EndTurn(), "not taken")
    game.wait(0.5)
    assert game.referee.until_deadline() == 60_000


def test_each_player_may_have_their_own_minute():
    game = Challenge(seconds=(60, 90, 30))
    game.do(EndTurn())
    assert game.referee.until_deadline() == 90_000


def test_a_wrong_number_is_shown_and_removed_and_the_right_one_is_not_revealed(game):
    assert game.wrong(0) == (Judged(0, 9, ANN, right=False),)
    assert (game.view.squares[0].digit, game.view.squares[0].answer) == (0, 0)


def test_a_player_who_is_out_is_skipped(game):
    game.wrong()
    game.do(EndTurn())
    game.right()
    game.do(EndTurn())
    assert (game.out, game.view.seat) == ([ANN], BOB)


def test_when_the_last_player_in_goes_wrong_all_return_and_the_next_seat_plays(game):
    game.wrong(), game.wrong()
    assert (game.out, game.outcome) == ([ANN, BOB], None)
    game.wrong()
    assert (game.out, game.view.seat) == ([], ANN)


def test_whoever_completes_the_grid_wins():
    game = Challenge(blanks=4)
    game.right(), game.right(), game.right(), game.wrong(), game.right()
    assert (game.outcome.winners, game.outcome.scores) == ((BOB,), (3, 1, 0))
    assert game.view.prompt.endswith("Numbers found: Ann\xa03, Bob\xa01, Cat\xa00.")


def test_the_floor_opens_when_all_have_missed_since_the_grid_changed(game):
    game.do(EndTurn()), game.right(), game.do(EndTurn()), game.wait(60)
    assert game.view.seat == ANN
    game.wait(1), game.do(EndTurn())
    assert (game.view.seat, game.may_call) == (None, [ANN, BOB, CAT])


def test_a_wrong_number_can_leave_only_players_who_have_missed(game):
    game.do(EndTurn()), game.do(EndTurn()), game.wrong()
    assert game.may_call == [ANN, BOB]


def test_readmission_clears_the_count_of_misses():
    game = Challenge(2)
    game.do(EndTurn()), game.wrong(), game.do(Call(), ANN), game.wrong()
    assert (game.out, game.view.seat, game.may_call) == ([], BOB, [])
    game.do(EndTurn())
    assert game.view.seat == ANN


def test_the_first_press_takes_the_floor_for_a_whole_turn_and_a_right_number_starts_a_normal_turn(
    floor,
):
    floor.refuses(Place(0, 8), "own name first", seat=CAT)
    floor.do(Call(), CAT)
    floor.refuses(Call(), "Cat called first", seat=ANN)
    assert floor.referee.until_deadline() == 60_000
    floor.right()
    assert floor.referee.until_deadline() == 60_000
    floor.do(EndTurn())
    assert floor.view.seat == ANN


def test_a_number_that_awaits_confirmation_may_be_confirmed_just_after_the_time_has_run_out(game):
    game.referee.await_confirmation(True)
    game.wait(60), game.wait(9)
    game.right()
    assert (game.view.seat, game.referee.until_deadline()) == (ANN, 60_000)
    game.wait(1)
    assert game.referee.until_deadline() == 59_000


@pytest.mark.parametrize("cancel_gesture", [True, False])
def test_but_not_for_long_and_no_other_number_instead(game, cancel_gesture):
    game.referee.await_confirmation(True)
    game.wait(60)
    game.referee.await_confirmation(False) if cancel_gesture else game.wait(10.001)
    assert game.view.seat == BOB


def test_a_wrong_caller_is_out_cannot_call_and_the_floor_stays_open(floor):
    floor.do(Call(), BOB), floor.wrong()
    assert (floor.out, floor.may_call) == ([BOB], [ANN, CAT])
    floor.refuses(Call(), "Bob is out", seat=BOB)


def test_a_call_in_vain_bars_that_player_until_all_have_called_in_vain(floor):
    floor.do(Call(), ANN), floor.wait(60)
    floor.refuses(Call(), "in vain", seat=ANN)
    floor.do(Call(), BOB), floor.do(EndTurn())
    assert floor.may_call == [CAT]
    floor.do(Call(), CAT), floor.wait(60)
    assert floor.may_call == [ANN, BOB, CAT]


def test_a_new_number_lifts_the_bar_on_calling(floor):
    floor.do(Call(), ANN), floor.wait(120)
    assert floor.may_call == [ANN, BOB, CAT]


def test_the_monitor_adds_a_deducible_number_every_two_minutes_and_the_floor_stays_open(floor):
    deducible = next(s.places.cell for s in steps(Position(floor.setup.deal.starters)) if s.places)
    floor.wait(119.999)
    assert floor.monitors_cells == []
    floor.wait(0.001)
    square = floor.view.squares[deducible]
    assert (square.digit, square.seat, floor.view.seat) == (floor.solution[deducible], None, None)
    floor.wait(120)
    assert len(floor.monitors_cells) == 2


def test_the_monitor_takes_any_blank_when_nothing_can_be_deduced(monkeypatch):
    monkeypatch.setattr("sudoku_table._modes.green.floor.steps", lambda position: iter(()))
    floor = Challenge().open_the_floor()
    floor.wait(120)
    assert floor.monitors_cells == [0]


def test_the_monitor_waits_for_a_caller_but_does_not_start_again(floor):
    floor.wait(115), floor.do(Call(), ANN), floor.wait(59)
    assert floor.monitors_cells == []
    floor.wait(1)
    assert len(floor.monitors_cells) == 1


def test_the_players_may_have_the_number_at_once_but_never_the_last():
    game = Challenge(blanks=2)
    game.refuses(AskMonitor(), "only while the floor is open")
    game.open_the_floor().do(AskMonitor())
    game.refuses(AskMonitor(), "never adds the last")
    game.wait(1000)
    assert (len(game.monitors_cells), game.outcome) == (1, None)


def test_the_monitor_can_be_switched_off():
    floor = Challenge(monitor=False).open_the_floor()
    assert floor.referee.until_deadline() is None
    floor.refuses(AskMonitor(), "adds no numbers")


def test_illegal_actions_are_refused_with_their_reasons(game):
    game.right(0)
    game.refuses(Place(2, 9), "Ann’s turn", seat=BOB)
    game.refuses(Call(), "not open", seat=BOB)
    game.refuses(Place(0, 8), "already filled")
    game.refuses(Place(1, 2), "starters")
    game.refuses(Clear(0), "only notes")


def test_notes_can_be_written_on_an_open_floor(floor):
    floor.do(Note(0, 4))
    assert floor.view.squares[0].notes == {4}


def test_a_player_who_resigns_never_returns_and_the_last_one_left_wins(game):
    game.do(Resign(), ANN), game.wrong(), game.wrong()
    assert (game.out, game.view.seat) == ([ANN], BOB)
    game.do(Resign(), CAT)
    assert game.outcome.winners == (BOB,)


@pytest.mark.parametrize(("anns", "winner"), [(3, ANN), (2, BOB)])
def test_by_house_rule_most_numbers_wins_and_the_finisher_breaks_a_tie(anns, winner):
    game = Challenge(blanks=anns + 2, most_wins=True)
    for _ in range(anns):
        game.right()
    game.do(EndTurn()), game.right(), game.right()
    assert game.outcome.winners == (winner,)


def test_by_house_rule_a_turn_has_a_cap_which_is_not_a_miss():
    game = Challenge(2, cap=2)
    game.right(), game.right()
    assert game.view.seat == BOB
    game.do(EndTurn())
    assert game.view.seat == ANN


def test_a_player_with_no_clock_has_no_limit_on_a_call_and_the_monitor_waits():
    game = BriskGame(make_setup("green", seconds=NO_CLOCK, card=17))
    for action in (Begin(), EndTurn(), EndTurn()):
        game.do(action)
    game.do(Call(), ANN)
    game.wait(1000)
    game.right(0)
    assert [square.seat for square in game.view.squares if square.seat is not None] == [ANN]
    assert game.referee.state.board.blanks == len(game.blanks) - 1
