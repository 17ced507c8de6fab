"""What just happened, for whoever shows or announces it. Events hold only public facts."""

from msgspec import Struct


class Event(Struct, frozen=True):
    pass


class Dealt(Event, frozen=True):
    """The first clock has started, and the starters are on view."""


class Placed(Event, frozen=True):
    cell: int
    digit: int


class Lifted(Event, frozen=True):
    cell: int
    digit: int
    seat: int | None


class Bought(Event, frozen=True):
    band: int


class Judged(Event, frozen=True):
    cell: int
    digit: int
    seat: int
    right: bool


class Buzzed(Event, frozen=True):
    pass


class TimerTurned(Event, frozen=True):
    pass


class RanOut(Event, frozen=True):
    pass


class Remark(Event, frozen=True):
    """A result that could surprise the player, in words."""

    text: str


Events = tuple[Event, ...]
