"""The real program, under Xvfb on a private D-Bus, played through the accessibility tree."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.desktop import XVFB_AND_BUS, private_environment

SYSTEM_PYTHON = "/usr/bin/python3"
PROGRAM = [sys.executable, "-m", "sudoku_table"]


def is_equipped():
    tools = ("xvfb-run", "dbus-run-session", "xdotool", SYSTEM_PYTHON)
    probe = [SYSTEM_PYTHON, "-c", "import pyatspi"]
    return (
        all(map(shutil.which, tools)) and not subprocess.run(probe, capture_output=True).returncode
    )


@pytest.mark.parametrize(
    ("scene", "game", "scores"),
    [
        ("solo", "solo --card 17", [45]),
        (
            "board-game",
            "vorderman --card 17 --players Ann,Bob --handicap Ann --rounds 1 --seconds 600",
            [3, 2],
        ),
    ],
)
def test_a_game_is_played_from_what_the_tree_says_alone(tmp_path, scene, game, scores):
    if sys.platform != "linux" or not (os.environ.get("CI") or is_equipped()):
        pytest.skip("needs the Debian packages that .ci/run installs")
    tmp_path.chmod(0o700)
    env = private_environment(tmp_path) | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    player = [SYSTEM_PYTHON, str(Path(__file__).with_name("screen_reader.py")), scene]
    subprocess.run(
        [*XVFB_AND_BUS, *player, *PROGRAM, "play", *game.split()], env=env, check=True, timeout=240
    )
    stored = json.loads(subprocess.check_output([*PROGRAM, "games", "--json"], env=env))
    assert stored["scores"] == scores
