"""Small pieces of wording that several games need."""

from datetime import date
from fractions import Fraction

from sudoku_table._text import (
    date_in_words,
    isolated,
    later,
    plural,
    tr,
    with_decimal_sign,
    without_isolation,
)


def counted(number: int, noun: str) -> str:
    """A count and its noun, in English, for the command line. Players' texts use `plural`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def shorten(words: str, most: int = 24) -> str:
    """A user's text, cut to `most` characters and bidi-isolated for use in a sentence."""
    words = without_isolation(words)
    return isolated(words if len(words) <= most else words[: most - 1].rstrip() + "…")


def puzzle_name(name: str, day: date | None) -> str:
    """The name that a player gave a puzzle, or else the date of a daily puzzle."""
    return shorten(name) if name or not day else date_in_words(day, later("d MMM yyyy", "a date"))


def points(score: int | Fraction) -> str:
    """A score as exact text: 12, −3, 12.5, or 12 1/3 where no short decimal is exact."""
    size = abs(Fraction(score))
    whole, part = divmod(size, 1)
    if (size * 1000).denominator == 1:
        text = with_decimal_sign(f"{float(size):.3f}".rstrip("0").rstrip("."))
    else:
        text = f"{whole} {part}" if whole else str(part)
    return f"−{text}" if score < 0 else text


def duration(seconds: int) -> str:
    if seconds % 60:
        return plural("{n} second", "{n} seconds", seconds)
    return plural("{n} minute", "{n} minutes", seconds // 60)


def round_in_words(this: int, last: int | None) -> tuple[str, str]:
    """The caption for a round, in a long form and a short one."""
    if last is None:
        return tr("Round {round}", round=this), str(this)
    if this == last > 1:
        return tr("Last round of {rounds}", rounds=last), f"{this}/{last}"
    return tr("Round {round} of {rounds}", round=this, rounds=last), f"{this}/{last}"
