"""What the nine values look like: numbers, or colours."""

from enum import StrEnum

COLOUR_NAMES = ("red", "orange", "yellow", "green", "sky blue", "blue", "purple", "white", "black")


class Faces(StrEnum):
    NUMBERS = "numbers"
    COLOURS = "colours"
    SYMBOLS = "symbols"
    NUMBERED_COLOURS = "both"

    @property
    def noun(self) -> str:
        return "number" if self is Faces.NUMBERS else "colour"

    def name_of(self, digit: int) -> str:
        return str(digit) if self is Faces.NUMBERS else COLOUR_NAMES[digit - 1]
