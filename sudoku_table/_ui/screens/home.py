"""The home screen: the games lie on the table in their boxes."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QVBoxLayout, QWidget

from sudoku_table._modes import MODES, typing_in
from sudoku_table._storage.drafts import StoredDraft
from sudoku_table._storage.library import Listing
from sudoku_table._text import later, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.widgets.basics import button, fill_with_scrolling, label, row
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.game_box import GameBox
from sudoku_table._ui.widgets.game_tile import ContinueButton
from sudoku_table._ui.widgets.screen import Services, TabletopScreen

_DIRECTION = QBoxLayout.Direction


_LINKS = {
    Request.SAVED_GAMES: later("Saved games"),
    Request.RECORDS: later("Records"),
    Request.OPEN: later("Open"),
    Request.PRINT: later("Print"),
    Request.HELP: later("Help (F1)"),
    Request.SETTINGS: later("Settings"),
    Request.QUIT: later("Quit"),
}


class HomeScreen(TabletopScreen):
    game_chosen = Signal(object)
    resume_wanted = Signal(object)

    def __init__(self, services: Services, game: Listing | StoredDraft | None) -> None:
        """`game` is what to continue, if there is one."""
        super().__init__(services)
        latest = ContinueButton(game, partial(self.resume_wanted.emit, game)) if game else None
        self.boxes = [GameBox(m.INFO, partial(self.game_chosen.emit, m)) for m in MODES.values()]
        self.boxes.append(GameBox(typing_in.INFO, self.ask_for(Request.TYPE_IN)))
        self._links = [button(tr(text), self.ask_for(link)) for link, text in _LINKS.items()]
        self._shelf, self._footer = QGridLayout(), Flow(self._links)
        self._masthead = label("Sudoku Table", "masthead")
        self._invitation = label(tr("Pick up a game to play it."), "onTable")
        self._top, self._continues = row(self._masthead), latest is not None
        fill_with_scrolling(self, whole := QWidget())
        self._column = QVBoxLayout(whole)
        self._column.addLayout(self._top)
        if latest:
            self._top.addWidget(latest, 1)
        else:
            self._top.insertStretch(0)
            self._top.addStretch()
        self._column.addLayout(row(None, self._invitation, None))
        self._column.addLayout(self._shelf, 1)
        self._column.addLayout(self._footer)
        self._arrange(3)
        self.setAccessibleName(tr("Home"))
        order = [*filter(None, [latest]), *self.boxes, *self._links]
        for before, after in pairwise(order):
            self.setTabOrder(before, after)
        self.first_stop = latest or self.boxes[0]

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = self.space
        upright = self.height() > self.width()
        self._column.setContentsMargins(size // 2, size // 2, size // 2, size * 2 // 3)
        stacked = upright and self._top.count() == 2
        self._top.setDirection(_DIRECTION.TopToBottom if stacked else _DIRECTION.LeftToRight)
        self._top.setSpacing(size // 3 if stacked else size)
        for line in (self._top, self._footer):
            line.setContentsMargins(size * 2 // 3, 0, size * 2 // 3, 0)
        sizes = self.theme.sizes
        self._masthead.setHidden(self._continues and bool(sizes.growth))
        self._invitation.setVisible(sizes.asides and not self._continues)
        self._arrange((2 if upright else 3) - bool(sizes.growth))

    def _arrange(self, across: int) -> None:
        for number, box in enumerate(self.boxes):
            self._shelf.removeWidget(box)
            self._shelf.addWidget(box, *divmod(number, across))
            box.follow_the_theme()
