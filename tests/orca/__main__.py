"""Play every game under the real Orca, and print what it said: python -m tests.orca [GAME...]"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.orca.games import GAMES
from tests.orca.listener import listening_to
from tests.support.desktop import XVFB_AND_BUS, private_environment
from tests.support.photos import page, photo

_INSIDE = "--inside"
_BY_NAME = {game.__name__: game for game in GAMES}


def passes(name):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        env = private_environment(folder) | {"HOME": folder, "GSETTINGS_BACKEND": "keyfile"}
        command = [*XVFB_AND_BUS, sys.executable, "-m", "tests.orca", _INSIDE, name]
        return subprocess.run(command, env=env).returncode == 0


def main(names):
    if names[:1] == [_INSIDE]:
        game = _BY_NAME[names[1]]
        # Its last column is clipped, so those nine cells are doubtful.
        photo(page(), degrees=0, tilt=0).crop((0, 0, 796, 900)).save(
            file := Path.home() / "photo.png"
        )
        with listening_to(*GAMES[game].format(photo=file).split()) as me:
            return game(me)
    results = {name: passes(name) for name in names or _BY_NAME}
    for name, passed in results.items():
        print(name, "passed" if passed else "FAILED")
    return int(not all(results.values()))


sys.exit(main(sys.argv[1:]))
