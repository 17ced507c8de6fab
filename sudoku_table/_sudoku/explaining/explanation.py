"""What a hint says, press by press."""

from typing import NamedTuple

from msgspec import Struct

LONGEST_PAGE = 190


class HintPage(Struct, frozen=True):
    """What one press says. So many `links` are drawn, or all, and it is about the `focus` cells."""

    words: str
    links: int | None = None
    focus: tuple[int, ...] = ()


class Explanation(Struct, frozen=True):
    """`where` to look, then the `pages` on why it follows, and what was `done`.

    `why` is the pages in short. `region` is the cells to outline, and `witnesses` the filled cells
    that it relies on. The words name every cell that matters, and never point to the drawing.
    """

    name: str
    where: str
    region: tuple[int, ...]
    why: str
    pages: tuple[HintPage, ...]
    witnesses: tuple[int, ...]
    done: str


class Reasoning(NamedTuple):
    """The part of an explanation that differs from one technique to the next.

    `why` is whole sentences. A chain has pages for its `walk` too, which come first.
    """

    where: str
    region: tuple[int, ...]
    why: list[str]
    witnesses: tuple[int, ...] = ()
    walk: tuple[HintPage, ...] = ()
