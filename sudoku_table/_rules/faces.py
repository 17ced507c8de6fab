"""What the nine values look like: numbers, or colours."""

from enum import StrEnum

from sudoku_table._text import later, tr

COLOUR_NAMES = (
    later("red"),
    later("orange"),
    later("yellow"),
    later("green"),
    later("sky blue"),
    later("blue"),
    later("purple"),
    later("white"),
    later("black"),
)


class Faces(StrEnum):
    NUMBERS = "numbers"
    COLOURS = "colours"
    SYMBOLS = "symbols"
    NUMBERED_COLOURS = "both"

    @property
    def noun(self) -> str:
        return "number" if self is Faces.NUMBERS else "colour"

    def name_of(self, digit: int) -> str:
        return str(digit) if self is Faces.NUMBERS else tr(COLOUR_NAMES[digit - 1])
