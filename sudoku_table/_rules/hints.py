"""A hint, as it is recorded and shown."""

from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Action, check_cells, check_digits
from sudoku_table._sudoku.explaining.explanation import HintPage
from sudoku_table._sudoku.grid import Geometry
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

    def check(self, geometry: Geometry) -> None:
        hint, drawn = self.hint, self.hint.drawing
        ends = (end for link in drawn.links for end in (link.start, link.end))
        notes = [*drawn.notes, *drawn.evidence, *drawn.removes, *hint.already_out, *ends]
        cells = [*self.mends, drawn.target or 0, hint.places.cell if hint.places else 0]
        parts: tuple[Drawing | HintPage, ...] = (drawn, *self.pages)
        for part in parts:
            cells += (*part.focus, *part.region, *part.witnesses, *dict(part.letters))
            notes += (*part.supposed, *part.denied)
        check_cells(geometry, (*cells, *(note.cell for note in notes)))
        answers = filter(None, (drawn.answer, hint.places.digit if hint.places else 0))
        check_digits(geometry, (*answers, *(note.digit for note in notes)))
        if any(page.links not in (None, *range(len(drawn.links) + 1)) for page in self.pages):
            raise SudokuTableError(tr("That is not a move in this game."))
