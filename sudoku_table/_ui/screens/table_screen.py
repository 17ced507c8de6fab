"""A screen with the table on it, and the menu that every such screen has."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent

from sudoku_table._rules.actions import Action
from sudoku_table._rules.notes import NO_NOTES
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.view import Offer, Role, Solving
from sudoku_table._storage.files import write_whole
from sudoku_table._storage.ipuz import ipuz_of
from sudoku_table._sudoku.grid import Grid, to_rows, to_text
from sudoku_table._text import later, sentences, tr
from sudoku_table._ui.access.table import AccessibleTable
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.sight import TextSizePanel
from sudoku_table._ui.table.canvas import Canvas
from sudoku_table._ui.table.session import Session, Upkeep
from sudoku_table._ui.table.stage import Stage
from sudoku_table._ui.table.table import Table
from sudoku_table._ui.widgets.dialogs import Answer, Run
from sudoku_table._ui.widgets.screen import Screen, Services

_PUZZLE = (
    later("The puzzle, as one line"),
    later("The puzzle, as a grid"),
    later("The puzzle has been copied."),
)
_POSITION = (
    later("The position, as one line"),
    later("The position, as a grid"),
    later("The position has been copied."),
)


class TableScreen(Screen):
    """A puzzle that came `from_a_list` offers the way back to it."""

    lesson_wanted = Signal(str)
    home_label = later("Home")

    def __init__(
        self, services: Services, referee: Referee[Any], upkeep: Upkeep, from_a_list: bool
    ) -> None:
        super().__init__(services, referee.setup.alone)
        self.referee, self._upkeep, self._from_a_list = referee, upkeep, from_a_list
        self.help_page = referee.mode.INFO.help_page
        self._back = Answer(tr("Back") if self.alone else tr("Back to the game"))
        self._paused_for_a_dialog = self._returns_to_menu = False
        self.canvas = Canvas(self)
        self.accessible = AccessibleTable(self, self.canvas, services.voice)
        self.accessible.lower()
        self._lay_table()
        self.accessible.narrator.explain_the_keys()
        self._dialogs.finished.connect(self._come_back)

    def take_focus(self) -> None:
        self.accessible.cursor_cell.take_focus()

    @property
    def is_asking(self) -> bool:
        return self.table.controls.question is not None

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
        """The game is the referee's, so only the pieces are new.

        This can happen under a dialog, so an answer must not hold on to `session` or `table`.
        """
        super().restyle()
        self._lay_again()

    def attend(self) -> None:
        self.referee.attend()

    def pause(self) -> None:
        self.session.pause()

    def leave(self) -> None:
        self._paused_for_a_dialog = self._returns_to_menu = False

    def copy(self) -> None:
        self._copy(to_text(self.position), _POSITION[-1])

    def _lay_table(self) -> None:
        settings = self._services.settings.settings
        self.session = Session(self.referee, self._upkeep, self, settings.quick_computer)
        stage = Stage(self.session, self.theme, settings, self._services.sounds)
        stage.requested.connect(self._answer)
        self.table = Table(stage, self._from_a_list)
        self.table.outgrown.connect(self._lay_again)
        self.session.changed.connect(self._game_changed)
        self.accessible.follow(self.table)
        self.canvas.lay(self.table)

    def _lay_again(self) -> None:
        old, narrator = self.table.stage, self.accessible.narrator
        old.motion.abandon()
        old.session.close()
        self._lay_table()
        self.session.take_over(old.session)
        self.accessible.narrator.take_over(narrator)
        self.table.stage.input.take_over(old.input)

    def _game_changed(self) -> None:
        pass

    def _act(self, action: Action) -> None:
        """From a dialog. The game goes on first, so that the table's word on it stays on show."""
        self._paused_for_a_dialog = False
        self.session.set_paused(False)
        self.session.act(action, self.session.view.seat)

    def _answer(self, request: Request) -> None:
        if request is Request.MENU:
            self._menu()
        elif request is Request.LESSON:
            self.lesson_wanted.emit(self.session.view.find(Solving).lesson)
        else:
            self.requested.emit(request)

    def _own_answers(self) -> list[Answer]:
        """What this kind of screen adds to the menu."""
        return []

    def _step_away(self) -> None:
        self._paused_for_a_dialog |= not self.session.view.covered
        self.pause()

    def _come_back(self) -> None:
        """Undo the pause for a dialog, but not one that the players asked for."""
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
        self._step_away()
        offers = (offer for offer in self.session.view.offers if offer.role is Role.MENU)
        look = tr("Disks on the table") if self.large_print else tr("Large print")
        answers = [
            self._back,
            *(Answer(offer.label, partial(self._take_up, offer)) for offer in offers),
            *self._own_answers(),
            Answer(tr("Print"), self.ask_for(Request.PRINT)),
            Answer(tr("Copy"), self._offer_copies),
            Answer(tr("Text size"), self._then_the_menu(self._ask_for_a_text_size)),
            Answer(look, partial(self._set_large_print, not self.large_print)),
            Answer(tr("Settings"), self._then_the_menu(self.ask_for(Request.SETTINGS))),
            Answer(tr("Help"), self.ask_for(Request.HELP)),
            Answer(tr(self.home_label), self.ask_for(Request.HOME)),
        ]
        self._dialogs.ask(tr("Menu"), "", answers)

    def _ask_for_a_text_size(self) -> None:
        self._dialogs.show(TextSizePanel(self._services))

    def _set_large_print(self, large: bool) -> None:
        self._services.themes.set_large_print(self.alone, large)

    def _take_up(self, offer: Offer) -> None:
        play = partial(self._act, offer.action)
        if offer.ask_first:
            self._confirm(tr("{action}?", action=offer.label), offer.ask_first, offer.label, play)
        else:
            play()

    def _offer_copies(self) -> None:
        puzzle, position = self.puzzle, self.position
        grids = {_PUZZLE: puzzle} if any(puzzle) or puzzle == position else {}
        grids |= {} if position == puzzle else {_POSITION: position}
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
        notes = NO_NOTES if view.covered else tuple(square.notes for square in view.squares)
        text = ipuz_of(self.puzzle, self.position, notes)

        def write(path: Path) -> None:
            try:
                write_whole(path, text.encode())
            except OSError as error:
                fault = tr("{path} cannot be written ({cause}).", path=path, cause=error.strerror)
                self._dialogs.tell(tr("The puzzle was not saved"), fault)
            else:
                self._dialogs.tell(tr("Saved"), tr("The puzzle is in {path}", path=path))

        self._dialogs.choose_new_file(tr("Save as an ipuz file"), "Sudoku.ipuz", write)

    def _copy(self, text: str, copied: str) -> None:
        QGuiApplication.clipboard().setText(text)
        if not self._dialogs.busy:
            self._come_back()
        self.table.stage.say(sentences(tr(copied), tr("Paste it wherever you like.")))
