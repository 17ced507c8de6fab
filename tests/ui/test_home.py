"""What is a press or two from Home: today's puzzle, the newest photo and the score pad."""

import os
from datetime import date, timedelta

import pytest

from sudoku_table import pack_card
from sudoku_table._rules.actions import Place, Stop
from sudoku_table._sudoku.generator import daily_puzzle
from sudoku_table._sudoku.grid import blanks, to_text
from sudoku_table._sudoku.levels import Level
from sudoku_table._ui.screens.daily.screen import DailyScreen
from tests.support.library import begun, board_game_won_by
from tests.support.photos import PUZZLE, page, saved
from tests.support.table import Key

DAY = 24 * 3600


def press(we, *buttons):
    for each in buttons:
        we.push(each)
        we.await_work(), we.await_work()


def today_at(we):
    return date.fromtimestamp(we.clock() / 1000)


def test_what_is_played_most_has_the_focus(sit_down):
    we = sit_down()
    for mode in ("kling", "vorderman", "kling"):
        (game := begun(mode)).do(Stop())
        we.clock.advance(1)
        we.navigator.saver.begin(game.referee)
    we.navigator.go_home()
    assert we.window.focusWidget().text() == "Colour Clock"


def test_todays_puzzle_is_one_press_with_the_name_level_and_notes_that_were_chosen(sit_down):
    we = sit_down()
    press(we, "Another Puzzle", "Medium", "Change the rules", "On", "Done")
    we.seat(0, "Gran")
    later = sit_down()
    assert later.screen.boxes["today"].accessibleDescription().endswith("Medium, for Gran")
    press(later, "Today’s Puzzle")
    setup = later.setup
    assert (setup.name(0), setup.option("notes")) == ("Gran", True)
    assert setup.deal.starters == daily_puzzle(today_at(later), Level.MEDIUM)


def test_todays_puzzle_goes_on_where_it_was_and_once_solved_leads_to_the_calendar(sit_down):
    we = sit_down()
    press(we, "Today’s Puzzle")
    deal = we.setup.deal
    first, *rest = blanks(deal.starters)
    we.session.act(Place(first, deal.solution[first]))
    we.ctrl("n")
    press(we, "Another Puzzle", "Hard", "Back", "Today’s Puzzle")
    assert we.setup.deal == deal
    we.ctrl("n")
    press(we, "Another Puzzle", "Easy", "Back", "Today’s Puzzle")
    we.keys(Key.Key_Space)
    for cell in rest:
        we.session.act(Place(cell, deal.solution[cell]))
    we.ctrl("n")
    assert we.screen.boxes["today"].accessibleDescription().endswith("Solved")
    press(we, "Today’s Puzzle")
    assert isinstance(we.screen, DailyScreen)
    press(we, "Medium", "Back", "Today’s Puzzle")
    assert we.setup.deal.level is Level.MEDIUM


@pytest.mark.parametrize(
    "way", [["Today’s Puzzle"], ["Another Puzzle", "Calendar", "Play today’s"]]
)
def test_left_open_over_midnight_it_deals_the_new_days(sit_down, way):
    we = sit_down()
    press(we, *way[:-1])
    tomorrow = today_at(we) + timedelta(1)
    we.clock.advance(DAY)
    press(we, way[-1])
    assert (we.view.part.day, we.setup.deal.starters) == (
        tomorrow,
        daily_puzzle(tomorrow, Level.EASY),
    )


def test_the_newest_photo_is_chosen_by_its_thumbnail_in_two_presses(sit_down, qtbot, tmp_path):
    (folder := tmp_path / "files").mkdir()
    text = pack_card(2).easy.encode()
    files = {
        "new & best.JPG": saved(page()),
        "broken.png": b"\x89PNG",
        "a.sdk": text,
        "b.exe": text,
    }
    for age, (name, data) in enumerate(files.items()):
        (folder / name).write_bytes(data)
        os.utime(folder / name, (0, 1_700_000_000 - age))
    we = sit_down()
    we.push("From the Paper")
    qtbot.waitUntil(lambda: not we.panel.maker.busy, timeout=20_000)
    shown = [(each.text(), not each.picture.isNull()) for each in we.panel.thumbnails]
    assert shown == [("new && best.JPG", True), ("broken.png", False), ("a.sdk", False)]
    we.keys(Key.Key_Return)
    we.await_work()
    assert we.screen.position == PUZZLE
    we.ctrl("o")
    we.await_work()
    press(we, "a.sdk")
    assert to_text(we.screen.position) == pack_card(2).easy


def test_the_pad_has_a_page_for_each_pair_and_person_and_says_what_did_not_count(sit_down):
    we, unequal = sit_down(), begun("vorderman")
    unequal.right()
    unequal.do(Stop())
    others = [board_game_won_by("Bob", ("Bob", "Ann")) for _ in range(21)]
    for game in (board_game_won_by("Cat", ("Cat", "Ann")), *others, begun("kling"), unequal):
        we.clock.advance(60)
        we.navigator.saver.begin(game.referee)
    press(we, "Our games")
    pad = we.screen
    tabs = [tab.text() for tab in pad.tabs if tab.isVisible()]
    assert tabs == ["Ann and Bob", "Ann", "Bob", "Cat and Ann", "Cat"]
    assert [line.words for line in pad.lines[:3]] == [
        "Colour Clock. Ann’s turn · 44 empty cells.",
        "The Board Game. Stopped, and not counted.",
        "The Board Game. Bob won · Bob\u00a02, Ann\u00a00.",
    ]
    assert pad.lines[2]._scores == ["0", "2"]
    press(we, "Earlier games")
    assert len(pad.lines) == 23
    press(we, "Continue")
    assert we.setup.mode == "kling"
