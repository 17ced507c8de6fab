"""Judging the board disk by disk, with the totals counting up."""

from collections import Counter
from functools import partial

from sudoku_table._ui.table.pieces.piece import EndingStep
from sudoku_table._ui.table.stage import Stage

_EACH_RIGHT = 85
_EACH_WRONG = 380
_LONGEST_COUNT = 6000
_SLOWEST_PACE = 2.5


def count_disks(stage: Stage) -> list[EndingStep]:
    """Hide the verdicts now, and return the steps that show them."""
    squares = stage.view.squares
    right = {cell: s.answer == s.digit for cell, s in enumerate(squares) if s.answer}
    running: Counter[int] = Counter()

    def judge(cell: int) -> None:
        stage.board.settle(cell)
        if (seat := squares[cell].seat) is not None:
            running[seat] += 1 if right[cell] else -1
            stage.count.show_score(seat, running[seat], cell)

    stage.count.hold_back(right)
    for seat in stage.setup.seats:
        stage.count.show_score(seat, 0)
    lengths = {cell: _EACH_RIGHT if right[cell] else _EACH_WRONG for cell in right}
    pace = min(_SLOWEST_PACE, _LONGEST_COUNT / max(1, sum(lengths.values())))
    steps = [
        EndingStep(partial(judge, cell), round(length * pace)) for cell, length in lengths.items()
    ]
    return [*steps, EndingStep(stage.refresh, 350)]
