"""What two people meet over an evening: waiting, second thoughts, a rivalry and a first lesson."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from sudoku_table import pack_card
from sudoku_table._modes import MODES
from sudoku_table._rules.actions import Stop
from sudoku_table._storage.backup import back_up, restore_backup
from sudoku_table._storage.library import Shelf
from sudoku_table._storage.settings import Person
from sudoku_table._sudoku.grid import to_text
from sudoku_table._ui.table.scene.card import CardAndSleeve
from sudoku_table._ui.table.scene.timer import FlipTimer
from tests.support.games import ANN, BOB, make_setup
from tests.support.library import board_game_won_by
from tests.support.table import Key

SPACE = Key.Key_Space


def after_games(we, *winners, players=("Ann", "Bob")):
    for winner in winners:
        we.clock.advance(1)
        we.navigator.saver.begin(board_game_won_by(winner, players).referee)


@pytest.mark.parametrize(
    "take",
    [
        lambda we: we.keys(SPACE),
        lambda we: we.click(we.plaques[BOB].area.center()),
        lambda we: we.click(we.piece(FlipTimer).frame.area.center()),
        lambda we: we.click(we.button("Take the turn")),
    ],
)
@pytest.mark.parametrize("mode", ["vorderman", "green"])
def test_a_game_left_alone_waits_under_its_cover_for_the_next_player(sit_down, mode, take):
    we = sit_down(mode, seconds=15)
    we.keys(SPACE)
    we.wait(15)
    we.wait(600)
    assert (we.lid.isVisible(), we.lid.shown.title) == (True, "Bob’s turn")
    we.click(we.plaques[ANN].area.center())
    assert not we.view.live
    take(we)
    assert (we.view.live, we.screen.referee.until_deadline()) == (True, 15_000)


@pytest.mark.parametrize("mouse_moves", [False, True])
def test_a_game_that_hands_over_by_itself_pauses_in_an_empty_room(sit_down, mouse_moves):
    we = sit_down("vorderman", seconds=15, auto_hand_over=True)
    we.keys(SPACE)
    for cell in range(4):
        we.wait(40)
        if mouse_moves:
            we.move(we.cell(cell))
    assert we.screen.referee.paused != mouse_moves
    assert mouse_moves or "Nobody seemed to be here" in we.lid.shown.subtitle


def test_end_turn_is_undone_with_one_press(sit_down):
    we = sit_down("vorderman", seconds=120)
    we.keys(SPACE)
    we.wait(21)
    we.click(we.button("End turn"))
    we.wait(20)
    assert not we.control("Undo").control.dim
    we.click(we.button("Undo"))
    we.keys("5")
    assert (we.view.seat, we.piece(FlipTimer).figures.shown.time) == (ANN, "1:39")


@pytest.mark.parametrize("agreed", [False, True])
def test_a_losing_move_is_undone_if_the_other_agrees(sit_down, agreed):
    we = sit_down("kling", card=17)
    we.keys(SPACE)
    we.place(0, 3)
    we.settle()
    we.click(we.button("Undo"))
    assert we.says == "Ann put yellow in row 1, column 1. Bob, may it be undone?"
    we.click(we.button("Undo it" if agreed else "Leave it"))
    assert len(we.navigator.library.numbers(Shelf.UNFINISHED)) == agreed
    if agreed:
        we.place(0, 8)
    assert (we.view.live, we.disk(0)) == (agreed, (8 if agreed else 3, ANN))


def test_turn_length_is_changed_from_the_menu_and_lasts_into_the_rematch(sit_down):
    we = sit_down("hidden", reduced_motion=True)
    we.keys(SPACE, Key.Key_Escape)
    for button in ("This game", "Turn length", "+", "Change"):
        we.push(button)
    we.keys("e")
    assert we.piece(FlipTimer).figures.shown.time == "0:15"
    we.session.act(Stop())
    we.keys("r")
    we.await_work()
    assert [player.seconds for player in we.setup.players] == [15, 15]


def test_finishing_it_together_keeps_the_right_numbers_and_the_result(sit_down):
    we = sit_down("vorderman", card=17, rounds=1, reduced_motion=True)
    we.keys(SPACE)
    we.place(0, 8)
    we.place(2, 1)
    we.keys("e", SPACE, "e")
    we.click(we.button("Play on"))
    we.session.act(Stop())
    we.click(we.button("Finish together"))
    we.await_work()
    assert (we.setup.mode, we.setup.name(0)) == ("together", "Ann")
    assert (we.disk(0), we.disk(1), we.disk(2)) == ((8, 0), (2, None), None)
    (finished,) = we.navigator.library.listings(Shelf.FINISHED)
    assert finished.summary.outcome.scores == ("0", "0")


def test_the_rivalry_is_told_at_the_result_on_the_rematch_and_in_the_records(sit_down):
    we = sit_down(reduced_motion=True)
    after_games(we, "Bob", "Bob", "Ann")
    after_games(we, "ann", players=("Bob", "ann"))
    we.navigator.play(make_setup("vorderman", card=17))
    we.keys(SPACE, "8", "e", SPACE, "e")
    we.session.act(Stop())
    assert we.says.endswith("Ann leads 3–2 in games.")
    we.keys("r")
    we.click(we.button("Play as before"))
    we.await_work()
    assert we.lid.shown.subtitle == "Ann leads 3–2 in games"
    we.navigator.show_games()
    assert we.screen.page.title == "Ann and Bob"
    we.push("More")
    told = we.panel.figures.accessibleDescription()
    for words in (
        "Won: Ann 3, Bob 2",
        "now: Ann 3, Bob 0",
        "at most: Ann 3, Bob 2",
        "Best win: Ann 2 to 0",
    ):
        assert words in told


def rename(we, old, new):
    we.navigator.show_games()
    we.push(next(tab for tab in we.screen.tabs if tab.accessibleName() == old))
    we.push("More")
    we.push("Rename")
    QTest.keyClicks(we.window.dialogs.current.findChild(QLineEdit), new)
    we.keys(Key.Key_Return)


def test_a_name_is_renamed_or_merged_and_an_old_backup_does_not_bring_it_back(sit_down, tmp_path):
    we = sit_down(settings={"people": (Person("Anne", zoom=5), Person("Bob"))})
    after_games(we, "Ann", "Bob")
    after_games(we, "Anne", players=("Anne", "Bob"))
    back_up(we.navigator.library.path, "", tmp_path / "before")
    rename(we, "Bob", "<b>Al & Jo")
    rename(we, "Anne", "ann")
    we.push("Merge them")
    assert restore_backup(tmp_path / "before", we.navigator.library.path).games.added == 0
    assert {game.players for game in we.navigator.saving.history()} == {("Ann", "<b>Al & Jo")}
    assert we.window.services.settings.settings.people == (
        Person("Ann", zoom=5),
        Person("<b>Al & Jo"),
    )
    rename(we, "<b>Al & Jo", "Ann")
    we.push("Merge them")
    assert "They have played each other" in we.dialog_says


@pytest.mark.parametrize(
    "mode", [key for key, mode in MODES.items() if mode.INFO.takes_puzzle and not mode.INFO.alone]
)
def test_a_set_up_takes_your_own_puzzle_and_keeps_its_choices(sit_down, mode):
    we, puzzle = sit_down(), pack_card(3).medium
    we.navigator.set_up(MODES[mode])
    we.seat(0, "Zoë")
    QApplication.clipboard().setText(puzzle)
    we.push("Change the rules")
    we.push("Your own puzzle")
    we.push("Paste")
    we.await_work()
    we.keys(Key.Key_Return)
    we.push("Play")
    we.await_work()
    QApplication.clipboard().clear()
    assert (we.setup.mode, we.setup.name(0), to_text(we.setup.deal.starters)) == (
        mode,
        "Zoë",
        puzzle,
    )


def test_continue_says_the_round_and_whose_turn_it_is(sit_down):
    we = sit_down("vorderman")
    we.keys(SPACE, "e", SPACE, "e", SPACE, "e")
    we.navigator.go_home()
    assert "Round 2 of 10 · Bob’s turn" in we.screen.initial_focus.accessibleDescription()


def test_the_guided_game_is_played_from_its_own_words(sit_down):
    def computers_turn():
        for _ in range(5):
            we.session.computers.planner.finish(None)
            we.wait(1.5)

    we = sit_down(reduced_motion=True)
    we.push("The Board Game")
    we.push("Teach me")
    we.click(we.button("Start"))
    we.place(2, 3)
    assert we.says == "Choose the ringed cell first. The top left cell needs an 8."
    we.place(0, 8)
    we.click(we.button("End turn"))
    computers_turn()
    we.click(we.piece(FlipTimer).frame.area.center())
    assert (we.disk(2), we.view.part.last_turn) == ((7, 1), (2,))
    we.place(2, 9)
    we.hold(Key.Key_C)
    cell, digit = next((c, d) for c, d in enumerate(we.view.part.secret.digits) if d)
    we.let_go(Key.Key_C)
    we.place(cell, digit)
    we.keys("e")
    computers_turn()
    we.keys(SPACE)
    we.click(we.piece(CardAndSleeve).sleeve.area.center())
    we.click(we.button("Buy them"))
    we.click(we.button("Put them down"))
    computers_turn()
    we.click(we.button("Turn the card"))
    assert we.headline == "Red wins, 6 to 2"
    we.click(we.button("Play a real game"))
    assert (we.screen.accessibleName(), we.navigator.library.numbers(Shelf.ALL)) == (
        "The Board Game",
        [],
    )


@pytest.mark.parametrize("size", [(1366, 740), (720, 1280)])
def test_a_press_picks_the_card_up_to_be_read_and_shows_no_extras(sit_down, size):
    we = sit_down("vorderman", size, card=17, handicap=BOB)
    we.keys(SPACE)
    we.settle()
    kit, glass = we.piece(CardAndSleeve), we.piece(FlipTimer).frame.area
    we.click(kit.medium.area.center())
    we.settle()
    assert kit.medium.area.width() > 1.3 * we.stage.layout.kit.card.width()
    assert (kit.easy.shown.masked, kit.easy.shown.digits) == (True, we.setup.deal.card.medium)
    assert not any(half.area.intersects(glass) for half in (kit.easy, kit.medium))
    we.click(we.button("Put it down"))
    we.settle()
    assert kit.medium.area == we.stage.layout.kit.card
