import pytest

from sudoku_table._rules.actions import Place, Resign
from sudoku_table._ui.table.scene.disk import LiftedDisk
from sudoku_table._ui.table.scene.plaques import Plaques
from tests.support.games import ANN
from tests.support.table import Key

CONTESTS = ["vorderman", "green", "kling", "hidden"]
FIRST = ("computer:4", "Ann")


def referee(we):
    return we.screen.referee


def watch(we):
    """Let time pass until a person has something to do."""
    while referee(we).waits_for_computers:
        we.session.computers.planner.finish(None)
        we.wait(0.5)


def skip(we):
    computers = we.session.computers
    we.click(we.button("Skip"))
    while computers.skipping:
        computers.planner.finish(None)
        computers.hurry.timeout.emit()


def start(sit_down, mode, **more):
    we = sit_down(mode, players=FIRST, **({"level": "easy"} if mode != "hidden" else {}), **more)
    we.keys(Key.Key_Space)
    we.settle()
    return we


@pytest.mark.parametrize("mode", CONTESTS)
def test_watching_skipping_and_resuming_all_give_the_same_game(sit_down, mode):
    watched = start(sit_down, mode)
    watch(watched)
    entries = referee(watched).entries
    assert any(isinstance(entry.action, Place) and entry.seat == 0 for entry in entries)
    skipped = start(sit_down, mode)
    skip(skipped)
    assert referee(skipped).entries == entries
    assert referee(skipped).now() == entries[-1].at
    left = start(sit_down, mode)
    left.wait(1)
    left.ctrl("n")
    left.keys(Key.Key_Return)
    left.wait(100)
    left.keys(Key.Key_Space)
    watch(left)
    assert referee(left).entries == entries


@pytest.mark.parametrize("mode", CONTESTS)
def test_nobody_can_play_for_it_and_its_plaque_shows_it_thinking(sit_down, mode):
    we = start(sit_down, mode)
    cell = we.setup.deal.starters.index(0)
    we.type_in(cell, 5)
    assert we.says == "It is Raven’s turn."
    we.keys(Key.Key_Return, "e", "b", Key.Key_Return, "q")
    we.drag(we.stack(5), we.cell(cell))
    assert len(referee(we).entries) == 1
    assert [plaque.shown.dots > 0 for plaque in we.plaques] == [True, False]


def test_its_disk_travels_at_no_cost_to_the_person_and_is_then_ringed(sit_down):
    we = start(sit_down, "kling")
    watch(we)
    cell, left = referee(we).entries[-1].action.cell, referee(we).view().pieces[0].clocks[1]
    assert any(isinstance(i, LiftedDisk) and i.isVisible() for i in we.stage.scene.items())
    before = left.left(referee(we).now())
    we.let_time_pass(0.6)
    assert left.left(referee(we).now()) == before
    assert (we.disk(cell)[1], we.stage.board.markings[cell].shown.ringed) == (0, True)


def test_a_lone_person_sees_their_grid_all_the_time_and_can_put_it_away(sit_down):
    we = start(sit_down, "hidden")
    assert we.view.part.secret.digits == we.setup.deal.sheets[1]
    watch(we)
    assert we.stage.board.markings[40].shown.secret == we.setup.deal.sheets[1][40]
    we.keys("c")
    assert we.view.part.secret is None
    we.keys("c", "p")
    assert we.view.part.secret is None


def test_a_computers_handicap_is_never_shown(sit_down):
    we = sit_down("vorderman", players=FIRST, handicap=0)
    we.keys(Key.Key_Space)
    we.hold(Key.Key_C)
    assert (we.view.part.secret, we.model.peek.open) == (None, False)


def test_computers_alone_play_to_the_end_and_can_be_reviewed(sit_down):
    we = sit_down("vorderman", players=("computer:5", "computer:5"), rounds=1, reduced_motion=True)
    we.keys(Key.Key_Space)
    skip(we)
    we.keys("v", Key.Key_Right)
    assert we.screen.words.text().startswith("Owl A put")


def test_an_opponent_is_picked_by_name_and_a_rematch_finds_the_even_one_afresh(sit_down):
    we = sit_down()
    we.push("Colour Clock")
    we.push("Player 2")
    we.push("Magpie")
    assert we.screen.seats[1].shown.words == "Computer: Steady · 5 minutes in all"
    for press in ("Magpie", "Time and aids"):
        we.push(press)
    we.push(we.panel.fields["strength"].less)
    assert "It finds a number about every 19 seconds" in we.dialog_says
    for press in ("Done", "Starling", "Echo"):
        we.push(press)
    we.push("Play")
    we.await_work()
    assert ([player.strength for player in we.setup.players], we.view.seat) == ([None, 1.5], ANN)
    we.keys(Key.Key_Space)
    we.session.act(Resign(), ANN)
    we.settle()
    we.keys("r")
    we.await_work()
    assert (we.setup.players[1].strength, we.setup.name(1)) == (1, "Echo")


def test_it_shows_where_it_is_looking_only_in_its_own_turn(sit_down):
    we = sit_down("vorderman", players=("computer:0.5", "Ann"), seconds=600)
    we.keys(Key.Key_Space)
    gaze, seen = we.piece(Plaques).gaze, set()
    for _ in range(5):
        we.wait(3)
        assert gaze.isVisible()
        assert we.plaques[0].spoken().startswith("Wren, Looking at")
        seen.add(gaze.area.getRect())
    assert len(seen) > 2
    skip(we)
    assert not gaze.isVisible()


def test_its_turns_can_be_played_quickly_with_no_press_each_time(sit_down):
    we = sit_down("kling", players=("Ann", "computer:5"))
    we.keys(Key.Key_Space, Key.Key_Escape)
    we.push("This game")
    we.push("Play its turns quickly")
    for _ in range(2):
        cell = next(cell for cell in range(81) if not we.view.squares[cell].digit)
        computers = we.session.computers
        assert not computers.skipping
        we.take_a_moment()
        we.session.act(Place(cell, we.setup.deal.solution[cell]))
        assert computers.skipping
        while computers.skipping:
            computers.planner.finish(None)
            computers.hurry.timeout.emit()
    assert we.view.seat == ANN
