"""What each strength can do. `tests/benchmarks/strengths.py` shows the effect of a change."""

from enum import IntEnum

from msgspec import Struct

from sudoku_table._sudoku.techniques.step import Technique


class Insight(IntEnum):
    """How much it makes of the other players' hidden grids."""

    NONE = 0
    CROWDING = 1
    MOVES = 2
    WHOLE_SHEET = 3


class Skill(Struct, frozen=True, kw_only=True):
    """Times are in milliseconds. `pace` is for a usual single, and `hand` for a known number.

    `slips` is the share of its numbers that are wrong, and `misreads` the same for its hidden
    grid. `foresight` is how many moves it compares in the colour clock game, and `survey` how
    many in hidden grids.
    """

    hardest: Technique
    pace: int
    hand: int
    slips: float
    foresight: int
    misreads: float
    insight: Insight
    survey: int


SKILLS = {
    1: Skill(
        hardest=Technique.NAKED_SINGLE,
        pace=42_000,
        hand=3000,
        slips=0.07,
        foresight=1,
        misreads=0.15,
        insight=Insight.NONE,
        survey=1,
    ),
    2: Skill(
        hardest=Technique.CLAIMING,
        pace=25_000,
        hand=2500,
        slips=0.03,
        foresight=1,
        misreads=0.05,
        insight=Insight.NONE,
        survey=1,
    ),
    3: Skill(
        hardest=Technique.HIDDEN_TRIPLE,
        pace=15_000,
        hand=2000,
        slips=0.012,
        foresight=1,
        misreads=0,
        insight=Insight.CROWDING,
        survey=2,
    ),
    4: Skill(
        hardest=Technique.XY_WING,
        pace=8_900,
        hand=1600,
        slips=0.005,
        foresight=2,
        misreads=0,
        insight=Insight.MOVES,
        survey=6,
    ),
    5: Skill(
        hardest=Technique.XY_CHAIN,
        pace=5_200,
        hand=1200,
        slips=0,
        foresight=4,
        misreads=0,
        insight=Insight.WHOLE_SHEET,
        survey=81,
    ),
}
