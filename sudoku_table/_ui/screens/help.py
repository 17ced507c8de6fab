"""The player's guide: a list of topics, and a page for each."""

from functools import partial
from pathlib import PurePosixPath

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QShowEvent,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from sudoku_table._modes import MODES
from sudoku_table._resources import help_file, help_path
from sudoku_table._text import tr
from sudoku_table._ui.paint.lettering import wrapped
from sudoku_table._ui.speech.screen_reader import has_a_screen_reader
from sudoku_table._ui.widgets.basics import (
    button,
    label,
    let_fingers_scroll,
    scrolling,
    set_caption,
    theme_of,
)
from sudoku_table._ui.widgets.dialogs import Panel
from sudoku_table._ui.widgets.flow import Flow

_HOW_TO_TOPICS = (
    *("partner", "small", "newspaper", "bigger", "mistakes", "learning"),
    *("computer", "saving", "looking-back", "printing", "speech", "language"),
)
# The text size, in pixels, at which a picture is shown at its stored size.
_FULL_SIZE_TEXT_PX = 36
# A picture's greatest share of the page width, by folder. Game pieces have text beside them.
_MAX_PICTURE_WIDTH = {"pictures": 0.4, "screens": 0.7}


def _title_of(topic: str) -> str:
    return help_path(topic).read_text("utf-8").partition("\n")[0].lstrip("# ")


class GuidePage(QTextBrowser):
    """One topic of the guide, rendered from Markdown."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._topic = ""
        flags = Qt.TextInteractionFlag.LinksAccessibleByMouse
        # A screen reader reads by following a caret, which would only puzzle anyone else.
        if has_a_screen_reader():
            flags |= Qt.TextInteractionFlag.TextSelectableByKeyboard
        self.setTextInteractionFlags(flags)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        let_fingers_scroll(self)

    def turn_to(self, topic: str) -> None:
        self._topic = topic
        self.setAccessibleName(_title_of(topic))
        self._lay_out()

    def showEvent(self, event: QShowEvent) -> None:
        """Lay the page out, now that the text size is known."""
        super().showEvent(event)
        self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """A picture, scaled with the text but never too large to be seen whole."""
        path = PurePosixPath(QUrl(name).path())
        picture = QImage(str(help_file(str(path))))
        width = min(
            picture.width() * max(self.font().pixelSize(), 16) / _FULL_SIZE_TEXT_PX,
            self.viewport().width() * _MAX_PICTURE_WIDTH[path.parent.name],
            self.viewport().height() * picture.width() / picture.height(),
        )
        picture = picture.scaledToWidth(
            round(width * self.devicePixelRatio()), Qt.TransformationMode.SmoothTransformation
        )
        picture.setDevicePixelRatio(self.devicePixelRatio())
        return picture

    def _lay_out(self) -> None:
        if not self.isVisible():
            return
        document = self.document()
        document.clear()
        self.setMarkdown(help_path(self._topic).read_text("utf-8"))
        document.setIndentWidth(2.2 * self.font().pixelSize())
        # Without this, a screen reader would say nothing of the page until its caret moved.
        self.setAccessibleDescription(document.begin().next().text())
        block = document.begin()
        while block.isValid():
            cursor, spacing = QTextCursor(block), block.blockFormat()
            spacing.setTopMargin(22 if spacing.headingLevel() > 1 else 4)
            spacing.setBottomMargin(6)
            cursor.setBlockFormat(spacing)
            if spacing.headingLevel() and theme_of(self).sizes.growth:
                # With larger text, Qt's heading sizes would leave no room for the body.
                smaller = QTextCharFormat()
                smaller.setProperty(
                    QTextFormat.Property.FontSizeAdjustment, int(spacing.headingLevel() == 1)
                )
                cursor.movePosition(
                    QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
                )
                cursor.mergeCharFormat(smaller)
            for link in (each for each in block.textFormats() if each.format.isAnchor()):
                # Qt's blue cannot be read on black.
                link.format.setForeground(theme_of(self).ink)
                link.format.setFontUnderline(True)
                cursor.setPosition(block.position() + link.start)
                cursor.setPosition(cursor.position() + link.length, QTextCursor.MoveMode.KeepAnchor)
                cursor.setCharFormat(link.format)
            block = block.next()
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                padded = table.format()
                padded.setCellPadding(8)
                table.setFormat(padded)


class HelpPanel(Panel):
    """The guide, opened at `topic`, or at the list of topics if that is None."""

    def __init__(self, topic: str | None) -> None:
        super().__init__()
        self.setAccessibleName(tr("Help"))
        self.page = GuidePage()
        self.page.anchorClicked.connect(
            lambda link: self._show_topic(PurePosixPath(link.path()).stem)
        )
        self._topics = {
            each: button(_title_of(each), partial(self._show_topic, each))
            for each in (*_HOW_TO_TOPICS, *MODES, "controls")
        }
        buttons = list(self._topics.values())
        listed = QVBoxLayout(sheet := QWidget())
        listed.setContentsMargins(0, 0, 6, 0)
        listed.addLayout(Flow(buttons[: len(_HOW_TO_TOPICS)], 2))
        listed.addWidget(label(tr("The rules"), "heading"))
        listed.addLayout(Flow(buttons[len(_HOW_TO_TOPICS) :], 3))
        listed.addStretch()
        self._list = scrolling(sheet)
        self._all = button(tr("All topics"), self._show_the_list)
        self._last_read = topic or _HOW_TO_TOPICS[0]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._list, 1)
        column.addWidget(self.page, 1)
        self.set_foot(button(tr("Back"), self.done.emit), self._all)
        if topic:
            self._show_topic(topic)
        else:
            self._show_the_list()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            self._wrap_titles()
        return super().event(event)

    def _wrap_titles(self) -> None:
        """Wrap titles that are too long in large print, since a button never wraps its text."""
        for topic, each in self._topics.items():
            size = max(1, each.font().pixelSize())
            lines = wrapped(_title_of(topic), size, True, max(8 * size, self.width() - 3 * size))
            set_caption(each, "\n".join(lines))

    def _show_topic(self, topic: str) -> None:
        self._last_read = topic
        self.page.turn_to(topic)
        self._show(self.page, self.page)

    def _show_the_list(self) -> None:
        self._show(self._list, self._topics[self._last_read])

    def _show(self, part: QWidget, focus: QWidget) -> None:
        part.show()
        self.initial_focus = focus
        focus.setFocus()
        (self._list if part is self.page else self.page).hide()
        self._all.setVisible(part is self.page)
        self._list.ensureWidgetVisible(self._topics[self._last_read])
