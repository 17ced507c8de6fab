"""The order of the lessons: a few stages, each with its techniques."""

from collections.abc import Collection

from sudoku_table._sudoku.techniques.step import Technique
from sudoku_table._text import later

T = Technique
STAGES = {
    later("First steps"): (T.LAST_NUMBER, T.HIDDEN_SINGLE, T.NAKED_SINGLE),
    later("Using notes"): (
        *(T.POINTING, T.CLAIMING, T.NAKED_PAIR, T.HIDDEN_PAIR, T.NAKED_TRIPLE, T.HIDDEN_TRIPLE),
    ),
    later("Patterns"): (
        *(T.X_WING, T.SKYSCRAPER, T.TWO_STRING_KITE, T.TURBOT_FISH, T.XY_WING, T.XYZ_WING),
        *(T.W_WING, T.UNIQUE_RECTANGLE),
    ),
    later("Rare patterns"): (
        *(T.SWORDFISH, T.FINNED_X_WING, T.EMPTY_RECTANGLE, T.NAKED_QUAD, T.HIDDEN_QUAD),
        *(T.JELLYFISH, T.FINNED_SWORDFISH, T.BUG_PLUS_ONE),
    ),
    later("Chains"): (
        *(T.X_CHAIN, T.XY_CHAIN, T.ALTERNATING_CHAIN, T.GROUPED_CHAIN, T.ALMOST_LOCKED_SETS),
        T.FORCING_CHAIN,
    ),
}
PATH = tuple(technique for stage in STAGES.values() for technique in stage)


def next_lesson(learned: Collection[str]) -> Technique | None:
    """The next unlearned technique after the one learned last. Skipped ones come at the end."""
    done = [place for key in learned for place, each in enumerate(PATH) if each.key == key]
    start = done[-1] if done else 0
    return next((each for each in (*PATH[start:], *PATH) if each.key not in learned), None)
