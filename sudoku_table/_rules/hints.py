"""A hint, as it is recorded and shown."""

from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Action, Note, check_cell
from sudoku_table._sudoku.explaining.explanation import HintPage
from sudoku_table._sudoku.techniques.step import Candidate, Link
from sudoku_table._text import later, tr


class Drawing(Struct, frozen=True, omit_defaults=True):
    """What a hint draws. `notes` are the true ones, which stand in for the player's own.

    Cells are called by their `letters`, and those in `focus` are being spoken of. Notes are
    `supposed` or `denied` only for the sake of argument.
    """

    region: tuple[int, ...] = ()
    witnesses: tuple[int, ...] = ()
    notes: tuple[Candidate, ...] = ()
    evidence: tuple[Candidate, ...] = ()
    removes: tuple[Candidate, ...] = ()
    links: tuple[Link, ...] = ()
    target: int | None = None
    answer: int = 0
    letters: tuple[tuple[int, str], ...] = ()
    focus: tuple[int, ...] = ()
    supposed: tuple[Candidate, ...] = ()
    denied: tuple[Candidate, ...] = ()


class Hint(Struct, frozen=True):
    """Where to look, why, what was done, and the step. A `places` digit of 0 rubs a number out.

    `already_out` are eliminations that the player's notes had made on the way to this step.
    `verb` is recorded in English, and translated when it is shown.
    """

    where: str
    why: str
    done: str
    drawing: Drawing
    places: Candidate | None = None
    already_out: tuple[Candidate, ...] = ()
    verb: str = later("Do it")


class HintGiven(Action, frozen=True):
    """It explains in `pages`, and its `technique` has a lesson. It `mends` the notes of cells."""

    hint: Hint
    technique: str = ""
    pages: tuple[HintPage, ...] = ()
    mends: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        hint, drawn = self.hint, self.hint.drawing
        for cell in (*drawn.region, *drawn.witnesses, drawn.target or 0):
            check_cell(cell, drawn.answer)
        check_cell(*hint.places or (0, 0))
        ends = (end for link in drawn.links for end in (link.start, link.end))
        for note in (*drawn.notes, *drawn.evidence, *drawn.removes, *hint.already_out, *ends):
            Note(*note)
        for note in (*drawn.supposed, *drawn.denied):
            Note(*note)
        for page in self.pages:
            for cell in (*page.focus, *page.region, *page.witnesses, *dict(page.letters)):
                check_cell(cell)
            for note in (*page.supposed, *page.denied):
                Note(*note)
        for cell in (*self.mends, *drawn.focus, *dict(drawn.letters)):
            check_cell(cell)
        if any(page.links not in (None, *range(len(drawn.links) + 1)) for page in self.pages):
            raise SudokuTableError(tr("A hint speaks of a link that it does not have."))
