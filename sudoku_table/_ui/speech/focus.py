"""The words that built-in speech says for the focused control. Screen readers make their own."""

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLineEdit, QTextBrowser, QWidget

from sudoku_table._text import tr

NARRATED = "narrated"
"""The Qt property that marks a widget as spoken by a narrator, which leaves out secrets."""


def focus_in_words(widget: QWidget) -> str:
    name = widget.accessibleName()
    if isinstance(widget, QAbstractButton):
        name = name or widget.text().replace("&&", "&")
        name = tr("{name}, chosen", name=name) if widget.isChecked() else name
        # A button whose height follows its width has more words painted on it.
        more = widget.accessibleDescription() if widget.hasHeightForWidth() else ""
        return f"{name}. {more}" if more else name
    if isinstance(widget, QLineEdit):
        return f"{name}: {widget.text()}"
    if isinstance(widget, QTextBrowser):
        return widget.toPlainText()
    if widget.property(NARRATED):
        return ""
    if isinstance(widget, QAbstractItemView):
        row = widget.currentIndex()
        return str(row.data(Qt.ItemDataRole.AccessibleTextRole) or row.data() or name)
    return f"{name}. {widget.accessibleDescription()}"


def reports_of(widget: QWidget) -> list[SignalInstance]:
    """The signals after which a widget should be spoken again."""
    if isinstance(widget, QAbstractButton):
        return [widget.toggled]
    if isinstance(widget, QAbstractItemView) and not widget.property(NARRATED):
        return [widget.selectionModel().currentChanged]
    return []
