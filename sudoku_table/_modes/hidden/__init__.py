"""Hidden grids, from the blog post "Multiplayer Sudoku"."""

from typing import TYPE_CHECKING

from sudoku_table._modes.common_options import BOARD, HEAD_START
from sudoku_table._modes.loading import loaded_later
from sudoku_table._rules.deal_rules import DealRules, Handout
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.mode import NO_CLOCK, TURN_LENGTHS, ModeInfo, Timing, Way
from sudoku_table._rules.options import Amount, Choice, Number
from sudoku_table._rules.setup import Setup
from sudoku_table._sudoku.grid import Grid, is_solved
from sudoku_table._text import later, sentences, tr

if TYPE_CHECKING:
    from sudoku_table._modes.hidden.play import apply, deadline, deal, outcome, start
    from sudoku_table._modes.hidden.showing import view

__all__ = ["INFO", "apply", "deadline", "deal", "outcome", "start", "view"]
__getattr__ = loaded_later(__name__)


class SheetRules(DealRules):
    """The deal of Hidden Grids: an empty board, and a solved grid for each player."""

    has_solution = False
    handout_title = later("The sheets")

    def has_unique_solution(self, setup: Setup) -> bool:
        deal = setup.deal
        one_each = len(deal.sheets) == len(setup.players)
        return (
            one_each
            and not any(deal.starters)
            and all(len(sheet) == len(deal.starters) and is_solved(sheet) for sheet in deal.sheets)
        )

    def answers(self, setup: Setup, seat: int | None) -> Grid:
        return setup.geometry.blank if seat is None else setup.deal.sheets[seat]

    def handouts(self, setup: Setup) -> list[Handout]:
        faces = setup.faces
        scoring = tr("Each cell where the board ends the same as here is a point for you.")
        advice = sentences(tr("This is your hidden grid."), scoring)
        return [Handout(s, grid, advice, (), faces) for s, grid in enumerate(setup.deal.sheets)]


INFO = ModeInfo(
    key="hidden",
    title=later("Hidden Grids"),
    credit=later("after “Multiplayer Sudoku”"),
    blurb=later("Steer a blank board towards your own secret Sudoku."),
    in_brief=(
        later("Each of you has a secret, finished Sudoku. Press your sheet to peek at it."),
        later("Take turns to fill one cell, with no repeat in a row, column or box. Or pass."),
        later(
            "Each cell that agrees with your grid is a point. Filling after a pass earns a bonus."
        ),
    ),
    seats=range(2, 7),
    has_computer=True,
    timing=Timing(later("Turn length"), NO_CLOCK, (NO_CLOCK, *TURN_LENGTHS[:-1])),
    options=(
        BOARD,
        Choice(
            key="faces",
            label=later("Play with"),
            default=Faces.NUMBERS.value,
            labels={
                "numbers": later("Numbers"),
                "pictures": later("Pictures"),
                "colours": later("Colours"),
                "symbols": later("Symbols"),
                "both": later("Both"),
            },
            help=later(
                "Numbers, pictures, plain colours, colours with symbols, or colours with numbers."
            ),
        ),
        Number(
            key="rounds",
            label=later("Rounds"),
            default=0,
            low=0,
            high=999,
            zero=later("Usual"),
            help=later(
                "The usual game ends when the board is nearly full: 72 turns in all on a 9×9. "
                "One with a time limit has no limit of turns."
            ),
        ),
        Number(
            key="minutes",
            label=later("Minutes"),
            default=0,
            low=0,
            high=600,
            zero=later("No limit"),
            help=later(
                "A limit for the game. Turns then have a clock: 30 seconds unless you set it."
            ),
        ),
        Amount(
            key="bonus",
            label=later("Pass bonus"),
            default="1",
            high=10,
            presets=("0", "1/4", "1/3", "1/2", "2/3", "3/4", "1", "3/2", "2", "3"),
            help=later("Points for filling a cell straight after a pass. You can type a fraction."),
        ),
        Number(
            key="series",
            label=later("Series"),
            wording=later("Each starts {number}×"),
            default=0,
            low=0,
            high=10,
            zero=later("One game"),
            help=later("How many times each player starts. A series is won on total points."),
        ),
        HEAD_START,
    ),
    ways=(
        Way(later("As published"), later("Until the board is nearly full, with no clock.")),
        Way(later("A short game"), later("Twelve turns each, with no clock."), {"rounds": 12}),
        Way(later("On the clock"), later("Ten minutes, at half a minute a turn."), {"minutes": 10}),
    ),
    takes_puzzle=False,
    series_option="series",
    deal_rules=SheetRules(),
)
