"""The screen that lists the technique lessons, with one person's progress."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_table._rules.setup import is_unnamed
from sudoku_table._rules.wording import shorten
from sudoku_table._sudoku.course import PATH, STAGES, next_lesson
from sudoku_table._sudoku.techniques.names import NAMES
from sudoku_table._text import tr
from sudoku_table._ui.widgets.basics import button, rule, scrolling, set_caption
from sudoku_table._ui.widgets.cards import LidCard, LidCardText
from sudoku_table._ui.widgets.flow import Columns, Flow
from sudoku_table._ui.widgets.open_box import OpenBox
from sudoku_table._ui.widgets.screen import BoxScreen, Services


class LearnScreen(BoxScreen):
    """The lessons, grouped by stage. It opens at the stage of the suggested lesson."""

    lesson_wanted = Signal(str)
    help_page = "learning"

    def __init__(self, services: Services, name: str) -> None:
        title = tr("Learn") if is_unnamed(name) else tr("{name}’s lessons", name=shorten(name))
        super().__init__(services, OpenBox(title, lid="learn", on_paper=False), alone=True)
        self._name, self._stage, self._suggested = name, next(iter(STAGES)), PATH[0]
        self.stages = {each: LidCard(partial(self._show, each)) for each in STAGES}
        self.lessons = {each: LidCard(partial(self.lesson_wanted.emit, each.key)) for each in PATH}
        for card in self.stages.values():
            card.setCheckable(True)
        column = QVBoxLayout(body := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(Flow([*self.stages.values()]))
        column.addWidget(rule())
        column.addLayout(Columns([*self.lessons.values()], 3))
        column.addStretch()
        self.column.addWidget(scrolling(body))
        self.initial_focus = self._next = button("", self._open_suggested, primary=True)
        self.box.set_foot([self.back_button, self._next])

    @property
    def _learned(self) -> tuple[str, ...]:
        return self._services.settings.settings.person(self._name).learned

    def arrive(self) -> None:
        """Suggest the next lesson, or the first again if all are done."""
        self._suggested = next_lesson(self._learned) or PATH[0]
        set_caption(self._next, tr("Next: {lesson}", lesson=tr(NAMES[self._suggested])))
        self._show(next(stage for stage, own in STAGES.items() if self._suggested in own))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show(self._stage)

    def _show(self, chosen: str) -> None:
        self._stage, brief = chosen, self.theme.sizes.growth >= 0.5
        for stage, card in self.stages.items():
            done, count = (
                sum(each.key in self._learned for each in STAGES[stage]),
                len(STAGES[stage]),
            )
            words = tr("{done} of {count}", done=done, count=count)
            card.display(
                LidCardText(tr(stage), words, stage == chosen, ticked=done == count or None), brief
            )
            card.setChecked(stage == chosen)
        for technique, card in self.lessons.items():
            learned, suggested = technique.key in self._learned, technique is self._suggested
            words = (
                tr("Done", "a lesson")
                if learned
                else tr("Next", "a lesson")
                if suggested
                else tr("To do")
            )
            card.display(LidCardText(tr(NAMES[technique]), words, ticked=learned))
            card.setVisible(technique in STAGES[chosen])

    def _open_suggested(self) -> None:
        self.lesson_wanted.emit(self._suggested.key)
