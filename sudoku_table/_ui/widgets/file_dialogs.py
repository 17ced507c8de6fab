"""The system's dialogs for choosing a file, and how Qt's stand-ins for them look."""

from collections.abc import Callable
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QFileDialog

from sudoku_table._ui.app.frame import Frame
from sudoku_table._ui.art.lettering import font
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.theme.style_sheet import text_size
from sudoku_table._ui.widgets.dialogs import Run


def choose_file_to_read(
    window: Frame, title: str, kinds: list[str], chosen: Callable[[Path], None], cancelled: Run
) -> None:
    dialog = _dialog(window, title, chosen, cancelled)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(kinds)
    dialog.open()


def choose_file_to_write(
    window: Frame, title: str, name: str, chosen: Callable[[Path], None], cancelled: Run | None
) -> None:
    dialog = _dialog(window, title, chosen, cancelled)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def dress_dialogs(size: int) -> None:
    """Our colours and type. A dialog of the system's own takes no notice of them."""
    palette, role = QPalette(LOOK.dull_paper, LOOK.paper), QPalette.ColorRole
    paints = dict.fromkeys((role.WindowText, role.Text, role.ButtonText), LOOK.ink)
    paints |= {
        role.Base: LOOK.paper,
        role.Highlight: LOOK.accent,
        role.HighlightedText: LOOK.accent_ink,
    }
    for part, paint in paints.items():
        for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
            palette.setColor(group, part, paint)
    QApplication.setPalette(palette)
    QApplication.setFont(font(size))


def _dialog(
    window: Frame, title: str, chosen: Callable[[Path], None], cancelled: Run | None
) -> QFileDialog:
    def accepted() -> None:
        path = Path(dialog.selectedFiles()[0])
        settings.settings.folder = str(path.parent).encode(errors="replace").decode()
        settings.save()
        chosen(path)

    dress_dialogs(text_size(window.size()) * 4 // 5)
    settings = window.settings_file
    usual = (Path(settings.settings.folder or user_documents_path()), Path.home())
    dialog = QFileDialog(window, title, next((str(each) for each in usual if each.is_dir()), ""))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.resize(window.size() * 0.85)
    dialog.accepted.connect(accepted)
    if cancelled:
        dialog.rejected.connect(cancelled)
    return dialog
