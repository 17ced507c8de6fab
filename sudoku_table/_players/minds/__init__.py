"""How a computer decides, in each game: a Situation in, an action and its time out.

Nothing here can import a game's state, a set-up, the pack or the solver.
"""

from collections.abc import Callable

from sudoku_table._players.minds import green, hidden, kling, vorderman
from sudoku_table._players.minds.situation import Plan, Situation

MINDS: dict[str, Callable[[Situation], Plan | None]] = {
    "vorderman": vorderman.plan,
    "green": green.plan,
    "kling": kling.plan,
    "hidden": hidden.plan,
}
