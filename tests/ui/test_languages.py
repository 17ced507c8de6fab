"""Choosing a language in the window, and what is stored meanwhile."""

from datetime import date

import pytest
from PySide6.QtWidgets import QApplication

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import tr
from sudoku_table._ui.system.language import translated_locale
from tests.support.speech import StandInSpeaker
from tests.support.table import Key

pytestmark = pytest.mark.usefixtures("speak")


def choose(we, name):
    we.navigator.show_settings()
    we.push(name)
    for _ in range(3):
        QApplication.processEvents()


def test_it_is_chosen_in_settings_and_the_game_waits(sit_down, tmp_path):
    we = sit_down("solo", card=17, settings={"speech": True})
    we.keys("8")
    we.window.services.voice.follow_settings()
    english_voice = we.window.findChild(StandInSpeaker)
    choose(we, "Deutsch")
    assert (we.panel.accessibleName(), we.window.focusWidget().text()) == (
        "Einstellungen",
        "Deutsch",
    )
    assert "Sprachmodell" in we.dialog_says
    assert we.window.services.voice._speaker not in (None, english_voice)
    assert translated_locale().name() == "de_DE"
    assert SettingsFile(tmp_path / "settings.json").settings.language == "de"
    we.keys(Key.Key_Escape)
    we.navigator.resume(we.navigator.saving.latest().key)
    we.keys(Key.Key_Space)
    assert we.view.squares[0].digit == 8
    assert we.control(tr("Rub out")).accessibleDescription().startswith("Taste: Entf")
    we.keys(Key.Key_Delete)
    assert we.view.squares[0].digit == 0
    choose(we, "English")
    assert we.panel.accessibleName() == "Settings"


@pytest.mark.parametrize("presses", [1, 2, 3])
def test_a_hint_is_stored_alike_in_any_language_and_shown_in_todays(sit_down, speak, presses):
    said, stored = {}, {}
    for language in ("en", "fr", "de"):
        speak(language)
        we = sit_down("solo", card=17)
        we.keys("h")
        we.session.finish_thinking()
        we.keys(*"h" * (presses - 1))
        said[language] = we.view.prompt
        stored[language] = [entry.action for entry in we.screen.referee.entries]
    assert stored["en"] == stored["fr"] == stored["de"]
    assert len(set(said.values())) == 3
    speak("fr")
    we.navigator.go_home()
    we.navigator.resume(we.navigator.saving.latest().key)
    we.keys(Key.Key_Space)
    assert we.view.prompt == said["fr"]


def test_todays_puzzle_is_named_in_the_language_of_the_moment(sit_down, speak):
    speak("fr")
    we = sit_down()
    we.navigator._play_the_puzzle_of(date(2026, 8, 3))
    we.await_work(), we.await_work()
    assert we.side.magnifier.shown.title.startswith("3 août 2026")
    speak("en")
    we.navigator.go_home()
    we.navigator.resume(we.navigator.saving.latest().key)
    we.keys(Key.Key_Space)
    assert we.side.magnifier.shown.title.startswith("3 Aug 2026")
