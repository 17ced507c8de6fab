"""The text of a hint, split into pages."""

from msgspec import Struct

from sudoku_table._sudoku.techniques.step import Candidate

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""Labels for cells. I and O are left out because they look like digits."""


class HintPage(Struct, frozen=True):
    """One sentence of a hint, and what to draw with it.

    `words` refer to the `focus` cells by their `letters`; `spoken` gives rows and columns instead.
    The page outlines `region`, rings the filled cells in `witnesses`, and draws link number `links`
    of a chain. A page with no `spoken` text shows the hint's whole drawing. `supposed` notes are
    assumed true for the argument, and `denied` notes are then false.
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
    """A whole hint: where to look, why the step works, and what was done.

    `where` describes the cells in `region`. The last of the `pages` says what to do. `why` is a
    summary, for places that cannot show letters on cells.
    """

    where: str
    region: tuple[int, ...]
    why: str
    pages: tuple[HintPage, ...]
    done: str
