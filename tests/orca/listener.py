"""The real program and the real Orca, on a display and a D-Bus that the caller has made private."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

PROGRAM = [sys.executable, "-m", "sudoku_table"]
_SPEECH = re.compile(r"SPEECH OUTPUT: ' ?(.*?) ?' ?(?:voice=\w+ ?)?(?:\{.*|None)?$")
_ORCA_PREFERENCES = {"general": {"enableKeyEcho": False, "enableBraille": False}}
_UNBUFFERED = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
_PATIENCE = 40


class Listener:
    """A blind player, who has the keyboard and what Orca says."""

    def __init__(self, log):
        self._log, self._part = log, ""
        self.heard, self.transcript = [], []

    @property
    def words(self):
        """All that has been said since the last key."""
        *lines, self._part = (self._part + self._log.read()).split("\n")
        said = [found[1] for line in lines if (found := _SPEECH.search(line))]
        self.heard += said
        self.transcript += [f"    {each}" for each in said]
        return " ".join(self.heard)

    def press(self, *keys):
        self.words  # noqa: B018
        self.heard.clear()
        self.transcript.append(" ".join(keys))
        subprocess.run(["xdotool", "key", "--delay", "60", *keys], check=True)

    def hears(self, pattern):
        give_up = time.monotonic() + _PATIENCE
        while not (found := re.search(pattern, self.words)):
            assert time.monotonic() < give_up, f"Waited for {pattern!r}, and heard {self.heard}"
            time.sleep(0.02)
        return found

    def hears_out(self, seconds=1.6):
        """Everything, once there has been time for more."""
        time.sleep(seconds)
        return self.words

    def asks(self, key, pattern):
        self.press(key)
        return self.hears(pattern)


@contextmanager
def _running(*command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()


@contextmanager
def listening_to(*arguments):
    folder = Path(os.environ["XDG_CONFIG_HOME"])
    for name, text in {
        "orca/user-settings.conf": json.dumps(
            _ORCA_PREFERENCES
            | {"profiles": {"default": {}}, "pronunciations": {}, "keybindings": {}}
        ),
        # From version 50, Orca keeps its preferences in GSettings.
        "glib-2.0/settings/keyfile": "[org/gnome/orca/default/typing-echo]\nkey-echo=false\n",
        "orca/orca-customizations.py": _UNBUFFERED,
        # With no sound card, speech goes to libao's null driver.
        "speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\n',
        "sudoku-table/settings.json": json.dumps({"peek_toggles": True}),
        ".libao": "default_driver=null\n",
        "orca.log": "",
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    log = folder / "orca.log"
    with ExitStack() as stack:
        stack.enter_context(_running("speech-dispatcher", "--run-single"))
        stack.enter_context(_running("orca", "--debug-file", log))
        me = Listener(stack.enter_context(log.open(encoding="utf-8", errors="replace")))
        me.hears("Screen reader on")
        stack.enter_context(_running(*PROGRAM, *arguments))
        search = ["search", "--sync", "--onlyvisible", "--name", "Sudoku Table"]
        subprocess.run(["xdotool", *search, "windowfocus", "--sync"], check=True, timeout=30)
        try:
            yield me
        finally:
            print("\n".join(me.transcript))
