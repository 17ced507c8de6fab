"""Capitals are measured in logical pixels."""

import pytest
from PySide6.QtGui import QFontMetricsF, QPainter, QPixmapCache

from sudoku_table._formats.collection import Collection
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._sudoku.explaining.explanation import LETTERS
from sudoku_table._text import is_translated, tr
from sudoku_table._ui.access.table import AccessibleTable
from sudoku_table._ui.screens.printing import Preview
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.table.panel.buttons import PanelPart
from sudoku_table._ui.widgets.fields import TextSizeField
from tests.support.photos import doubted
from tests.support.screens import every_screen, misfits, widgets_on_top
from tests.support.table import Key

# A hint's letters are the size of notes, and grow with the board.
MARKS = ("", "?", "HB", *LETTERS)


@pytest.fixture
def painted(monkeypatch):
    """Each text that is painted, with the height of its capitals on the screen."""
    found, draw = [], QPainter.drawText

    def watched(painter, *how):
        text = how[-1]
        scale = abs(painter.deviceTransform().determinant()) ** 0.5
        if text not in MARKS:
            found.append((text, QFontMetricsF(painter.font()).capHeight() * scale))
        draw(painter, *how)

    monkeypatch.setattr(QPainter, "drawText", watched)
    return found


def is_a_step(we, text):
    """Dots also say that more is coming."""
    step = we.model.step.text if isinstance(we.screen, TableScreen) else ""
    return step.endswith(text.replace("O", "0").split()[-1]) or text == tr("Thinking…")


def texts_on_top(we, painted):
    painted.clear()
    QPixmapCache.clear()
    # A preview is a small picture of a page, and is not there to be read.
    if not any(isinstance(each, Preview) for each in widgets_on_top(we)):
        we.window.grab()
    unseen = we.screen.findChild(AccessibleTable)
    widgets = (w for w in widgets_on_top(we) if not (unseen and unseen.isAncestorOf(w)))
    widgets = (w for w in widgets if not isinstance(w, PanelPart))
    return painted + [
        (w.property("text") or type(w).__name__, QFontMetricsF(w.font()).capHeight())
        for w in widgets
    ]


@pytest.mark.parametrize(
    ("size", "percent", "large", "least"),
    [
        ((1280, 720), 100, True, 16),
        ((1280, 720), 125, False, 20),
        ((1280, 720), 150, True, 24),
        ((1280, 720), 175, False, 28),
        ((1280, 720), 200, True, 32),
        ((1366, 768), 200, False, 32),
        ((720, 1280), 200, True, 32),
    ],
)
def test_on_every_screen_all_text_is_large_and_whole(
    sit_down, painted, size, percent, large, least
):
    check_every_screen(sit_down, painted, size, percent, large, least)


@pytest.mark.parametrize(
    ("language", "percent", "large", "least"),
    [
        ("de", 200, True, 32),
        ("de", 200, False, 32),
        ("de", 100, True, 16),
        ("fr", 200, False, 32),
        ("es", 200, False, 32),
    ],
)
def test_a_translation_is_large_and_whole_too(
    sit_down, painted, speak, language, percent, large, least
):
    speak(language)
    check_every_screen(sit_down, painted, (1280, 720), percent, large, least)


def share_that_is_kept(we, text):
    """A long name on a plaque shrinks, and so may a translated word on a fixed button."""
    if text == tr("Player 1"):
        return 0.7
    fixed = we.side.fixed.values() if isinstance(we.screen, TableScreen) else ()
    return 0.9 if is_translated() and text in (each.control.word for each in fixed) else 1


def check_every_screen(sit_down, painted, size, percent, large, least):
    settings = {"large_print_alone": large, "large_print_together": large, "text_size": percent}
    we, faults, seen = sit_down(size=size, settings=settings), [], set()
    for screen in every_screen(we):
        for text, capital in texts_on_top(we, painted):
            seen.add(text)
            if round(capital) < least * share_that_is_kept(we, text):
                faults.append(f"{screen}: {text}: {capital:.1f} px")
            if text.endswith("…") and (text, capital) in painted and not is_a_step(we, text):
                faults.append(f"{screen}: {text}: cut short")
        faults += [f"{screen}: {fault}" for fault in misfits(we)]
        assert we.window.size().toTuple() == size, screen
    assert not faults, "\n".join(dict.fromkeys(faults))
    assert {tr("End turn"), tr("Continue"), "Ann"} <= seen


def test_the_keys_change_it_on_any_screen_and_it_is_kept(sit_down, tmp_path):
    we = sit_down()
    we.navigator.show_settings(brief=True)
    field = we.window.findChild(TextSizeField)
    before = field.font().pixelSize()
    we.push("150%")
    we.keys(Key.Key_F3, Key.Key_F3, Key.Key_F3, Key.Key_F2)
    assert (field.value, field.font().pixelSize() > 1.4 * before) == (175, True)
    assert SettingsFile(tmp_path / "settings.json").settings.text_size == 175


def test_the_menu_offers_it_and_the_game_goes_on(sit_down):
    we = sit_down("vorderman", card=17, reduced_motion=True)
    we.keys(Key.Key_Space, "8", Key.Key_Escape)
    we.push("Bigger or plainer")
    we.push("Text size")
    we.push("200%")
    we.keys(Key.Key_Escape)
    assert (we.stage.theme.sizes.growth, we.view.squares[0].digit, we.view.live) == (1, 8, True)


@pytest.mark.parametrize(
    ("wish", "answer", "reason"),
    [("Resign", "Ann resigns", "resigned"), ("Agree to stop", "Stop here", "agreed")],
)
def test_a_question_can_be_made_bigger_before_it_is_answered(sit_down, wish, answer, reason):
    we = sit_down("vorderman")
    we.keys(Key.Key_Space, Key.Key_Escape)
    we.push("This game")
    we.push(wish)
    we.keys(Key.Key_F3)
    we.push(answer)
    assert we.view.outcome.reason == reason


def test_the_menu_can_be_made_bigger_before_highlighters_are_taken(sit_down):
    we = sit_down("solo")
    we.keys(Key.Key_Escape, Key.Key_F3)
    we.push("Notes")
    we.push("Highlighters")
    assert we.model.pen


@pytest.mark.parametrize("doubts", [(), (13, 30)])
def test_what_to_do_with_a_photo_is_read_without_scrolling(sit_down, doubts):
    we = sit_down(settings={"text_size": 200})
    we.navigator.opener.arrived(Collection([doubted(doubts)]))
    we.session.finish_thinking()
    assert ("to check" if doubts else "one solution") in we.model.step.text
