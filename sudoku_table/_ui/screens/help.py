"""The rules and the keys, from the same pages as the manual."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QTextCursor, QTextTable
from PySide6.QtWidgets import QTextBrowser, QVBoxLayout

from sudoku_table._modes import MODES
from sudoku_table._resources import help_path
from sudoku_table._rules.options import Value
from sudoku_table._text import tr
from sudoku_table._ui.widgets.basics import let_fingers_scroll
from sudoku_table._ui.widgets.dialogs import Panel
from sudoku_table._ui.widgets.fields import Segments


class HelpPanel(Panel):
    def __init__(self, first: str | None) -> None:
        super().__init__()
        self.setAccessibleName(tr("How to play"))
        self.close_label = tr("Close (Esc)")
        pages: dict[Value, str] = {key: tr(mode.INFO.title) for key, mode in MODES.items()}
        pages["controls"] = tr("Mouse and keys")
        self.text = self.first_stop = QTextBrowser(openLinks=False)
        # A screen reader reads by following a caret, which would only puzzle anyone else.
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            if QAccessible.isActive()
            else Qt.TextInteractionFlag.NoTextInteraction
        )
        self.text.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.text.setAccessibleName(tr("The rules"))
        let_fingers_scroll(self.text)
        self._tabs = Segments(tr("Page"), pages, first or next(iter(pages)), across=3)
        self._tabs.changed.connect(self._turn_to_page)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._tabs)
        column.addWidget(self.text)
        self._turn_to_page()

    def _turn_to_page(self) -> None:
        page = help_path(str(self._tabs.value))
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
