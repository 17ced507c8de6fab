import pytest
from PySide6.QtCore import QEvent
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.screens import files
from sudoku_table._ui.speech import speaker
from sudoku_table._ui.system.language import use_english
from sudoku_table._ui.system.sounds import Sounds
from tests.support.games import make_setup
from tests.support.speech import StandInSpeaker
from tests.support.table import Seated


@pytest.fixture
def sit_down(qtbot, tmp_path, monkeypatch):
    # No audio device or speech service is opened; `Seated.heard` lists what would have been played.
    monkeypatch.setattr(Sounds, "_effects", {})
    monkeypatch.setattr(speaker, "Speaker", StandInSpeaker)
    monkeypatch.setattr("sudoku_table._ui.app.navigator.FIRST_PAINT_DELAY_MS", 0)
    # Nor does a stray click reach a real printer.
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    for place in ("downloads", "pictures", "documents"):
        monkeypatch.setattr(files, f"user_{place}_path", lambda: tmp_path / "files")
    people = []

    def open_window(mode=None, size=(1366, 740), reduced_motion=False, settings=None, **choices):
        if "board" in choices:
            choices["size"] = choices.pop("board")
        file = SettingsFile(tmp_path / "settings.json")
        file.change(**{"reduced_motion": reduced_motion, **(settings or {})})
        person = Seated(file, tmp_path / "data" / "games.sqlite3")
        window, navigator = person.window, person.navigator
        navigator.play(make_setup(mode, **choices)) if mode else navigator.go_home()
        people.append(person)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return person

    yield open_window
    for person in people:
        person.window.hide()
        person.navigator.library.close()
        person.window.deleteLater()
    # A stray click may have chosen another.
    use_english()
    # Or their timers would go off in a later test.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
