"""The techniques, from the easiest on, and the lesson on each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from sudoku_table._sudoku.explaining.lessons import IN_BRIEF
from sudoku_table._sudoku.grading import level_of_technique
from sudoku_table._sudoku.levels import level_in_words
from sudoku_table._sudoku.techniques.finders import HINT_FINDERS
from sudoku_table._sudoku.techniques.names import NAMES
from sudoku_table._sudoku.techniques.step import Technique
from sudoku_table._text import tr
from sudoku_table._ui.widgets.basics import button
from sudoku_table._ui.widgets.dialogs import Answer, Dialogs
from sudoku_table._ui.widgets.open_box import OpenBox
from sudoku_table._ui.widgets.screen import BoxScreen, Services
from sudoku_table._ui.widgets.tile_list import TileList
from sudoku_table._ui.widgets.tiles import Tile

_LADDER = list(HINT_FINDERS)


def offer_lesson(
    dialogs: Dialogs,
    technique: Technique,
    practise: Callable[[Technique, bool], object],
    play: Callable[[Technique], object],
) -> None:
    """`practise` is told whether the position is to be worked through."""
    back = Answer(tr("Back"))
    answers = [
        Answer(tr("Show me"), partial(practise, technique, True)),
        Answer(tr("Let me try"), partial(practise, technique, False)),
        Answer(tr("A whole puzzle"), partial(play, technique)),
        back,
    ]
    dialogs.ask(tr(NAMES[technique]), tr(IN_BRIEF[technique]), answers, escape=back)


class LearnScreen(BoxScreen):
    lesson_wanted = Signal(str)
    help_page = "learning"

    def __init__(self, services: Services) -> None:
        super().__init__(
            services, OpenBox(tr("Learn"), tr("from the easiest on"), "learn"), alone=True
        )
        self.first_stop = self.list = TileList(tr("Techniques"), _tile, self._choose)
        self.list.start_again(len(_LADDER), 0)
        self.column.addWidget(self.list, 1)
        self.box.set_foot([self.back_button, button(tr("Choose"), self._choose, primary=True)])

    def _choose(self) -> None:
        self.lesson_wanted.emit(_LADDER[self.list.row].key)


def _tile(row: int) -> Tile:
    technique = _LADDER[row]
    return Tile(f"{row + 1}. {tr(NAMES[technique])}", level_in_words(level_of_technique(technique)))
