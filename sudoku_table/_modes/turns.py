"""Taking turns, in the games where play passes straight on to the next seat."""

from collections.abc import Collection

from sudoku_table._rules.actions import TOO_LATE, Action, Begin, IllegalAction
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.setup import Setup

AFTER_A_TIME_OUT = 1000
"""The next clock waits this long, so that a late press cannot land in the next player's name."""


def next_seat(setup: Setup, after: int, skipping: Collection[int]) -> int:
    order = ((after + step) % len(setup.seats) for step in range(1, len(setup.seats) + 1))
    return next(seat for seat in order if seat not in skipping)


def check_start(begun: bool, action: Action) -> None:
    if begun and isinstance(action, Begin):
        raise IllegalAction("The game has already started.")
    if not begun and not isinstance(action, Begin):
        raise IllegalAction("The game has not started. Press Space when you are all ready.")


def check_turn(setup: Setup, mover: int, seat: int | None) -> None:
    if seat != mover:
        raise IllegalAction(f"It is {setup.name(mover)}’s turn.")


def check_not_resigned(setup: Setup, resigned: Collection[int], seat: int) -> None:
    if seat in resigned:
        raise IllegalAction(f"{setup.name(seat)} has already resigned.")


def check_not_late(clock: Countdown | None, now: int) -> None:
    if clock and clock.since is not None and now < clock.since:
        raise IllegalAction(TOO_LATE)


def opening_prompt(setup: Setup) -> str:
    first = setup.name(setup.choices.first)
    ready = f"{setup.everyone} ready" if len(setup.people) > 1 else "ready"
    return f"{first} goes first. Press Space or Start when you are {ready}."


def up_status(setup: Setup, seat: int, for_a_person: str) -> str:
    """The words on the mover's plaque. "Your turn" on a computer's would mislead its opponent."""
    return "To move" if setup.is_computer(seat) else for_a_person
