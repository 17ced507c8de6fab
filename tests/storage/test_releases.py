"""Each `release-…` folder was written by that release, with what it made of each game.

They are never edited. Their games must replay to the same position, under the same rules.
"""

import json
import shutil
from itertools import product

import pytest
from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._players import Computers
from sudoku_table._review.moments import Review
from sudoku_table._rules.actions import Begin, CountUp, EndTurn, Place, Stop
from sudoku_table._storage.game_file import write_game
from sudoku_table._storage.library import Shelf
from sudoku_table._storage.restoring import restore
from sudoku_table._sudoku.solver import solve
from tests.support import fifth_game
from tests.support.games import FakeClock
from tests.support.library import RELEASE, begun, game_in

GAMES = [
    pytest.param(folder, expected, id=f"{folder.name}/{expected['game']}")
    for folder in RELEASE.parent.glob("release-*")
    for expected in map(json.loads, (folder / "expected.jsonl").read_text("utf-8").splitlines())
]


def play_to_the_end(referee, clock):
    """People place what numbers they may, and computers take their own turns. Nobody gives up."""
    setup = referee.setup
    if len(setup.people) < len(setup.players):
        referee.seat(Computers(referee.mode, setup))
    for _ in range(1000):
        clock.advance(1)
        referee.catch_up()
        view = referee.view()
        if view.outcome:
            return
        board = tuple(square.digit for square in view.squares)
        answers = setup.deal.solution if any(setup.deal.solution) else solve(board).solution
        wanted = [Place(cell, d) for cell, d in enumerate(answers or [1] * 81) if d != board[cell]]
        moves = product([Begin(), *wanted, EndTurn(), CountUp()], setup.people)
        move = next(((seat, m) for m, seat in moves if not referee.objection(seat, m)), None)
        referee.submit(*move) if move else referee.skip_ahead()
    pytest.fail("The game is stuck.")


@pytest.mark.parametrize(("folder", "expected"), GAMES)
def test_a_game_opens_and_exports_whole_and_plays_on(saver, path, tmp_path, folder, expected):
    path.parent.mkdir()
    shutil.copy(folder / "games.sqlite3", path)
    game = game_in(folder / f"{expected['game']}.json")
    assert replace(saver.library.load(game.key), time=game.time) == game
    referee = restore(game, clock := FakeClock())
    kept = saver.take_up(game, referee)
    referee.set_paused(False)
    view = referee.view()
    over = view.outcome
    assert expected == {
        "game": expected["game"],
        "board": "".join(str(square.digit or ".") for square in view.squares),
        "owners": "".join("." if s.seat is None else str(s.seat) for s in view.squares),
        "seat": view.seat,
        "until_deadline": referee.until_deadline(),
        "ending": over and over.reason,
        "scores": over and list(map(str, over.scores)),
        "winners": over and list(over.winners),
    }
    write_game(tmp_path / "again.json", kept.whole())
    assert game_in(tmp_path / "again.json") == game
    play_to_the_end(referee, clock)
    saver.keep(kept)
    assert restore(saver.library.load(game.key), FakeClock()).state == referee.state
    assert Review(referee).moments
    assert game.key in [each.key for each in saver.library.listings(Shelf.FINISHED)]


def test_a_game_keeps_its_rules_when_the_mode_gets_new_ones(saver, monkeypatch):
    """By version 2 of these rules, a game is over after two turns."""

    def apply(state, entry):
        state, events = first_rules(state, entry)
        if state.setup.rules == 2 and state.turn == 2:
            return first_rules(state, replace(entry, action=Stop()))
        return state, events

    monkeypatch.setitem(MODES, "fifth", fifth_game)
    old, first_rules = begun("fifth"), fifth_game.apply
    for _ in range(3):
        old.do(EndTurn())
    key = saver.begin(old.referee).key
    monkeypatch.setattr(fifth_game, "INFO", replace(fifth_game.INFO, rules_version=2))
    monkeypatch.setattr(fifth_game, "apply", apply)

    stored = saver.library.load(key)
    back = restore(stored, FakeClock())
    assert (back.state, saver.take_up(stored, back).whole().setup.rules) == (old.referee.state, 1)
    new = begun("fifth")
    for _ in range(2):
        new.do(EndTurn())
    assert new.outcome
    assert saver.begin(new.referee).whole().setup.rules == 2
