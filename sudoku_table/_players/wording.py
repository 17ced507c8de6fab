"""A computer's strength, in words that a player understands."""

from sudoku_table._players.minds.skills import skill_at
from sudoku_table._text import plural


def strength_in_figures(strength: float) -> str:
    skill = skill_at(strength)
    return plural(
        "It finds a number about every {n} seconds, and gets about 1 in {many} wrong.",
        "",
        round(skill.pace / 1000),
        many=round(1 / skill.slips),
    )
