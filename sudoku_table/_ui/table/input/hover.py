"""A move that would be final waits above its cell until it is confirmed."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from sudoku_table._rules.actions import Clear, Place
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._text import tr
from sudoku_table._ui.art.lettering import BOLD_CENTRE, write
from sudoku_table._ui.art.shapes import around, fill_circle
from sudoku_table._ui.table.items.commands import Command, Key, Question
from sudoku_table._ui.table.items.disk import LiftedDisk
from sudoku_table._ui.table.stage import Stage
from sudoku_table._ui.theme.faces import Face

_ABOVE = QPointF(-5, -13)


class HoveringDisk(LiftedDisk):
    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        super().draw(painter)
        badge = self.box.center() + QPointF(38, 34)
        fill_circle(painter, badge, 20, theme.accent_ink)
        fill_circle(painter, badge, 18, theme.accent)
        write(painter, around(badge, 36, 36), "?", 32, theme.accent_ink, BOLD_CENTRE)


class Hover:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.move: Place | Clear | None = None
        self.disk = HoveringDisk(stage.scene, Face())

    @property
    def question(self) -> Question | None:
        if self.move is None:
            return None
        where = cell_name(self.move.cell)
        if isinstance(self.move, Place):
            called = self._stage.view.faces.name_of(self.move.digit)
            asked, yes, no = (
                tr("Play {value} in {cell}?", value=called, cell=where),
                tr("Play it"),
                tr("Put it back"),
            )
        else:
            asked, yes, no = tr("Erase {cell}?", cell=where), tr("Erase it"), tr("Leave it")
        play = partial(self._stage.session.act, self.move)
        answers = [
            Command(yes, Key.Key_Return, play, lit=True),
            Command(no, Key.Key_Escape, self.put_back),
        ]
        return Question(asked, answers)

    def begin(self, move: Place | Clear) -> bool:
        """False if the move is illegal, which is said at once."""
        if self._stage.session.explain(move):
            return False
        self.move = move
        self._stage.clear_notice()
        return True

    def put_back(self) -> None:
        self.move = None
        self._stage.refresh()

    def show(self) -> None:
        self.disk.setVisible(isinstance(self.move, Place))
        if isinstance(self.move, Place):
            self.disk.display(self._stage.face(self.move.digit, self._stage.view.seat))
            self.disk.centre_on(self._stage.board.centre(self.move.cell) + _ABOVE)
