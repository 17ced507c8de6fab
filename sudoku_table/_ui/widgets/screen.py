"""The base classes of screens, and the services that each is given."""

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
    """The base of every screen.

    It is a QFrame because screen readers say a frame's name on entering it. `initial_focus` is the
    widget that takes the focus; a focus proxy would make Tab skip its neighbours.
    """

    requested = Signal(Request)
    initial_focus: QWidget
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
        """The names of the people playing on this screen."""
        return []

    def ask_for(self, request: Request) -> Run:
        return partial(self.requested.emit, request)

    def take_focus(self) -> None:
        self.initial_focus.setFocus()

    def arrive(self) -> None:
        """Called when the screen comes to the front, for the first time or on the way back."""

    def before_leaving(self, leave: Run) -> None:
        """Run `leave`, after a question if something would be lost."""
        leave()

    def leave(self) -> None:
        """Called before another screen comes to the front, or the window closes."""

    def attend(self) -> None:
        """Called on any key or mouse event, which shows that somebody is there."""

    def pause(self) -> None:
        """Called when the players turn to something else, as by minimising the window."""

    def copy(self) -> None:
        """Put the grid that is on show on the clipboard."""

    def printable(self) -> "Printable":
        """What is on show that could be printed."""
        return None

    def restyle(self) -> None:
        """Apply the current theme and lay out again, after a change of settings."""
        self.theme = self._services.themes.theme(self.large_print)
        self.resizeEvent(QResizeEvent(self.size(), self.size()))


class TabletopScreen(Screen):
    """A screen with the table top as its background, and F1 for help."""

    def __init__(self, services: Services, alone: bool = False) -> None:
        super().__init__(services, alone)
        on_key(self, Qt.Key.Key_F1, self.ask_for(Request.HELP))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.theme.draw_table_top(painter, QRectF(self.rect()))


class BoxScreen(TabletopScreen):
    """A screen that is an open box on the table, with a Back button."""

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
