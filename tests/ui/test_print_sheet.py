import sys

import pypdfium2
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication

from sudoku_table._pages.page import NotPreviewed, PrintedGrid, UpsideDown, Words
from sudoku_table._ui.screens.printing import PrintPanel
from tests.support.table import Key


def made(we):
    sheet = we.window.dialogs.current.findChild(PrintPanel)
    sheet.maker.finish(None)
    return sheet


def boards(sheet):
    return [mark for page in sheet.pages for mark in page.marks if isinstance(mark, PrintedGrid)]


def test_a_game_is_printed_with_or_without_its_entries_and_notes(sit_down, tmp_path):
    we = sit_down("solo", card=17, level="medium")
    we.keys("8", Key.Key_Right, Key.Key_Right, "n", "4")
    we.ctrl("p")
    (plain,) = boards(made(we))
    assert (plain.starters, any(plain.entries), any(plain.notes)) == (
        we.setup.deal.starters,
        False,
        False,
    )
    for key in ("entries", "notes"):
        we.push(made(we).fields[0][key].buttons[True])
    (full,) = boards(made(we))
    assert (full.entries[0], full.notes[2]) == (8, {4})
    we.push("Letter")
    we.push("Save as PDF")
    we.choose_file(tmp_path / "mine")
    assert [page.get_size() for page in pypdfium2.PdfDocument(tmp_path / "mine.pdf")] == [
        (612, 792)
    ]
    we.push("Back")
    assert (we.view.live, we.window.services.settings.settings.paper) == (True, "letter")


def test_a_booklet_keeps_its_puzzles_when_the_layout_changes(sit_down):
    we = sit_down()
    we.push("Print")
    we.push("Easy")
    before = [board.starters for board in boards(made(we))]
    we.push("6")
    assert ([board.starters for board in boards(made(we))], len(made(we).pages)) == (before, 2)
    made(we).fields[0]["count"].text.setText("999")
    assert made(we).preview.shown.startswith("Puzzles must be a whole number from 1 to 60")


@pytest.fixture
def printers(sit_down, monkeypatch, tmp_path):
    """Two printers, which spool to files of their own names."""

    def spool(printer, name):
        printer.setOutputFileName(str(tmp_path / f"{name}.pdf"))

    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Attic", "Study_Laser"])
    monkeypatch.setattr(QPrinterInfo, "defaultPrinterName", lambda: "Attic")
    monkeypatch.setattr(QPrinter, "setPrinterName", spool)


@pytest.mark.usefixtures("printers")
def test_the_printer_and_the_copies_are_chosen_in_our_own_print_and_remembered(sit_down, tmp_path):
    we = sit_down("solo")
    we.ctrl("p")
    we.push(made(we).initial_focus)
    assert made(we).printer.value == "Attic"
    we.push("Study Laser")
    we.push(made(we).copies.more)
    we.push("Print now")
    assert len(pypdfium2.PdfDocument(tmp_path / "Study_Laser.pdf")) == 2
    assert made(we).outcome.text() == "Sent to the printer."
    we.keys(Key.Key_Escape)
    we.ctrl("p")
    we.push(made(we).initial_focus)
    assert made(we).printer.value == "Study_Laser"


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the dialog is not Qt's to answer.")
@pytest.mark.usefixtures("printers")
def test_the_systems_print_dialog_is_there_for_other_options(sit_down, tmp_path):
    def accept():
        dialog = QApplication.activeModalWidget()
        dialog.printer().setOutputFileName(str(tmp_path / "spooled.pdf"))
        dialog.done(1)

    we = sit_down("solo")
    we.ctrl("p")
    we.push(made(we).initial_focus)
    QTimer.singleShot(0, accept)
    made(we)._second_buttons[1].click()
    assert len(pypdfium2.PdfDocument(tmp_path / "spooled.pdf")) == 1


def test_with_no_printer_it_says_so(sit_down):
    we = sit_down("solo")
    we.ctrl("p")
    we.push(made(we).initial_focus)
    assert made(we).outcome.text().startswith("No printer was found.")


@pytest.mark.parametrize(("mode", "options"), [("hidden", {}), ("vorderman", {"handicap": 1})])
def test_secrets_are_printed_before_the_start_without_being_shown(sit_down, mode, options):
    we = sit_down(mode, **options)
    we.click(we.button("Take"))
    we.push("Print")
    sheet, deal = made(we), we.setup.deal
    assert tuple(board.starters for board in boards(sheet)) == (deal.sheets or (deal.card.easy,))
    assert "face down" in sheet.preview.shown
    we.keys(Key.Key_Escape, Key.Key_Space)
    assert we.view.live


def test_print_starts_from_the_solvers_level_and_then_remembers_its_own(sit_down):
    we = sit_down()
    for press in ("Another Puzzle", "Medium", "Back", "Print Puzzles"):
        we.push(press)
    assert made(we).fields[0]["level"].value == "medium"
    for press in ("Easy", "4", "Letter", "Back"):
        we.push(press)
    later = sit_down()
    later.push("Print Puzzles")
    chosen = {key: field.value for key, field in made(later).fields[0].items()}
    assert (chosen, made(later).paper.value) == (
        {"size": "9", "faces": "numbers", "level": "easy", "count": 6, "per-page": "4"},
        "letter",
    )


@pytest.mark.parametrize("mode", ["vorderman", "green", "solo"])
def test_a_printed_puzzle_says_its_level(sit_down, mode):
    we = sit_down(mode, card=17, level="medium")
    we.keys(Key.Key_Space)
    we.ctrl("p")
    assert "'Medium'" in repr(made(we).pages)


def test_the_preview_of_a_card_shows_no_answer(sit_down):
    we = sit_down()
    we.push("Print")
    we.push("A card")
    sheet = made(we)
    shown = sheet.preview.shown.marks
    assert not any(isinstance(mark, NotPreviewed | UpsideDown) for mark in shown)
    assert not any(isinstance(mark, Words) and mark.text.isdigit() for mark in shown)
    assert sum(isinstance(mark, NotPreviewed) for mark in sheet.pages[0].marks) == 10
