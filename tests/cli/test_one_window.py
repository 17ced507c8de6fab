"""The real program, started more than once on one data folder."""

import json
import os
import subprocess
import sys
import time

import pytest

from tests.support.library import RELEASE


@pytest.fixture
def start(tmp_path):
    started = []

    def run(*words, home=tmp_path):
        folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE")}
        folders |= {f"WIN_PD_OVERRIDE_{kind}APPDATA": str(home) for kind in ("", "LOCAL_")}
        command = [sys.executable, "-m", "sudoku_table", *map(str, words)]
        environment = {**os.environ, **folders, "HOME": str(home)}
        started.append(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE))
        return started[-1]

    yield run
    for each in started:
        each.kill()
        each.communicate()


def until(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.1)


def modes(start, **where):
    lines = start("games", "--json", **where).stdout.readlines()
    return sorted(json.loads(line)["mode"] for line in lines)


def test_of_two_starts_at_once_one_stays_and_takes_every_errand(start):
    both = [start("play", "solo") for _ in range(2)]
    until(lambda: any(each.poll() is not None for each in both))
    assert start(RELEASE / "kling-flag.json").wait(60) == 0
    until(lambda: modes(start) == ["kling", "solo", "solo"])
    assert {each.poll() for each in both} == {0, None}


def test_a_killed_window_or_another_folders_is_not_waited_for(start, tmp_path):
    first, other = start("play", "solo"), tmp_path / "other"
    until(lambda: modes(start) == ["solo"])
    start("play", "green", home=other)
    until(lambda: modes(start, home=other) == ["green"])
    first.kill()
    first.wait()
    again = start("play", "kling")
    until(lambda: modes(start) == ["kling", "solo"])
    assert again.poll() is None
