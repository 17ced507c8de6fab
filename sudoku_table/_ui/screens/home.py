"""The home screen: the games lie on the table in their boxes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from sudoku_table._rules.mode import Mode
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.screens.game_box import GameBox
from sudoku_table._ui.screens.sheets import Sheets
from sudoku_table._ui.screens.style import text_size
from sudoku_table._ui.screens.widgets import Tabletop, button, label, on_key, row


class HomeScreen(Tabletop):
    def __init__(
        self,
        modes: list[Mode[Any]],
        choose: Callable[[Mode[Any]], None],
        sheets: Sheets,
        leave: Callable[[], object],
    ) -> None:
        super().__init__()
        self.boxes = [GameBox(mode.INFO, partial(choose, mode)) for mode in modes]
        self._shelf = QGridLayout()
        self._column = QVBoxLayout(self)
        self._column.addLayout(row(None, label("Sudoku Table", "masthead"), None))
        if not LOOK.large:
            self._column.addLayout(row(None, label("Pick up a game to play it.", "onTable"), None))
        self._column.addLayout(self._shelf, 1)
        self._arrange_boxes(3)
        rules = button("How to play (F1)", sheets.rules)
        self._column.addLayout(
            row(None, rules, button("Settings", sheets.settings), button("Quit", leave), None)
        )
        self.setFocusProxy(self.boxes[0])
        on_key(self, Qt.Key.Key_F1, sheets.rules)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = text_size(self.size())
        self._column.setContentsMargins(size // 2, size // 3, size // 2, size * 2 // 3)
        self._arrange_boxes(2 if self.height() > self.width() else 3)

    def _arrange_boxes(self, across: int) -> None:
        for number, box in enumerate(self.boxes):
            self._shelf.removeWidget(box)
            self._shelf.addWidget(box, *divmod(number, across))
