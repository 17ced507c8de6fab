"""What each strength can do. `tests/benchmarks/strengths.py` shows the effect of a change."""

from enum import IntEnum
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._sudoku.techniques.step import Technique
from sudoku_table._text import plural


class Insight(IntEnum):
    """How much a computer infers about the other players' hidden grids."""

    NONE = 0
    CROWDING = 1
    MOVES = 2
    WHOLE_SHEET = 3


class Skill(Struct, frozen=True, kw_only=True):
    """How fast and how well a computer plays.

    `pace` is the milliseconds to find a typical single, and `hand` to put down a known number.
    `alertness` is its chance of seeing a plain clash in a turn. `slips` is the share of its numbers
    that are wrong, and `misreads` the same for its hidden grid. `foresight` is how many moves it
    compares in Colour Clock, and `survey` how many in Hidden Grids.
    """

    hardest: Technique
    pace: int
    hand: int
    slips: float
    alertness: float
    foresight: int
    misreads: float
    insight: Insight
    survey: int


_SKILL_BY_STRENGTH = {
    0: Skill(
        hardest=Technique.NAKED_SINGLE,
        pace=100_000,
        hand=3600,
        slips=0.13,
        alertness=0.3,
        foresight=1,
        misreads=0.35,
        insight=Insight.NONE,
        survey=1,
    ),
    1: Skill(
        hardest=Technique.NAKED_SINGLE,
        pace=42_000,
        hand=3000,
        slips=0.07,
        alertness=0.85,
        foresight=1,
        misreads=0.15,
        insight=Insight.NONE,
        survey=1,
    ),
    2: Skill(
        hardest=Technique.CLAIMING,
        pace=25_000,
        hand=2500,
        slips=0.043,
        alertness=0.92,
        foresight=1,
        misreads=0.05,
        insight=Insight.NONE,
        survey=1,
    ),
    3: Skill(
        hardest=Technique.HIDDEN_TRIPLE,
        pace=15_000,
        hand=2000,
        slips=0.026,
        alertness=0.96,
        foresight=1,
        misreads=0.015,
        insight=Insight.CROWDING,
        survey=2,
    ),
    4: Skill(
        hardest=Technique.XY_WING,
        pace=8_900,
        hand=1600,
        slips=0.015,
        alertness=0.99,
        foresight=2,
        misreads=0,
        insight=Insight.MOVES,
        survey=6,
    ),
    5: Skill(
        hardest=Technique.XY_CHAIN,
        pace=5_200,
        hand=1200,
        slips=0.009,
        alertness=1,
        foresight=4,
        misreads=0,
        insight=Insight.WHOLE_SHEET,
        survey=81,
    ),
}


_SPREAD_OF_FORM = (0.05, 0.1, 0.22, 0.32, 0.27, 0.14)
"""The standard deviation of a computer's form from game to game, at each whole strength.

It is smaller at the ends, where luck and the first turn already count for a good deal.
"""


def skill_at(strength: float) -> Skill:
    """The skill at any strength, interpolated or extrapolated from the whole strengths."""
    below = min(4, max(0, int(strength)))
    low, high, share = _SKILL_BY_STRENGTH[below], _SKILL_BY_STRENGTH[below + 1], strength - below

    def geometric(one: float, other: float) -> float:
        return float(one * (other / one) ** share)

    def linear(one: float, other: float) -> float:
        return min(1, max(0, one + (other - one) * share))

    return replace(
        _SKILL_BY_STRENGTH[min(5, max(0, round(strength)))],
        pace=round(geometric(low.pace, high.pace)),
        hand=round(geometric(low.hand, high.hand)),
        slips=geometric(low.slips, high.slips),
        alertness=linear(low.alertness, high.alertness),
        misreads=linear(low.misreads, high.misreads),
        survey=max(1, round(geometric(low.survey, high.survey))),
    )


def skill_on_the_day(strength: float, rng: Random) -> Skill:
    below = min(4, int(strength))
    low, high = _SPREAD_OF_FORM[below : below + 2]
    return skill_at(rng.gauss(strength, low + (high - low) * (strength - below)))


def strength_in_figures(strength: float) -> str:
    skill = skill_at(strength)
    return plural(
        "It finds a number about every {n} seconds, and gets about 1 in {many} wrong.",
        "",
        round(skill.pace / 1000),
        many=round(1 / skill.slips),
    )
