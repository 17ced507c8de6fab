"""Taking turns, in the games where play passes straight on to the next seat."""

from collections.abc import Collection

from sudoku_table._rules.actions import TOO_LATE, Action, Begin, IllegalAction
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.setup import Setup
from sudoku_table._text import tr


def next_seat(setup: Setup, after: int, skipping: Collection[int]) -> int:
    order = ((after + step) % len(setup.seats) for step in range(1, len(setup.seats) + 1))
    return next(seat for seat in order if seat not in skipping)


def turns_had(setup: Setup, turns: int) -> tuple[int, ...]:
    """How many of the first `turns` turns each seat has had."""
    seats = len(setup.seats)
    return tuple(len(range((s - setup.choices.first) % seats, turns, seats)) for s in setup.seats)


def check_start(begun: bool, action: Action) -> None:
    if begun and isinstance(action, Begin):
        raise IllegalAction(tr("The game has already started."))
    if not begun and not isinstance(action, Begin):
        raise IllegalAction(tr("The game has not started."))


def check_turn(setup: Setup, mover: int, seat: int | None) -> None:
    if seat != mover:
        raise IllegalAction(tr("It is {name}’s turn.", name=setup.name(mover)))


def check_not_resigned(setup: Setup, resigned: Collection[int], seat: int) -> None:
    if seat in resigned:
        raise IllegalAction(tr("{name} has already resigned.", name=setup.name(seat)))


def check_not_late(clock: Countdown | None, now: int) -> None:
    if clock and clock.since is not None and now < clock.since:
        raise IllegalAction(tr(TOO_LATE))


def opening_prompt(setup: Setup) -> str:
    return tr("{name} goes first.", name=setup.name(setup.choices.first))


def up_status(setup: Setup, seat: int, for_a_person: str) -> str:
    """The status on the mover's plaque. "Your turn" on a computer's would mislead its opponent."""
    return tr("To move") if setup.is_computer(seat) else for_a_person


def not_yet(setup: Setup, mover: int) -> str:
    name = setup.name(mover)
    return tr("{name} has not taken the turn yet.", name=name)
