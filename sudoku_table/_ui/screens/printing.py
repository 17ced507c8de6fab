"""Choosing what to print, beside a preview of its pages."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from sudoku_table._errors import SudokuTableError
from sudoku_table._pages.jobs import Job, Printable, Values, jobs_for
from sudoku_table._pages.page import Page, previewed
from sudoku_table._rules.options import Option, Value
from sudoku_table._rules.wording import shorten
from sudoku_table._text import later, tr
from sudoku_table._ui.paint.lettering import CENTRE, write_wrapped
from sudoku_table._ui.paint.shapes import around, inset, outline_round
from sudoku_table._ui.printing.output import Paper, print_pages, usual_paper, write_pdf
from sudoku_table._ui.printing.painting import paint_page
from sudoku_table._ui.speech.voice import announce
from sudoku_table._ui.system.background import BackgroundTask
from sudoku_table._ui.system.requirements import advice_for
from sudoku_table._ui.widgets.basics import (
    button,
    choice_button,
    label,
    repeating,
    row,
    scrolling,
    set_caption,
    theme_of,
)
from sudoku_table._ui.widgets.dialogs import Panel, Run
from sudoku_table._ui.widgets.fields import Field, Segments, Stepper, field_for
from sudoku_table._ui.widgets.file_dialogs import dress_system_dialogs
from sudoku_table._ui.widgets.form import Form
from sudoku_table._ui.widgets.screen import Services

_MOST_COPIES = 50
_FACE_DOWN = later("Kept face down, so that nobody sees it on the screen.")


class Preview(QWidget):
    """The preview of one page, or a message in its place."""

    def __init__(self) -> None:
        super().__init__()
        self.shown: Page | str = ""
        self._paper = Paper.A4
        self.setAccessibleName(tr("Preview"))

    def display(self, shown: Page | str, paper: Paper) -> None:
        self.shown, self._paper = shown, paper
        self.setAccessibleDescription(shown if isinstance(shown, str) else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, room = theme_of(self), inset(QRectF(self.rect()), 2)
        size = QSizeF(self._paper.millimetres).scaled(
            room.size(), Qt.AspectRatioMode.KeepAspectRatio
        )
        sheet = around(room.center(), size.width(), size.height())
        with QPainter(self) as painter:
            if isinstance(self.shown, Page):
                paint_page(painter, self.shown, sheet)
            else:
                painter.fillRect(sheet, theme.dull_paper)
                words, text = inset(sheet, 14), self.font().pixelSize()
                write_wrapped(painter, words, self.shown, text, theme.ink, CENTRE)
            outline_round(painter, sheet, 0, theme.ink, 2)


class PrintPanel(Panel):
    """The print dialog, in two steps: what to print, and then the printer and copies."""

    lid = "print"

    def __init__(self, printable: Printable, services: Services, level: str, today: date) -> None:
        super().__init__()
        self.setAccessibleName(tr("Print"))
        self._jobs = jobs = jobs_for(printable, level, today)
        self._dialogs, self._settings = services.dialogs, services.settings
        self.pages: list[Page] = []
        self._at = 0
        self.maker = BackgroundTask(self)
        # The settings keep the latest job last. Select it again.
        printed = list(self._settings.settings.printing)[-1:]
        again = next((number for number, job in enumerate(jobs) if job.key in printed), 0)
        self.what = Segments(tr("What"), dict(enumerate(job.title for job in jobs)), again)
        self.fields = [
            {o.key: field_for(o, self._last_chosen(job, o)) for o in job.options} for job in jobs
        ]
        paper = self._settings.settings.paper or usual_paper().value
        self._paper = Segments(
            tr("Paper"), {Paper.A4.value: "A4", Paper.LETTER.value: tr("Letter")}, paper
        )
        self.preview, self._page_label = Preview(), label("")
        self.outcome = label("", "label", wrap=True)
        self._page_buttons = [
            repeating(choice_button(t, partial(self._turn, n))) for t, n in (("−", -1), ("+", 1))
        ]
        for turner, name in zip(
            self._page_buttons, (tr("Page before"), tr("Next page")), strict=True
        ):
            turner.setAccessibleName(name)
        options = QWidget()
        self._form, self._printer_form = Form(choices := QWidget()), Form(sending := QWidget())
        self._steps = choices, sending
        self.printer: Segments | None = None
        self.copies = Stepper(tr("Copies"), range(1, _MOST_COPIES + 1), 1, typed=False)
        self._printer_form.add(self.copies)
        above = QVBoxLayout(options)
        above.setContentsMargins(0, 0, 0, 0)
        above.addWidget(choices)
        above.addWidget(sending)
        above.addStretch(1)
        own: list[Field] = [field for each in self.fields for field in each.values()]
        for field in (self.what, *own, self._paper):
            self._form.add(field)
            field.changed.connect(self._make_pages)
        for job, fields in zip(jobs, self.fields, strict=True):
            for key, field in fields.items() if job.key else ():
                field.changed.connect(partial(self._field_changed, job, key, field))
        self._paper.changed.connect(lambda: self._settings.change(paper=self.paper.value))
        self._form.show_row(self.what, len(jobs) > 1)
        shown = QVBoxLayout()
        shown.addWidget(self.preview, 1)
        shown.addLayout(
            row(None, self._page_buttons[0], self._page_label, self._page_buttons[1], None)
        )
        self._sides = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._sides.addWidget(scrolling(options), 3)
        self._sides.addLayout(shown, 1)
        self._go = button("", self._go_on, primary=True)
        self._first_buttons = [
            button(tr("Back"), self.done.emit),
            button(tr("Save as PDF") + "…", self._save),
        ]
        self._second_buttons = [
            button(tr("Back"), partial(self._show_step, 0)),
            button(tr("Other options…"), partial(self._print, ask=True)),
        ]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(self._sides, 1)
        column.addWidget(self.outcome)
        self.set_foot(*self._first_buttons, *self._second_buttons, self._go)
        self.initial_focus = self._go
        self._show_step(0)
        self._make_pages()

    @property
    def paper(self) -> Paper:
        return Paper(str(self._paper.value))

    @property
    def _chosen(self) -> int:
        return int(self.what.value or 0)

    @property
    def _job(self) -> Job:
        return self._jobs[self._chosen]

    def resizeEvent(self, event: QResizeEvent) -> None:
        direction, upright = QBoxLayout.Direction, self.height() > self.width()
        self._sides.setDirection(direction.TopToBottom if upright else direction.LeftToRight)
        self._sides.setStretch(1, 4 if upright else 2)

    def _last_chosen(self, job: Job, option: Option) -> Value:
        with suppress(SudokuTableError, KeyError):
            return option.checked(self._settings.settings.printing[job.key][option.key], ())
        return option.default

    def _field_changed(self, job: Job, key: str, field: Field) -> None:
        """Remember an option, unless it is one that only printing advances, such as the week."""
        if key not in job.afterwards({each.key: each.default for each in job.options}):
            self._remember(job, {key: field.value})

    def _remember(self, job: Job, values: Values) -> None:
        chosen = dict(self._settings.settings.printing)
        own = chosen.pop(job.key, {}) | values
        self._settings.change(printing=chosen | {job.key: own})

    def _values(self) -> Values:
        return {key: field.value for key, field in self.fields[self._chosen].items()}

    def _make_pages(self) -> None:
        number, job, typed = self._chosen, self._job, self._values()
        for fields in self.fields:
            for field in fields.values():
                self._form.show_row(field, fields is self.fields[number])

        def pages() -> list[Page]:
            return job.pages({o.key: o.checked(typed[o.key], ()) for o in job.options})

        self._say("")
        self._show([], tr("Making the pages…"))
        self.maker.run(pages, self._show, partial(self._show, []))

    def _show(self, pages: list[Page], instead: str = "") -> None:
        self.pages, self._at = pages, 0
        self._page_label.setText(" ")
        self.preview.display(instead, self.paper)
        for turner in self._page_buttons:
            turner.setVisible(len(pages) > 1)
        self._turn(0)

    def _turn(self, by: int) -> None:
        if self.pages:
            self._at = (self._at + by) % len(self.pages)
            job = self._job
            self.preview.display(
                job.title + "\n\n" + tr(_FACE_DOWN)
                if job.secret
                else previewed(self.pages[self._at]),
                self.paper,
            )
            self._page_label.setText(
                tr("Page {number} of {pages}", number=self._at + 1, pages=len(self.pages))
            )

    def _wait_for_pages(self) -> bool:
        self.maker.finish(None)
        return bool(self.pages)

    def _save(self) -> None:
        def write(path: Path) -> None:
            self._attempt(
                partial(write_pdf, self.pages, path, self.paper), tr("Saved as {path}", path=path)
            )

        if self._wait_for_pages():
            name = self._job.file_name(self._values())
            self._dialogs.choose_new_file(tr("Save as PDF"), f"{name}.pdf", write)

    def _show_step(self, step: int) -> None:
        """Show step 0 (what to print) or step 1 (the printer and copies)."""
        self._choosing_printer = bool(step)
        for number, buttons in enumerate((self._first_buttons, self._second_buttons)):
            for part in (self._steps[number], *buttons):
                part.setHidden(number != step)
        set_caption(self._go, tr("Print now") if step else tr("Print") + "…")

    def _go_on(self) -> None:
        if self._choosing_printer:
            self._print()
        elif self._wait_for_pages():
            self._offer_printers()

    def _offer_printers(self) -> None:
        try:
            from PySide6.QtPrintSupport import QPrinterInfo  # Slow to import.
        except ImportError as error:
            self._say(advice_for(str(error)))
            return
        if not (names := QPrinterInfo.availablePrinterNames()):
            self._say(tr("No printer was found. Check that it is on, or use Save as PDF."))
            return
        if self.printer is None:
            liked = (self._settings.settings.printer, QPrinterInfo.defaultPrinterName(), *names)
            captions: dict[Value, str] = {
                name: shorten(name.replace("_", " "), 24) for name in names
            }
            self.printer = Segments(
                tr("Printer"), captions, next(n for n in liked if n in names), 1
            )
            self._printer_form.add(self.printer)
        self._show_step(1)
        announce(self, tr("Choose the printer and the copies, then press Print now."))

    def _print(self, ask: bool = False) -> None:
        """Send the pages to the printer, through the system's own dialog if `ask`."""
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        name = str(self.printer.value) if self.printer else ""
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPrinterName(name)
        printer.setCopyCount(int(self.copies.value or 1))
        printer.setPageSize(self.paper.page_size)
        printer.setDocName("Sudoku")
        if ask:
            dress_system_dialogs(theme_of(self), max(12, self.window().height() // 54))
            dialog = QPrintDialog(printer, self.window())
            dialog.setMinMax(1, len(self.pages))
            accepted = dialog.exec()
            dialog.deleteLater()
            if not accepted:
                return
        self._settings.change(printer=name)
        self._attempt(partial(print_pages, self.pages, printer), tr("Sent to the printer."))
        self._show_step(0)

    def _attempt(self, output: Run, done: str) -> None:
        try:
            output()
        except SudokuTableError as error:
            done = str(error)
        else:
            if self._job.key:
                self._remember(self._job, self._job.afterwards(self._values()))
        self._say(done)

    def _say(self, text: str) -> None:
        announce(self, text)
        self.outcome.setText(text)
        self.outcome.setVisible(bool(text))
