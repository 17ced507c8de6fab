"""A hint, as it is recorded and shown."""

from msgspec import Struct

from sudoku_table._rules.actions import Action
from sudoku_table._sudoku.techniques.step import Candidate, Link


class Drawing(Struct, frozen=True):
    """What a hint draws. `notes` are the true ones, which stand in for the player's own."""

    region: tuple[int, ...] = ()
    witnesses: tuple[int, ...] = ()
    notes: tuple[Candidate, ...] = ()
    evidence: tuple[Candidate, ...] = ()
    removes: tuple[Candidate, ...] = ()
    links: tuple[Link, ...] = ()
    target: int | None = None
    answer: int = 0


class Hint(Struct, frozen=True):
    """The words of the three presses, and the step. A `places` digit of 0 rubs a number out.

    `already_out` are eliminations that the player's notes had made on the way to this step.
    """

    where: str
    why: str
    done: str
    drawing: Drawing
    places: Candidate | None = None
    already_out: tuple[Candidate, ...] = ()
    verb: str = "Do it"


class HintFound(Action, frozen=True):
    hint: Hint
