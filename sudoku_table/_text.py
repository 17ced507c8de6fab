"""Text that players read. It is English until the interface sets a translation.

lupdate finds a text only as a plain literal, first in a call that is outside any f-string.
docs/developers/translating.md describes what a translation may hold.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import lru_cache
from pathlib import PurePath
from string import Formatter
from typing import Any, Literal
from unicodedata import bidirectional

Lookup = Callable[[str, str, int], str]
"""From a text, its context or English plural, and a count or -1, to its translation or ""."""

_NO_COUNT = -1
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_FORM = re.compile(r"a|[A-Za-z]{2,}")
_NEXT_FORM = re.compile(r"\|(\w+)=")

_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"
_ISOLATING_MARKS = dict.fromkeys(range(0x2066, 0x206A))
_TURNS_THE_LINE = {"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "PDF"}
_lookup: Lookup | None = None
_write_date: Callable[[date, str], str] | None = None
_english_only = ContextVar("english_only", default=False)


class _InContext(str):
    """A constant that is translated apart from others with the same English."""

    context = ""


class _Declined(str):
    """A translated name, with the other forms that a sentence may ask for."""

    forms: Mapping[str, str] = {}

    def __str__(self) -> str:
        return self


def tr(text: str, context: str = "", /, **fields: object) -> str:
    """`text` in the players' language, with its `{fields}` filled in."""
    if is_translated():
        context = context or getattr(text, "context", "")
        if found := _translation(text, context, _NO_COUNT):
            return _filled_translation(found, fields)
    return _filled_english(text, fields) if fields else str(text)


def later(text: str, context: str = "") -> str:
    """Mark a constant for translation. It is given to `tr` when it is shown."""
    if not context:
        return text
    marked = _InContext(text)
    marked.context = context
    return marked


def plural(one: str, many: str, n: int, /, **fields: object) -> str:
    """Like `tr`, for a text whose form depends on `{n}`. `many` is empty if it is like `one`."""
    if is_translated() and (found := _translation(one, many, n)):
        return _filled_translation(found, {"n": n, **fields})
    return _filled_english(many if many and n != 1 else one, {"n": n, **fields})


def capitalised(words: str) -> str:
    """`str.capitalize` would lower the other capitals, which some languages need."""
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return capitalised(words) + ("" if words.endswith(tuple(".?!…")) else ".")


def sentences(*each: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, each))


def listed(
    items: Iterable[object], joiner: Literal["and", "or"] = "and", separator: str = ", "
) -> str:
    """Such as "1, 2 and 3". The list has each form that its items have."""

    def in_form(form: str) -> str:
        *most, last = (getattr(name, "forms", {}).get(form, name) for name in names)
        if not most:
            return str(last)
        if joiner == "or":
            #: The end of a list, as in "1, 2 or 3".
            whole = tr("{most} or {last}", most=separator.join(most), last=last)
        else:
            #: The end of a list, as in "1, 2 and 3".
            whole = tr("{most} and {last}", most=separator.join(most), last=last)
        # These forms are named after how the last item begins: Spanish has "7 u 8".
        forms: Mapping[str, str] = getattr(whole, "forms", {})
        return next((forms[start] for start in forms if last.lower().startswith(start)), whole)

    names = list(map(_name if is_translated() else str, items))
    forms = {form for name in names for form in getattr(name, "forms", ())}
    return _declined(in_form(""), {form: in_form(form) for form in forms})


def labelled(label: str, value: str) -> str:
    """The two with a colon between them, spaced as the language has it."""
    return tr("{option}: {value}", option=label, value=value)


def with_decimal_sign(figures: str) -> str:
    """Such as "1.5", with the sign that the language has for its point."""
    return figures.replace(".", tr(".", "the decimal sign"))


def date_in_words(day: date, form: str) -> str:
    """`form` is a date format of Qt's, such as "d MMMM yyyy". It is translated too."""
    return _write_date(day, tr(form)) if _write_date else day.isoformat()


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


def set_date_writer(write: Callable[[date, str], str]) -> None:
    """The names of days and months are Qt's, which only the interface may import."""
    global _write_date
    _write_date = write


def is_translated() -> bool:
    return _lookup is not None and not _english_only.get()


@contextmanager
def in_english() -> Iterator[None]:
    """For words that are to be stored. Other threads keep the players' language."""
    token = _english_only.set(True)
    try:
        yield
    finally:
        _english_only.reset(token)


@lru_cache(maxsize=4096)
def _translation(text: str, comment: str, n: int) -> str:
    """Empty unless it has the fields of the English, so that filling it in cannot fail."""
    found = _lookup(text, comment, n) if _lookup else ""
    try:
        wanted = _fields(text if n == _NO_COUNT else text + comment)
        given = set().union(*map(_fields, _NEXT_FORM.split(found)))
    except ValueError:
        return ""
    optional = set() if n == _NO_COUNT else {("n", "", None), ("n", ",", None)}
    return found if wanted - optional == given - optional else ""


def _fields(text: str) -> set[tuple[str, str, str | None]]:
    """Each with its format, unless that only asks for a form."""
    return {
        (name, "" if not spec or _FORM.fullmatch(spec) else spec, conversion)
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


class _English(Formatter):
    """`{n:words}` is "two" and `{digit:a}` is "an 8"."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "words":
            return _WORDS[value] if value < len(_WORDS) else str(value)
        if format_spec == "a":
            return f"an {value}" if value in (8, 11, 18) else f"a {value}"
        return format(value, format_spec)


class _Translated(Formatter):
    """`{unit:dat}` is that form of a name, if it has one. `{unit:Dat}` begins a sentence."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if _FORM.fullmatch(format_spec):
            name = _name(value)
            words: str = getattr(name, "forms", {}).get(format_spec.lower(), name)
            return words if format_spec.islower() else capitalised(words)
        figures = format(value, format_spec)
        return figures.replace(",", tr(",", "between thousands")) if "," in format_spec else figures


def _name(value: object) -> str:
    words = str(value)
    #: A number on the board. Give it the forms that you give to the pictures and the colours.
    return tr("{digit}", digit=words) if words.isdecimal() else words


def _declined(plain: str, forms: Mapping[str, str]) -> str:
    if not forms:
        return plain
    name = _Declined(plain)
    name.forms = forms
    return name


def _filled_english(text: str, fields: Mapping[str, object]) -> str:
    if ":words}" in text or ":a}" in text:
        return _English().vformat(text, (), _safe(fields))
    return text.format_map(_safe(fields))


def _filled_translation(text: str, fields: Mapping[str, object]) -> str:
    parts = _NEXT_FORM.split(text)
    # As in English, a text that is given no fields keeps its braces.
    plain, *rest = (_Translated().vformat(p, (), _safe(fields)) for p in parts) if fields else parts
    return _declined(plain, dict(zip(rest[::2], rest[1::2], strict=True)))


def _safe(fields: Mapping[str, object]) -> Mapping[str, object]:
    return {k: isolated(str(v)) if isinstance(v, PurePath) else v for k, v in fields.items()}
