"""The cell under the cursor, enlarged."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sudoku_table._ui.art.lettering import BOLD_CENTRE, write
from sudoku_table._ui.table.items.board import Board
from sudoku_table._ui.table.items.item import CellItem, Item
from sudoku_table._ui.table.items.markings import CellNotes, Marks, draw_marks, draw_writing
from sudoku_table._ui.table.items.scene import TableScene
from sudoku_table._ui.theme.faces import Face

_CAPTION = 46.0


class Enlarged(NamedTuple):
    face: Face = Face()
    writing: CellNotes = CellNotes()
    marks: Marks = Marks()


class MagnifierMount(Item[None]):
    flat = True

    def draw(self, painter: QPainter) -> None:
        self.theme.draw_panel(painter, self.box, self.theme.paper, 14)


class MagnifierCaption(Item[str]):
    overhang = 0.0

    def draw(self, painter: QPainter) -> None:
        write(
            painter, self.box, self.shown, self.theme.sizes.magnifier, self.theme.ink, BOLD_CENTRE
        )


class MagnifierLens(CellItem[Enlarged]):
    overhang = 2.0
    flat = True

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        face, writing, marks = self.shown
        draw_writing(painter, theme, writing)
        if face.digit:
            theme.draw_number(painter, face)
        draw_marks(painter, theme, marks)


class Magnifier:
    """It is in three parts, so that a new number does not draw the whole of it again."""

    def __init__(self, scene: TableScene) -> None:
        self._mount = MagnifierMount(scene, None)
        self.legend = MagnifierCaption(scene, "")
        self.lens = MagnifierLens(scene, Enlarged())

    def arrange(self, area: QRectF) -> None:
        legend = QRectF(area.left() + 8, area.bottom() - _CAPTION - 4, area.width() - 16, _CAPTION)
        side = min(area.width(), legend.top() - area.top()) - 14
        self._mount.place(area)
        self.legend.place(legend)
        self.lens.place(QRectF(area.center().x() - side / 2, area.top() + 12, side, side))

    def put_away(self, away: bool) -> None:
        for part in (self._mount, self.legend, self.lens):
            part.setVisible(not away)

    def show(self, board: Board, cell: int, caption: str) -> None:
        """What merely picks the cell out from the others is left off."""
        self.legend.display(caption)
        self.lens.display(
            Enlarged(
                board.disks[cell].shown._replace(inverse=False),
                board.writing[cell].shown._replace(washed=False, same=0),
                board.markings[cell].shown._replace(ringed=False, selected=False),
            )
        )
