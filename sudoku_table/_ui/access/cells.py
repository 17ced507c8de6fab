"""Describes cells in words. Only what is drawn is described, so hidden secrets stay hidden."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from sudoku_table._rules.setup import Setup
from sudoku_table._rules.solo_actions import PEN_NAMES
from sudoku_table._rules.view import Kind, View
from sudoku_table._sudoku.grid import Unit
from sudoku_table._text import tr
from sudoku_table._ui.table.model.focus import Aids
from sudoku_table._ui.table.model.words import value_in_words


class OnShow(Protocol):
    """The parts of the table's model that a description needs."""

    @property
    def view(self) -> View: ...

    @property
    def aids(self) -> Aids: ...

    @property
    def setup(self) -> Setup: ...


def cell_in_words(scene: OnShow, cell: int, secrets: bool = True) -> str:
    if scene.view.covered:
        return tr("{cell}: covered", cell=scene.view.geometry.cell_name(cell))
    parts = [*_content(scene, cell), *_marks(scene, cell), *_hinted(scene, cell)]
    parts += _secret(scene, cell) if secrets else ()
    return f"{scene.view.geometry.cell_name(cell)}: {', '.join(parts)}"


def unit_in_words(scene: OnShow, unit: Unit) -> str:
    """A row, column or box in words: only its numbers, and any visible secret."""
    if scene.view.covered:
        return tr("The board is covered.")
    cells = (" ".join([next(_content(scene, c)), *_secret(scene, c)]) for c in unit.cells)
    return f"{unit}: {', '.join(cells)}"


def _content(scene: OnShow, cell: int) -> Iterator[str]:
    view = scene.view
    square = view.squares[cell]
    yield value_in_words(square.digit, view.faces) if square.digit else tr("empty")
    if square.kind is Kind.STARTER:
        yield tr("starter")
    elif square.digit and square.seat is None:
        yield tr("from the monitor")
    elif square.digit and square.seat is not None:
        name = scene.setup.name(square.seat)
        yield tr("yours") if scene.setup.alone else tr("played by {name}", name=name)
        if square.kind is Kind.LOCKED:
            yield tr("bonus, locked")
    if square.notes:
        notes = (value_in_words(note, view.faces) for note in sorted(square.notes))
        yield tr("notes {notes}", notes=" ".join(notes))
    for note, pen in square.highlights:
        name = tr(PEN_NAMES[pen])
        yield tr("{pen} on the {note}", pen=name, note=note) if note else name
    if square.dead:
        yield tr("nothing fits")


def _marks(scene: OnShow, cell: int) -> Iterator[str]:
    square, aids = scene.view.squares[cell], scene.aids
    if square.answer and square.answer == square.digit:
        yield tr("right")
    elif square.answer:
        yield tr("wrong, it needed {value}", value=value_in_words(square.answer, scene.view.faces))
    if square.wrong:
        yield tr("wrong")
    if square.doubtful:
        yield tr("to be checked")
    if square.clash and aids.clashes:
        yield tr("clashes")
    if cell in aids.selected:
        yield tr("selected")
    if cell in aids.ringed:
        yield tr("ringed")


def _secret(scene: OnShow, cell: int) -> Iterator[str]:
    secret = scene.aids.secret
    if secret and secret.digits[cell] and cell not in secret.lost:
        value = value_in_words(secret.digits[cell], scene.view.faces)
        agrees = secret.digits[cell] == scene.view.squares[cell].digit
        yield tr("agrees") if agrees else tr("secret {value}", value=value)


def _hinted(scene: OnShow, cell: int) -> Iterator[str]:
    drawing, name_of = scene.aids.drawing, scene.view.faces.in_reasoning

    def here(notes: Iterable[tuple[int, int]]) -> str:
        return " ".join(str(name_of(digit)) for each, digit in notes if each == cell)

    if drawing:
        if drawing.answer and cell == drawing.target:
            yield tr("hint {digit}", digit=name_of(drawing.answer))
        if letter := dict(drawing.letters).get(cell):
            yield tr("called {letter}", letter=letter)
        if cell in drawing.region:
            yield tr("outlined")
        if cell in drawing.witnesses:
            yield tr("ringed")
        if marked := here(drawing.evidence):
            yield tr("marked {notes}", notes=marked)
        if crossed := here(drawing.removes):
            yield tr("crossed out {notes}", notes=crossed)
