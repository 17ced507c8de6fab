"""The stand-in for the cursor's cell. It has the keyboard focus while the board is in use."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from sudoku_table._text import tr
from sudoku_table._ui.speech.announcer import Announcer
from sudoku_table._ui.speech.focus import NARRATED
from sudoku_table._ui.speech.screen_reader import is_orcas_desktop


class AccessibleCursor(QFrame):
    """Two widgets that take turns with the focus, so a screen reader speaks one cell per move.

    They are not cells of the table view, because Orca reads out the whole row on entering one.
    """

    def __init__(self, parent: QWidget, announcer: Announcer) -> None:
        super().__init__(parent)
        self._announcer = announcer
        self.setAccessibleName(tr("The board"))
        # macOS ignores a plain widget, and Windows calls it a group. But Orca says "label" after a
        # label, repeats it on entering the board, and drops its description.
        kind = QWidget if is_orcas_desktop() else QLabel
        self.cells: list[QWidget] = [kind(self), kind(self)]
        for cell in self.cells:
            cell.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            cell.setProperty(NARRATED, True)
        self.cells[1].hide()

    @property
    def cell(self) -> QWidget:
        return self.cells[0]

    def take_focus(self) -> None:
        self.cell.setFocus()

    def lie_over(self, area: QRect) -> None:
        self.setGeometry(area)
        for cell in self.cells:
            cell.resize(area.size())

    def say(self, words: str) -> None:
        if self.cell.hasFocus() and QAccessible.isActive():
            old, new = self.cells
            self.cells.reverse()
            new.setAccessibleName(words)
            self._announcer.describe(new)
            new.show()
            new.setFocus()
            old.hide()
        else:
            self.cell.setAccessibleName(words)
