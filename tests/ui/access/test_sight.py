"""Aids that belong to one player, large-print contests, and the zoomed board."""

import pytest
from PySide6.QtCore import QPointF

from sudoku_table import pack_card
from sudoku_table._storage.settings import Person
from sudoku_table._sudoku.grid import to_text
from sudoku_table._ui.screens.sight import SightPanel
from sudoku_table._ui.table.scene.card import CardAndSleeve
from sudoku_table._ui.table.scene.timer import FlipTimer
from tests.support.games import make_setup
from tests.support.table import Key


def in_view(we):
    board = we.stage.board
    return {cell for cell in range(81) if board.place.contains(board.centre(cell))}


def test_each_player_has_their_own_zoom_and_has_it_again_in_the_next_game(sit_down):
    we = sit_down("vorderman", card=17, reduced_motion=True)
    we.keys(Key.Key_Space)
    for _ in range(3):
        we.menu("Zoom")
    seen = [len(in_view(we))]
    for _ in range(2):
        we.keys("e", Key.Key_Space)
        seen.append(len(in_view(we)))
    we.navigator.play(make_setup("kling", players=("Bob", "ann"), first=1))
    assert [*seen, len(in_view(we))] == [9, 81, 9, 9]


def test_sight_aids_show_only_in_that_players_turns(sit_down):
    we = sit_down("vorderman", card=17, reduced_motion=True)
    we.keys(Key.Key_Space, Key.Key_Right, Key.Key_Escape)
    we.push("Bigger or plainer")
    we.push("Sight aids")
    panel = we.window.findChild(SightPanel)
    we.push("Bob")
    for field in panel.fields.values():
        we.push(field.buttons[True])
    we.keys(Key.Key_Escape)
    looks = []
    for _ in range(3):
        aids = we.stage.board.aids
        looks.append((we.stage.theme.flat, aids.same, len(aids.washed)))
        we.keys("e", Key.Key_Space)
    assert looks == [(False, 0, 0), (True, 2, 20), (False, 0, 0)]


def test_a_change_of_look_does_not_let_a_late_key_into_the_next_turn(sit_down):
    settings = {"people": (Person("bob", large_print=True),)}
    we = sit_down("kling", card=17, reduced_motion=True, settings=settings)
    we.keys(Key.Key_Space, "8", Key.Key_Return)
    assert (we.stage.theme.flat, we.view.seat, we.session.too_soon) == (True, 1, True)


def test_a_large_print_contest_is_played_by_mouse_with_a_peek_a_purchase_and_a_count(sit_down):
    we = sit_down(
        "vorderman", card=17, handicap=0, rounds=1, settings={"large_print_together": True}
    )
    we.click(we.button("Start"))
    we.hold(Key.Key_C)
    we.look_away()
    assert sum(bool(each.shown.secret) for each in we.stage.board.markings) > 3
    we.model.peek.close()
    we.click(we.stack(8))
    we.click(we.button("End turn"))
    assert we.stage.tray.stacks[8].shown.face.seat == 1
    we.click(we.piece(FlipTimer).frame.area.center())
    for label in ("Buy 3", "Buy them", "Put them down", "Turn the card"):
        we.click(we.button(label))
    we.settle()
    assert we.headline == "Bob wins, 3 to 1"
    assert to_text(we.piece(CardAndSleeve).back.shown.digits) == pack_card(17).solution


def test_the_plaques_of_a_large_print_challenge_are_buzzers_at_the_largest_size(sit_down):
    we = sit_down("green", players=6, settings={"large_print_together": True, "text_size": 200})
    for _ in range(6):
        we.keys(Key.Key_Space, "e")
    we.click(we.plaques[4].area.center())
    assert (we.view.seat, we.view.live) == (4, True)


def test_a_zoomed_board_slides_by_wheel_and_by_drag_and_a_click_still_chooses(sit_down):
    we = sit_down("solo", card=17)
    we.keys("z", "z", "z")
    we.wheel(we.cell(10), -2)
    assert min(in_view(we)) == 18
    start = we.cell(29)
    we.press(start)
    we.move(start - QPointF(100, 0))
    we.release(start - QPointF(2 * we.stage.board.well(0).width(), 0))
    assert (min(in_view(we)), we.model.cursor) == (20, 0)
    assert [bar.shown for bar in we.stage.board.bars] == [
        pytest.approx((2 / 9, 3 / 9), abs=0.01)
    ] * 2
    we.click(we.cell(40))
    assert we.model.cursor == 40


def test_all_that_a_hint_speaks_of_is_in_view_and_the_zoom_comes_back(sit_down):
    we = sit_down("solo", card=17)
    we.keys("z", "z", "z")
    widest = 0
    for _ in range(8):
        for _ in range(2):
            we.keys("h")
            we.session.finish_thinking()
            hint = we.stage.board.aids.drawing
            assert {*hint.region, *hint.witnesses} <= in_view(we)
            widest = max(widest, len(in_view(we)))
        we.keys("h")
        assert len(in_view(we)) == 9
    assert widest > 9
