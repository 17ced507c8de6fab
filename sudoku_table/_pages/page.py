"""A page as a plain value. Lengths are millimetres, in an area that fits A4 and Letter alike."""

from typing import Literal, NamedTuple

from msgspec import Struct

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.notes import Notes
from sudoku_table._sudoku.grid import Grid
from sudoku_table._text import tr

WIDTH, HEIGHT = 190.0, 259.0
MARGIN = 10.0


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Words(Struct, frozen=True):
    """Plain text, made to fit its box. `size` is the font size."""

    box: Box
    text: str
    size: float
    bold: bool = False
    align: Literal["left", "centre", "right"] = "left"
    wrapped: bool = False


class PrintedGrid(Struct, frozen=True):
    """A Sudoku grid on paper.

    Starters are bold, `answers` light, and `entries` light and underlined. The last two may be
    empty. `ringed` cells have a ring, and `letters` are printed small in them, in order.
    """

    box: Box
    starters: Grid
    entries: Grid = ()
    answers: Grid = ()
    notes: Notes = ()
    ringed: tuple[int, ...] = ()
    letters: str = ""
    faces: Faces = Faces.NUMBERS


class Crease(Struct, frozen=True):
    """A solid line to cut along, or a dashed one to fold along."""

    start: tuple[float, float]
    end: tuple[float, float]
    cut: bool


class Lattice(Struct, frozen=True):
    """A dense pattern, which keeps a number from being read through the paper."""

    box: Box


class UpsideDown(Struct, frozen=True):
    """A group of marks, rotated 180° about the centre of `box`."""

    box: Box
    marks: tuple["Mark", ...]


class NotPreviewed(Struct, frozen=True):
    """A mark that is printed, but left out of a preview."""

    mark: "Mark"


Mark = Words | PrintedGrid | Crease | Lattice | UpsideDown | NotPreviewed


class Page(Struct, frozen=True):
    marks: tuple[Mark, ...]


def previewed(page: Page) -> Page:
    seen = tuple(mark for mark in page.marks if not isinstance(mark, NotPreviewed))
    if seen == page.marks:
        return page
    words = tr("The solution and the bonus numbers are printed, but not shown here.")
    place = Box(20, HEIGHT * 0.6, WIDTH - 40, HEIGHT * 0.35)
    return Page((*seen, Words(place, words, 15, align="centre", wrapped=True)))
