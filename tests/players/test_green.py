from sudoku_table._rules.actions import Call, EndTurn, MonitorAdds
from tests.support.computers import COMPUTER, PERSON, Match, places, stuck_at


def test_it_passes_when_stuck_without_running_out_the_minute():
    entry = Match("green", 1, puzzle=stuck_at(1)[0]).step()
    assert entry.action == EndTurn()
    assert 5000 < entry.at < 30_000


def test_stuck_on_an_open_floor_it_waits_for_the_monitor():
    game = Match("green", 1, puzzle=stuck_at(1)[0])
    game.step()
    game.do(EndTurn())
    assert isinstance(game.step().action, MonitorAdds)


def test_it_buzzes_when_it_has_found_a_number_and_then_plays_it():
    game = Match("green", 5, puzzle=stuck_at(3)[0], seconds=3)
    game.step()
    game.step()
    call, move = game.step(), game.step()
    assert (call.seat, call.action, move.seat) == (COMPUTER, Call(), COMPUTER)
    assert game.is_right(move.action)


def test_it_does_not_buzz_while_a_person_has_the_floor():
    game = Match("green", 5, puzzle=stuck_at(3)[0], seconds=3)
    game.step()
    game.step()
    game.do(Call(), PERSON)
    assert game.intention is None


def test_with_no_monitor_it_guesses_in_the_end_and_never_repeats_a_wrong_number():
    game = Match("green", 1, first=PERSON, puzzle=stuck_at(3)[0], monitor=False)
    while not game.outcome:
        if game.view.seat == PERSON:
            game.wait(1)
            game.wrong()
        else:
            game.step()
    own = places(entry for entry in game.referee.record.entries if entry.seat == COMPUTER)
    assert game.outcome.winners == (COMPUTER,)
    assert len(own) == len(set(own)) > len(game.blanks)
