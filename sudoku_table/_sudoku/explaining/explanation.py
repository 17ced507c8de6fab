"""What a hint says, press by press."""

from typing import NamedTuple

from msgspec import Struct

LONGEST_DONE = 110


class Explanation(Struct, frozen=True):
    """A step in three presses: `where` to look, `why` it follows, and what was `done`.

    `region` is the cells to outline for `where`. `witnesses` are the filled cells that `why` relies
    on, which it calls ringed. It calls the step's evidence marked, what the step removes crossed
    out, strong links solid and weak links dashed.
    """

    name: str
    where: str
    region: tuple[int, ...]
    why: str
    witnesses: tuple[int, ...]
    done: str


class Reasoning(NamedTuple):
    """The part of an explanation that differs from one technique to the next."""

    where: str
    region: tuple[int, ...]
    why: str
    witnesses: tuple[int, ...] = ()
