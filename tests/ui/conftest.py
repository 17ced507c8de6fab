import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from sudoku_table._storage.library import Library
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.art.look import KIT, LOOK
from sudoku_table._ui.speech import voice
from sudoku_table._ui.system.sounds import Sounds
from tests.support.games import FakeClock, make_setup
from tests.support.speech import StandInSpeaker
from tests.support.table import Seated


@pytest.fixture
def sit_down(qtbot, tmp_path, monkeypatch):
    # No audio device or speech service is opened; `Seated.heard` lists what would have been played.
    monkeypatch.setattr(Sounds, "_effects", {})
    monkeypatch.setattr(voice, "Speaker", StandInSpeaker)
    windows = []

    def open_window(mode=None, size=(1366, 740), reduced_motion=False, settings=None, **choices):
        file, clock = SettingsFile(tmp_path / "settings.json"), FakeClock()
        file.settings.reduced_motion = reduced_motion
        for key, value in (settings or {}).items():
            setattr(file.settings, key, value)
        window = Window(file, Library(tmp_path / "data" / "games.sqlite3"), clock, clock)
        window.tables.play(make_setup(mode, **choices)) if mode else window.go_home()
        windows.append(window)
        person = Seated(window, clock)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return person

    yield open_window
    for window in windows:
        window.hide()
        window.library.close()
        window.deleteLater()
    # Or their timers would go off in a later test.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    LOOK.become(KIT)
