"""The system's dialogs for choosing a file, and how Qt's stand-ins for them look."""

from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from sudoku_table._ui.art.lettering import font
from sudoku_table._ui.theme.theme import Theme


def file_dialog(window: QWidget, theme: Theme, title: str, folder: str) -> QFileDialog:
    dress_system_dialogs(theme, theme.sizes.text(window.size()) * 4 // 5)
    usual = (Path(folder or user_documents_path()), Path.home())
    dialog = QFileDialog(window, title, next((str(each) for each in usual if each.is_dir()), ""))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.resize(window.size() * 0.85)
    return dialog


def dress_system_dialogs(theme: Theme, size: int) -> None:
    """Our colours and type. A dialog of the system's own takes no notice of them."""
    palette, role = QPalette(theme.dull_paper, theme.paper), QPalette.ColorRole
    paints = dict.fromkeys((role.WindowText, role.Text, role.ButtonText), theme.ink)
    paints |= {role.Base: theme.paper, role.Highlight: theme.accent}
    paints[role.HighlightedText] = theme.accent_ink
    for part, paint in paints.items():
        for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
            palette.setColor(group, part, paint)
    QApplication.setPalette(palette)
    QApplication.setFont(font(size))
