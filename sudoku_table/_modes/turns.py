"""Taking turns, in the games where play passes straight on to the next seat."""

from collections.abc import Collection

from sudoku_table._rules.actions import TOO_LATE, Action, Begin, IllegalAction
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.setup import Setup
from sudoku_table._text import tr

AFTER_A_TIME_OUT = 1000
"""The next clock waits this long, so that a late press cannot land in the next player's name."""


def next_seat(setup: Setup, after: int, skipping: Collection[int]) -> int:
    order = ((after + step) % len(setup.seats) for step in range(1, len(setup.seats) + 1))
    return next(seat for seat in order if seat not in skipping)


def check_start(begun: bool, action: Action) -> None:
    if begun and isinstance(action, Begin):
        raise IllegalAction(tr("The game has already started."))
    if not begun and not isinstance(action, Begin):
        raise IllegalAction(tr("The game has not started. Press Space when you are all ready."))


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
    name = setup.name(setup.choices.first)
    if len(setup.people) > 2:
        return tr("{name} goes first. Press Space or Start when you are all ready.", name=name)
    if len(setup.people) == 2:
        return tr("{name} goes first. Press Space or Start when you are both ready.", name=name)
    return tr("{name} goes first. Press Space or Start when you are ready.", name=name)


def up_status(setup: Setup, seat: int, for_a_person: str) -> str:
    """The words on the mover's plaque. "Your turn" on a computer's would mislead its opponent."""
    return tr("To move") if setup.is_computer(seat) else for_a_person


def not_yet(setup: Setup, mover: int) -> str:
    name = setup.name(mover)
    return tr("Not yet. {name} must take the turn first: press Take the turn, or Space.", name=name)
