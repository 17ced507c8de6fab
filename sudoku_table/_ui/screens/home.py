"""The home screen, with a box on the table for each game or activity."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QVBoxLayout, QWidget

from sudoku_table._modes import MODES, mode_for_one
from sudoku_table._storage.drafts import StoredDraft
from sudoku_table._storage.library import Listing
from sudoku_table._storage.summary import Summary
from sudoku_table._text import date_in_words, later, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.system.today import Today
from sudoku_table._ui.widgets.basics import button, fill_with_scrolling, label, row
from sudoku_table._ui.widgets.cards import RING
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.game_box import GameBox
from sudoku_table._ui.widgets.game_tile import ContinueButton
from sudoku_table._ui.widgets.screen import Services, TabletopScreen

_DIRECTION = QBoxLayout.Direction
_LINKS = {
    Request.OUR_GAMES: later("Our games"),
    Request.SETTINGS: later("Settings"),
    Request.HELP: later("Help"),
    Request.QUIT: later("Quit"),
}
_SOLO_BOXES = {
    Request.OPEN: (
        "paper",
        later("From the Paper"),
        later("Use a photo or a file, or type it in."),
    ),
    Request.LEARN: (
        "learn",
        later("Learn"),
        later("Each technique, with an example and practice."),
    ),
    Request.PRINT: ("print", later("Print Puzzles"), later("Fresh puzzles, or a card.")),
}


class HomeScreen(TabletopScreen):
    """The boxes, the links, and a Continue button if something is `unfinished`.

    That button has the focus. Without it, the box played most in `lately` does.
    """

    game_chosen = Signal(object)
    resume_wanted = Signal(object)

    def __init__(
        self,
        services: Services,
        unfinished: Listing | StoredDraft | None,
        lately: Sequence[Summary],
        today: Today,
        about_todays_puzzle: Callable[[], str],
    ) -> None:
        super().__init__(services)
        self.setAccessibleName(tr("Home"))
        self._today, self._about = today, about_todays_puzzle
        contests = [mode for mode in MODES.values() if not mode.INFO.alone]
        together = {
            mode.INFO.key: GameBox(
                mode.INFO.key,
                tr(mode.INFO.title),
                f"{tr(mode.INFO.credit)}\n{tr(mode.INFO.blurb)}",
                partial(self.game_chosen.emit, mode),
                large=mode is contests[0],
            )
            for mode in contests
        }
        solo, another = mode_for_one().INFO, partial(self.game_chosen.emit, mode_for_one())
        alone = {
            "today": GameBox("today", tr("Today’s Puzzle"), "", self.ask_for(Request.TODAY), True),
            solo.key: GameBox(solo.key, tr("Another Puzzle"), tr(solo.blurb), another),
            **{
                lid: GameBox(lid, tr(title), tr(words), self.ask_for(request))
                for request, (lid, title, words) in _SOLO_BOXES.items()
            },
        }
        self.boxes = together | alone
        go_on = partial(self.resume_wanted.emit, unfinished)
        latest = [ContinueButton(unfinished, go_on)] if unfinished else []
        links = [button(tr(text), self.ask_for(link)) for link, text in _LINKS.items()]
        self._masthead, self._has_continue_button = label("Sudoku Table", "masthead"), bool(latest)
        self._top, self._footer = row(self._masthead, *latest), Flow(links)
        self._top.setStretch(1, 1)
        self._halves = QBoxLayout(_DIRECTION.LeftToRight)
        self._halves.addLayout(_half(tr("With someone"), [*together.values()]), 1)
        self._halves.addLayout(_half(tr("On your own"), [*alone.values()]), 1)
        fill_with_scrolling(self, whole := QWidget())
        self._column = QVBoxLayout(whole)
        self._column.addLayout(self._top)
        self._column.addLayout(self._halves, 1)
        self._column.addLayout(self._footer)
        for before, after in pairwise([*latest, *self.boxes.values(), *links]):
            self.setTabOrder(before, after)
        played = Counter("today" if game.day else game.mode for game in lately)
        self.initial_focus = (
            latest[0] if latest else self.boxes[max(self.boxes, key=played.__getitem__)]
        )
        today.changed.connect(self._show_the_day)
        self._show_the_day()

    def resizeEvent(self, event: QResizeEvent) -> None:
        size, upright = self.space, self.height() > self.width()
        self._column.setContentsMargins(size * 3 // 4, size * 2 // 3, size * 3 // 4, size * 2 // 3)
        self._column.setSpacing(size // 2)
        direction = _DIRECTION.TopToBottom if upright else _DIRECTION.LeftToRight
        for line, gap in ((self._top, size * 2), (self._halves, size * 3 // 4)):
            line.setDirection(direction)
            line.setSpacing(size // 3 if upright else gap)
        self._top.setStretch(1, not upright)
        for edges in (self._top, self._footer):
            edges.setContentsMargins(RING, 0, RING, 0)
        self._masthead.setHidden(self._has_continue_button and bool(self.theme.sizes.growth))

    def _show_the_day(self) -> None:
        day = self._today()
        today = date_in_words(day, later("dddd d MMMM", "a date"))
        self.boxes["today"].describe(f"{today}\n{self._about()}")


def _half(heading: str, boxes: list[GameBox]) -> QGridLayout:
    """A heading over a grid of boxes. The first has a row to itself, and the rest go in pairs."""
    half, (first, *rest) = QGridLayout(), boxes
    half.setSpacing(2)
    half.addWidget(title := label(heading, "tableHeading"), 0, 0, 1, 2)
    title.setIndent(RING)
    half.addWidget(first, 1, 0, 1, 2)
    half.setRowStretch(1, 3)
    for number, box in enumerate(rest):
        line, column = divmod(number, 2)
        half.addWidget(box, 2 + line, column, 1, 2 if box is rest[-1] and not column else 1)
        half.setRowStretch(2 + line, 2)
        half.setColumnStretch(column, 1)
    return half
