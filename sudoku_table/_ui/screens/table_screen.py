"""A screen with the table on it, and the menu that every such screen has."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QResizeEvent

from sudoku_table._rules.referee import Referee
from sudoku_table._rules.view import Offer, Role
from sudoku_table._sudoku.grid import Grid
from sudoku_table._text import tr
from sudoku_table._ui.access.table import AccessibleTable
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.table.canvas import Canvas
from sudoku_table._ui.table.input.controls import Exits
from sudoku_table._ui.table.session import Session, Watch
from sudoku_table._ui.table.table import Table
from sudoku_table._ui.widgets.dialogs import Answer, Run
from sudoku_table._ui.widgets.screen import Screen

if TYPE_CHECKING:
    from sudoku_table._pages.jobs import Job
    from sudoku_table._ui.app.window import Window


class TableScreen(Screen):
    session: Session
    table: Table

    def __init__(self, window: "Window", referee: Referee[Any], keep: Callable[[], None]) -> None:
        super().__init__()
        self.referee, self._window, self._dialogs = referee, window, window.dialogs
        self._watch = Watch(keep, window.clock.has_slept)
        self._go_home = partial(self.before_leaving, window.go_home)
        self.back = Answer(
            tr("Back to the game") if referee.view().seats else tr("Back"), self.come_back
        )
        self._paused_for_sheet = False
        self.canvas = Canvas(self)
        self.twins = AccessibleTable(self, self.canvas, window.voice)
        self.twins.lower()
        self._lay_table()
        self.first_stop = self.twins.board

    @property
    def puzzle(self) -> Grid:
        return self.referee.setup.deal.starters

    @property
    def position(self) -> Grid:
        view = self.referee.open_view
        return self.puzzle if view.covered else tuple(square.digit for square in view.squares)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for layer in (self.twins, self.canvas):
            layer.resize(self.size())

    def restyle(self) -> None:
        """The settings have changed. The game is the referee's, so only the pieces are new."""
        old = self.table.stage
        self._lay_table()
        new = self.table.stage
        new.cursor, new.across, new.pencil = old.cursor, old.across, old.pencil
        self.table.refresh()
        old.motion.skip()
        old.session.close()

    def pause(self) -> None:
        self.session.pause()

    def step_away(self) -> None:
        self._paused_for_sheet |= not self.session.view.covered
        self.pause()

    def come_back(self) -> None:
        if self._paused_for_sheet:
            self._paused_for_sheet = False
            self.session.set_paused(False)

    def copy(self) -> None:
        from sudoku_table._ui.screens.copying import copy_the_position

        copy_the_position(self)

    def print_jobs(self) -> list["Job"]:
        from sudoku_table._pages.jobs import jobs_at_the_table, jobs_for_a_draft

        if draft := self.referee.open_view.draft:
            return jobs_for_a_draft(draft.grid)

        return jobs_at_the_table(self.referee.mode.INFO, self.referee.setup, self.referee.open_view)

    def _exits(self) -> Exits:
        return Exits(self._menu, self._rules, self._go_home, self._window.offer_printing)

    def _own_answers(self) -> list[Answer]:
        """What this kind of screen adds to the menu."""
        return []

    def _lay_table(self) -> None:
        window = self._window
        self.session = Session(self.referee, self._watch, self)
        self.table = Table(
            self.session, window.settings_file.settings, window.sounds, self._exits()
        )
        self.twins.follow(self.table)
        self.canvas.lay(self.table)

    def _confirm(self, title: str, text: str, verb: str, run: Run) -> None:
        self._dialogs.ask(title, text, [self.back, Answer(verb, run)])

    def _menu(self) -> None:
        from sudoku_table._ui.screens.copying import offer_copies

        self.step_away()
        offers = (offer for offer in self.session.view.offers if offer.role is Role.MENU)
        look = tr("Disks on the table") if LOOK.large else tr("Large print")
        home = tr("Home") if self.session.view.draft else tr("Home (finish later)")
        answers = [
            self.back,
            *(Answer(offer.label, partial(self._take_up, offer)) for offer in offers),
            *self._own_answers(),
            Answer(tr("Print"), self._window.offer_printing),
            Answer(tr("Copy"), partial(offer_copies, self, self._dialogs)),
            Answer(look, self._toggle_large_print),
            Answer(tr("Settings"), partial(self._dialogs.settings, self._menu)),
            Answer(tr("Help"), self._rules),
            Answer(home, self._go_home),
        ]
        self._dialogs.ask(tr("Menu"), "", answers)

    def _take_up(self, offer: Offer) -> None:
        def play() -> None:
            self._paused_for_sheet = False
            self.session.set_paused(False)
            self.session.act(offer.action)

        if offer.ask_first:
            self._confirm(tr("{action}?", action=offer.label), offer.ask_first, offer.label, play)
        else:
            play()

    def _toggle_large_print(self) -> None:
        self._window.toggle_large_print()
        self.come_back()

    def _rules(self) -> None:
        self.step_away()
        self._dialogs.rules(self.referee.mode.INFO.help_page, self.come_back)
