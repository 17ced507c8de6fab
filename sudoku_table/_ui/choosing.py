"""The system's dialogs for choosing a file."""

from collections.abc import Callable
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from sudoku_table._ui.screens.sheets import Run


def choose_file_to_read(
    window: QWidget, title: str, kinds: list[str], chosen: Callable[[Path], None], cancelled: Run
) -> None:
    dialog = _dialog(window, title, chosen, cancelled)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(kinds)
    dialog.open()


def choose_file_to_write(
    window: QWidget, title: str, name: str, chosen: Callable[[Path], None], cancelled: Run | None
) -> None:
    dialog = _dialog(window, title, chosen, cancelled)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def _dialog(
    window: QWidget, title: str, chosen: Callable[[Path], None], cancelled: Run | None
) -> QFileDialog:
    folder = user_documents_path()
    dialog = QFileDialog(window, title, str(folder if folder.is_dir() else Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.resize(window.size() * 0.85)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    if cancelled:
        dialog.rejected.connect(cancelled)
    return dialog
