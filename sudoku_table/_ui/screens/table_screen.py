"""A screen with the table on it, and the menu that every such screen has."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent

from sudoku_table._errors import cause_of
from sudoku_table._rules.actions import Action
from sudoku_table._rules.notes import no_notes
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.view import (
    Contest,
    Draft,
    PictureDraft,
    Practising,
    Role,
    Solving,
    SolvingTogether,
)
from sudoku_table._storage.files import write_atomically
from sudoku_table._storage.game_file import ipuz_of
from sudoku_table._sudoku.grid import Grid, to_rows, to_text
from sudoku_table._text import later, sentences, tr
from sudoku_table._ui.access.table import AccessibleTable
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.sight import TextSizePanel
from sudoku_table._ui.table.canvas import Canvas
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.contest import ContestModel
from sudoku_table._ui.table.model.drafting import CheckingModel, TypingModel
from sudoku_table._ui.table.model.session import Session, Upkeep
from sudoku_table._ui.table.model.solving import PracticeModel, SolvingModel, TogetherModel
from sudoku_table._ui.table.model.table import TableModel
from sudoku_table._ui.widgets.dialogs import Answer, Run
from sudoku_table._ui.widgets.screen import Screen, Services

_COPY_PUZZLE_TEXTS = (
    later("The puzzle, as one line"),
    later("The puzzle, as a grid"),
    later("The puzzle has been copied."),
)
_COPY_POSITION_TEXTS = (
    later("The position, as one line"),
    later("The position, as a grid"),
    later("The position has been copied."),
)


_MODELS: dict[type, type[TableModel]] = {
    Contest: ContestModel,
    Solving: SolvingModel,
    SolvingTogether: TogetherModel,
    Practising: PracticeModel,
    Draft: TypingModel,
    PictureDraft: CheckingModel,
}


class TableScreen(Screen):
    """The base of the game, draft and lesson screens. `from_a_list` adds a way back to the list."""

    lesson_wanted = Signal(str)

    def __init__(
        self, services: Services, referee: Referee[Any], upkeep: Upkeep, from_a_list: bool
    ) -> None:
        super().__init__(services, referee.setup.alone)
        self.referee, self.help_page, file = referee, referee.mode.INFO.help_page, services.settings
        self._back = Answer(tr("Back"))
        self._paused_for_a_dialog = self._returns_to_menu = False
        self.setStyleSheet("* { min-width: 0; min-height: 0; }")
        self.session = Session(referee, upkeep, self, lambda: file.settings.quick_computer)
        self.model = _MODELS[type(self.session.view.part)](self.session, file, from_a_list)
        self.model.requested.connect(self._answer)
        self.canvas = Canvas(self, self.model, self.theme, services.sounds)
        self.accessible = AccessibleTable(self, self.canvas, services.voice)
        self.accessible.lower()
        self.session.changed.connect(self._game_changed)
        self._dialogs.finished.connect(self._resume_after_dialog)

    def take_focus(self) -> None:
        self.accessible.cursor_cell.take_focus()

    @property
    def is_asking(self) -> bool:
        return self.model.prompt.question

    @property
    def puzzle(self) -> Grid:
        return self.referee.setup.deal.starters

    @property
    def position(self) -> Grid:
        view = self.referee.open_view
        return self.puzzle if view.covered else tuple(square.digit for square in view.squares)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for layer in (self.accessible, self.canvas):
            layer.resize(self.size())

    def restyle(self) -> None:
        super().restyle()
        if self.theme is not self.canvas.stage.theme:
            self.canvas.restyle(self.theme)
        self.model.refresh()

    def attend(self) -> None:
        self.referee.attend()

    def pause(self) -> None:
        self.session.pause()

    def leave(self) -> None:
        self._paused_for_a_dialog = self._returns_to_menu = False

    def copy(self) -> None:
        self._copy(to_text(self.position), _COPY_POSITION_TEXTS[-1])

    def _game_changed(self) -> None:
        pass

    def _after_unpausing(self, run: Run) -> Run:
        """Wrap a menu action so that the game unpauses first, or that would replace its message."""

        def go_back_and_run() -> None:
            if self.referee.paused:
                self._paused_for_a_dialog = False
                self.session.set_paused(False)
            with self.model.batch():
                run()

        return go_back_and_run

    def _act(self, action: Action) -> None:
        self._after_unpausing(lambda: self.session.act(action, self.session.view.seat))()

    def _entry(self, command: Command) -> list[Answer]:
        """The menu entry for a command, as a list that is empty if the command is unavailable."""
        control = self.model.controls().get(command)
        return [Answer(control.word, self._after_unpausing(control.run))] if control else []

    def _answer(self, request: Request) -> None:
        if request is Request.MENU:
            self._menu()
        elif request is Request.LESSON:
            self.lesson_wanted.emit(self.referee.open_view.find(Solving).lesson)
        else:
            self.requested.emit(request)

    def _tool_entries(self) -> list[Answer]:
        """The menu entries that follow "Continue"."""
        return self._entry(Command.ZOOM)

    def _game_entries(self) -> list[Answer]:
        """The entries under "This game" or "This puzzle"."""
        return self._offered_in_the_menu()

    def _export_entries(self) -> list[Answer]:
        """More entries for "Print or copy"."""
        return []

    def _display_entries(self) -> list[Answer]:
        """More entries for "Bigger or plainer"."""
        return []

    def _offered_in_the_menu(self, *kinds: type[Action]) -> list[Answer]:
        offers = (offer for offer in self.session.view.offers if offer.role is Role.MENU)
        wanted = (offer for offer in offers if not kinds or isinstance(offer.action, kinds))
        return [
            Answer(o.label, self._after_unpausing(partial(self.model.accept_offer, o)))
            for o in wanted
        ]

    def _pause_for_dialog(self) -> None:
        self._paused_for_a_dialog |= not self.session.view.covered
        self.pause()

    def _resume_after_dialog(self) -> None:
        """After a dialog, reopen the menu or unpause. A pause that the players chose stays."""
        if self._returns_to_menu:
            self._returns_to_menu = False
            self._menu()
        elif self._paused_for_a_dialog:
            self._paused_for_a_dialog = False
            self.session.set_paused(False)

    def _then_the_menu(self, run: Run) -> Run:
        def detour() -> None:
            self._returns_to_menu = True
            run()

        return detour

    def _confirm(self, title: str, text: str, verb: str, run: Run) -> None:
        self._dialogs.ask(title, text, [self._back, Answer(verb, run)])

    def _menu(self) -> None:
        self._pause_for_dialog()
        this = tr("This game") if isinstance(self.model, ContestModel) else tr("This puzzle")
        answers = [
            Answer(tr("Continue"), self._after_unpausing(lambda: None)),
            *self._tool_entries(),
            *self._group(this, self._game_entries()),
            *self._group(tr("Print or copy"), self._print_and_copy_entries()),
            *self._group(tr("Bigger or plainer"), self._all_display_entries()),
            Answer(tr("Settings"), self._then_the_menu(self.ask_for(Request.SETTINGS))),
            Answer(tr("Help"), self.ask_for(Request.HELP)),
            Answer(tr("Home"), self.ask_for(Request.HOME)),
        ]
        self._dialogs.ask(tr("Menu"), "", answers)

    def _group(self, title: str, entries: list[Answer]) -> list[Answer]:
        back = Answer(tr("Back"), self._menu)
        text = "" if entries else tr("There is nothing to change just now.")
        return [Answer(title, partial(self._dialogs.ask, title, text, [*entries, back], back))]

    def _print_and_copy_entries(self) -> list[Answer]:
        printing = Answer(tr("Print"), self.ask_for(Request.PRINT))
        return [printing, Answer(tr("Copy"), self._offer_copies), *self._export_entries()]

    def _all_display_entries(self) -> list[Answer]:
        look = tr("Disks on the table") if self.large_print else tr("Large print")
        return [
            Answer(tr("Text size"), lambda: self._dialogs.show(TextSizePanel(self._services))),
            Answer(look, partial(self._set_large_print, not self.large_print)),
            *self._display_entries(),
            *self._entry(Command.WHOLE_BOARD),
        ]

    def _set_large_print(self, large: bool) -> None:
        self._services.themes.set_large_print(self.alone, large)

    def _offer_copies(self) -> None:
        puzzle, position = self.puzzle, self.position
        grids = {_COPY_PUZZLE_TEXTS: puzzle} if any(puzzle) or puzzle == position else {}
        grids |= {} if position == puzzle else {_COPY_POSITION_TEXTS: position}
        answers = [
            Answer(tr(label), partial(self._copy, write(grid), copied))
            for (*labels, copied), grid in grids.items()
            for label, write in zip(labels, (to_text, to_rows), strict=True)
        ]
        answers.append(Answer(tr("Save as an ipuz file"), self._offer_ipuz))
        text = tr(
            "Other Sudoku programs read these. A grid is easier to read in a message, and a file "
            "keeps the notes."
        )
        self._dialogs.ask(tr("Copy"), text, [*answers, self._back], escape=self._back)

    def _offer_ipuz(self) -> None:
        view = self.referee.open_view
        notes = (
            no_notes(view.geometry)
            if view.covered
            else tuple(square.notes for square in view.squares)
        )
        text = ipuz_of(self.puzzle, self.position, notes)

        def write(path: Path) -> None:
            try:
                write_atomically(path, text.encode())
            except OSError as error:
                fault = tr("{path} cannot be written ({cause}).", path=path, cause=cause_of(error))
                self._dialogs.tell(tr("The puzzle was not saved"), fault)
            else:
                self._dialogs.tell(tr("Saved"), tr("Saved as {path}", path=path))

        self._dialogs.choose_new_file(tr("Save as an ipuz file"), "Sudoku.ipuz", write)

    def _copy(self, text: str, copied: str) -> None:
        QGuiApplication.clipboard().setText(text)
        if not self._dialogs.busy:
            self._resume_after_dialog()
        self.model.say(sentences(tr(copied), tr("Paste it wherever you like.")))
