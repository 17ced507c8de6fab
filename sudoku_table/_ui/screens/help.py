"""The rules and the keys, from the same pages as the manual."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QTextCursor, QTextTable
from PySide6.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from sudoku_table._modes import MODES
from sudoku_table._resources import RESOURCES
from sudoku_table._text import tr
from sudoku_table._ui.screens.fields import Segments
from sudoku_table._ui.screens.widgets import let_fingers_scroll

_PAGES = {key: mode.INFO.title for key, mode in MODES.items()} | {"controls": "Mouse and keys"}


class HelpPages(QWidget):
    def __init__(self, first: str | None) -> None:
        super().__init__()
        self.text = QTextBrowser(openLinks=False)
        # A screen reader reads by following a caret, which would only puzzle anyone else.
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            if QAccessible.isActive()
            else Qt.TextInteractionFlag.NoTextInteraction
        )
        self.text.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.text.setAccessibleName(tr("The rules"))
        let_fingers_scroll(self.text)
        self._tabs = Segments(
            "Page", dict(_PAGES.items()), first if first in _PAGES else next(iter(_PAGES)), across=3
        )
        self._tabs.changed.connect(self._turn_to_page)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._tabs)
        column.addWidget(self.text)
        self._turn_to_page()

    def _turn_to_page(self) -> None:
        page = RESOURCES / "help" / f"{self._tabs.value}.md"
        self.text.setMarkdown(page.read_text("utf-8"))
        document = self.text.document()
        document.setIndentWidth(56)
        block = document.begin()
        while block.isValid():
            cursor, spacing = QTextCursor(block), block.blockFormat()
            spacing.setTopMargin(22 if spacing.headingLevel() > 1 else 4)
            spacing.setBottomMargin(6)
            cursor.setBlockFormat(spacing)
            block = block.next()
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                padded = table.format()
                padded.setCellPadding(8)
                table.setFormat(padded)
