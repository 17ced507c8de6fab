"""The one window, and the way from screen to screen."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence

from sudoku_table._formats import Found
from sudoku_table._modes import MODES, solo, typing_in
from sudoku_table._players import Computers
from sudoku_table._review.moments import Review
from sudoku_table._rules.actions import Action
from sudoku_table._rules.clocks import Clock, WakingClock
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.preparing import default_choices, prepare
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._rules.solo_actions import CarryOver
from sudoku_table._rules.view import Draft
from sudoku_table._storage.library import Library, Shelf
from sudoku_table._storage.records import records
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.scribe import Kept, Scribe
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._storage.stored import StoredGame
from sudoku_table._sudoku.grid import BLANK_GRID, Grid
from sudoku_table._text import tr
from sudoku_table._ui.dealer import Dealer
from sudoku_table._ui.frame import Frame
from sudoku_table._ui.opening import Arrivals, Opening
from sudoku_table._ui.printing.jobs import jobs_anywhere
from sudoku_table._ui.review.screen import ReviewScreen
from sudoku_table._ui.saving import Saving
from sudoku_table._ui.screens.drafts import offer_games
from sudoku_table._ui.screens.game import Doors, GameScreen
from sudoku_table._ui.screens.game_tile import ContinueButton
from sudoku_table._ui.screens.home import HomeScreen
from sudoku_table._ui.screens.page import Page
from sudoku_table._ui.screens.print_sheet import PrintSheet
from sudoku_table._ui.screens.records import RecordsScreen
from sudoku_table._ui.screens.saved_games import GameDoors, SavedGamesScreen
from sudoku_table._ui.screens.setup import SetupScreen
from sudoku_table._ui.screens.sheets import Answer, Run
from sudoku_table._ui.table.session import Watch


class Window(Frame):
    def __init__(
        self, settings: SettingsFile, library: Library, steady: Clock, wall: Clock
    ) -> None:
        super().__init__(settings)
        self.library, self.clock = library, WakingClock(steady, wall)
        self.saving = Saving(self, Scribe(library, wall))
        self.dealer = Dealer(self)
        self.opening = Opening(
            self,
            self.dealer,
            self.saving,
            Arrivals(self.take_up, self.type_in, self.go_home, self.offer_printing),
        )
        self.setAcceptDrops(True)
        self._may_close = False
        standard = QKeySequence.StandardKey
        self.add_shortcut(standard.New, "Ctrl+N", lambda: self.page.before_leaving(self.go_home))
        self.add_shortcut(standard.Open, "Ctrl+O", self.opening.choose_file)
        self.add_shortcut(standard.Paste, "Ctrl+V", self.opening.paste)
        self.add_shortcut(standard.Copy, "Ctrl+C", lambda: self.page.copy())
        self.add_shortcut(standard.Print, "Ctrl+P", self.offer_printing)

    def turn_to(self, build: Callable[[], Page], alone: bool = False) -> None:
        self.dealer.errand.abandon()
        super().turn_to(build, alone)
        self.saving.show_state()

    def go_home(self) -> None:
        def picked_up(mode: Mode[Any]) -> None:
            if mode.INFO is typing_in.INFO:
                self.type_in(Found(BLANK_GRID, 1))
            else:
                self.set_up(mode)

        def home() -> HomeScreen:
            latest = self.saving.latest()
            go_on = ContinueButton(latest, partial(self.resume, latest.key)) if latest else None
            links = [
                Answer(tr("Saved games"), self.show_games),
                Answer(tr("Records"), self.show_records),
                Answer(tr("Open"), self.opening.offer),
                Answer(tr("Print"), self.offer_printing),
                Answer(tr("Help (F1)"), self.sheets.rules),
                Answer(tr("Settings"), self.sheets.settings),
                Answer(tr("Quit"), self.close),
            ]
            modes = [*MODES.values(), typing_in]
            return HomeScreen(modes, picked_up, go_on, links, self.sheets.rules)

        self.turn_to(home)

    def welcome(self) -> None:
        """Only somebody who has never played here, and has nothing else to be told."""
        played = self.settings_file.settings.setups or self.saving.any_games()
        if not (self.settings_file.settings.welcomed or played or self.sheets.current):
            self.sheets.welcome()

    def set_up(self, mode: Mode[Any], puzzle: Grid | None = None) -> None:
        def play_after_printing(setup: Setup) -> None:
            self.play(setup)
            self.offer_printing()

        def start(choices: Choices, print_first: bool) -> None:
            self.settings_file.remember(mode.INFO, choices)
            self._deal(mode, choices, play_after_printing if print_first else self.play)

        choices = replace(self.settings_file.choices_for(mode.INFO), puzzle=puzzle)
        back = partial(self.type_in, Found(puzzle, 1)) if puzzle else self.go_home
        screen = partial(
            SetupScreen, mode.INFO, choices, start, back, self.sheets, self.saving.history
        )
        self.turn_to(screen, mode.INFO.alone)

    def type_in(self, found: Found, back: Run | None = None) -> None:
        """Show a puzzle to be completed or corrected. `back` leads to where it was chosen."""
        setup = Setup(typing_in.INFO.key, default_choices(typing_in.INFO), Deal(found.starters))
        play = partial(self._play_draft, found)
        self._sit_down(Referee(typing_in, setup, self.clock), None, play, back)

    def play(self, setup: Setup, follows: str = "", opening_move: Action | None = None) -> None:
        referee = Referee(MODES[setup.mode], setup, self.clock)
        if opening_move:
            referee.submit(0, opening_move)
        self._sit_down(referee, partial(self.saving.scribe.begin, referee, follows))

    def resume(self, key: str) -> None:
        self.saving.with_game(key, self.take_up)

    def take_up(self, game: StoredGame) -> None:
        referee = restore(game, self.clock)
        self._sit_down(referee, partial(self.saving.scribe.take_up, game, referee))

    def offer_printing(self) -> None:
        page = self.page
        page.step_away()
        sheet = partial(PrintSheet, page.print_jobs() or jobs_anywhere(), self.settings_file)
        self.sheets.spread(tr("Print"), sheet, page.come_back)

    def show_games(self, shelf: Shelf | None = None, row: int = 0) -> None:
        def review(game: StoredGame) -> None:
            here = self.page.list.row if isinstance(self.page, SavedGamesScreen) else 0
            self._review(restore(game, self.clock), partial(self.show_games, Shelf.FINISHED, here))

        doors = GameDoors(
            self.resume,
            partial(self.saving.with_game, use=review),
            partial(self.saving.with_game, use=self.saving.export),
            self.go_home,
        )
        shelf = shelf or (Shelf.UNFINISHED if self.saving.latest() else Shelf.FINISHED)
        self.turn_to(partial(SavedGamesScreen, self.library, self.sheets, doors, shelf, row))

    def show_records(self) -> None:
        self.turn_to(lambda: RecordsScreen(records(self.saving.history()), self.go_home))

    def closeEvent(self, event: QCloseEvent) -> None:
        def go() -> None:
            self._may_close = True
            self.close()

        if not self._may_close:
            self.page.before_leaving(partial(self.saving.before_quitting, go))
        event.setAccepted(self._may_close)
        if self._may_close:
            self.page.leave()
            self.remember_geometry()
            self.library.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.opening.take(event.mimeData())

    def _deal(self, mode: Mode[Any], choices: Choices, then: Callable[[Setup], None]) -> None:
        work = partial(prepare, mode, choices, Random())
        self.dealer.make(work, then, tr("Making a puzzle…"), tr("That game cannot be dealt"))

    def _play_on(self, kept: Kept, choices: Choices) -> None:
        """After a puzzle from a collection, the next is chosen from there too."""
        if choices.earlier or not self.opening.go_back_from(kept.referee.setup.choices.puzzle):
            follows = kept.key if choices.earlier else ""
            self._deal(kept.referee.mode, choices, partial(self.play, follows=follows))

    def _sit_down(
        self,
        referee: Referee[Any],
        keep: Callable[[], Kept] | None,
        play_draft: Callable[[Draft], None] = lambda _: None,
        back: Run | None = None,
    ) -> None:
        """A puzzle that is being typed in is no game yet, and has nothing to `keep` it."""

        def screen() -> GameScreen:
            kept = keep() if keep else None
            if len(referee.setup.people) < len(referee.setup.players):
                referee.seat(Computers(referee.mode, referee.setup))

            def when_kept(use: Callable[[Kept], object]) -> None:
                if kept:
                    use(kept)

            doors = Doors(
                deal=lambda choices: when_kept(lambda k: self._play_on(k, choices)),
                go_home=self.go_home,
                review=lambda: when_kept(
                    lambda k: self._review(referee, partial(self._sit_down, referee, lambda: k))
                ),
                export=lambda then: when_kept(lambda k: self.saving.export(k.whole(), then)),
                leave=partial(when_kept, self.saving.scribe.leave),
                print=self.offer_printing,
                back=back,
                play_draft=play_draft,
                toggle_large_print=self.toggle_large_print,
            )
            watch = Watch(partial(when_kept, self.saving.keep), self.clock.has_slept)
            settings = self.settings_file.settings
            return GameScreen(referee, watch, settings, self.sounds, self.voice, self.sheets, doors)

        self.turn_to(screen, referee.mode.INFO.alone)
        self.clock.has_slept()
        QTimer.singleShot(0, self, self._warm_up)

    def _warm_up(self) -> None:
        self.sounds.warm_up()
        self.voice.warm_up()
        # A slow start is not sleep, and must not pause a game that has just been laid out.
        self.clock.has_slept()

    def _review(self, referee: Referee[Any], back: Run) -> None:
        self.turn_to(partial(ReviewScreen, Review(referee), back), referee.mode.INFO.alone)

    def _play_draft(self, found: Found, draft: Draft) -> None:
        def play(mode: Mode[Any], opening_move: Action | None = None) -> None:
            if mode.INFO.alone:
                choices = replace(self.settings_file.choices_for(mode.INFO), puzzle=draft.grid)
                self._deal(mode, choices, partial(self.play, opening_move=opening_move))
            else:
                self.set_up(mode, draft.grid)

        carry_on = partial(play, solo, CarryOver(found.entries))
        offer_games(self.sheets, draft, play, carry_on if any(found.entries) else None)
