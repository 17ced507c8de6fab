"""The games in `version-3` are never edited, and must open."""

from datetime import date

from sudoku_table._rules.solo_actions import Pen
from sudoku_table._storage.restoring import restore
from tests.support.games import FakeClock
from tests.support.library import VERSION_1, game_in

VERSION_3 = VERSION_1.with_name("version-3")


def test_a_puzzle_under_rules_2_keeps_its_name_notes_highlights_and_hint():
    referee = restore(game_in(VERSION_3 / "solo.json"), FakeClock())
    view = referee.open_view
    assert (view.part.name, view.part.day, view.part.lesson) == (
        "Boxing Day",
        date(2026, 12, 26),
        "hidden-single",
    )
    assert (view.squares[2].notes, view.squares[2].highlights) == ({4, 5, 6, 9}, ((4, Pen.DOTS),))
    assert "hidden-single" in referee.setup.deal.techniques
