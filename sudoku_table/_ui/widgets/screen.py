"""What every screen has in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_table._ui.art.wood import paint_wood
from sudoku_table._ui.theme.style_sheet import text_size
from sudoku_table._ui.widgets.basics import label, paper, row

if TYPE_CHECKING:
    from sudoku_table._pages.jobs import Job


class Screen(QWidget):
    """`first_stop` takes the focus. A focus proxy would do, but makes Tab skip its neighbours."""

    first_stop: QWidget

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """Run `leave`, after a question if something would be lost."""
        leave()

    def leave(self) -> None:
        """Another page is about to take its place, or the window to close."""

    def pause(self) -> None:
        """The players have turned to something else."""

    def step_away(self) -> None:
        """Pause for a sheet."""

    def come_back(self) -> None:
        """Undo the pause of `step_away`, but not one that the players asked for."""

    def copy(self) -> None:
        """Put the grid that is on show on the clipboard."""

    def print_jobs(self) -> list["Job"]:
        """What can be printed here, beside what can be printed anywhere."""
        return []

    def restyle(self) -> None:
        """The settings have changed."""


class TabletopScreen(Screen):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_wood(painter, QRectF(self.rect()))


class PaperScreen(TabletopScreen):
    """One large sheet on the table, with a title."""

    def __init__(self, title: str, aside: str = "") -> None:
        super().__init__()
        self.setAccessibleName(title)
        panel = paper()
        self._outer = QVBoxLayout(self)
        self._outer.addWidget(panel)
        self.column = QVBoxLayout(panel)
        self.top = row(label(title, "title"), None, label(aside, "aside"))
        self.column.addLayout(self.top)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = text_size(self.size())
        self.column.setContentsMargins(size * 3 // 2, size, size * 3 // 2, size)
        self.column.setSpacing(size // 2)
        across = max(size, (self.width() - size * 58) // 2)
        self._outer.setContentsMargins(across, size, across, size)
