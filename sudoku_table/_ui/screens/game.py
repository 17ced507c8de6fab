"""The screen on which a game is played."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from sudoku_table._rules.actions import OnCell, Resign, Stop
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.series import SERIES_WORDS, next_game, series_table
from sudoku_table._rules.setup import Choices
from sudoku_table._text import tr
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.table.input.controls import Exits
from sudoku_table._ui.table.items.board import ZOOMS
from sudoku_table._ui.widgets.dialogs import Answer, Run

if TYPE_CHECKING:
    from sudoku_table._ui.app.window import Window


class GameDoors(NamedTuple):
    """What the window does with this game. `export` is told what to do afterwards."""

    deal: Callable[[Choices], None]
    review: Callable[[], None]
    export: Callable[[Run], None]
    leave: Callable[[], None]
    to_the_list: Callable[[], None] | None


class GameScreen(TableScreen):
    def __init__(
        self, window: "Window", referee: Referee[Any], keep: Callable[[], None], doors: GameDoors
    ) -> None:
        self._doors = doors
        super().__init__(window, referee, keep)
        if referee.mode.INFO.alone and referee.under_way:
            self._find_the_place()

    def leave(self) -> None:
        self.pause()
        if self.referee.mode.INFO.alone and self.referee.under_way:
            self._window.settings_file.settings.cells_across = self.table.stage.across
            self._window.settings_file.save()
        self._doors.leave()

    def _find_the_place(self) -> None:
        """Somebody who carries on alone has their zoom again, and the cell last written in."""
        actions = (entry.action for entry in reversed(self.referee.entries))
        if last := next((action for action in actions if isinstance(action, OnCell)), None):
            across, stage = self._window.settings_file.settings.cells_across, self.table.stage
            stage.cursor, stage.across = last.cell, across if across in ZOOMS else ZOOMS[0]
            self.table.refresh()

    def _exits(self) -> Exits:
        return (
            super()
            ._exits()
            ._replace(
                review=self._doors.review,
                play_on=self._play_on,
                to_the_list=self._doors.to_the_list,
            )
        )

    def _own_answers(self) -> list[Answer]:
        view, people, answers = self.session.view, self.referee.setup.people, []
        if view.seats and self.referee.entries:
            stop = tr("Agree to stop") if len(people) > 1 else tr("Stop here")
            answers.append(Answer(stop, self._stop))
            if set(people) - set(view.resigned):
                answers.append(Answer(tr("Resign"), self._resign))
        if self._doors.to_the_list:
            answers.append(Answer(tr("The list"), self._doors.to_the_list))
        return [*answers, Answer(tr("Export this game"), partial(self._doors.export, self._menu))]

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
        warning = tr(SERIES_WORDS[info.series_name].given_up) if in_series else ""
        self._dialogs.ask(
            tr("Who resigns?") if answers[1:] else tr("Resign?"), warning, [self.back, *answers]
        )

    def _play_on(self, as_series: bool) -> None:
        if outcome := self.session.view.outcome:
            self._doors.deal(
                next_game(self.referee.mode.INFO, self.referee.setup, outcome, as_series)
            )
