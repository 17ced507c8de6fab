import os
import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrinter

from sudoku_table import SudokuTableError, pack_card
from sudoku_table._modes import MODES
from sudoku_table._pages.card import card_pages
from sudoku_table._pages.page import (
    HEIGHT,
    WIDTH,
    Crease,
    Lattice,
    NotPreviewed,
    PrintedGrid,
    UpsideDown,
    Words,
)
from sudoku_table._pages.puzzles import PrintedPuzzle, booklet_pages, handout_page, puzzle_pages
from sudoku_table._sudoku.card import card_from_text
from sudoku_table._ui.printing.output import Paper, print_pages, usual_paper, write_pdf
from sudoku_table._ui.printing.painting import paint_page
from tests.support.games import make_setup
from tests.support.pdf import PIXELS_TO_A_MM, Pdf

pytestmark = pytest.mark.usefixtures("qapp")

CARD = card_from_text(pack_card(17))
NAME = "<b>Al & Jo"
PUZZLE = PrintedPuzzle(CARD.medium, NAME, solution=CARD.solution)
PLAYED = PrintedPuzzle(CARD.medium, NAME, CARD.easy, (frozenset({1, 9}),) * 81)


def handouts(mode, names, sheets=(), **options):
    setup = make_setup(mode, **options)
    setup = replace(setup, deal=replace(setup.deal, sheets=tuple(sheets)))
    return list(map(handout_page, MODES[mode].INFO.deal_rules.handouts(setup), names))


HANDICAP = handouts("vorderman", [NAME], card=17, handicap=0)
EVERY_KIND = [
    *puzzle_pages([PLAYED]),
    *booklet_pages([PUZZLE] * 6, 6),
    *card_pages(CARD),
    *HANDICAP,
    *handouts("hidden", [NAME], [CARD.solution], faces="numbers"),
]


@pytest.fixture
def printed(tmp_path):
    def write(pages, paper=Paper.A4):
        write_pdf(pages, tmp_path / "out.pdf", paper)
        return Pdf(tmp_path / "out.pdf")

    return write


def of_kind(kind, page):
    marks = (mark.mark if isinstance(mark, NotPreviewed) else mark for mark in page.marks)
    return [mark for mark in marks if isinstance(mark, kind)]


def inside_cell(board, cell):
    side = board.box.width / 9
    return (
        board.box.left + cell % 9 * side + 1,
        board.box.top + cell // 9 * side + 1,
        side - 2,
        side - 2,
    )


def painted(page):
    image = QImage(420, 594, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_page(painter, page, QRectF(image.rect()))
    return image


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (210, 297)), (Paper.LETTER, (216, 279))])
def test_large_print_numbers_are_twelve_millimetres_tall(printed, paper, size):
    row = tuple(range(1, 10))
    pages = puzzle_pages([PrintedPuzzle(row + (0,) * 72, entries=(0,) * 9 + row + (0,) * 63)])
    pdf, (board,) = printed(pages, paper), of_kind(PrintedGrid, pages[0])
    assert pdf.millimetres() == size
    for cell in range(18):
        rows = pdf.ink(0, *inside_cell(board, cell))
        figure = [y for order, y in enumerate(rows) if y - rows[0] == order]
        assert len(figure) >= 12 * PIXELS_TO_A_MM
        assert (figure != rows) == (cell >= 9), "an entry, and no starter, is underlined"


def test_pages_are_vectors_in_our_typeface(printed, tmp_path):
    printed(EVERY_KIND + handouts("hidden", ["Ann"], [CARD.solution], faces="symbols"))
    data = (tmp_path / "out.pdf").read_bytes()
    assert not re.search(rb"/Subtype\s*/Image", data)
    assert set(re.findall(rb"/FontName\s*/(?:\w+\+)?(\w+)", data)) == {b"AtkinsonHyperlegible"}


def test_pages_are_black_on_white_whatever_the_look(sit_down):
    plain = list(map(painted, EVERY_KIND))
    sit_down("solo", settings={"theme": "yellow"})
    assert list(map(painted, EVERY_KIND)) == plain
    assert {image.pixelColor(1, 1).name() for image in plain} == {"#ffffff"}


@pytest.mark.parametrize(
    ("per_page", "counts"), [(1, [1] * 7), (2, [2, 2, 2, 1]), (4, [4, 3]), (6, [6, 1])]
)
def test_boards_fill_each_page_without_touching(per_page, counts):
    pages = puzzle_pages([PUZZLE] * 7, per_page)
    assert [len(of_kind(PrintedGrid, page)) for page in pages] == counts
    boxes = [QRectF(*mark.box) for mark in pages[0].marks]
    assert all(QRectF(0, 0, WIDTH, HEIGHT).contains(box) for box in boxes)
    assert not any(one.intersects(other) for at, one in enumerate(boxes) for other in boxes[:at])


def test_a_booklet_keeps_its_solutions_for_the_back(printed):
    pdf = printed(booklet_pages([PUZZLE] * 3, 2))
    assert ["Solution" in pdf.text(page) for page in pdf.pages] == [False, False, True]
    assert f"Puzzle 3 · {NAME}" in pdf.text(1)
    assert len(re.findall("[1-9]", pdf.text(2))) > 3 * 81


def test_the_card_folds_to_hide_the_bonus_numbers_and_nothing_else():
    (page,) = card_pages(CARD)
    hinge, spine = (crease.start[1] for crease in of_kind(Crease, page) if not crease.cut)
    cuts = [crease for crease in of_kind(Crease, page) if crease.cut]
    top, foot = min(cut.start[1] for cut in cuts), max(cut.start[1] for cut in cuts)
    edges = [0, *(cut.start[0] for cut in cuts if cut.end[1] == hinge), WIDTH]
    easy, medium = of_kind(PrintedGrid, page)
    for band, scramble in enumerate(of_kind(Lattice, page)):
        flap = QRectF(edges[band], hinge, edges[band + 1] - edges[band], hinge - top)
        left, high, width, height = scramble.box
        screen = QRectF(left, 2 * hinge - high - height, width, height)
        covered = [w for w in of_kind(Words, page) if flap.intersects(QRectF(*w.box))]
        assert all(screen.contains(QRectF(*words.box)) for words in covered)
        assert [words.text for words in covered] == [
            sign
            for box in range(3 * band, 3 * band + 3)
            for sign in (easy.letters[box], str(CARD.solution[easy.ringed[box]]))
        ]
    (back,) = of_kind(UpsideDown, page)
    assert (len(edges), easy.starters, medium.starters) == (4, CARD.easy, CARD.medium)
    assert (back.box.top, foot - spine) == (spine, spine - hinge)
    assert of_kind(PrintedGrid, back)[0].answers == CARD.solution


def test_each_player_has_a_page_with_their_name_as_typed(printed):
    other = card_from_text(pack_card(1)).solution
    sheets = handouts("hidden", [NAME, "Ann"], [CARD.solution, other], faces="colours")
    pdf = printed(sheets + HANDICAP)
    assert [NAME in pdf.text(page) for page in pdf.pages] == [True, False, True]
    assert [of_kind(PrintedGrid, page)[0].starters for page in sheets] == [CARD.solution, other]
    assert pdf.text(1).count("sky blue") == 9


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "old.pdf"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SudokuTableError, match=r"old\.pdf cannot be written \(No space left"):
        write_pdf(EVERY_KIND[:1], path, Paper.A4)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_printer_gets_the_pages_asked_for(tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFromTo(2, 3)
    print_pages(EVERY_KIND, printer)
    pdf = Pdf(tmp_path / "printed.pdf")
    assert ["Solution" in pdf.text(page) for page in pdf.pages] == [False, True]


@pytest.mark.parametrize(
    ("reverse", "copies", "collate", "order"),
    [(True, 1, True, "321"), (False, 2, True, "123123"), (True, 2, False, "332211")],
)
def test_the_print_dialogs_order_and_copies_are_kept(tmp_path, reverse, copies, collate, order):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageOrder(QPrinter.LastPageFirst if reverse else QPrinter.FirstPageFirst)
    printer.setCopyCount(copies)
    printer.setCollateCopies(collate)
    print_pages(puzzle_pages([PrintedPuzzle(CARD.medium, f"No. {n}") for n in "123"]), printer)
    pdf = Pdf(tmp_path / "printed.pdf")
    assert "".join(pdf.text(page).split("No. ")[1][0] for page in pdf.pages) == order


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "letter"), ("de_DE", "a4"), ("C", "a4")]
)
def test_the_usual_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert usual_paper() == paper
