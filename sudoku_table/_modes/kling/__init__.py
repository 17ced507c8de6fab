"""Arnold Kling's colour clock game."""

from typing import TYPE_CHECKING

from sudoku_table._modes.common_options import BOARD, CARD_FOR_PUZZLE, level_option
from sudoku_table._modes.loading import loaded_later
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.mode import NO_CLOCK, ModeInfo, Timing, Way
from sudoku_table._rules.options import Allowance, Choice, Toggle
from sudoku_table._rules.setup import NUMBERED_SEATS
from sudoku_table._text import later

if TYPE_CHECKING:
    from sudoku_table._modes.kling.play import apply, deadline, deal, outcome, start
    from sudoku_table._modes.kling.showing import view

__all__ = ["INFO", "apply", "deadline", "deal", "outcome", "start", "view"]
__getattr__ = loaded_later(__name__)


INFO = ModeInfo(
    key="kling",
    title=later("Colour Clock"),
    credit=later("after Arnold Kling"),
    blurb=later("Colours, two clocks, and a wrong move loses."),
    in_brief=(
        later("Colours stand in for numbers. Each goes once in every row, column and box."),
        later(
            "Put one colour on one cell. If it is right, your clock stops and the other one runs."
        ),
        later(
            "A wrong colour loses, unless you have lives. So does running out of time. "
            "A solved board is a draw."
        ),
    ),
    seats=range(2, 3),
    seat_names=NUMBERED_SEATS,
    has_computer=True,
    on_points=False,
    timing=Timing(
        later("Each clock"),
        300,
        (60, 120, 180, 300, 420, 600, 900, 1200, 1800, 3600, 7200, NO_CLOCK),
        later("{time} in all"),
        for_a_turn=False,
        small_defaults={4: 60, 6: 120},
    ),
    options=(
        BOARD,
        level_option("easy"),
        CARD_FOR_PUZZLE,
        Choice(
            key="faces",
            label=later("On the colours"),
            default=Faces.SYMBOLS.value,
            labels={
                "colours": later("Nothing"),
                "symbols": later("Symbols"),
                "both": later("Numbers"),
                "pictures": later("Pictures"),
            },
            help=later("A symbol, a number or a picture on each colour helps to tell them apart."),
        ),
        Toggle(
            key="time-wins",
            label=later("Time decides"),
            default=False,
            help=later("On a solved board, the player with more time left wins."),
            house_rule=True,
        ),
        Allowance(
            key="lives",
            label=later("Lives"),
            default=1,
            low=1,
            high=9,
            help=later("A wrong colour costs a life, is taken off, and passes the turn."),
            house_rule=True,
            offer_text=later("Give {name} {number} lives?"),
        ),
    ),
    ways=(
        Way(later("As published"), later("Two clocks, and one wrong colour loses.")),
        Way(later("Three lives"), later("A wrong colour costs a life."), {"lives": 3}),
        Way(later("Unhurried"), later("No clock. One wrong colour loses."), timed=False),
    ),
)
