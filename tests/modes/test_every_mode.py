"""Invariants that hold in every game, at every size of table and of board."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._rules import actions
from sudoku_table._rules.actions import Entry, IllegalAction
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.series import next_game
from sudoku_table._rules.view import Viewer
from sudoku_table._sudoku.grid import SIDES
from tests.support.games import Game, make_setup, wrong_digit
from tests.support.random_play import OPTIONS, PLAIN_ACTIONS, random_play

TABLES = [(key, players) for key, mode in MODES.items() for players in mode.INFO.seats]


def someone_can_act(game):
    for seat in game.setup.seats:
        clears = map(actions.Clear, game.setup.geometry.cells)
        for action in (*PLAIN_ACTIONS, *clears, actions.Place(0, 1)):
            with suppress(IllegalAction):
                game.referee.mode.apply(game.referee.state, Entry(game.referee.now(), seat, action))
                return True
    return False


@pytest.mark.parametrize("size", SIDES)
@pytest.mark.parametrize(("mode", "players"), TABLES)
@settings(max_examples=8)
@given(seed=st.integers(0, 10**6))
def test_random_play_never_sticks_and_its_record_replays(mode, players, size, seed):
    game = Game(make_setup(mode, players, seed=seed, size=size, **OPTIONS.get(mode, {})))
    for _ in random_play(game, Random(seed)):
        pending = game.referee.until_deadline() is not None
        assert game.outcome or pending or someone_can_act(game)
        assert game.view.prompt or not MODES[mode].INFO.contest
    assert (
        Referee.resuming(MODES[mode], game.referee.record, 0, game.clock).state
        == game.referee.state
    )


def with_other_secrets(state, viewer):
    """The same position, with everything that `viewer` may not know changed."""
    deal = state.setup.deal
    solution = tuple(map(wrong_digit, deal.solution))
    changes = {}
    if deal.card:
        may_peek = viewer is not None and viewer == state.setup.option("handicap")
        easy = deal.card.easy if may_peek else solution
        changes["card"] = replace(deal.card, solution=solution, easy=easy)
    sheets = tuple(
        sheet if seat == viewer else tuple(map(wrong_digit, sheet))
        for seat, sheet in enumerate(deal.sheets)
    )
    deal = replace(deal, solution=solution, sheets=sheets, seed=deal.seed + 1, **changes)
    return replace(state, setup=replace(state.setup, deal=deal), **changes)


@pytest.mark.parametrize("size", SIDES)
@pytest.mark.parametrize(("mode", "players"), TABLES)
@settings(max_examples=3)
@given(seed=st.integers(0, 10**6))
def test_changing_what_a_viewer_cannot_see_leaves_their_view_the_same(mode, players, size, seed):
    game = Game(make_setup(mode, players, seed=seed, size=size, **OPTIONS.get(mode, {})))
    view = MODES[mode].view
    for _ in random_play(game, Random(seed), moves=40):
        state = game.referee.state
        for seat in () if game.outcome else (None, *game.setup.seats):
            assert view(with_other_secrets(state, seat), Viewer(seat)) == view(state, Viewer(seat))


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_all_may_agree_to_stop_and_a_rematch_moves_the_first_turn_on(mode, players):
    game = Game(make_setup(mode, players, first=players - 1, **OPTIONS.get(mode, {})))
    game.do(actions.Stop())
    assert game.view.headline
    assert next_game(MODES[mode].INFO, game.setup, game.outcome).first == 0
