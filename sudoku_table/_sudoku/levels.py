"""The difficulty levels. Gentle can be generated, but no grid is ever graded as Gentle."""

from enum import StrEnum

from sudoku_table._text import later, tr


class Level(StrEnum):
    GENTLE = "gentle"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def label(self) -> str:
        return tr(LEVEL_NAMES[self])


LEVEL_NAMES = {
    Level.GENTLE: later("Gentle"),
    Level.EASY: later("Easy"),
    Level.MEDIUM: later("Medium"),
    Level.HARD: later("Hard"),
    Level.EXPERT: later("Expert"),
}


def level_in_words(level: Level | None, unique: bool = True) -> str:
    if not unique:
        return tr("Several solutions")
    return level.label if level else tr("Beyond Expert")
