import json
from pathlib import Path

import msgspec
import pytest

from sudoku_table._modes import MODES, hidden, vorderman
from sudoku_table._rules.preparing import default_choices
from sudoku_table._storage.settings import SettingsFile

VERSION_1 = Path(__file__).with_name("settings-v1.json").read_text("utf-8")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_version_1_opens_whole(path, encoding):
    path.write_text(VERSION_1, encoding)
    file = SettingsFile(path)
    choices = file.choices_for(vorderman.INFO)
    assert (file.notice, file.settings.sound, file.settings.reduced_motion) == ("", False, True)
    assert [(p.name, p.seconds) for p in choices.players] == [("Zoë", 120), ("<b>Al & Jo", 45)]
    assert (choices.first, file.settings.confirm_clicks) == (1, True)
    read = msgspec.json.decode(msgspec.json.encode(file.settings))
    assert read.items() >= json.loads(VERSION_1).items()
    assert (
        choices.options.items() >= json.loads(VERSION_1)["setups"]["vorderman"]["options"].items()
    )


def test_version_2_opens_whole(path):
    stored = Path(__file__).with_name("settings-v2.json").read_text("utf-8")
    path.write_text(stored, "utf-8")
    file = SettingsFile(path)
    choices = file.choices_for(hidden.INFO)
    assert (
        msgspec.json.decode(msgspec.json.encode(file.settings)).items()
        >= json.loads(stored).items()
    )
    assert (file.notice, choices.options["bonus"], choices.players[1].strength) == ("", "1/3", 3)


def test_version_3_opens_whole(path):
    stored = Path(__file__).with_name("settings-v3.json").read_text("utf-8")
    path.write_text(stored, "utf-8")
    file = SettingsFile(path)
    assert json.loads(file.as_text()).items() >= json.loads(stored).items()
    assert (file.settings.confirm_clicks, file.settings.number_first) == (False, True)
    assert file.choices_for(vorderman.INFO).options["auto-hand-over"] is True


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
    assert file.choices_for(vorderman.INFO) == default_choices(vorderman.INFO)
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
        file.choices_for(MODES["kling"].INFO).players[1],
        file.choices_for(MODES["solo"].INFO),
    )
    assert (file.notice, file.settings.quick_computer, opponent.name) == ("", True, "computer:even")
    assert alone.options.items() >= {"technique": "x-wing", "notes": True}.items()
