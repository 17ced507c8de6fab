"""The games in `version-1` were stored by a release. They are never edited, and must open."""

import json
from fractions import Fraction

import pytest

from sudoku_table._rules.solo_actions import Redo
from sudoku_table._storage.library import Shelf
from sudoku_table._storage.rescue import unseen_damage
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.summary import summarise
from tests.support.games import FakeClock
from tests.support.library import VERSION_1, as_stored_of_old, game_in, version_1_library

FILES = sorted(VERSION_1.glob("*.json"))


def carried_on(name):
    referee = restore(game_in(VERSION_1 / f"{name}.json"), FakeClock())
    referee.set_paused(False)
    return referee


def test_they_hold_every_mode_and_every_kind_of_action_that_there_was():
    games = [json.loads(file.read_bytes()) for file in FILES]
    assert len({game["setup"]["mode"] for game in games}) == 5
    kinds = {entry["action"]["type"] for game in games for entry in game["entries"]}
    assert kinds == {
        *("Place", "Note", "Clear", "Begin", "EndTurn", "Buy", "Call", "AskMonitor", "Resign"),
        *("Stop", "TimeUp", "MonitorAdds", "ForcedMove", "PlaceAndTidy", "NoteInAll", "CarryOver"),
        *("FillNotes", "Undo", "Redo", "Restart", "Check", "GoBack", "AskHint", "Dismiss"),
        "HintFound",
    }


def test_the_library_holds_the_same_games_as_the_files_and_takes_more(saver, path):
    version_1_library(path)
    listed = {each.key: each.summary for each in saver.library.listings(Shelf.ALL)}
    for game in map(game_in, FILES):
        assert saver.library.load(game.key) == game
        old = listed.pop(game.key)
        assert as_stored_of_old(summarise(restore(game, FakeClock())), old) == old
    assert (listed, len(saver.library.numbers(Shelf.UNFINISHED))) == ({}, 5)
    saver.begin(carried_on("solo"))
    assert (saver.trouble, unseen_damage(path)) == ("", None)


@pytest.mark.parametrize(
    ("name", "seat", "time_left"),
    [("vorderman", 1, 33_000), ("green", 2, 53_000), ("kling", 1, 286_000), ("hidden", 2, 16_000)],
)
def test_the_turn_and_the_clock(name, seat, time_left):
    referee = carried_on(name)
    assert (referee.view().seat, referee.until_deadline()) == (seat, time_left)


def test_names_purchases_notes_and_series():
    referee = carried_on("vorderman")
    view = referee.view()
    assert [seat.name for seat in view.part.seats] == ["Zoë", "<b>Al & Jo"]
    assert view.pieces[1].bands_sold == 1
    assert [square.notes for square in view.squares if square.notes] == [{4, 7}]
    assert carried_on("hidden").setup.choices.earlier[0].scores == (0, Fraction(4, 3), 0)


def test_the_undo_history_and_the_timer():
    referee = carried_on("solo")
    blanks = referee.state.board.blanks
    referee.submit(0, Redo())
    assert (referee.state.board.blanks, referee.now(), referee.state.hints) == (
        blanks - 1,
        95_000,
        2,
    )
