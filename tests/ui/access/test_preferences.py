from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from sudoku_table._ui.paint.large_print import LargePrintTheme
from sudoku_table._ui.screens.settings import SettingsPanel
from tests.support.table import Key


def wish_for_everything(we):
    system = we.window.services.themes
    system.hints = SimpleNamespace(colorScheme=lambda: Qt.ColorScheme.Dark)
    system.needs = SimpleNamespace(
        contrastPreference=lambda: Qt.ContrastPreference.HighContrast,
        motionPreference=lambda: Qt.MotionPreference.ReducedMotion,
    )
    system.changed.emit()


def test_the_systems_wishes_are_followed_at_once_unless_overridden(sit_down):
    we = sit_down("vorderman")
    wish_for_everything(we)
    assert (we.window.theme.dark, isinstance(we.window.theme, LargePrintTheme)) == (True, True)
    we = sit_down("vorderman", settings={"theme": "paper", "large_print_together": False})
    wish_for_everything(we)
    assert (
        we.window.theme.dark,
        isinstance(we.window.theme, LargePrintTheme),
        we.stage.motion.reduced,
    ) == (False, False, False)


@pytest.mark.skipif(not hasattr(Qt, "MotionPreference"), reason="Qt reports it from 6.12")
def test_a_wish_for_less_motion_is_followed(sit_down):
    we = sit_down("vorderman", settings={"reduced_motion": None, "large_print_together": False})
    assert not we.stage.motion.reduced
    wish_for_everything(we)
    assert we.stage.motion.reduced


def test_the_settings_are_in_large_print_and_take_effect_at_once(sit_down):
    we = sit_down()
    we.push("Settings")
    choices = we.window.findChild(SettingsPanel)
    assert choices.font().pixelSize() > 1.3 * we.screen.font().pixelSize()
    we.push("Dark")
    we.push("Hearing")
    we.push(choices.fields["volume"].less)
    assert (
        we.window.theme.dark,
        isinstance(we.window.theme, LargePrintTheme),
        we.window.services.settings.settings.volume,
    ) == (True, False, 70)
    assert we.heard == ["right"]


def test_the_first_launch_offers_four_things_once_and_can_be_skipped(sit_down):
    we = sit_down()
    we.navigator.welcome()
    fields = we.window.findChild(SettingsPanel).fields
    assert list(fields) == ["text_size", "large_print_together", "sound", "speech"]
    we.push(fields["large_print_together"].buttons[True])
    assert isinstance(we.window.theme, LargePrintTheme)
    we.keys(Key.Key_Return)
    again = sit_down()
    again.navigator.welcome()
    assert (we.window.dialogs.current, again.window.dialogs.current) == (None, None)


def test_somebody_with_a_game_to_continue_is_not_held_up_by_a_welcome(sit_down):
    sit_down("solo")
    we = sit_down()
    we.navigator.welcome()
    assert we.window.dialogs.current is None
