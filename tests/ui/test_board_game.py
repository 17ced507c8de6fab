"""Card 17, MEDIUM, beside its solution. Cells count from 0; the bonus cells are starred.

. 2 . |* . . |. 7 .     8 2 9 |4 6 5 |3 7 1
1 . . |7 3 . |. . 8     1 5 6 |7 3 2 |4 9 8
3 . * |. 8 1 |5 . *     3 4 7 |9 8 1 |5 6 2
"""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from sudoku_table._rules.mode import NO_CLOCK
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.scene.card import CardAndSleeve, band_on
from sudoku_table._ui.table.scene.timer import FlipTimer
from tests.support.games import ANN, BOB
from tests.support.table import Key


@pytest.fixture
def we(sit_down):
    we = sit_down("vorderman", card=17, handicap=ANN)
    we.keys(Key.Key_Space)
    we.settle()
    return we


def secrets_on_show(we):
    on_board = sum(m.isVisible() and bool(m.shown.secret) for m in we.stage.board.markings)
    return on_board, len(we.piece(CardAndSleeve).easy.shown.extras)


def peek(we):
    we.hold(Key.Key_C)
    assert we.headline == "Bob, please look away."
    assert secrets_on_show(we) == (0, 0)
    we.look_away()
    assert secrets_on_show(we) == (8, 8)


def drag_sleeve(we, band):
    we.settle()
    we.press(we.button("Buy 3"))
    we.move(we.cell(40))
    we.settle()
    we.move(target := band_on(we.piece(CardAndSleeve).easy.area, we.view.geometry, band).center())
    we.release(target)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_whole_handicap_game(sit_down, qtbot, reduced_motion):
    we = sit_down("vorderman", card=17, handicap=ANN, rounds=3, reduced_motion=reduced_motion)
    kit = we.piece(CardAndSleeve)
    we.click(we.button("Start"))

    # Ann peeks, drags a right 3, clicks a wrong 1 and a right 9, and runs out of time.
    peek(we)
    assert we.stage.board.markings[6].shown.secret == 3
    we.let_go(Key.Key_C)
    assert secrets_on_show(we) == (0, 0)
    we.drag(we.stack(3), we.cell(6))
    we.click(we.cell(0), we.stack(1))
    we.place(2, 9)
    assert [we.disk(cell) for cell in (6, 0, 2)] == [(3, ANN), (1, ANN), (9, ANN)]
    we.wait(60)
    assert we.says.startswith("The sand ran out. Ann placed 3 disks.")

    # Bob corrects her 1, is refused a steal of her 9, and adds a right 5 and a wrong 9.
    we.click(we.piece(FlipTimer).frame.area.center())
    we.type_in(0, 8)
    we.type_in(2, 9)
    assert "No stealing" in we.says
    assert [we.disk(0), we.disk(2)] == [(8, BOB), (9, ANN)]
    we.type_in(10, 5)
    we.type_in(8, 9)
    we.keys("e", Key.Key_Space)

    # Ann buys the top band by dragging, Bob the middle by keys, and Ann the bottom by clicks.
    drag_sleeve(we, 0)
    assert kit.sleeve.shown.read == ()
    we.click(we.button("Buy them"))
    assert kit.sleeve.shown.read == ((20, 7), (3, 4), (26, 2))
    we.place(20, 4)
    assert (we.says, we.disk(20)) == ("The sleeve shows a 7 for that cell.", None)
    we.place(20, 7), we.drag(we.stack(2), we.cell(26))
    assert kit.sleeve.shown.read == ((3, 4),)
    we.keys("4")
    we.keys(Key.Key_Space, "b", Key.Key_Return, Key.Key_Space, Key.Key_Space)
    we.settle()
    for name in ("Buy 3", "Buy them", "Put them down"):
        we.click(we.button(name))
    we.keys(Key.Key_Space, "b")
    assert "no more" in we.says
    we.click(we.button("End turn"))
    we.click(we.button("Turn the card"))

    # Ann: two right and six bought. Bob: two right, three bought and one wrong.
    assert bool(we.headline) == reduced_motion
    we.keys(Key.Key_Space)
    assert we.headline == "Ann wins, 8 to 4"
    assert [plaque.shown.score for plaque in we.plaques] == ["8", "4"]
    assert we.stage.board.markings[8].shown._asdict().items() >= {"digit": 9, "answer": 1}.items()
    assert (kit.back.isVisible(), kit.back.shown.digits) == (True, we.setup.deal.solution)
    ceremony = we.screen.canvas.tabletop.ending
    assert (list(ceremony.rosettes), bool(ceremony.confetti)) == ([ANN], True)

    we.keys("r")
    qtbot.waitUntil(lambda: we.view.covered)
    assert (we.view.seat, we.setup.deal.card.number) == (BOB, 18)


def test_the_easy_half_lies_under_the_board_only_in_a_medium_game(sit_down):
    for level, hidden in (("medium", True), ("easy", False)):
        we = sit_down("vorderman", level=level)
        we.settle()
        easy, board = we.piece(CardAndSleeve).easy, we.stage.board.base
        assert board.area.contains(easy.area.center()) == hidden
        assert easy.zValue() < board.zValue()


def test_a_click_picks_the_card_up_larger(we):
    we.keys("e", Key.Key_Space)
    medium = we.piece(CardAndSleeve).medium
    lying = medium.area.width()
    we.click(medium.area.center())
    we.settle()
    assert medium.area.width() > 1.3 * lying


@pytest.mark.parametrize(
    "interruption",
    [
        lambda we: we.wait(60),
        lambda we: we.keys("p"),
        lambda we: we.window.focusWidget().clearFocus(),
    ],
)
def test_a_peek_ends_with_the_turn_a_pause_or_the_focus(we, qtbot, interruption):
    peek(we)
    interruption(we)
    assert secrets_on_show(we) == (0, 0)


def test_the_stronger_player_cannot_peek(we):
    we.keys("e", Key.Key_Space)
    we.hold(Key.Key_C)
    assert we.says.startswith("Only Ann may peek")
    assert not we.model.peek.open


def test_the_sleeve_is_refused_on_the_wrong_band(we):
    drag_sleeve(we, 1)
    assert "on the top band" in we.says
    we.settle()
    assert we.piece(CardAndSleeve).sleeve.area == we.stage.layout.kit.sleeve


def test_a_laid_sleeve_shows_nothing_and_escape_puts_it_back_for_free(we):
    kit = we.piece(CardAndSleeve)
    we.keys("b")
    assert (we.model.laid, kit.sleeve.shown.read, kit.easy.shown.masked) == (True, (), True)
    assert kit.easy.shown.digits == we.setup.deal.card.medium
    we.keys(Key.Key_Escape, Key.Key_Return)
    assert (we.model.laid, kit.own.bands_sold, we.view.live) == (False, 0, True)


def test_the_timer_warns_by_sight_and_sound_in_its_last_ten_seconds(we):
    timer = we.piece(FlipTimer)
    we.wait(49.9)
    assert (timer.figures.shown.running_out, Sound.TICK in we.heard) == (False, False)
    for _ in range(4):
        we.wait(0.4)
    assert timer.figures.shown == ("0:09", "Round 1 of 10", "1/10", True)
    assert we.heard.count(Sound.TICK) == 2
    we.wait(9)
    assert (we.heard[-1], timer.grains.shown.left) == (Sound.TIME_UP, 0)


def test_dealing_costs_the_first_player_no_time(sit_down):
    we = sit_down("vorderman")
    we.keys(Key.Key_Space)
    assert we.stage.board.in_the_air
    we.clock.advance(0.9)
    we.settle()
    assert we.screen.referee.until_deadline() == 60_000


def test_a_match_leads_to_a_second_game_and_a_summed_result(sit_down, qtbot):
    we = sit_down("vorderman", card=17, rounds=1, match=True, reduced_motion=True)
    we.keys(Key.Key_Space, "8", "e", Key.Key_Space, "e", Key.Key_Space)
    assert "After game 1 of 2: Ann\xa01, Bob\xa00." in we.says
    we.click(we.button("Play game"))
    qtbot.waitUntil(lambda: we.view.covered)
    we.keys(Key.Key_Space, "b", Key.Key_Return, Key.Key_Space, Key.Key_Space, "e", Key.Key_Space)
    assert we.headline == "Bob wins the match"
    assert [plaque.shown.score for plaque in we.plaques] == ["1", "3"]
    assert (
        we.says == "This game: Bob wins, 3 to 0. The whole match: Ann\xa01, Bob\xa03. "
        "You are level, 1–1 in games."
    )


def test_a_late_click_or_digit_does_not_cut_the_scoring_short(sit_down):
    we = sit_down("vorderman", card=17, rounds=1)
    we.keys(Key.Key_Space, "8", "e", Key.Key_Space, "e", Key.Key_Space, "5", "r")
    we.click(QPointF(we.cell(2)))
    assert we.model.counting


def test_animation_leaves_no_streaks_on_the_table(sit_down, qtbot):
    we = sit_down("vorderman", card=17, size=(1920, 1050), seconds=NO_CLOCK)
    window = we.window

    def on_the_screen():
        for _ in range(2):
            QApplication.processEvents()
        return window.screen().grabWindow(window.winId()).toImage()

    for key in (Key.Key_Space, "8"):
        we.keys(key)
        we.run_animation()
    left_behind = on_the_screen()
    we.window.front.canvas.viewport().update()
    assert left_behind.width() == 1920
    assert left_behind == on_the_screen()


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1010), (720, 1280)])
@pytest.mark.parametrize("large", [False, True])
def test_the_sand_stays_in_sight_during_a_purchase(sit_down, size, large):
    we = sit_down("vorderman", size, settings={"large_print_together": large})
    we.keys(Key.Key_Space, "b")
    we.settle()
    kit, glass = we.piece(CardAndSleeve), we.piece(FlipTimer).frame.area
    assert we.model.laid
    assert not any(part.area.intersects(glass) for part in (kit.easy, kit.medium, kit.sleeve))


def test_the_rest_of_the_solution_stays_secret_for_those_who_would_finish_together(sit_down):
    we = sit_down("vorderman", card=17, rounds=1, reduced_motion=True)
    we.keys(Key.Key_Space, "8", "e", Key.Key_Space, "e")
    we.take_a_moment()
    we.click(we.button("Finish together"))
    we.click(we.button("Count"))
    back = we.piece(CardAndSleeve).back
    assert (back.shown.digits[:3], we.answers[0]) == ((8, 2, 0), "Finish together")
    we.click(we.button("The solution"))
    assert back.shown.digits == we.setup.deal.solution


def test_a_spare_press_of_space_changes_and_says_nothing(we):
    before = we.model.message.whole, we.screen.referee.record
    we.keys(Key.Key_Space)
    assert (we.model.message.whole, we.screen.referee.record) == before
