import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._rules.actions import Resign
from sudoku_table._rules.preparing import default_choices
from sudoku_table._rules.setup import is_unnamed
from sudoku_table._storage.evening_up import accept, decline, evening_up
from sudoku_table._storage.seating import Seating
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._storage.summary import summarise
from tests.support.games import BOB, make_setup
from tests.support.library import begun

CONTESTS = ["vorderman", "green", "kling", "hidden"]


@pytest.fixture
def file(tmp_path):
    return SettingsFile(tmp_path / "settings.json")


def at(file, mode, *names):
    seating = Seating(file, MODES[mode].INFO)
    for seat, name in enumerate(names):
        seating.seat(seat, name)
    return seating


def option(mode, key):
    return next(each for each in MODES[mode].INFO.options if each.key == key)


def times(seating):
    return [(each.name, each.seconds) for each in seating.players]


@pytest.mark.parametrize("mode", MODES)
def test_the_authors_rules_are_the_first_way_and_the_default(file, mode):
    seating, info = at(file, mode), MODES[mode].INFO
    usual = next((way for way in info.ways if not info.alone or way.title == "Easy"), None)
    assert (seating.choices, seating.way) == (default_choices(info), usual)
    for way in info.ways:
        seating.choose_way(way)
        assert at(file, mode).way == way
        assert way.timed or not any(each.seconds for each in seating.players)


def test_a_persons_time_and_handicap_follow_them_to_the_other_seat_and_no_further(file):
    seating = at(file, "vorderman", "Ann", "Bob")
    seating.set_time(0, 1800)
    seating.give(0, option("vorderman", "handicap"), 1)
    seating.seat(1, "ann")
    assert (times(seating), seating.choices.options["handicap"]) == (
        [("Bob", 60), ("ann", 1800)],
        1,
    )
    seating.seat(1, "computer:even")
    assert (seating.players[1].seconds, seating.choices.options["handicap"]) == (60, None)


def test_more_time_follows_to_another_game_until_one_is_chosen_there(file):
    at(file, "vorderman", "Ann", "Bob").set_time(0, 120)
    assert [at(file, mode).players[0].seconds for mode in CONTESTS] == [120, 120, 600, 0]
    at(file, "kling").set_time(0, 900)
    assert [at(file, mode).players[0].seconds for mode in CONTESTS] == [120, 180, 900, 0]


def test_whoever_played_last_is_seated_at_the_next_game_and_a_computer_keeps_its_seat(file):
    at(file, "kling", "computer:3", "Bob")
    at(file, "vorderman", "Poppy", "Ann")
    at(file, "solo", "Gran")
    assert [each.name for each in at(file, "green").players] == ["Poppy", "Ann"]
    assert [each.name for each in at(file, "kling").players] == ["computer:3", "Poppy"]


def test_rules_of_your_own_are_kept_beside_the_ready_made_ones(file):
    seating = at(file, "vorderman")
    seating.change_rules({"rounds": 4, "level": "easy"})
    assert seating.way is None
    seating.choose_way(seating.info.ways[1])
    seating = at(file, "vorderman")
    assert seating.choices.options.items() >= {"rounds": 0, "level": "easy"}.items()
    seating.choose_way(seating.own_rules)
    assert (seating.choices.options["rounds"], seating.players[0].seconds) == (4, 60)


NAMES = st.sampled_from(
    ["Ann", "ANN", "Bob", "Red", "Blue", "Amber", "computer:3", "computer:even"]
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(CONTESTS), st.integers(0, 5), st.none() | NAMES), max_size=14
    )
)
def test_however_people_come_and_go_there_is_a_game_to_play(tmp_path_factory, changes):
    file = SettingsFile(tmp_path_factory.mktemp("seats") / "settings.json")
    for mode, seat, name in changes:
        seating = at(file, mode)
        seats, count = seating.info.seats, len(seating.players)
        if name:
            seating.seat(seat := min(seat, count, seats[-1] - 1), name)
            assert name in ("Red", "Blue", "Amber") or seating.players[seat].name == name
        elif count > seats[0]:
            seating.unseat(seat % count)
        pairs = zip(seating.choices.players, at(file, mode).choices.players, strict=True)
        assert all(now == later or is_unnamed(now.name) for now, later in pairs)
    assert file.notice == ""


def lost_by_bob(mode, count=3, **choices):
    game = begun(mode, **choices)
    game.do(Resign(), BOB)
    return [summarise(game.referee)] * count


def offer_for(file, mode, history, **choices):
    return evening_up(file, MODES[mode].INFO, make_setup(mode, **choices).choices, history)


@pytest.mark.parametrize(
    ("mode", "choices", "words"),
    [
        ("vorderman", {}, "Let Bob peek at some extra numbers on the card?"),
        ("vorderman", {"level": "easy"}, "Give Bob a head start of 2 points?"),
        ("green", {"card": 1}, "Give Bob 90 seconds a number?"),
        ("green", {"card": 1, "cap": 3, "seconds": 0}, "Let Bob play 4 numbers a turn?"),
        ("kling", {}, "Give Bob 2 lives?"),
        ("hidden", {}, "Give Bob a head start of 2 points?"),
        (
            "kling",
            {"players": ("computer:4", "Bob")},
            "Play Echo instead? It matches your strength.",
        ),
    ],
)
def test_three_losses_in_a_row_bring_one_offer(file, mode, choices, words):
    history = lost_by_bob(mode, **choices)
    assert offer_for(file, mode, history[:2], **choices) is None
    offer = offer_for(file, mode, history, **choices)
    assert offer.words == words
    assert evening_up(file, MODES[mode].INFO, offer.choices, history) is None


def test_a_yes_follows_the_person_and_a_no_is_final(file):
    info, history = MODES["kling"].INFO, lost_by_bob("kling")
    at(file, "kling", "Bob", "Ann")
    offer = offer_for(file, "kling", history)
    accept(file, info, offer)
    assert at(file, "kling").choices.options["lives"] == "2,1"
    decline(file, info, replace(offer.choices, players=offer.choices.players[::-1]))
    assert offer_for(SettingsFile(file.path), "kling", history * 3) is None
    assert offer_for(file, "hidden", lost_by_bob("hidden"))


def test_with_a_child_gives_the_first_seat_its_head_start_until_another_way_is_chosen(file):
    seating = at(file, "vorderman")
    seating.choose_way(seating.info.ways[-1])
    assert (seating.choices.geometry.side, seating.choices.options["head-start"]) == (6, "1,0")
    seating.choose_way(seating.info.ways[0])
    assert seating.choices == default_choices(seating.info)


def test_a_persons_time_keeps_its_proportion_on_a_small_board(file):
    seating = at(file, "vorderman")
    seating.set_time(0, 120)
    seating.change_rules({"size": 6})
    assert [each.seconds for each in seating.players] == [60, 30]
    seating.set_time(1, 45)
    seating.change_rules({"size": 9})
    assert [each.seconds for each in seating.players] == [120, 90]
