"""The end of a game: the pieces have their say, and then the result is told."""

from functools import partial

from PySide6.QtCore import QDeadlineTimer

from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.wording import points
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.pieces.piece import EndingStep
from sudoku_table._ui.table.stage import Stage

_TIME_TO_READ = 2000


class Ceremony:
    def __init__(self, stage: Stage, outcome: Outcome) -> None:
        self._stage, self._outcome = stage, outcome
        self.finished = False
        self._reading = QDeadlineTimer(QDeadlineTimer.ForeverConstant.Forever)

    @property
    def has_been_read(self) -> bool:
        """Until then, an Enter is taken for a late part of the last move."""
        return self._reading.hasExpired()

    def begin(self, steps: list[EndingStep]) -> None:
        delay = 0
        for step in (*steps, EndingStep(self._finish, 0)):
            self._stage.motion.after(delay, step.play)
            delay += step.length

    def _finish(self) -> None:
        stage = self._stage
        self.finished = True
        self._reading = QDeadlineTimer(_TIME_TO_READ)
        for seat, player in enumerate(stage.view.seats):
            total = player.series_total
            stage.scores[seat] = points(self._outcome.scores[seat] if total is None else total)
        stage.sounds.play(Sound.RESULT)
        stage.refresh()
        # A full board takes a bow, in a wave from the corner; otherwise the winner's disks do.
        full = all(square.digit for square in stage.view.squares)
        for cell, square in enumerate(stage.view.squares):
            if full or square.seat in self._outcome.winners:
                stage.motion.after((cell // 9 + cell % 9) * 45, partial(stage.board.settle, cell))
