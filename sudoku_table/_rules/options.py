"""The options that a game declares. The set-up screen and the command line are built from them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NoReturn

from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.wording import listed
from sudoku_table._sudoku.pack import PACK_SIZE

Value = bool | int | str | None

ANY_CARD = "any"
FRESH_CARD = "fresh"

_AMOUNT = re.compile(r"\d{1,6}|\d{0,6}\.\d{1,6}|(\d{1,6} )?\d{1,9}/[1-9]\d{0,8}")


class Option(Struct, frozen=True, kw_only=True):
    """`key` names the option in records, settings and flags, so it never changes."""

    key: str
    label: str
    default: Value
    help: str = ""
    house_rule: bool = False
    chooses_puzzle: bool = False

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        """`value`, as stored or as typed, in its one standard form."""
        raise NotImplementedError

    def refuse(self, value: Value, wanted: str) -> NoReturn:
        raise SudokuTableError(f"{self.label} must be {wanted}, not {value!r}.")


class Toggle(Option, frozen=True, kw_only=True):
    def checked(self, value: Value, names: Sequence[str]) -> Value:
        return value if isinstance(value, bool) else self.refuse(value, "on or off")


class Choice(Option, frozen=True, kw_only=True):
    labels: dict[str, str]

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        word = str(value).lower()
        return word if word in self.labels else self.refuse(value, listed(self.labels, "or"))


class Number(Option, frozen=True, kw_only=True):
    """`zero` is what 0 is called, where it switches the option off."""

    low: int
    high: int
    zero: str = ""
    wording: str = "{}"

    def in_words(self, number: Value) -> str:
        return self.wording.format(number) if number else self.zero

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        number = whole_number(value)
        if number is None or not self.low <= number <= self.high:
            self.refuse(value, f"a whole number from {self.low} to {self.high}")
        return number


class Amount(Option, frozen=True, kw_only=True):
    """An exact amount from 0 up, typed as 1, 0.5, 1/2 or 1 1/2, and kept as a fraction's text."""

    high: int
    presets: tuple[str, ...]

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        text = " ".join(str(value).replace(",", ".").split())
        amount = sum(map(Fraction, text.split())) if _AMOUNT.fullmatch(text) else None
        if amount is None or amount > self.high:
            self.refuse(value, f"from 0 to {self.high}, such as 1, 0.5 or 1/3")
        return str(amount)


class SeatOption(Option, frozen=True, kw_only=True):
    """One player, or None. Choosing a player fixes the options in `implies`."""

    implies: dict[str, Value]

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        if value is None or (type(value) is int and 0 <= value < len(names)):
            return value
        for seat, name in enumerate(names):
            if name.casefold() == str(value).strip().casefold():
                return seat
        return self.refuse(value, listed(names, "or"))


class CardOption(Option, frozen=True, kw_only=True):
    """A number of the pack, `ANY_CARD` or `FRESH_CARD`."""

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        if (word := str(value).lower()) in (ANY_CARD, FRESH_CARD):
            return word
        number = whole_number(value)
        if number is None or not 1 <= number <= PACK_SIZE:
            self.refuse(value, f"a number from 1 to {PACK_SIZE}, {ANY_CARD} or {FRESH_CARD}")
        return number


def whole_number(value: Value) -> int | None:
    try:
        return int(str(value))
    except ValueError:
        return None
