"""A made-up language, built with Qt's tools: accented, bracketed and a third longer."""

import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest

from sudoku_table._resources import RESOURCES
from sudoku_table._ui.system.language import install_language, use_english, use_translation

TOOLS = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py"))

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áþçðéƒğħíĵķłµñóÞøřšţúṽŵẋýžÁßÇÐÉƑĞĦÍĴĶŁṀÑÓṔØŘŠŢÚṼŴẊÝŽ",
)
_NO_WORDS = re.compile(r"[.,]|\{digit\}|d[dMy ]+")
_KEPT = re.compile(r"(\{[^{}]*\}|<[^<>]*>|&\w+;)")


def pseudo_text(english):
    """Every third character is doubled if it is a letter, and the rest is made up at the end."""
    parts = _KEPT.split(english)
    wanted = -(-len("".join(parts[::2])) // 3)
    added = len("[]")
    for at in range(0, len(parts), 2):
        longer = ""
        for number, mark in enumerate(parts[at]):
            doubled = number % 3 == 1 and mark.isalpha() and added < wanted
            longer += mark * (1 + doubled)
            added += doubled
        parts[at] = longer.translate(_ACCENTED)
    return f"[{''.join(parts)}{'·' * (wanted - added)}]"


def english_in(text, names=()):
    """The plain words in `text`, apart from `names`. A pseudo-translation has no ASCII letter."""
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, " ")
    # Figures are painted with the letter O for a zero.
    return [word for word in re.findall(r"[A-Za-z]{2,}", text) if word.strip("O")]


def fill_in(ts_file, translate):
    """`translate` is given a message's English forms, and returns its translated ones."""
    tree = ElementTree.parse(ts_file)
    for message in tree.iter("message"):
        one, translation = message.findtext("source"), message.find("translation")
        forms = translate(one, (message.get("numerus") and message.findtext("comment")) or one)
        for place, form in zip(list(translation) or [translation], forms, strict=False):
            place.text = form
        if forms:
            translation.attrib.pop("type", None)
    tree.write(ts_file, encoding="utf-8")


@pytest.fixture(scope="session")
def pseudo_file(tmp_path_factory):
    """The .qm file, with its .ts beside it. Esperanto has English's two plural forms."""
    ts_file = tmp_path_factory.mktemp("pseudo") / "sudoku-table_eo.ts"
    TOOLS["update"](ts_file, "eo")
    fill_in(
        ts_file, lambda one, many: () if _NO_WORDS.fullmatch(one) else map(pseudo_text, (one, many))
    )
    # The list of topics is made of the guide's titles.
    (pages := ts_file.with_name("help_eo")).mkdir()
    for page in (RESOURCES / "help").glob("*.md"):
        title, _, rest = page.read_text("utf-8").partition("\n")
        (pages / page.name).write_text(f"# {pseudo_text(title.lstrip('# '))}\n{rest}", "utf-8")
    return TOOLS["release"](ts_file)


@pytest.fixture
def pseudo(pseudo_file):
    """The made-up language, for one test."""
    assert use_translation(pseudo_file)
    yield
    use_english()


@pytest.fixture
def speak(qapp):
    """Chooses one of the languages that are shipped, for one test."""
    yield install_language
    use_english()
