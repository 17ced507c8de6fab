"""Who is a computer, and how the table speaks of one."""

from itertools import pairwise

import pytest

from sudoku_table import SudokuTableError
from sudoku_table._players.minds import MINDS
from sudoku_table._players.minds.skills import skill_at
from sudoku_table._rules.actions import Begin, EndTurn, Place
from tests.support.computers import COMPUTER, PERSON, Match, computers_of
from tests.support.games import Game, make_setup


def test_a_computer_is_named_in_any_case_and_spacing():
    person, computer = make_setup("kling", ("Computer", " Computer : 3 ")).players
    assert (person.strength, computer.strength, computer.name) == (None, 3, "computer:3")


@pytest.mark.parametrize("name", ["computer:", "computer:0", "computer:9", "computer:hard"])
def test_a_computer_needs_a_strength(name):
    with pytest.raises(SudokuTableError, match=r"strength from 0\.5 to 5"):
        make_setup("kling", ("Ann", name))


def test_solving_alone_takes_no_computer():
    with pytest.raises(SudokuTableError, match="not a computer"):
        make_setup("solo", computers_of(3))


def test_computers_of_one_strength_are_told_apart():
    game = Game(make_setup("green", computers_of(3, 2, 3), level="easy"))
    assert [seat.name for seat in game.view.part.seats] == [
        "Magpie A",
        "Starling",
        "Magpie B",
    ]


def test_a_person_who_has_a_computers_name_is_still_somebody_else():
    person, computer = make_setup("kling", ("Magpie", "computer:3")).players
    assert (person.shown_name, person.key == computer.key) == (computer.shown_name, False)


@pytest.mark.parametrize("mode", MINDS)
def test_every_deal_has_a_seed_of_its_own(mode):
    assert make_setup(mode, seed=1).deal.seed != make_setup(mode, seed=2).deal.seed


@pytest.mark.parametrize("mode", MINDS)
def test_the_prompt_describes_a_computer_and_does_not_instruct_it(mode):
    view = Match(mode, 3).view
    assert view.prompt.startswith("Magpie is ")
    assert "Your" not in view.part.seats[COMPUTER].status


def test_the_prompt_still_tells_what_just_happened():
    game = Match("vorderman", 3, first=PERSON)
    game.do(EndTurn())
    assert game.view.prompt.startswith("Ann placed nothing. Magpie is about to")


def test_a_lone_person_sees_their_hidden_grid_all_the_time_unless_paused():
    game = Match("hidden", 3)
    assert game.referee.view(PERSON).part.secret.digits == game.setup.deal.sheets[PERSON]
    assert game.view.part.secret is None
    game.referee.set_paused(True)
    assert game.referee.view(PERSON).part.secret is None


def test_two_people_beside_a_computer_must_still_peek_in_turn():
    game = Game(make_setup("hidden", ("Ann", "Bob", "computer:3")))
    game.do(Begin())
    game.do(Place(0, 1))
    assert (game.referee.view(0).part.secret, game.view.part.peeker) == (None, 1)


@pytest.mark.parametrize(("mode", "options"), [("hidden", {}), ("vorderman", {"handicap": 1})])
def test_nobody_may_peek_for_a_computer(mode, options):
    assert Match(mode, 3, **options).view.part.peeker is None


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Computer: 2.40", "computer:2.4"),
        ("computer:3.0", "computer:3"),
        ("computer:.5", "computer:0.5"),
    ],
)
def test_a_strength_is_any_number_in_its_range(typed, name):
    assert make_setup("kling", ("Ann", typed)).players[1].name == name


@pytest.mark.parametrize("typed", ["computer:0.4", "computer:5.1", "computer:nan", "computer:inf"])
def test_other_strengths_are_refused(typed):
    with pytest.raises(SudokuTableError, match=r"from 0\.5 to 5"):
        make_setup("kling", ("Ann", typed))


def test_no_skill_falls_as_strength_rises():
    for low, high in pairwise(skill_at(tenths / 10) for tenths in range(-5, 61)):
        assert (low.pace > high.pace, low.slips > high.slips, low.misreads >= high.misreads) == (
            True,
        ) * 3
        rising = ("hardest", "alertness", "foresight", "insight", "survey")
        assert all(getattr(low, each) <= getattr(high, each) for each in rising)
