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
    """A number was taken off the board. `seat` had played it."""

    cell: int
    digit: int
    seat: int | None


class Bought(Event, frozen=True):
    band: int


class Judged(Event, frozen=True):
    """A number was declared right or wrong."""

    cell: int
    digit: int
    seat: int
    right: bool


class Buzzed(Event, frozen=True):
    pass


class TimerTurned(Event, frozen=True):
    pass


class RanOut(Event, frozen=True):
    """A player's time ran out."""


class Remark(Event, frozen=True):
    """A message that explains a result that could surprise the player."""

    text: str


Events = tuple[Event, ...]
