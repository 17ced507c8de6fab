"""What the values look like: numbers, pictures or colours."""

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
# Each has a distinct outline. A small board uses the first few.
PICTURE_NAMES = (
    later("sun"),
    later("boat"),
    later("tree"),
    later("cat"),
    later("house"),
    later("key"),
    later("moon"),
    later("heart"),
    later("car"),
)


class Faces(StrEnum):
    NUMBERS = "numbers"
    COLOURS = "colours"
    SYMBOLS = "symbols"
    NUMBERED_COLOURS = "both"
    PICTURES = "pictures"
    PICTURED_COLOURS = "pictures on colours"

    @property
    def are_colours(self) -> bool:
        return self not in (Faces.NUMBERS, Faces.PICTURES)

    def name_of(self, digit: int) -> str:
        if self is Faces.NUMBERS or not digit:
            return str(digit)
        return tr((COLOUR_NAMES if self.are_colours else PICTURE_NAMES)[digit - 1])

    def in_reasoning(self, digit: int) -> int | str:
        """The name of `digit` in a hint or a review, where a colour goes by its number."""
        return self.name_of(digit) if self is Faces.PICTURES else digit
