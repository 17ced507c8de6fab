"""The home screen: the games lie on the table in their boxes."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QPushButton, QVBoxLayout

from sudoku_table._text import tr
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.theme.style_sheet import text_size
from sudoku_table._ui.widgets.basics import button, label, on_key, row
from sudoku_table._ui.widgets.dialogs import Answer, Run
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.game_box import GameBox
from sudoku_table._ui.widgets.screen import TabletopScreen

_DIRECTION = QBoxLayout.Direction


class HomeScreen(TabletopScreen):
    """`latest` is the game to continue, if there is one, and `links` lead to the other screens."""

    def __init__(
        self,
        boxes: list[GameBox],
        latest: QPushButton | None,
        links: list[Answer],
        rules: Run,
    ) -> None:
        super().__init__()
        self.boxes = boxes
        self._links = [button(link.label, link.run) for link in links if link.run]
        self._shelf, self._footer = QGridLayout(), Flow(self._links)
        self._top = row(label("Sudoku Table", "masthead"))
        self._column = QVBoxLayout(self)
        self._column.addLayout(self._top)
        if latest:
            self._top.addWidget(latest, 1)
        else:
            self._top.insertStretch(0)
            self._top.addStretch()
            if not LOOK.large:
                invitation = label(tr("Pick up a game to play it."), "onTable")
                self._column.addLayout(row(None, invitation, None))
        self._column.addLayout(self._shelf, 1)
        self._column.addLayout(self._footer)
        self._arrange(upright=False)
        self.setAccessibleName(tr("Home"))
        order = [*filter(None, [latest]), *self.boxes, *self._links]
        for before, after in pairwise(order):
            self.setTabOrder(before, after)
        self.first_stop = latest or self.boxes[0]
        on_key(self, Qt.Key.Key_F1, rules)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = text_size(self.size())
        upright = self.height() > self.width()
        self._column.setContentsMargins(size // 2, size // 2, size // 2, size * 2 // 3)
        stacked = upright and self._top.count() == 2
        self._top.setDirection(_DIRECTION.TopToBottom if stacked else _DIRECTION.LeftToRight)
        self._top.setSpacing(size // 3 if stacked else size)
        for line in (self._top, self._footer):
            line.setContentsMargins(size * 2 // 3, 0, size * 2 // 3, 0)
        self._arrange(upright)

    def _arrange(self, upright: bool) -> None:
        for number, box in enumerate(self.boxes):
            self._shelf.removeWidget(box)
            self._shelf.addWidget(box, *divmod(number, 2 if upright else 3))
