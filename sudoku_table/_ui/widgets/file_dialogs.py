"""The system's dialogs for choosing a file, and how Qt's stand-ins for them look."""

from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from sudoku_table._ui.paint.lettering import font
from sudoku_table._ui.paint.theme import Theme


class FileDialog(QFileDialog):
    def __init__(self, window: QWidget, theme: Theme, title: str, folder: str) -> None:
        dress_system_dialogs(theme, theme.sizes.text(window.size()) * 4 // 5)
        usual = (Path(folder or user_documents_path()), Path.home())
        super().__init__(window, title, next((str(each) for each in usual if each.is_dir()), ""))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setViewMode(QFileDialog.ViewMode.List)
        self.resize(window.size() * 0.85)

    def open_for_a_file(self, kinds: list[str]) -> None:
        self.setFileMode(QFileDialog.FileMode.ExistingFile)
        self.setNameFilters(kinds)
        self.open()

    def open_for_a_new_file(self, name: str) -> None:
        self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self.setDefaultSuffix(Path(name).suffix)
        self.selectFile(name)
        self.open()

    def open_for_a_folder(self) -> None:
        self.setFileMode(QFileDialog.FileMode.Directory)
        self.open()


def dress_system_dialogs(theme: Theme, size: int) -> None:
    """Give Qt's file and print dialogs our colours and font. Native dialogs ignore them."""
    palette, role = QPalette(theme.dull_paper, theme.paper), QPalette.ColorRole
    paints = dict.fromkeys((role.WindowText, role.Text, role.ButtonText), theme.ink)
    paints |= {role.Base: theme.paper, role.Highlight: theme.accent}
    paints[role.HighlightedText] = theme.accent_ink
    for part, paint in paints.items():
        for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
            palette.setColor(group, part, paint)
    QApplication.setPalette(palette)
    QApplication.setFont(font(size))
