"""The screen for a guided first game or a practice position, on the real table. It is not saved."""

from typing import Any

from PySide6.QtCore import Signal

from sudoku_table._rules.referee import Referee
from sudoku_table._rules.view import Practising
from sudoku_table._text import tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.table.model.session import Upkeep
from sudoku_table._ui.widgets.dialogs import Answer
from sudoku_table._ui.widgets.screen import Services


class LessonScreen(TableScreen):
    next_wanted = Signal()
    learned = Signal()
    next_lesson_wanted = Signal()
    puzzle_wanted = Signal()

    def __init__(self, services: Services, referee: Referee[Any]) -> None:
        super().__init__(services, referee, Upkeep(), from_a_list=False)
        if self.alone:
            self.help_page = "learning"
        self._dialogs.opened.connect(self._pause_for_dialog)
        # Anywhere else, the cursor would distract from the drawing or highlight the wrong number.
        shown = self.model.aids.drawing
        target = shown.target if shown else None
        self.model.focus.move_to(referee.setup.deal.starters.index(0) if target is None else target)

    def _game_changed(self) -> None:
        if isinstance(part := self.session.view.part, Practising) and part.own_work:
            self.learned.emit()

    def _game_entries(self) -> list[Answer]:
        whole = [Answer(tr("Whole puzzle"), self.puzzle_wanted.emit)] if self.alone else []
        return [*whole, *super()._game_entries()]

    def _answer(self, request: Request) -> None:
        signals = {
            Request.PLAY: self.next_wanted,
            Request.NEXT_LESSON: self.next_lesson_wanted,
            Request.WHOLE_PUZZLE: self.puzzle_wanted,
        }
        if request in signals:
            signals[request].emit()
        else:
            super()._answer(request)
