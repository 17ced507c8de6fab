"""The speech process, with Qt's stand-in engine."""

import os
import subprocess
import sys
from itertools import permutations

import pytest
from PySide6.QtCore import QLocale, QObject

from sudoku_table._ui.speech import process
from sudoku_table._ui.speech import speaker as speaker_module
from sudoku_table._ui.speech.process import (
    best_locale,
    in_order,
)
from sudoku_table._ui.speech.speaker import Speaker


@pytest.fixture
def started(qtbot):
    owner = QObject()

    def start(engine):
        speaker = Speaker(owner, engine)
        with qtbot.waitSignal(speaker.changed, timeout=60_000):
            assert speaker.start is None, "the window's thread waited for the engine"
        return speaker

    yield start
    for speaker in owner.findChildren(Speaker):
        speaker.close()


def stand_in_for_qt(monkeypatch, tmp_path, code):
    """The process runs `code` when it imports Qt's speech."""
    (tmp_path / "sitecustomize.py").write_text(
        "import sys, time\n"
        "def hook(event, arguments):\n"
        "    if event == 'import' and arguments[0] == 'PySide6.QtTextToSpeech':\n"
        f"        {code}\n"
        "sys.addaudithook(hook)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.mark.parametrize(
    ("system", "voice"), [("nb_NO", "en_US"), ("en_GB", "en_GB"), ("ja_JP", "en_US")]
)
def test_english_words_get_an_english_voice_on_any_desktop(started, monkeypatch, system, voice):
    # Only Linux takes its language from the environment.
    monkeypatch.setenv("LC_ALL", f"{system}.UTF-8")
    speaker = started("mock")
    if speaker.start.outcome == "no library":
        pytest.skip(speaker.trouble)
    assert speaker.start.outcome == "ready"
    assert speaker.start.detail.startswith(
        f"mock {voice}" if sys.platform == "linux" else "mock en"
    )


def test_a_missing_library_is_named(started, monkeypatch, tmp_path):
    error = "libva.so.2: cannot open shared object file"
    stand_in_for_qt(monkeypatch, tmp_path, f"raise ImportError({error!r})")
    assert "needs the system library libva.so.2" in started("mock").trouble


def test_a_stalled_service_is_told_of_and_never_waited_for(started, monkeypatch, tmp_path):
    stand_in_for_qt(monkeypatch, tmp_path, "time.sleep(600)")
    monkeypatch.setattr(speaker_module, "_START_TIMEOUT_MS", 0)
    assert "does not answer" in started("mock").trouble


def test_no_voice_of_another_language_is_ever_chosen():
    offered = [QLocale("de_DE"), QLocale("en_AU"), QLocale("fr_CA"), QLocale("fr_FR")]
    assert best_locale(QLocale("en"), offered) == QLocale("en_AU")
    assert best_locale(QLocale("fr"), offered) == QLocale("fr_FR")
    assert best_locale(QLocale("pl"), offered) is None


def test_the_same_engine_comes_first_however_qt_lists_them():
    for listed in permutations(("sapi", "mock", "winrt", "other")):
        assert in_order(listed) == ["winrt", "sapi", "other"]


def test_the_process_asks_for_a_run_loop_before_it_starts_qt(monkeypatch):
    """Qt reads this as the application is made."""
    name = "QT_EVENT_DISPATCHER_CORE_FOUNDATION"
    monkeypatch.setenv(name, "0")
    monkeypatch.setattr(process, "QCoreApplication", lambda _: sys.exit(os.environ[name]))
    with pytest.raises(SystemExit, match="1"):
        process.serve("en", "mock")


def test_a_process_that_is_stuck_in_its_engine_ends_by_itself(monkeypatch, tmp_path):
    stand_in_for_qt(monkeypatch, tmp_path, "time.sleep(600)")
    code = f"import {process.__name__} as p; p._LONGEST_START_SECONDS = 0.1; p.serve('en', 'mock')"
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60)
    assert b"Timeout" in ended.stderr
