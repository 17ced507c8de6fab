"""The tick or cross on a number that is judged as soon as it is played."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from sudoku_table._rules.events import Events, Judged
from sudoku_table._rules.view import Contest
from sudoku_table._ui.paint.disks import draw_disk
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.shapes import CELL, draw_verdict
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.scene.item import CellItem, Layer
from sudoku_table._ui.table.scene.piece import EndingStep, Piece
from sudoku_table._ui.table.scene.stage import Stage

_RIGHT_SHOWN_MS = 900
_WRONG_SHOWN_MS = 2000


class Judgement(CellItem[tuple[Face, bool] | None]):
    """The tick or cross on a cell. `shown` is the number's face, and whether it is right."""

    layer = Layer.MARKS
    overhang = 12.0

    def draw(self, painter: QPainter) -> None:
        if self.shown:
            face, right = self.shown
            if not right:
                draw_disk(painter, self.theme, CELL.center(), face)
            draw_verdict(painter, CELL.center() + QPointF(32, -32), 22, right)


class Verdicts(Piece[Contest]):
    """The piece that shows each judgement briefly, and flies a wrong disk back to the tray."""

    shows = Contest

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.mark = Judgement(stage.scene, None)

    def react(self, events: Events) -> None:
        stage = self.stage
        for event in (each for each in events if isinstance(each, Judged)):
            face = Face(event.digit, event.seat, faces=stage.view.faces)
            stage.sounds.play(Sound.RIGHT if event.right else Sound.WRONG)
            self.mark.place(stage.board.well(event.cell))
            self.mark.display((face, event.right))
            wait = _RIGHT_SHOWN_MS if event.right else _WRONG_SHOWN_MS
            stage.motion.linger(wait, partial(self._seen, event, face))

    def ending(self) -> list[EndingStep]:
        return [EndingStep(self.stage.model.refresh, _RIGHT_SHOWN_MS)] if self.mark.shown else []

    def _seen(self, event: Judged, face: Face) -> None:
        stage = self.stage
        self.mark.display(None)
        if not event.right:
            stage.air.fly(face, stage.board.centre(event.cell), stage.tray.top_of(event.digit))
