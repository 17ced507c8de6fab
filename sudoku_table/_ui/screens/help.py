"""The rules and the keys, from the same pages as the manual."""

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QAccessible, QImage, QShowEvent, QTextCursor, QTextTable
from PySide6.QtWidgets import QTextBrowser, QVBoxLayout

from sudoku_table._modes import MODES
from sudoku_table._resources import RESOURCES, help_path
from sudoku_table._rules.options import Value
from sudoku_table._text import tr
from sudoku_table._ui.widgets.basics import let_fingers_scroll, theme_of
from sudoku_table._ui.widgets.dialogs import Panel
from sudoku_table._ui.widgets.fields import Segments, Stepper

_PICTURES_TEXT = 36


class IllustratedText(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """A picture grows with the text. It is stored for text of `_PICTURES_TEXT` pixels."""
        picture = QImage(str(RESOURCES / "help" / QUrl(name).path()))
        scale = max(self.font().pixelSize(), 16) / _PICTURES_TEXT
        width = (
            min(picture.width() * scale, self.viewport().width() * 0.4) * self.devicePixelRatio()
        )
        picture = picture.scaledToWidth(round(width), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(self.devicePixelRatio())
        return picture


class HelpPanel(Panel):
    def __init__(self, first: str | None) -> None:
        super().__init__()
        self.setAccessibleName(tr("How to play"))
        self.close_label = tr("Close (Esc)")
        pages: dict[Value, str] = {key: tr(mode.INFO.title) for key, mode in MODES.items()}
        pages["controls"] = tr("Mouse and keys")
        self.text = self.first_stop = IllustratedText(openLinks=False)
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
        self._one_line = Stepper(
            tr("Page"), list(pages), self._tabs.value, pages.__getitem__, False
        )
        self._one_line.changed.connect(lambda: self._tabs.choose(self._one_line.value))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._tabs)
        column.addWidget(self._one_line)
        column.addWidget(self.text)

    def showEvent(self, event: QShowEvent) -> None:
        """Only now is the size of the text known."""
        self._turn_to_page()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._turn_to_page()

    def _turn_to_page(self) -> None:
        # Larger text needs the room that a button for each page would take.
        crowded = theme_of(self).sizes.growth >= 0.5
        self._tabs.setHidden(crowded)
        self._one_line.setVisible(crowded)
        self._one_line.choose(self._tabs.value)
        self.text.document().clear()
        page = help_path(str(self._tabs.value))
        self.text.setMarkdown(page.read_text("utf-8"))
        document = self.text.document()
        document.setIndentWidth(56)
        # Or a screen reader would say nothing of the page until its caret moved.
        self.text.setAccessibleDescription(document.begin().text())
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
