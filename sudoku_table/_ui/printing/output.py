"""Sending pages to a PDF file or to a printer."""

import os
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QCoreApplication, QIODevice, QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import (
    QGuiApplication,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from sudoku_table._errors import SudokuTableError, cause_of
from sudoku_table._pages.page import Page
from sudoku_table._storage.files import write_atomically
from sudoku_table._text import tr
from sudoku_table._ui.printing.painting import paint_page

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_USE_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def page_size(self) -> QPageSize:
        sizes = QPageSize.PageSizeId
        return QPageSize(sizes.A4 if self is Paper.A4 else sizes.Letter)

    @property
    def millimetres(self) -> QSizeF:
        return self.page_size.size(QPageSize.Unit.Millimeter)


def usual_paper() -> Paper:
    """The usual paper size in the user's country. LC_PAPER is read here, as Qt ignores it."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    locale = QLocale(name) if name else QLocale.system()
    return Paper.LETTER if QLocale.territoryToCode(locale.territory()) in _USE_LETTER else Paper.A4


def write_pdf(pages: Sequence[Page], path: Path, paper: Paper) -> None:
    """Save pages as a PDF. It is built in memory, because Qt does not report a short write."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("Sudoku")
    writer.setCreator("Sudoku Table")
    writer.setPageSize(paper.page_size)
    writer.setPageMargins(QMarginsF())
    _paint_on(writer, pages)
    try:
        write_atomically(path, bytes(buffer.data().data()))
    except OSError as error:
        raise SudokuTableError(
            tr("{path} cannot be written ({cause}).", path=path, cause=cause_of(error))
        ) from error


def print_pages(pages: Sequence[Page], printer: "QPrinter") -> None:
    """Print pages, applying the range, order and copies that Qt leaves to the program."""
    wanted = printer.pageRanges()
    chosen = [p for n, p in enumerate(pages, 1) if wanted.isEmpty() or wanted.contains(n)]
    if printer.pageOrder() == printer.PageOrder.LastPageFirst:
        chosen.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    collated = printer.collateCopies()
    printer.setFullPage(True)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    _paint_on(printer, chosen * copies if collated else [p for p in chosen for _ in range(copies)])


def _paint_on(device: QPagedPaintDevice, pages: Sequence[Page]) -> None:
    if not pages:
        raise SudokuTableError(tr("There are no pages to print."))
    painter = QPainter()
    if not painter.begin(device):
        raise SudokuTableError(tr("The printer could not be started."))
    sheet = QRectF(0, 0, device.width(), device.height())
    try:
        for index, page in enumerate(pages):
            if index and not device.newPage():
                raise SudokuTableError(
                    tr("The printer stopped at page {number}.", number=index + 1)
                )
            paint_page(painter, page, sheet)
    finally:
        finished = painter.end()
    if not finished:
        raise SudokuTableError(tr("The printer did not take the pages."))


@cache
def start_without_display() -> QCoreApplication:
    # A desktop theme plugin would try to open the display.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    QGuiApplication.setDesktopSettingsAware(False)
    return QCoreApplication.instance() or QGuiApplication(
        ["sudoku-table", "-platform", "offscreen"]
    )
