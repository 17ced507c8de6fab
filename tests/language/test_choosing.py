import subprocess
import sys

import pytest
from PySide6.QtCore import QCoreApplication

from sudoku_table._resources import RESOURCES, help_path
from sudoku_table._rules.wording import duration
from sudoku_table._text import tr
from sudoku_table._ui.system.language import TRIAL_VARIABLE, install_language, use_english
from tests.support.pseudo import TOOLS, fill_in, pseudo_text

POLISH = {"Hint": ["Podpowiedź"], "{n} minute": ["minuta", "{n} minuty", "{n} minut"]}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A translator's round: run the command, translate a little, and run it again."""
    folder = tmp_path_factory.mktemp("translations")
    command = [sys.executable, TOOLS["__file__"], "pl", "--folder", folder]
    subprocess.run(command, check=True)
    fill_in(folder / "sudoku-table_pl.ts", lambda one, _: POLISH.get(one, ()))
    subprocess.run(command, check=True)
    (folder / "help_pl").mkdir()
    (folder / "help_pl" / "solo.md").touch()
    return folder


@pytest.fixture(autouse=True)
def english_again(qapp, monkeypatch):
    monkeypatch.delenv(TRIAL_VARIABLE, raising=False)
    yield
    use_english()


def test_the_system_language_brings_our_words_and_qts(folder):
    install_language("pl_PL", folder)
    assert (tr("Hint"), tr("Undo")) == ("Podpowiedź", "Undo")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Anuluj"


def test_a_language_has_its_own_plural_forms(folder):
    install_language("pl_PL", folder)
    assert [duration(60 * n) for n in (1, 2, 5)] == ["minuta", "2 minuty", "5 minut"]
    assert duration(2) == "2 seconds"


def test_help_is_translated_page_by_page(folder):
    install_language("pl_PL", folder)
    assert help_path("solo") == folder / "help_pl" / "solo.md"
    assert help_path("green") == RESOURCES / "help" / "green.md"


def test_a_language_with_no_translation_is_wholly_english(folder):
    install_language("de_DE", folder)
    assert (tr("Hint"), QCoreApplication.translate("QPlatformTheme", "Cancel")) == (
        "Hint",
        "Cancel",
    )


def test_a_file_on_trial_outranks_the_system(folder, pseudo_file, monkeypatch):
    monkeypatch.setenv(TRIAL_VARIABLE, str(pseudo_file))
    install_language("pl_PL", folder)
    assert tr("Hint") == pseudo_text("Hint")


def test_a_trial_file_that_is_not_compiled_is_named(folder, monkeypatch, capsys):
    monkeypatch.setenv(TRIAL_VARIABLE, str(folder / "sudoku-table_pl.ts"))
    install_language()
    assert "sudoku-table_pl.ts is not a compiled translation" in capsys.readouterr().err
    assert tr("Hint") == "Hint"
