"""The translations that come with the game."""

import re
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QRawFont

from sudoku_table import _text
from sudoku_table._resources import RESOURCES, TRANSLATIONS
from sudoku_table._rules.wording import points
from sudoku_table._text import tr
from sudoku_table._ui.paint.lettering import font
from sudoku_table._ui.system.language import languages

pytestmark = pytest.mark.parametrize("code", ["de", "fr", "es"])


def messages_in(file):
    """From each English text, its comment and whether it is plural, to its translations."""
    return {
        (each.findtext("source"), each.findtext("comment", ""), "numerus" in each.attrib): [
            form.text or "" for form in list(found) or [found]
        ]
        for each in ElementTree.parse(file).iter("message")
        if (found := each.find("translation")).get("type") is None
    }


@pytest.fixture
def messages(code):
    return messages_in(TRANSLATIONS / f"sudoku-table_{code}.ts")


def test_no_text_is_missing_and_none_is_left_over(messages, pseudo_file):
    ts = ElementTree.parse(pseudo_file.with_suffix(".ts"))
    wanted = {
        (each.findtext("source"), each.findtext("comment", ""), "numerus" in each.attrib)
        for each in ts.iter("message")
    }
    assert wanted == {key for key, forms in messages.items() if all(forms)}


def test_the_game_takes_every_text_from_the_compiled_file(messages, code, speak):
    """One with the wrong fields would fall back to English."""
    speak(code)
    for (text, comment, is_plural), forms in messages.items():
        counts = (1, 2) if is_plural else (-1,)
        assert [_text._translation(text, comment, n) for n in counts] == forms


def test_every_form_that_is_asked_for_is_defined(messages):
    whole = " ".join(form for forms in messages.values() for form in forms)
    asked = {form.lower() for form in re.findall(r"\{\w+:([A-Za-z]{2,}|a)\}", whole)}
    assert asked - {"plain"} <= set(re.findall(r"\|([a-z]+)=", whole))


def test_the_typeface_has_every_letter(qapp, messages):
    typeface = QRawFont.fromFont(font(20))
    english = set("".join(text + comment for text, comment, _ in messages))
    letters = {letter for forms in messages.values() for letter in "".join(forms)} - english
    assert [letter for letter in letters if not typeface.supportsCharacter(ord(letter))] == []


def test_the_guide_is_whole_and_names_the_buttons_as_the_game_does(messages, code):
    labels = {
        re.split(r" \(\w+\)|\s?: \{|\|", form)[0] for forms in messages.values() for form in forms
    }
    labels = {" ".join(label.split()) for label in labels}
    for page in (RESOURCES / "help").glob("*.md"):
        ours = TRANSLATIONS / f"help_{code}" / page.name
        english, theirs = (" ".join(each.read_text("utf-8").split()) for each in (page, ours))
        links = sorted(re.findall(r"\]\(([^)]+)\)", theirs))
        assert links == sorted(re.findall(r"\]\(([^)]+)\)", english)), page.name
        assert all((ours.parent / link).is_file() for link in links), page.name
        assert set(re.findall(r"\*\*(.+?)\*\*", theirs)) <= labels, page.name
        assert theirs.count("#") == english.count("#"), page.name


def test_the_systems_language_brings_qts_words_and_its_own_figures(code, speak, monkeypatch):
    monkeypatch.setattr(
        QLocale, "system", lambda: QLocale({"de": "de_AT", "fr": "fr_CA", "es": "es_MX"}[code])
    )
    speak(None)
    assert tr("Undo") != "Undo"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") != "Cancel"
    assert points(0.5) == "0,5"
    assert languages()[code] == {"de": "Deutsch", "fr": "Français", "es": "Español"}[code]
