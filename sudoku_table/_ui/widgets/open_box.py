"""The frame of every page away from the table, drawn as the inside of a box's lid."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from sudoku_table._ui.paint.lids import lid_of
from sudoku_table._ui.widgets.basics import label, paper, row, theme_of
from sudoku_table._ui.widgets.flow import Foot


class OpenBox(QFrame):
    """A title, a `column` of contents, and buttons along the foot with Back first.

    The contents lie on a sheet of paper, or else straight on the lid. `lid` names its colour.
    """

    def __init__(self, title: str, aside: str = "", lid: str = "", on_paper: bool = True) -> None:
        super().__init__()
        self.setObjectName("lid")
        self._colour, self._on_paper = lid_of(lid)[0], on_paper
        self.title, self._aside = label(title, "lidTitle", wrap=True), label(aside, "onLid")
        self._whole = QVBoxLayout(self)
        self._whole.addLayout(top := row(self.title, self._aside))
        top.setStretch(0, 1)
        self._whole.addWidget(contents := paper() if on_paper else QWidget(), 1)
        self.column = QVBoxLayout(contents)

    def set_foot(self, buttons: Sequence[QWidget]) -> None:
        self._whole.addLayout(Foot(buttons))

    def fit(self, space: int) -> None:
        theme = theme_of(self)
        edge = max(14, space if theme.sizes.asides else space // 2)
        self._whole.setContentsMargins(edge, max(10, edge * 2 // 3), edge, edge + 4)
        self._whole.setSpacing(space // 2 if theme.sizes.asides else space // 3)
        inside = edge * 2 // 3 if self._on_paper and not theme.flat else 0
        self.column.setContentsMargins(*[inside] * 4)
        self.column.setSpacing(space // 2)
        self._aside.setVisible(theme.sizes.asides and bool(self._aside.text()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            lid = QRectF(self.rect()).adjusted(0, 0, 0, -4)
            theme_of(self).draw_box(painter, lid, self._colour, lifted=False)
