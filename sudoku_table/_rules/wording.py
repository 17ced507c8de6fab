"""Small pieces of English that several games need."""

from collections.abc import Iterable
from fractions import Fraction


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}{'' if words.endswith(tuple('.?!…')) else '.'}"


def shorten(words: str, most: int = 24) -> str:
    return words if len(words) <= most else words[: most - 1].rstrip() + "…"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = words
    return f"{', '.join(most)} {joiner} {last}" if most else last


def points(score: int | Fraction) -> str:
    """An exact score: 12, −3, 12.5, or 12 1/3 where no short decimal says it."""
    size = abs(Fraction(score))
    whole, part = divmod(size, 1)
    if (size * 1000).denominator == 1:
        text = f"{float(size):.3f}".rstrip("0").rstrip(".")
    else:
        text = f"{whole} {part}" if whole else str(part)
    return f"−{text}" if score < 0 else text


def duration(seconds: int) -> str:
    return counted(seconds // 60, "minute") if seconds % 60 == 0 else counted(seconds, "second")
