"""What every screen has in common."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import tr
from sudoku_table._ui.paint.theme_choice import Themes
from sudoku_table._ui.requests import Request
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.system.sounds import Sounds
from sudoku_table._ui.widgets.basics import (
    Themed,
    button,
    fill_with_scrolling,
    on_key,
    press_main_button,
)
from sudoku_table._ui.widgets.dialogs import Dialogs, Run
from sudoku_table._ui.widgets.open_box import OpenBox

if TYPE_CHECKING:
    from sudoku_table._pages.jobs import Printable


class Services(NamedTuple):
    """What the window provides to every screen."""

    settings: SettingsFile
    themes: Themes
    dialogs: Dialogs
    sounds: Sounds
    voice: Voice


class Screen(Themed, QFrame):
    """A frame, because screen readers say the name of one on entering it.

    `first_stop` takes the focus. A focus proxy would do, but makes Tab skip its neighbours.
    """

    requested = Signal(Request)
    first_stop: QWidget
    help_page: str | None = None

    def __init__(self, services: Services, alone: bool = False) -> None:
        super().__init__()
        self._services, self._dialogs, self.alone = services, services.dialogs, alone
        self.theme = services.themes.theme(services.themes.is_large_print(alone))

    @property
    def large_print(self) -> bool:
        return self._services.themes.is_large_print(self.alone)

    @property
    def space(self) -> int:
        return self.theme.sizes.space(self.size())

    @property
    def is_asking(self) -> bool:
        """True while a question of the screen's own waits for its answer."""
        return False

    @property
    def people(self) -> list[str]:
        """The names of those who are playing on it."""
        return []

    def ask_for(self, request: Request) -> Run:
        return partial(self.requested.emit, request)

    def take_focus(self) -> None:
        self.first_stop.setFocus()

    def arrive(self) -> None:
        """It has come to the front, for the first time or on the way back."""

    def before_leaving(self, leave: Run) -> None:
        """Run `leave`, after a question if something would be lost."""
        leave()

    def leave(self) -> None:
        """Another screen is about to come to the front, or the window to close."""

    def attend(self) -> None:
        """Somebody has touched a key or the mouse."""

    def pause(self) -> None:
        """The players have turned to something else."""

    def copy(self) -> None:
        """Put the grid that is on show on the clipboard."""

    def printable(self) -> "Printable":
        """What is on show that could be printed."""
        return None

    def restyle(self) -> None:
        """The settings have changed."""
        self.theme = self._services.themes.theme(self.large_print)
        self.resizeEvent(QResizeEvent(self.size(), self.size()))


class TabletopScreen(Screen):
    def __init__(self, services: Services, alone: bool = False) -> None:
        super().__init__(services, alone)
        on_key(self, Qt.Key.Key_F1, self.ask_for(Request.HELP))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.theme.draw_table_top(painter, QRectF(self.rect()))


class BoxScreen(TabletopScreen):
    """An open box on the table, with a way back."""

    def __init__(self, services: Services, box: OpenBox, alone: bool = False) -> None:
        super().__init__(services, alone)
        self.setAccessibleName(box.title.text())
        self.box, self.column = box, box.column
        fill_with_scrolling(self, sheet := QWidget())
        self._outer = QVBoxLayout(sheet)
        self._outer.addWidget(box)
        self.back_button = button(tr("Back"), self.ask_for(Request.BACK))
        on_key(self, Qt.Key.Key_Escape, self.ask_for(Request.BACK))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_main_button(self, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        edge = self.space * 2 // 3 if self.theme.sizes.asides else self.space // 4
        self.box.fit(self.space)
        across = max(edge, (self.width() - self.theme.sizes.text(self.size()) * 62) // 2)
        self._outer.setContentsMargins(across, edge, across, edge)
