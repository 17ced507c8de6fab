"""A hint, as it is recorded and shown."""

from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Action, check_cells, check_digits
from sudoku_table._sudoku.explaining.explanation import HintPage
from sudoku_table._sudoku.grid import Geometry
from sudoku_table._sudoku.techniques.step import Candidate, Link
from sudoku_table._text import later, tr


class Drawing(Struct, frozen=True, omit_defaults=True):
    """What a hint draws on the board.

    `notes` are the true candidates, shown in place of the player's notes. `letters` label cells,
    and `focus` holds the cells under discussion. `supposed` and `denied` notes are assumed true and
    false for the sake of argument.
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
    """A hint's words (`where` to look, `why`, and what was `done`), its drawing and its step.

    A `places` digit of 0 rubs a number out. `already_out` are eliminations before this step that
    the player had already made in their notes. `verb` is recorded in English, and translated when
    shown.
    """

    where: str
    why: str
    done: str
    drawing: Drawing
    places: Candidate | None = None
    already_out: tuple[Candidate, ...] = ()
    verb: str = later("Do it")


class HintGiven(Action, frozen=True):
    """The action that records a hint.

    `pages` explain it, `technique` is the key of its lesson, and `mends` lists the cells whose
    notes it corrects.
    """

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
