"""The games, in the order that the home screen shows them."""

from typing import Any

from sudoku_table._modes import green, hidden, kling, solo, together, vorderman
from sudoku_table._rules.mode import Mode

_GAMES: tuple[Mode[Any], ...] = (vorderman, green, kling, hidden, together, solo)
MODES = {mode.INFO.key: mode for mode in _GAMES}


def mode_for_one() -> Mode[Any]:
    """The mode in which one person carries on with a part-solved puzzle."""
    return next(mode for mode in MODES.values() if mode.INFO.alone)


def mode_for_several() -> Mode[Any]:
    """The mode in which the players of a contest finish its puzzle together."""
    return next(mode for mode in MODES.values() if not (mode.INFO.contest or mode.INFO.alone))
