"""The end of a game: the pieces have their say, each disk is judged, and the result is told."""

from collections import Counter
from functools import partial

from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.wording import points
from sudoku_table._ui.sounds import Sound
from sudoku_table._ui.table.piece import Beat
from sudoku_table._ui.table.stage import Stage

_EACH_RIGHT = 85
_EACH_WRONG = 380
_LONGEST_COUNT = 6000


class Ceremony:
    def __init__(self, stage: Stage, outcome: Outcome) -> None:
        self._stage, self._outcome = stage, outcome
        self._running: Counter[int] = Counter()
        self.finished = False

    def begin(self, opening: list[Beat]) -> None:
        delay = 0
        for beat in (*opening, *self._counting(), Beat(self._finish, 0)):
            self._stage.motion.after(delay, beat.play)
            delay += beat.length

    def _counting(self) -> list[Beat]:
        squares = self._stage.view.squares
        judged = [cell for cell, square in enumerate(squares) if square.answer]
        if not judged:
            return []
        self._stage.board.not_yet_judged = set(judged)
        self._stage.scores = dict.fromkeys(range(len(self._outcome.scores)), "0")
        lengths = [
            _EACH_RIGHT if squares[c].answer == squares[c].digit else _EACH_WRONG for c in judged
        ]
        pace = min(1, _LONGEST_COUNT / sum(lengths))
        beats = [
            Beat(partial(self._judge, cell), round(length * pace))
            for cell, length in zip(judged, lengths, strict=True)
        ]
        return [*beats, Beat(self._stage.refresh, 350)]

    def _judge(self, cell: int) -> None:
        stage = self._stage
        square = stage.view.squares[cell]
        stage.board.not_yet_judged.discard(cell)
        if square.seat is not None:
            self._running[square.seat] += 1 if square.answer == square.digit else -1
            stage.scores[square.seat] = points(self._running[square.seat])
        stage.board.settle(cell)
        stage.refresh()

    def _finish(self) -> None:
        stage = self._stage
        self.finished = True
        stage.scores = dict(enumerate(map(points, self._outcome.scores)))
        stage.sounds.play(Sound.RESULT)
        stage.refresh()
        # The winner's disks take a bow, in a wave from the corner.
        for cell, square in enumerate(stage.view.squares):
            if square.seat in self._outcome.winners:
                stage.motion.after((cell // 9 + cell % 9) * 45, partial(stage.board.settle, cell))
