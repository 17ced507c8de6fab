"""What each technique is called."""

from sudoku_table._sudoku.techniques.step import Technique
from sudoku_table._text import later

# In the order that hints try them, which is the order to learn them in.
NAMES = {
    Technique.LAST_NUMBER: later("Last number"),
    Technique.HIDDEN_SINGLE: later("Hidden single"),
    Technique.NAKED_SINGLE: later("Naked single"),
    Technique.POINTING: later("Pointing"),
    Technique.CLAIMING: later("Claiming"),
    Technique.NAKED_PAIR: later("Naked pair"),
    Technique.HIDDEN_PAIR: later("Hidden pair"),
    Technique.NAKED_TRIPLE: later("Naked triple"),
    Technique.HIDDEN_TRIPLE: later("Hidden triple"),
    Technique.X_WING: later("X-wing"),
    Technique.SWORDFISH: later("Swordfish"),
    Technique.SKYSCRAPER: later("Skyscraper"),
    Technique.TWO_STRING_KITE: later("Two-string kite"),
    Technique.TURBOT_FISH: later("Turbot fish"),
    Technique.XY_WING: later("XY-wing"),
    Technique.FINNED_X_WING: later("Finned X-wing"),
    Technique.EMPTY_RECTANGLE: later("Empty rectangle"),
    Technique.XYZ_WING: later("XYZ-wing"),
    Technique.W_WING: later("W-wing"),
    Technique.NAKED_QUAD: later("Naked quad"),
    Technique.JELLYFISH: later("Jellyfish"),
    Technique.HIDDEN_QUAD: later("Hidden quad"),
    Technique.FINNED_SWORDFISH: later("Finned swordfish"),
    Technique.UNIQUE_RECTANGLE: later("Unique rectangle"),
    Technique.BUG_PLUS_ONE: later("BUG+1"),
    Technique.X_CHAIN: later("X-chain"),
    Technique.XY_CHAIN: later("XY-chain"),
    Technique.ALTERNATING_CHAIN: later("Alternating chain"),
    Technique.GROUPED_CHAIN: later("Grouped chain"),
    Technique.ALMOST_LOCKED_SETS: later("Almost locked sets"),
    Technique.FORCING_CHAIN: later("Forcing chain"),
}
