"""The ways to the table: setting a game up, dealing it, resuming it, and looking back on it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from sudoku_table._modes import MODES, solo, typing_in
from sudoku_table._rules.actions import Action
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.preparing import default_choices, prepare
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._rules.solo_actions import CarryOver
from sudoku_table._rules.view import Draft
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.saver import TrackedGame
from sudoku_table._storage.stored import StoredGame
from sudoku_table._sudoku.grid import BLANK_GRID, Grid
from sudoku_table._text import tr
from sudoku_table._ui.screens.draft import DraftScreen, offer_games
from sudoku_table._ui.screens.game import GameDoors, GameScreen
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.widgets.dialogs import Run

if TYPE_CHECKING:
    from sudoku_table._ui.app.window import Window

_UNTIL_IT_IS_PAINTED = 250


class Tables:
    def __init__(self, window: "Window") -> None:
        self._window, self._saving, self._settings = window, window.saving, window.settings_file
        self.chosen_from: tuple[Grid, Callable[[], None]] | None = None
        """A puzzle out of a collection, and the way back to the list."""

    def set_up(self, mode: Mode[Any], puzzle: Grid | None = None) -> None:
        from sudoku_table._ui.screens.setup.screen import SetupScreen

        def play_after_printing(setup: Setup) -> None:
            self.play(setup)
            window.offer_printing()

        def screen() -> SetupScreen:
            page = SetupScreen(
                mode.INFO, choices, start, back, window.dialogs, self._saving.history
            )
            if page.players:
                page.players.names = settings.names
            return page

        def keep_names() -> None:
            if isinstance(window.page, SetupScreen) and (players := window.page.players):
                settings.names = (*players.names, *settings.names[len(players.names) :])

        def back() -> None:
            keep_names()
            if puzzle:
                self.type_in(puzzle, typed=True)
            else:
                window.go_home()

        def start(choices: Choices, print_first: bool) -> None:
            keep_names()
            self._settings.remember(mode.INFO, choices)
            self._deal(mode, choices, play_after_printing if print_first else self.play)

        window, settings = self._window, self._settings.settings
        choices = replace(self._settings.choices_for(mode.INFO), puzzle=puzzle)
        window.turn_to(screen, mode.INFO.alone)

    def type_in(
        self, starters: Grid = BLANK_GRID, entries: Grid = BLANK_GRID, typed: bool = False
    ) -> None:
        """Show a puzzle to complete or correct. One that was not `typed` is safe elsewhere."""
        setup = Setup(typing_in.INFO.key, 1, default_choices(typing_in.INFO), Deal(starters))
        referee = Referee(typing_in, setup, self._window.clock)
        play, safe = partial(self._play_draft, entries), BLANK_GRID if typed else starters
        self._lay(
            partial(DraftScreen, self._window, referee, play, safe, self._list_with(starters)), True
        )

    def play(self, setup: Setup, follows: str = "", opening_move: Action | None = None) -> None:
        referee = Referee(MODES[setup.mode], setup, self._window.clock)
        if opening_move:
            referee.submit(0, opening_move)
        self._sit_down(referee, partial(self._saving.saver.begin, referee, follows))

    def take_up(self, game: StoredGame) -> None:
        referee = restore(game, self._window.clock)
        self._sit_down(referee, partial(self._saving.saver.take_up, game, referee))

    def review(self, referee: Referee[Any], back: Run) -> None:
        from sudoku_table._review.moments import Review
        from sudoku_table._ui.screens.review.screen import ReviewScreen

        self._window.turn_to(partial(ReviewScreen, Review(referee), back), referee.mode.INFO.alone)

    def _deal(self, mode: Mode[Any], choices: Choices, then: Callable[[Setup], None]) -> None:
        work = partial(prepare, mode, choices, Random())
        self._window.dealer.make(
            work, then, tr("Making a puzzle…"), tr("That game cannot be dealt")
        )

    def _sit_down(self, referee: Referee[Any], keep: Callable[[], TrackedGame]) -> None:
        def screen() -> GameScreen:
            tracked, saving = keep(), self._saving
            doors = GameDoors(
                deal=partial(self._play_on, tracked),
                review=partial(
                    self.review, referee, partial(self._sit_down, referee, lambda: tracked)
                ),
                export=lambda then: saving.export(tracked.whole(), then),
                leave=partial(saving.saver.leave, tracked),
                to_the_list=self._list_with(referee.setup.choices.puzzle),
            )
            return GameScreen(self._window, referee, partial(saving.keep, tracked), doors)

        if len(referee.setup.people) < len(referee.setup.players):
            from sudoku_table._players import Computers

            referee.seat(Computers(referee.mode, referee.setup))
        self._lay(screen, referee.mode.INFO.alone)

    def _lay(self, screen: Callable[[], TableScreen], alone: bool) -> None:
        def warm_up() -> None:
            window.sounds.warm_up()
            window.clock.has_slept()

        window = self._window
        window.turn_to(screen, alone)
        # A slow start is not sleep, and must not pause a game that has just been laid out.
        window.clock.has_slept()
        QTimer.singleShot(0, window, window.clock.has_slept)
        QTimer.singleShot(_UNTIL_IT_IS_PAINTED, window, warm_up)

    def _list_with(self, puzzle: Grid | None) -> Callable[[], None] | None:
        return self.chosen_from[1] if self.chosen_from and self.chosen_from[0] == puzzle else None

    def _play_on(self, tracked: TrackedGame, choices: Choices) -> None:
        """After a puzzle from a collection, the next is chosen from there too."""
        if not choices.earlier and (back := self._list_with(tracked.referee.setup.choices.puzzle)):
            back()
        else:
            self._settings.pass_over_card(tracked.referee.mode.INFO, choices)
            follows = tracked.key if choices.earlier else ""
            self._deal(tracked.referee.mode, choices, partial(self.play, follows=follows))

    def _play_draft(self, entries: Grid, draft: Draft) -> None:
        def play(mode: Mode[Any], opening_move: Action | None = None) -> None:
            if mode.INFO.alone:
                choices = replace(self._settings.choices_for(mode.INFO), puzzle=draft.grid)
                self._deal(mode, choices, partial(self.play, opening_move=opening_move))
            else:
                self.set_up(mode, draft.grid)

        carry_on = partial(play, solo, CarryOver(entries))
        offer_games(self._window.dialogs, draft, play, carry_on if any(entries) else None)
