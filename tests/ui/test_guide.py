"""The guide, as the game shows it and as the manual's pages link to it."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPushButton

from sudoku_table._resources import RESOURCES
from sudoku_table._sudoku.techniques.step import Technique
from sudoku_table._ui.screens.help import HelpPanel
from tests.support.screens import widgets_on_top
from tests.support.table import Key

ROOT, GUIDE = Path(__file__).parents[2], RESOURCES / "help"
PAGES = sorted(set(GUIDE.glob("*.md")) - {GUIDE / "README.md"})


def links_in(page):
    return re.findall(r"\]\(([^)]+)\)", page.read_text("utf-8"))


def title_of(page):
    return page.read_text("utf-8").splitlines()[0].removeprefix("# ")


def on_show(we):
    return we.window.dialogs.current.findChild(HelpPanel).page


def test_help_at_home_lists_every_page_and_each_opens_with_its_pictures(sit_down):
    we = sit_down()
    we.keys(Key.Key_F1)
    listed = {each.text() for each in widgets_on_top(we) if isinstance(each, QPushButton)}
    assert listed == {*map(title_of, PAGES), "Back"}
    assert sorted(links_in(GUIDE / "README.md")) == sorted(page.name for page in PAGES)
    for page in PAGES:
        we.push(title_of(page))
        assert on_show(we).hasFocus()
        assert on_show(we).toPlainText().startswith(title_of(page))
        assert "*" not in on_show(we).toPlainText()
        for name in re.findall(r'<img src="([^"]+)"', on_show(we).toHtml()):
            assert on_show(we).loadResource(2, name).width() > 50
        we.push("All topics")
        assert we.window.focusWidget().text() == title_of(page)


def test_help_in_a_lesson_is_about_lessons(sit_down):
    we = sit_down()
    we.navigator.practise(Technique.POINTING, worked=True)
    we.await_work()
    we.keys(Key.Key_F1)
    assert on_show(we).toPlainText().startswith("Get better at Sudoku")


def test_a_link_leads_to_its_page_and_can_be_read_on_black(sit_down):
    we = sit_down("solo", settings={"theme": "yellow"})
    we.keys(Key.Key_F1)
    page = on_show(we)
    found = page.document().find("for a hint")
    assert found.charFormat().foreground().color() == we.screen.theme.ink
    found.movePosition(QTextCursor.MoveOperation.PreviousWord)
    page.setTextCursor(found)
    we.click_at(page.viewport().mapTo(we.window, page.cursorRect().center() + QPoint(4, 0)))
    assert page.toPlainText().startswith("Get better at Sudoku")


@pytest.mark.parametrize(
    ("way", "title"),
    [
        ("Learn", "Get better at Sudoku"),
        ("Our games", "Look back at a game"),
    ],
)
def test_f1_opens_the_page_about_the_screen(sit_down, way, title):
    we = sit_down()
    we.push(way)
    we.keys(Key.Key_F1)
    assert on_show(we).toPlainText().startswith(title)


def test_every_button_that_the_guide_names_is_in_the_program():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "sudoku_table").rglob("*.py"))
    labels = {*re.findall(r'(?:tr|later|plural)\("([^"]+?)(?: \(\w+\)|: \{\w+\}.*)?"', source)}
    labels |= {*re.findall(r'plural\("[^"]+", "([^"]+)"', source)}
    for page in PAGES:
        named = re.findall(r"\*\*(.+?)\*\*", " ".join(page.read_text("utf-8").split()))
        assert set(named) <= labels, page.name


def test_every_link_in_the_manual_leads_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *PAGES):
        for path, _, heading in (link.partition("#") for link in links_in(page)):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert page not in PAGES or target.is_relative_to(GUIDE.resolve())
            if heading:
                words = heading.replace("-", ".")
                assert re.search(rf"(?im)^#+ {words}$", target.read_text("utf-8")), heading
