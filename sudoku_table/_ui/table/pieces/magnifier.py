"""The cell under the cursor, enlarged."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sudoku_table._ui.art.disks import Face
from sudoku_table._ui.art.lettering import CENTRE, write
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.art.shapes import draw_panel
from sudoku_table._ui.art.tiles import draw_filled_cell
from sudoku_table._ui.table.items.board import Board
from sudoku_table._ui.table.items.item import CellItem, Item
from sudoku_table._ui.table.items.markings import CellNotes, Marks, draw_marks, draw_writing
from sudoku_table._ui.table.items.scene import TableScene

_CAPTION = 46.0


class Enlarged(NamedTuple):
    face: Face = Face()
    writing: CellNotes = CellNotes()
    marks: Marks = Marks()


class MagnifierMount(Item[None]):
    flat = True

    def draw(self, painter: QPainter) -> None:
        draw_panel(painter, self.box, LOOK.paper, 14)


class MagnifierCaption(Item[str]):
    overhang = 0.0

    def draw(self, painter: QPainter) -> None:
        write(painter, self.box, self.shown, 34, LOOK.ink, bold=True, align=CENTRE)


class MagnifierLens(CellItem[Enlarged]):
    overhang = 2.0
    flat = True

    def draw(self, painter: QPainter) -> None:
        face, writing, marks = self.shown
        draw_writing(painter, writing)
        if face.digit:
            draw_filled_cell(painter, face)
        draw_marks(painter, marks)


class Magnifier:
    """It is in three parts, so that a new number does not draw the whole of it again."""

    def __init__(self, scene: TableScene) -> None:
        self._mount = scene.put(MagnifierMount(None))
        self.legend = scene.put(MagnifierCaption(""))
        self.lens = scene.put(MagnifierLens(Enlarged()))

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
