"""The choice of text size, which takes effect at once."""

from PySide6.QtCore import QEvent

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import tr
from sudoku_table._ui.theme.sizes import TEXT_SIZES
from sudoku_table._ui.widgets.fields import Segments


class TextSizeField(Segments):
    def __init__(self, file: SettingsFile) -> None:
        self._file = file
        super().__init__(tr("Text size"), {size: f"{size}%" for size in TEXT_SIZES}, self._in_use())
        self.changed.connect(lambda: file.change(text_size=self.value))

    def changeEvent(self, event: QEvent) -> None:
        """The keys can change it too, and then the font does."""
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self.choose(self._in_use())
        super().changeEvent(event)

    def _in_use(self) -> int:
        return min(TEXT_SIZES, key=lambda size: abs(size - self._file.settings.text_size))
