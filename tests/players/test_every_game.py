"""What holds for computers in every game."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._players.minds import MINDS
from sudoku_table._players.simulation import play_out
from sudoku_table._rules.actions import Note
from sudoku_table._rules.record import Record, replayed
from tests.modes.test_every_mode import with_other_secrets
from tests.support.computers import PERSON, Match, computers_of, intended, observing
from tests.support.games import make_setup

TABLES = [(mode, players) for mode in MINDS for players in MODES[mode].INFO.seats]
LEVELS = st.sampled_from(["easy", "medium", "hard"])
OPTIONS = {
    "vorderman": {"handicap": st.sampled_from([None, 0, 1]), "costly_guesses": st.booleans()},
    "green": {"level": LEVELS, "monitor": st.booleans(), "cap": st.sampled_from([0, 1, 4])},
    "kling": {"level": LEVELS},
    "hidden": {"bonus": st.sampled_from(["0", "1/3", "10"]), "minutes": st.sampled_from([0, 6])},
}


@pytest.mark.parametrize(("mode", "players"), TABLES)
@settings(max_examples=5)
@given(data=st.data(), seed=st.integers(0, 10**6), seconds=st.sampled_from([None, 1, 15, 600]))
def test_computers_finish_every_game_with_only_legal_moves(mode, players, data, seed, seconds):
    names = computers_of(
        *data.draw(st.tuples(*[st.integers(5, 50).map(lambda n: n / 10)] * players))
    )
    options = data.draw(st.fixed_dictionaries(OPTIONS.get(mode, {})))
    setup = make_setup(mode, names, seconds, seed % players, seed=seed, **options)
    played = play_out(setup)
    *_, (_, state, _) = replayed(MODES[mode], Record(setup, played.entries))
    assert state.outcome == played.outcome


def some_moves(setup):
    """A few moves of a game, each with the entries before it."""
    entries = play_out(setup).entries
    moves = [n for n, entry in enumerate(entries) if n and entry.seat is not None]
    return [(entries[:n], entries[n]) for n in moves[:: len(moves) // 8 + 1]]


@pytest.mark.parametrize("mode", MINDS)
def test_a_resumed_game_goes_on_with_the_same_move_at_the_same_time(mode):
    setup = make_setup(mode, computers_of(3, 4))
    for earlier, move in some_moves(setup):
        assert intended(observing(setup, earlier)) == move


def unseen_changed(seat, state):
    """The seed stays, because it is where the seat's own luck comes from."""
    changed = with_other_secrets(state, seat)
    deal = replace(changed.setup.deal, seed=state.setup.deal.seed)
    return replace(changed, setup=replace(changed.setup, deal=deal))


@pytest.mark.parametrize("strengths", [(1, 2), (4, 5)])
@pytest.mark.parametrize("mode", MINDS)
def test_changing_all_that_a_seat_cannot_see_changes_neither_its_move_nor_its_time(mode, strengths):
    options = {"handicap": 0} if mode == "vorderman" else {}
    setup = make_setup(mode, computers_of(*strengths), **options)
    for earlier, move in some_moves(setup):
        assert intended(observing(setup, earlier, partial(unseen_changed, move.seat))) == move


@pytest.mark.parametrize("mode", MINDS)
def test_a_computer_never_starts_the_game(mode):
    assert observing(make_setup(mode, computers_of(3, 3)), []).next_move() is None


@pytest.mark.parametrize("mode", MINDS)
def test_there_is_nothing_to_work_out_in_a_persons_turn(mode):
    game = Match(mode, 3, first=PERSON)
    assert observing(game.setup, game.referee.record.entries).next_move() is None


def test_work_that_was_handed_out_is_untouched_by_later_entries():
    game = Match("kling", 5)
    computers = observing(game.setup, game.referee.record.entries)
    think, move = computers.next_move(), game.step()
    computers.observe(game.referee.state, move.at)
    assert think() == move


def test_a_pencil_note_does_not_restart_its_thinking():
    game = Match("green", 3, level="easy")
    before = game.intention
    game.wait(1)
    game.do(Note(game.next_blank(), 5), PERSON)
    assert game.intention == before


def test_a_move_that_would_be_too_late_is_not_offered():
    assert Match("vorderman", 1, seconds=2, level="easy").intention is None
