"""What a hint says, press by press."""

from msgspec import Struct

from sudoku_table._sudoku.techniques.step import Candidate

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""Without the two that look like numbers."""


class HintPage(Struct, frozen=True):
    """One sentence, about the `focus` cells. It calls them by their `letters`.

    `spoken` gives their places instead. It outlines its `region`, rings the filled cells that are
    its `witnesses`, and draws the `links`-th link of a chain. With no `spoken` words of its own,
    it shows the hint's whole drawing. Some notes are `supposed` right for the sake of argument,
    and others are then `denied`.
    """

    words: str
    links: int | None = None
    focus: tuple[int, ...] = ()
    spoken: str = ""
    letters: tuple[tuple[int, str], ...] = ()
    region: tuple[int, ...] = ()
    witnesses: tuple[int, ...] = ()
    supposed: tuple[Candidate, ...] = ()
    denied: tuple[Candidate, ...] = ()


class Explanation(Struct, frozen=True):
    """`where` to look, which is the `region`, then the `pages` on why, and what was `done`.

    The last page says what to do. `why` is the gist, for where there are no letters.
    """

    where: str
    region: tuple[int, ...]
    why: str
    pages: tuple[HintPage, ...]
    done: str
