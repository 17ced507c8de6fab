"""The end of a game: the pieces have their say, and then the result is told."""

from functools import partial
from typing import Any

from PySide6.QtCore import QDeadlineTimer

from sudoku_table._rules.outcome import Outcome
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.items.board import ZOOMS
from sudoku_table._ui.table.pieces.piece import EndingStep, Piece
from sudoku_table._ui.table.stage import Stage

_TIME_TO_READ = 2000


class Ceremony:
    def __init__(self, stage: Stage, pieces: list[Piece[Any]], outcome: Outcome) -> None:
        self._stage, self._pieces, self._outcome = stage, pieces, outcome
        self._reading = QDeadlineTimer(QDeadlineTimer.ForeverConstant.Forever)
        stage.input.zoom_to(ZOOMS[0])
        stage.count.set_under_way(True)
        delay, steps = 0, [step for piece in pieces for step in piece.ending()]
        for step in (*steps, EndingStep(self._finish, 0)):
            stage.motion.after(delay, step.play)
            delay += step.length

    @property
    def has_been_read(self) -> bool:
        """Until then, an Enter is taken for a late part of the last move."""
        return self._reading.hasExpired()

    def _finish(self) -> None:
        stage = self._stage
        self._reading = QDeadlineTimer(_TIME_TO_READ)
        with stage.batch():
            stage.count.set_under_way(False)
            for piece in self._pieces:
                piece.result_told(self._outcome)
        stage.sounds.play(Sound.RESULT)
        # A full board takes a bow, in a wave from the corner; otherwise the winner's disks do.
        full = all(square.digit for square in stage.view.squares)
        for cell, square in enumerate(stage.view.squares):
            if full or square.seat in self._outcome.winners:
                stage.motion.after((cell // 9 + cell % 9) * 45, partial(stage.board.settle, cell))
