"""The screen on which a game is played, and its menu."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtGui import QGuiApplication, QResizeEvent

from sudoku_table._formats import as_grid, as_line
from sudoku_table._rules.actions import Resign, Stop
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.series import next_game, series_table
from sudoku_table._rules.setup import Choices
from sudoku_table._rules.view import Draft, Offer, Role
from sudoku_table._storage.settings import Settings
from sudoku_table._sudoku.grid import Grid
from sudoku_table._text import later, sentences, tr
from sudoku_table._ui.access.twins import Twins
from sudoku_table._ui.access.voice import Voice
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.printing.jobs import Job, jobs_at_the_table
from sudoku_table._ui.screens.page import Page
from sudoku_table._ui.screens.sheets import Answer, Run, Sheets
from sudoku_table._ui.sounds import Sounds
from sudoku_table._ui.table.canvas import Canvas
from sudoku_table._ui.table.controls import Exits
from sudoku_table._ui.table.session import Session, Watch
from sudoku_table._ui.table.table import Table


class _Copyable(NamedTuple):
    as_line: str
    as_grid: str
    copied: str


_PUZZLE = _Copyable(
    later("The puzzle, as one line"),
    later("The puzzle, as a grid"),
    later("The puzzle has been copied."),
)
_POSITION = _Copyable(
    later("The position, as one line"),
    later("The position, as a grid"),
    later("The position has been copied."),
)
_GIVES_UP = {
    "series": later("Resigning gives up the whole series."),
    "match": later("Resigning gives up the whole match."),
}


class Doors(NamedTuple):
    """What the window does for a game screen. `export` is told what to do afterwards.

    `back` leads to the list that the puzzle on show was chosen from.
    """

    deal: Callable[[Choices], None]
    go_home: Callable[[], None]
    review: Callable[[], None]
    export: Callable[[Run], None]
    leave: Callable[[], None]
    print: Callable[[], None]
    back: Run | None
    play_draft: Callable[[Draft], None]
    toggle_large_print: Callable[[], None]


class GameScreen(Page):
    session: Session
    table: Table

    def __init__(
        self,
        referee: Referee[Any],
        watch: Watch,
        settings: Settings,
        sounds: Sounds,
        voice: Voice,
        sheets: Sheets,
        doors: Doors,
    ) -> None:
        super().__init__()
        self.referee, self._sheets, self._doors = referee, sheets, doors
        self._settings, self._sounds, self._watch = settings, sounds, watch
        self._leave = partial(self.before_leaving, doors.go_home)
        self._back = Answer(
            tr("Back to the game") if referee.view().seats else tr("Back"), self.come_back
        )
        self._paused_for_sheet = False
        self.canvas = Canvas(self)
        self.twins = Twins(self, self.canvas, voice)
        self.twins.lower()
        self._lay_table()
        self.first_stop = self.twins.board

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

    def _lay_table(self) -> None:
        self.session = Session(self.referee, self._watch, self)
        exits = Exits(
            self._menu,
            self._rules,
            self._leave,
            self._doors.review,
            self._play_on,
            self._doors.play_draft,
        )
        self.table = Table(self.session, self._settings, self._sounds, exits)
        self.twins.follow(self.table)
        self.canvas.lay(self.table)

    def pause(self) -> None:
        self.session.pause()

    def before_leaving(self, leave: Run) -> None:
        """A game is stored, so only a puzzle that is being typed in has anything to lose."""
        if (
            (draft := self.session.view.draft)
            and any(draft.grid)
            and draft.grid != self.referee.setup.deal.starters
        ):
            self.step_away()
            self._confirm(
                tr("Leave this puzzle?"),
                tr("What you have typed will be lost."),
                tr("Leave"),
                leave,
            )
        else:
            leave()

    def leave(self) -> None:
        self.pause()
        self._doors.leave()

    def copy(self) -> None:
        self._copy(as_line(self._grids()[1]), _POSITION)

    def print_jobs(self) -> list[Job]:
        return jobs_at_the_table(self.referee.mode.INFO, self.referee.setup, self.referee.open_view)

    def _grids(self) -> tuple[Grid, Grid]:
        """The puzzle and the position."""
        view = self.referee.open_view
        puzzle = view.draft.grid if view.draft else self.referee.setup.deal.starters
        return puzzle, puzzle if view.covered else tuple(square.digit for square in view.squares)

    def _offer_copies(self) -> None:
        puzzle, position = self._grids()
        grids = {_PUZZLE: puzzle} if any(puzzle) or puzzle == position else {}
        if position != puzzle:
            grids[_POSITION] = position
        answers = [
            Answer(tr(label), partial(self._copy, write(grid), what))
            for what, grid in grids.items()
            for label, write in ((what.as_line, as_line), (what.as_grid, as_grid))
        ]
        text = tr("Other Sudoku programs read either form. A grid is easier to read in a message.")
        self._sheets.ask(tr("Copy"), text, [*answers, self._back], escape=self._back)

    def _copy(self, text: str, what: _Copyable) -> None:
        QGuiApplication.clipboard().setText(text)
        self.come_back()
        self.table.stage.say(sentences(tr(what.copied), tr("Paste it wherever you like.")))

    def step_away(self) -> None:
        self._paused_for_sheet |= not self.session.view.covered
        self.pause()

    def come_back(self) -> None:
        if self._paused_for_sheet:
            self._paused_for_sheet = False
            self.session.set_paused(False)

    def _confirm(self, title: str, text: str, verb: str, run: Run) -> None:
        self._sheets.ask(title, text, [self._back, Answer(verb, run)])

    def _menu(self) -> None:
        self.step_away()
        view = self.session.view
        answers = [self._back]
        answers += [
            Answer(o.label, partial(self._take_up, o)) for o in view.offers if o.role is Role.MENU
        ]
        if view.seats and self.referee.entries:
            people = self.referee.setup.people
            answers.append(
                Answer(tr("Agree to stop") if len(people) > 1 else tr("Stop here"), self._stop)
            )
            answers += (
                [Answer(tr("Resign"), self._resign)] if set(people) - set(view.resigned) else []
            )
        if self._doors.back:
            answers.append(
                Answer(tr("Back to the list"), partial(self.before_leaving, self._doors.back))
            )
        answers += [Answer(tr("Print"), self._doors.print), Answer(tr("Copy"), self._offer_copies)]
        if not view.draft:
            answers.append(Answer(tr("Export this game"), partial(self._doors.export, self._menu)))
        answers += [
            Answer(
                tr("Disks on the table") if LOOK.large else tr("Large print"),
                self._toggle_large_print,
            ),
            Answer(tr("Settings"), partial(self._sheets.settings, self._menu)),
            Answer(tr("Help"), self._rules),
            Answer(tr("Home") if view.draft else tr("Home (finish later)"), self._leave),
        ]
        self._sheets.ask(tr("Menu"), "", answers)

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
        self._doors.toggle_large_print()
        self.come_back()

    def _rules(self) -> None:
        self.step_away()
        self._sheets.rules(self.referee.mode.INFO.help_page, self.come_back)

    def _stop(self) -> None:
        people = len(self.referee.setup.people)
        agree = tr("Do you both agree?") if people == 2 else tr("Do you all agree?")
        title = agree if people > 1 else tr("Stop the game?")
        stop = partial(self.session.act, Stop())
        self._confirm(title, tr("The game ends as it stands now."), tr("Stop here"), stop)

    def _resign(self) -> None:
        def resign(seat: int) -> None:
            self.session.act(Resign(), seat)
            self.come_back()

        setup, info = self.referee.setup, self.referee.mode.INFO
        answers = [
            Answer(tr("{name} resigns", name=setup.name(seat)), partial(resign, seat))
            for seat in setup.people
            if seat not in self.session.view.resigned
        ]
        in_series = series_table(info, setup, None)
        warning = tr(_GIVES_UP[info.series_name]) if in_series else ""
        self._sheets.ask(tr("Who resigns?"), warning, [self._back, *answers])

    def _play_on(self, as_series: bool) -> None:
        if outcome := self.session.view.outcome:
            self._doors.deal(
                next_game(self.referee.mode.INFO, self.referee.setup, outcome, as_series)
            )
