import json
from pathlib import Path

import pytest

from sudoku_table._modes import MODES, hidden, vorderman
from sudoku_table._rules.preparing import default_choices
from sudoku_table._storage.seating import Seating
from sudoku_table._storage.settings import SettingsFile

MOVED = ("version", "setups", "names")


def keeps_the_rest(file, stored):
    """What belonged to seats has gone to people."""
    rest = {key: value for key, value in json.loads(stored).items() if key not in MOVED}
    return json.loads(file.as_text()).items() >= rest.items()


VERSION_1 = Path(__file__).with_name("settings-v1.json").read_text("utf-8")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_version_1_opens_whole(path, encoding):
    path.write_text(VERSION_1, encoding)
    file = SettingsFile(path)
    choices = Seating(file, vorderman.INFO).choices
    assert (file.notice, file.settings.sound, file.settings.reduced_motion) == ("", False, True)
    assert [(p.name, p.seconds) for p in choices.players] == [("Zoë", 120), ("<b>Al & Jo", 45)]
    assert (choices.first, file.settings.confirm_clicks) == (1, True)
    assert keeps_the_rest(file, VERSION_1)
    assert (
        choices.options.items() >= json.loads(VERSION_1)["setups"]["vorderman"]["options"].items()
    )


def test_version_2_opens_whole(path):
    stored = Path(__file__).with_name("settings-v2.json").read_text("utf-8")
    path.write_text(stored, "utf-8")
    file = SettingsFile(path)
    choices = Seating(file, hidden.INFO).choices
    assert keeps_the_rest(file, stored)
    assert [each.name for each in file.settings.people] == json.loads(stored)["names"]
    assert ([each.seconds for each in choices.players], choices.first) == ([0, 30], 1)
    assert (file.notice, choices.options["bonus"], choices.players[1].strength) == ("", "1/3", 3)


def test_version_3_opens_whole(path):
    stored = Path(__file__).with_name("settings-v3.json").read_text("utf-8")
    path.write_text(stored, "utf-8")
    file = SettingsFile(path)
    assert keeps_the_rest(file, stored)
    assert (file.settings.confirm_clicks, file.settings.number_first) == (False, True)
    assert Seating(file, vorderman.INFO).choices.options["auto-hand-over"] is True


def test_somebody_who_was_asked_about_a_slow_click_is_still_asked_until_they_say_not(path):
    path.write_text('{"version": 2, "confirm_clicks": false}')
    file = SettingsFile(path)
    assert file.settings.confirm_clicks
    file.change(confirm_clicks=False)
    assert not SettingsFile(path).settings.confirm_clicks


@pytest.mark.parametrize("damage", [b"", b'{"sound": 3}', b"\xff\xfe"])
def test_a_damaged_file_is_set_aside_and_never_overwritten(path, damage):
    path.write_bytes(damage)
    file = SettingsFile(path)
    file.change(sound=False)
    (kept,) = path.parent.glob("damaged-*")
    assert (kept.read_bytes(), str(kept) in file.notice) == (damage, True)


def test_a_newer_file_is_left_alone(path):
    path.write_text('{"version": 99, "theme": "new"}')
    file = SettingsFile(path)
    file.change(sound=False)
    assert (path.read_text(), "newer" in file.notice) == ('{"version": 99, "theme": "new"}', True)


def test_an_impossible_set_up_falls_back_to_the_defaults_and_says_so(path):
    path.write_text(VERSION_1.replace('"card": 17', '"card": 999'), "utf-8")
    file = SettingsFile(path)
    assert Seating(file, vorderman.INFO).rules.options == default_choices(vorderman.INFO).options
    assert "Card must be" in file.notice


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    file = SettingsFile(tmp_path / "folder" / "settings.json")
    (tmp_path / "folder").write_text("a file is in the way")
    file.change(sound=False)
    assert "could not be saved" in file.notice


def test_version_4_opens_whole(path):
    path.write_bytes(Path(__file__).with_name("settings-v4.json").read_bytes())
    file = SettingsFile(path)
    opponent, alone = (
        Seating(file, MODES["kling"].INFO).choices.players[1],
        Seating(file, MODES["solo"].INFO).choices,
    )
    assert (file.notice, file.settings.quick_computer, opponent.name) == ("", True, "computer:even")
    assert alone.options.items() >= {"technique": "x-wing", "notes": True}.items()


def test_times_handicaps_and_aids_that_belonged_to_seats_go_to_their_people(path):
    stored = (Path(__file__).with_name("release-e94bd97") / "settings.json").read_text("utf-8")
    path.write_text(stored, "utf-8")
    SettingsFile(path).change(volume=70)
    file = SettingsFile(path)
    for mode, old in json.loads(stored)["setups"].items():
        choices = Seating(file, MODES[mode].INFO).choices
        assert [(p.name, p.seconds) for p in choices.players] == [
            (*p.values(),) for p in old["players"]
        ]
        assert (choices.first, choices.options.items() >= old["options"].items()) == (
            old["first"],
            True,
        )
    ann, zoe = file.settings.people
    assert (ann.options, ann.zoom, zoe.large_print, zoe.highlight_same) == (
        {"handicap": 1},
        5,
        True,
        True,
    )
