"""The function that begins each guided first game, by the game's key."""

from sudoku_table._modes.green import lesson as green
from sudoku_table._modes.hidden import lesson as hidden
from sudoku_table._modes.kling import lesson as kling
from sudoku_table._modes.vorderman import lesson as vorderman

LESSONS = {
    "vorderman": vorderman.begin,
    "green": green.begin,
    "kling": kling.begin,
    "hidden": hidden.begin,
}
