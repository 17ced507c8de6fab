"""A guided first game, or a position to practise on, on the real table. It is not stored."""

from typing import Any

from PySide6.QtCore import Signal

from sudoku_table._rules.referee import Referee
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.table.model.session import Upkeep
from sudoku_table._ui.widgets.screen import Services


class LessonScreen(TableScreen):
    next_wanted = Signal()

    def __init__(self, services: Services, referee: Referee[Any]) -> None:
        super().__init__(services, referee, Upkeep(), from_a_list=False)
        if self.alone:
            self.help_page = "learning"
        self._dialogs.opened.connect(self._step_away)
        # On a number, the cursor would pick out its twins, which have no part in the lesson.
        self.model.focus.move_to(referee.setup.deal.starters.index(0))

    def _answer(self, request: Request) -> None:
        if request is Request.PLAY:
            self.next_wanted.emit()
        else:
            super()._answer(request)
