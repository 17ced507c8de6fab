"""Janice D. Green's Sudoku Challenge. The program is the monitor."""

from typing import TYPE_CHECKING

from sudoku_table._modes.common_options import (
    BOARD,
    BY_ITSELF,
    CARD_FOR_PUZZLE,
    PICTURES,
    level_option,
)
from sudoku_table._modes.loading import loaded_later
from sudoku_table._rules.mode import TURN_LENGTHS, ModeInfo, Timing, Way
from sudoku_table._rules.options import Allowance, Toggle
from sudoku_table._text import later

if TYPE_CHECKING:
    from sudoku_table._modes.green.play import apply, deadline, deal, outcome, start
    from sudoku_table._modes.green.showing import view

__all__ = ["INFO", "apply", "deadline", "deal", "outcome", "start", "view"]
__getattr__ = loaded_later(__name__)

INFO = ModeInfo(
    key="green",
    title=later("Sudoku Challenge"),
    credit=later("after Janice D. Green"),
    blurb=later("Keep adding numbers. Finish the grid to win."),
    in_brief=(
        later("Keep adding numbers. Play moves on when you pass, or your turn is up."),
        later("A wrong number puts you out, until everyone else has gone wrong too."),
        later(
            "When all are stuck, buzz to call “New Round”. "
            "Whoever completes the grid wins, unless you play for most numbers."
        ),
    ),
    seats=range(2, 7),
    has_computer=True,
    on_points=False,
    on_points_with="most-wins",
    timing=Timing(
        later("Time for a number"),
        60,
        TURN_LENGTHS,
        later("{time} a number"),
        small_defaults={4: 30, 6: 45},
    ),
    options=(
        BOARD,
        PICTURES,
        level_option("hard"),
        CARD_FOR_PUZZLE,
        Toggle(
            key="monitor",
            label=later("Monitor helps"),
            default=True,
            help=later("The monitor adds a number after two minutes of open floor."),
        ),
        BY_ITSELF,
        Toggle(
            key="most-wins",
            label=later("Most numbers wins"),
            default=False,
            help=later("Whoever finds most numbers wins. The finisher breaks a tie."),
            house_rule=True,
        ),
        Allowance(
            key="cap",
            label=later("Numbers a turn"),
            default=0,
            low=0,
            high=81,
            zero=later("No limit"),
            help=later("The turn moves on after this many right numbers."),
            house_rule=True,
            offer_text=later("Let {name} play {number} numbers a turn?"),
        ),
    ),
    ways=(
        Way(later("As published"), later("Against the sand glass. Complete the grid to win.")),
        Way(
            later("Unhurried"),
            later("No clock. Three numbers a turn, and most numbers wins."),
            {"cap": 3, "most-wins": True},
            timed=False,
        ),
    ),
)
