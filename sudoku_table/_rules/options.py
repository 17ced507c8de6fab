"""The options that a game declares. The set-up screen and the command line are built from them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NoReturn

from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._sudoku.pack import PACK_SIZE
from sudoku_table._text import isolated, later, listed, tr

Value = bool | int | str | None

SIZE, FACES = "size", "faces"
"""The keys of the options that shared code reads."""
ANY_CARD = "any"
FRESH_CARD = "fresh"

_NOT_ON_OR_OFF = later("{option} must be on or off, not {value!r}.")
_NOT_ONE_OF = later("{option} must be {choices}, not {value!r}.")
_NOT_IN_RANGE = later("{option} must be a whole number from {low} to {high}, not {value!r}.")
_NOT_AN_AMOUNT = later("{option} must be from 0 to {high}, such as 1, 0.5 or 1/3, not {value!r}.")
#: {any} and {fresh} are words to be typed, which are the same in every language.
_NOT_A_CARD = later("{option} must be a number from 1 to {high}, {any} or {fresh}, not {value!r}.")
_NOT_ONE_EACH = later("{option} must be one number, or one for each player, not {value!r}.")
_TOO_LONG = later("{option} may have at most {most} characters.")
_AMOUNT = re.compile(r"\d{1,6}|\d{0,6}\.\d{1,6}|(\d{1,6} )?\d{1,9}/[1-9]\d{0,8}")


class Option(Struct, frozen=True, kw_only=True):
    """A setting of a game. Each subclass checks one kind of value.

    `key` names it in records, settings and flags, so it never changes. `small_defaults` maps a
    small board's side to its default.
    """

    key: str
    label: str
    default: Value
    small_defaults: dict[int, Value] = {}
    help: str = ""
    house_rule: bool = False
    chooses_puzzle: bool = False

    def default_on(self, side: int) -> Value:
        return self.small_defaults.get(side, self.default)

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        """The standard form of a stored or typed `value`. Raises an error if it is invalid."""
        raise NotImplementedError

    def refuse(self, value: Value, refusal: str, **fields: object) -> NoReturn:
        raise SudokuTableError(tr(refusal, option=tr(self.label), value=value, **fields))


class Toggle(Option, frozen=True, kw_only=True):
    def checked(self, value: Value, names: Sequence[str]) -> Value:
        return value if isinstance(value, bool) else self.refuse(value, _NOT_ON_OR_OFF)


class Choice(Option, frozen=True, kw_only=True):
    labels: dict[str, str]

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        word = str(value).lower()
        if word not in self.labels:
            self.refuse(value, _NOT_ONE_OF, choices=listed(self.labels, "or"))
        return word


class Text(Option, frozen=True, kw_only=True):
    longest: int

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        words = " ".join(str(value).encode(errors="replace").decode().split())
        if len(words) > self.longest:
            self.refuse(value, _TOO_LONG, most=self.longest)
        return words


class Number(Option, frozen=True, kw_only=True):
    """A whole number from `low` to `high`. `zero` is the label for 0, where 0 means off."""

    low: int
    high: int
    zero: str = ""
    wording: str = "{number}"

    def in_words(self, number: Value) -> str:
        return tr(self.wording, number=number) if number else tr(self.zero)

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        number = whole_number(value)
        if number is None or not self.low <= number <= self.high:
            self.refuse(value, _NOT_IN_RANGE, low=self.low, high=self.high)
        return number


class Allowance(Number, frozen=True, kw_only=True):
    """A number that may differ by player, written as one for each seat, as in "2,3".

    If it is not `shared`, only one player gets it. `offer_text` is the question that offers
    a player more.
    """

    shared: bool = True
    offer_text: str = ""

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        parts = str(value).split(",")
        if len(parts) not in (1, len(names)):
            self.refuse(value, _NOT_ONE_EACH)
        each = [Number.checked(self, part if len(parts) > 1 else value, names) for part in parts]
        return each[0] if len(set(each)) == 1 else ",".join(map(str, each))


def allowance_of(value: Value, seat: int) -> int:
    each = str(value).split(",")
    return int(each[seat % len(each)])


class Amount(Option, frozen=True, kw_only=True):
    """An exact amount from 0 up, typed as 1, 0.5, 1/2 or 1 1/2, and kept as a fraction's text."""

    high: int
    presets: tuple[str, ...]

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        text = " ".join(str(value).replace(",", ".").split())
        amount = sum(map(Fraction, text.split())) if _AMOUNT.fullmatch(text) else None
        if amount is None or amount > self.high:
            self.refuse(value, _NOT_AN_AMOUNT, high=self.high)
        return str(amount)


class SeatOption(Option, frozen=True, kw_only=True):
    """A choice of one player, or None.

    Choosing a player requires the option values in `implies`, and `rule` is the error otherwise.
    `offer_text` is the question that offers it to a player.
    """

    implies: dict[str, Value]
    rule: str
    offer_text: str = ""

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        if value is None or (type(value) is int and 0 <= value < len(names)):
            return value
        for seat, name in enumerate(names):
            if name.casefold() == str(value).strip().casefold():
                return seat
        return self.refuse(value, _NOT_ONE_OF, choices=listed(map(isolated, names), "or"))


class CardOption(Option, frozen=True, kw_only=True):
    """A choice of card: its number in the pack, `ANY_CARD` or `FRESH_CARD`."""

    def checked(self, value: Value, names: Sequence[str]) -> Value:
        if (word := str(value).lower()) in (ANY_CARD, FRESH_CARD):
            return word
        number = whole_number(value)
        if number is None or not 1 <= number <= PACK_SIZE:
            self.refuse(value, _NOT_A_CARD, high=PACK_SIZE, any=ANY_CARD, fresh=FRESH_CARD)
        return number


def whole_number(value: Value) -> int | None:
    try:
        return int(str(value))
    except ValueError:
        return None
