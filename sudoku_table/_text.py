"""Text that players read. It is English until the interface sets a translation.

lupdate finds a text only as a plain literal, first in a call that is outside any f-string.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from pathlib import PurePath
from string import Formatter
from typing import Any, Literal
from unicodedata import bidirectional

Lookup = Callable[[str, str, int], str]
"""From a text, its English plural and a count (or -1) to a translation; empty if there is none."""

_NO_COUNT = -1
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"
_ISOLATING_MARKS = dict.fromkeys(range(0x2066, 0x206A))
_TURNS_THE_LINE = {"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "PDF"}
_lookup: Lookup | None = None


def tr(text: str, /, **fields: object) -> str:
    """`text` in the players' language, with its `{fields}` filled in."""
    found = _translation(text, "", _NO_COUNT) if _lookup else ""
    return _filled(found or text, fields) if fields else found or text


def later(text: str) -> str:
    """Mark a constant for translation. It is given to `tr` when it is shown."""
    return text


def plural(one: str, many: str, n: int, /, **fields: object) -> str:
    """Like `tr`, for a text whose form depends on `{n}`. `many` is empty if it is like `one`."""
    found = _translation(one, many, n) if _lookup else ""
    return _filled(found or (many if many and n != 1 else one), {"n": n, **fields})


def capitalised(words: str) -> str:
    """`str.capitalize` would lower the other capitals, which some languages need."""
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return capitalised(words) + ("" if words.endswith(tuple(".?!…")) else ".")


def sentences(*each: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, each))


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> str:
    *most, last = map(str, items)
    if not most:
        return last
    if joiner == "or":
        #: The end of a list, as in "1, 2 or 3".
        return tr("{most} or {last}", most=", ".join(most), last=last)
    #: The end of a list, as in "1, 2 and 3".
    return tr("{most} and {last}", most=", ".join(most), last=last)


def isolated(text: str) -> str:
    """A user's text, fit to go into a sentence. Bare Hebrew or Arabic would turn it round."""
    text = without_isolation(text)
    if text.isascii() or _TURNS_THE_LINE.isdisjoint(map(bidirectional, text)):
        return text
    return _ISOLATE + text + _END_OF_ISOLATE


def without_isolation(text: str) -> str:
    return text.translate(_ISOLATING_MARKS)


def set_translation(lookup: Lookup | None) -> None:
    global _lookup
    _lookup = lookup
    _translation.cache_clear()


@lru_cache(maxsize=4096)
def _translation(text: str, many: str, n: int) -> str:
    """Empty unless it has the fields of the English, so that filling it in cannot fail."""
    found = _without_english_forms(_lookup(text, many, n)) if _lookup else ""
    try:
        wanted, given = _fields(_without_english_forms(text + many)), _fields(found)
    except ValueError:
        return ""
    optional = set() if n == _NO_COUNT else {("n", "", None), ("n", ",", None)}
    return found if wanted - optional == given - optional else ""


def _fields(text: str) -> set[tuple[str, str | None, str | None]]:
    parts = Formatter().parse(text)
    return {(name, form, conversion) for _, name, form, conversion in parts if name is not None}


class _English(Formatter):
    """`{n:words}` is "two" and `{digit:a}` is "an 8". A translation gets the bare figure."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "words":
            return _WORDS[value] if value < len(_WORDS) else str(value)
        if format_spec == "a":
            return f"an {value}" if value in (8, 11, 18) else f"a {value}"
        return format(value, format_spec)


def _without_english_forms(text: str) -> str:
    return text.replace(":words}", "}").replace(":a}", "}")


def _filled(text: str, fields: Mapping[str, object]) -> str:
    fields = {k: isolated(str(v)) if isinstance(v, PurePath) else v for k, v in fields.items()}
    if ":words}" in text or ":a}" in text:
        return _English().vformat(text, (), fields)
    return text.format_map(fields)
