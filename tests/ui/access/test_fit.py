"""Sizes are logical pixels. Set QT_SCALE_FACTOR to run these at another scale."""

import pytest
from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter, QPixmapCache
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QAbstractSlider, QLineEdit

from sudoku_table._modes import MODES
from sudoku_table._pages.jobs import jobs_anywhere, jobs_at_the_table
from sudoku_table._rules.actions import Stop
from sudoku_table._storage.seating import Seating
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import tr
from sudoku_table._ui.paint import lettering
from sudoku_table._ui.printing.painting import paint_page
from sudoku_table._ui.screens.table_screen import TableScreen
from tests.support.games import NAMES
from tests.support.pseudo import english_in
from tests.support.screens import every_screen, misfits, widgets_on_top, words_in_widgets

SIZES = [(1280, 720), (720, 1280)]
SMALLEST_TYPE = 15
PEOPLE = (
    *NAMES,
    *("Deutsch", "Français", "Español", "English"),
    "Margaret Wilhelmina",
    "Margaret Wilh…",
    "Margaret…",
    "Margaret",
    "Wilhelmina",
)
NEVER_TRANSLATED = (*PEOPLE, "Sudoku Table", "HB")


@pytest.fixture
def squeezed(monkeypatch):
    """Painted text that had to be cut short, or made too small to read."""
    found = []

    class Watched(QFontMetricsF):
        def __init__(self, font):
            super().__init__(font)
            self.size = font.pixelSize()

        def elidedText(self, text, *how):
            fitted = super().elidedText(text, *how)
            if text not in ("", "HB") and (fitted != text or self.size < SMALLEST_TYPE):
                found.append(f"{text}: painted as {fitted!r} at {self.size}")
            return fitted

        def boundingRect(self, box, flags, text):
            if text and self.size == SMALLEST_TYPE - 1:
                found.append(f"{text}: painted too small")
            return super().boundingRect(box, flags, text)

    monkeypatch.setattr(lettering, "QFontMetricsF", Watched)
    return found


@pytest.fixture
def painted(monkeypatch):
    """Every text that is painted, for all of it is measured first."""
    found = []

    class Watched(QFontMetricsF):
        def elidedText(self, text, *how):
            found.append(text)
            return super().elidedText(text, *how)

        def boundingRect(self, box, flags, text):
            found.append(text)
            return super().boundingRect(box, flags, text)

    monkeypatch.setattr(lettering, "QFontMetricsF", Watched)
    return found


def faults_on_every_screen(sit_down, squeezed, size, large):
    we = sit_down(size=size, settings={"large_print_alone": large, "large_print_together": large})
    faults = []
    for screen in every_screen(we):
        squeezed.clear()
        QPixmapCache.clear()
        we.window.grab()
        # A preview is a small picture of a page, and is not there to be read.
        painted = [] if screen.startswith("print") else squeezed
        faults += [f"{screen}: {fault}" for fault in (*misfits(we), *painted)]
        assert we.window.size().toTuple() == size, screen
    return "\n".join(dict.fromkeys(faults))


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_clipped_out_of_reach_or_too_small_to_press(sit_down, squeezed, size, large):
    assert not faults_on_every_screen(sit_down, squeezed, size, large)


def test_every_control_has_a_name_and_is_reached_by_tab(sit_down):
    we = sit_down()
    kinds = QAbstractButton | QAbstractItemView | QAbstractSlider | QLineEdit
    for screen in every_screen(we):
        controls = [
            w
            for w in widgets_on_top(we)
            if isinstance(w, kinds) and w.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        reached = set()
        for _ in widgets_on_top(we):
            we.keys(Qt.Key.Key_Tab)
            reached.add(we.window.focusWidget())
        for control in controls:
            assert control.accessibleName() or control.text(), screen
            # Tab stops once in a group of choices, and the arrows move within it.
            group = control.group().buttons() if getattr(control, "group", bool)() else [control]
            assert reached & set(group), (screen, control.accessibleName())
        if isinstance(we.screen, TableScreen) and not we.window.dialogs.current:
            we.screen.take_focus()


@pytest.mark.parametrize(
    ("language", "size", "large"),
    [
        ("de", SIZES[0], False),
        ("de", SIZES[1], True),
        ("fr", SIZES[0], True),
        ("es", SIZES[1], False),
    ],
)
def test_a_translation_fits(sit_down, squeezed, speak, language, size, large):
    speak(language)
    assert not faults_on_every_screen(sit_down, squeezed, size, large)


def left_in_english(texts):
    """Qt names the months and the days, in the language that the made-up one passes for."""
    theirs = QLocale("eo")
    days = [theirs.dayName(n) for n in range(1, 8)]
    months = [theirs.monthName(n, form) for form in QLocale.FormatType for n in range(1, 13)]
    dates = [*(each for each in (*months, *days) if each[1:]), *(day[:2] for day in days)]
    return sorted({text for text in texts if english_in(text, [*NEVER_TRANSLATED, *dates])})


@pytest.mark.usefixtures("pseudo")
def test_no_english_is_left_on_any_screen(sit_down, painted):
    we, told = sit_down(), []
    for _ in every_screen(we):
        QPixmapCache.clear()
        we.window.grab()
        told += words_in_widgets(we)
    assert tr("End turn") in painted
    assert tr("The board") in told
    assert left_in_english([*painted, *told]) == []


def paint_everything_printable(sit_down):
    jobs = jobs_anywhere("medium")
    for mode, choices in (("vorderman", {"handicap": 0}), ("hidden", {"faces": "colours"})):
        we = sit_down(mode, **choices)
        jobs += jobs_at_the_table(MODES[mode].INFO, we.setup, we.view)
    paper = QImage(210, 297, QImage.Format.Format_RGB32)
    with QPainter(paper) as painter:
        for job in jobs:
            for page in job.pages({option.key: option.default for option in job.options}):
                paint_page(painter, page, QRectF(paper.rect()))
    return jobs


@pytest.mark.usefixtures("pseudo")
def test_no_english_is_left_on_printed_pages(sit_down, painted):
    titles = [job.title for job in paint_everything_printable(sit_down)]
    assert {tr("fold behind"), tr("For {name}", name="Ann"), tr("sky blue")} <= set(painted)
    assert left_in_english([*painted, *titles]) == []


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_a_translation_fits_on_printed_pages(sit_down, squeezed, speak, language):
    speak(language)
    paint_everything_printable(sit_down)
    assert squeezed == []


@pytest.mark.usefixtures("pseudo")
@pytest.mark.parametrize("mode", ["vorderman", "solo"])
def test_unnamed_seats_stay_unnamed_in_a_translation(sit_down, tmp_path, mode):
    we, info = sit_down(), MODES[mode].INFO
    names = list(info.seat_names[: info.seats[0]])
    for _ in range(2):
        we.navigator.set_up(MODES[mode])
        page = we.screen
        assert [card.shown.corner for card in page.seats] == [tr("Add a name")] * len(names)
        page.play.click()
        we.await_work()
        we.keys(Qt.Key.Key_Space)
        we.type_in(next(c for c, square in enumerate(we.view.squares) if not square.digit), 1)
        we.session.act(Stop())
    stored = Seating(SettingsFile(tmp_path / "settings.json"), info)
    assert [player.name for player in stored.players] == names
    assert [list(game.players) for game in we.navigator.saving.history()] == [names] * 2
