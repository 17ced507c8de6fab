"""Sudoku Challenge, the colour clock and hidden grids, played through real events."""

from itertools import combinations

import pytest
from coloraide import Color

from sudoku_table._rules.view import Standing
from sudoku_table._ui.paint.colours import NINE_COLOURS
from sudoku_table._ui.screens.handouts import HandoutPanel
from sudoku_table._ui.screens.settings import SettingsPanel
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.model.words import rows_in_words
from sudoku_table._ui.table.scene.clock import GameClock
from sudoku_table._ui.table.scene.monitor import Monitor
from sudoku_table._ui.table.scene.sheets import HiddenSheets
from sudoku_table._ui.table.scene.verdicts import Verdicts
from tests.support.games import ANN, BOB, nearly_solved
from tests.support.table import Key

ENTER = Key.Key_Return


def begin(sit_down, mode, **choices):
    we = sit_down(mode, **choices)
    we.keys(Key.Key_Space)
    we.settle()
    return we


def play(we, cell, digit):
    we.type_in(cell, digit)
    we.keys(ENTER)


def test_a_whole_challenge(sit_down):
    """The top row is 8 2 9 4 6, and all five are blank."""
    we = begin(sit_down, "green", players=3, puzzle=nearly_solved(5))
    monitor = we.piece(Monitor)
    play(we, 0, 8)
    play(we, 1, 3)
    assert (we.piece(Verdicts).mark.shown[1], we.heard.count(Sound.WRONG)) == (False, 1)
    assert (we.disk(1), we.plaques[ANN].shown.player.standing) == (None, Standing.OUT)
    we.keys(Key.Key_Space, "e", Key.Key_Space)
    we.wait(60)
    assert monitor.account.shown[-1].endswith("the floor is open.")
    we.keys("q")
    assert we.says == "Ann is out, and cannot call."
    we.click(we.button("Ask the monitor"))
    we.click(we.button("Add one"))
    assert we.disk(1) == (2, None)
    we.keys("l")
    we.wait(60)
    we.take_a_moment()
    we.click(we.button("New Round for Cat"))
    we.drag(we.stack(9), we.cell(2))
    we.place(3, 4)
    we.place(4, 6)
    we.settle()
    assert we.headline == "Cat wins"
    assert [plaque.shown.score for plaque in we.plaques] == ["1", "0", "3"]


def test_a_whole_colour_clock_game_is_a_draw(sit_down):
    we = begin(sit_down, "kling", puzzle=nearly_solved(2), seconds=(300, 120))
    faces = we.piece(GameClock).faces
    we.wait(7)
    we.place(0, 8)
    # A quick reply is dropped, and the clock stands still for as long as one would be.
    we.hasty = True
    we.wait(1.4), we.keys("2")
    assert (we.says.startswith("Too soon"), faces[BOB].shown.seconds) == (True, 120)
    we.wait(3.1)
    assert [(face.shown.seconds, face.shown.running) for face in faces] == [
        (293, False),
        (117, True),
    ]
    play(we, 1, 2)
    we.settle()
    assert we.headline == "A draw"


def test_a_colour_clock_loss_shows_why(sit_down):
    we = begin(sit_down, "kling", card=17)
    play(we, 0, 9)
    assert we.stage.board.markings[0].shown.answer == 8
    we.settle()
    assert we.says.endswith("It needed white. Bob leads 1–0 in games.")
    we = begin(sit_down, "kling")
    we.wait(300)
    we.settle()
    assert (we.piece(GameClock).faces[ANN].shown.seconds, we.headline) == (
        0,
        "Bob wins",
    )


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_whole_game_of_hidden_grids(sit_down, qtbot, reduced_motion):
    we = begin(sit_down, "hidden", rounds=3, bonus="1/2", reduced_motion=reduced_motion)
    sheets, (anns, bobs) = we.piece(HiddenSheets), we.setup.deal.sheets
    first, second, third = [cell for cell in range(9) if anns[cell] != bobs[cell]][:3]
    we.click(we.button("The sheet of Ann"))
    we.look_away()
    assert tuple(m.shown.secret for m in we.stage.board.markings) == anns
    we.click(we.cell(first))
    we.click(we.button("Play it"))
    assert (we.disk(first), we.says[:18]) == ((anns[first], ANN), "Bob, you may look.")
    assert not any(marking.shown.secret for marking in we.stage.board.markings)
    assert [paper.shown.grid for paper in sheets.papers] == [None, None]
    we.type_in(second, anns[first])
    assert "already has its" in we.says
    we.keys("e", "e", "e")
    assert "must fill a cell or rub one out" in we.says
    we.click(we.cell(first), we.button("Rub out"))
    we.click(we.button("Rub it out"))
    we.keys("e")
    we.drag(we.stack(bobs[third]), we.cell(third))
    we.keys(Key.Key_Space, Key.Key_Space)
    assert we.headline == "Bob wins, 1.5 to 0"
    assert [each.shown.player.status for each in we.plaques] == ["0 + 0 bonus", "1 + 0.5 bonus"]
    assert [paper.shown.grid.digits for paper in sheets.papers] == [anns, bobs]
    we.keys("s")
    assert tuple(marking.shown.secret for marking in we.stage.board.markings) == anns
    we.click(we.button("Make it a series"))
    qtbot.waitUntil(lambda: we.view.covered)
    assert (we.view.seat, "Ann\xa00, Bob\xa01.5" in we.says) == (BOB, True)


@pytest.mark.parametrize("mode", ["green", "kling", "hidden"])
@pytest.mark.parametrize("change_of_mind", [Key.Key_Escape, Key.Key_Delete, Key.Key_Down])
def test_a_typed_number_hovers_until_enter(sit_down, mode, change_of_mind):
    we = begin(sit_down, mode, **({} if mode == "hidden" else {"card": 17}))
    we.keys("5")
    assert (we.screen.canvas.tabletop.pointer.hovering.isVisible(), we.disk(0)) == (True, None)
    we.keys(change_of_mind, ENTER)
    assert len(we.screen.referee.record.entries) == 1
    play(we, 0, 8)
    assert we.disk(0) == (8, ANN)


@pytest.mark.parametrize("mode", ["green", "hidden"])
def test_a_number_that_hovered_in_time_may_still_be_confirmed(sit_down, mode):
    we = begin(sit_down, mode, seconds=60, **({} if mode == "hidden" else {"card": 17}))
    we.keys("8")
    we.wait(60), we.wait(5)
    we.keys(ENTER)
    assert we.disk(0) == (8, ANN)


def test_each_person_can_take_their_sheet_before_the_start(sit_down):
    we = sit_down("hidden")
    we.click(we.button("Take sheets"))
    we.push("Show Bob’s")
    assert we.dialog_says.startswith("Ann, please look away")
    we.push("Show it")
    shown = we.window.dialogs.current.findChild(HandoutPanel).accessibleDescription()
    assert shown == rows_in_words(we.setup.deal.sheets[BOB], we.view.faces)
    we.push("Hide it"), we.push("Back")
    assert (we.view.covered, we.answers[0]) == (True, "Start")


def test_a_time_out_drops_the_hovering_number_and_late_keys_land_nowhere(sit_down):
    we = begin(sit_down, "green", card=17)
    we.keys("8")
    we.wait(60), we.wait(10.2)
    we.hasty = True
    we.keys(ENTER, "8", ENTER)
    assert (we.view.seat, we.disk(0)) == (BOB, None)


def test_a_setting_stops_a_click_from_asking(sit_down):
    we = begin(sit_down, "kling", card=17)
    we.keys(Key.Key_Escape)
    we.push("Settings")
    we.push("Playing")
    we.push(
        we.window.dialogs.current.findChild(SettingsPanel).fields["confirm_clicks"].buttons[False]
    )
    we.keys(Key.Key_Escape, Key.Key_Escape)
    we.click(we.cell(0), we.stack(8))
    assert we.disk(0) == (8, ANN)


@pytest.mark.parametrize("vision", [None, "protan", "deutan", "tritan"])
def test_the_nine_colours_stay_apart_under_colour_blindness(vision):
    seen = [Color(colour.name()) for colour in NINE_COLOURS]
    seen = [colour.filter(vision).clip() if vision else colour for colour in seen]
    assert min(a.delta_e(b, method="2000") for a, b in combinations(seen, 2)) > 18


def test_a_cell_chosen_for_notes_does_not_take_the_next_colour_picked(sit_down):
    we = begin(sit_down, "kling", card=17)
    we.click(we.cell(3), we.button("Pencil"), we.stack(4), we.button("Pencil"))
    we.place(2, 9)
    assert (we.view.outcome, we.disk(2)) == (None, (9, ANN))


@pytest.mark.parametrize("thought", [0, 2, 6])
def test_a_clicked_move_that_is_final_hovers_however_long_ago_its_cell_was_chosen(
    sit_down, thought
):
    we = sit_down("kling", card=17)
    we.keys(Key.Key_Space)
    we.click(we.cell(0))
    we.wait(thought)
    we.click(we.stack(3))
    assert (we.says, we.disk(0)) == ("Play yellow in row 1, column 1?", None)
    we.click(we.cell(2))
    assert (we.model.prompt.question, we.view.outcome, we.disk(2)) == (False, None, None)


@pytest.mark.parametrize("mode", ["kling", "green", "hidden"])
def test_undoing_a_move_takes_no_later_note_unseen(sit_down, mode):
    we = sit_down(mode, reduced_motion=True, **({} if mode == "hidden" else {"card": 17}))
    we.keys(Key.Key_Space, "8", Key.Key_Return, "n")
    we.type_in(2, 9)
    we.keys("u")
    assert (we.view.squares[0].digit, we.view.squares[2].notes) == (8, set())
    we.keys("u", Key.Key_Return)
    assert we.view.squares[0].digit == 0
