"""Each `release-…` folder was written by that release, with what it made of each game.

They are never edited. Their games must replay to the same position, under the same rules.
"""

import json
import shutil

import pytest
from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._review.moments import Review
from sudoku_table._rules.actions import EndTurn, Stop
from sudoku_table._storage.game_file import write_game
from sudoku_table._storage.library import Shelf
from sudoku_table._storage.restoring import restore
from tests.support import fifth_game
from tests.support.games import FakeClock
from tests.support.library import RELEASE, begun, game_in

GAMES = [
    pytest.param(folder, expected, id=f"{folder.name}/{expected['game']}")
    for folder in RELEASE.parent.glob("release-*")
    for expected in map(json.loads, (folder / "expected.jsonl").read_text("utf-8").splitlines())
]


@pytest.mark.parametrize(("folder", "expected"), GAMES)
def test_a_game_opens_whole_and_is_exported_as_it_came(saver, path, tmp_path, folder, expected):
    path.parent.mkdir()
    shutil.copy(folder / "games.sqlite3", path)
    game = game_in(folder / f"{expected['game']}.json")
    assert replace(saver.library.load(game.key), time=game.time) == game
    referee = restore(game, FakeClock())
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
    if not over:
        referee.submit(None, Stop())
    saver.keep(kept)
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
