"""Building an explanation page by page."""

from collections.abc import Collection, Iterable
from itertools import product
from typing import Literal

from msgspec.structs import replace

from sudoku_table._sudoku.explaining.explanation import LETTERS, HintPage
from sudoku_table._sudoku.explaining.phrases import (
    Naming,
    cells_in,
    cells_name,
    cells_of,
    digits_of,
    notes_in,
    notes_name,
    unit_name,
)
from sudoku_table._sudoku.grid import Geometry, Unit
from sudoku_table._sudoku.techniques.step import Candidate, Step
from sudoku_table._text import later, listed, plural, tr

_MOST_LETTERED_TARGETS = 3
_SHARES_ONE = later(
    "Cross out {notes}, as {cells} is {digit}, and {cell} shares {unit} with {other_cells}."
)
_SHARES_TWO = later(
    "Cross out {notes}, as {cells} is {digit}, and {cell} shares {unit} with {first} and "
    "{other_unit} with {last}."
)
EITHER_WAY = later("So {cells} is {digit}, in one case or the other.")


class ExplanationBuilder:
    """Collects the pages of one explanation, and gives letters to the cells that they mention.

    Each step is explained twice: `by_letter` for the screen, and by row and column for speech.
    """

    def __init__(self, step: Step, geometry: Geometry, name_of: Naming, by_letter: bool) -> None:
        self.step, self.geometry, self.name_of, self.by_letter = step, geometry, name_of, by_letter
        self.pages: list[HintPage] = []
        self.where, self.region = "", tuple[int, ...]()
        self.supposed: list[Candidate] = []
        self.denied: list[Candidate] = []
        self._letters: dict[int, str] = {}
        self._named: dict[int, None] = {}

    def look(self, where: str, cells: Iterable[int]) -> None:
        self.where, self.region = where, tuple(sorted(set(cells)))

    def look_for(self, digit: int, units: Iterable[Unit], name: str) -> None:
        self.look(
            tr("See where {digit} can go in {lines}.", digit=self.name_of(digit), lines=name),
            cells_in(units),
        )

    def shared_units(self, cells: Collection[int]) -> list[Unit]:
        """The units that hold all of `cells`. Lines come first, as they are easier to follow."""
        box, row, column = self.geometry.units_of[min(cells)]
        return [unit for unit in (row, column, box) if set(cells) <= set(unit.cells)]

    @property
    def pictured(self) -> bool:
        """True if digits are shown as pictures."""
        return isinstance(self.name_of(1), str)

    def names(self, digits: Iterable[int], joiner: Literal["and", "or"] = "and") -> str:
        return listed(map(self.name_of, digits), joiner)

    def cells(self, cells: Iterable[int], joiner: Literal["and", "or"] = "and") -> str:
        """Name cells. Each gets the next free letter the first time that it is named."""
        cells = list(dict.fromkeys(cells))
        for cell in cells:
            self._letters.setdefault(cell, LETTERS[len(self._letters) % len(LETTERS)])
            self._named[cell] = None
        if self.by_letter:
            return listed(sorted(self._letters[cell] for cell in cells), joiner)
        return cells_name(self.geometry, cells, joiner)

    def cell(self, cell: int) -> str:
        return self.cells([cell])

    def either(self, cells: Iterable[int]) -> str:
        return self.cells(cells, "or")

    def removed(self) -> str:
        """Name the notes that the step crosses out. If there are many, they get no letters."""
        notes = self.step.removes
        cells, digits = cells_of(notes), digits_of(notes)
        alike = len(notes) == len(cells) * len(digits)
        if alike and len(cells) <= _MOST_LETTERED_TARGETS:
            words = notes_in(self.names(digits), self.cells(cells))
        elif len(digits) == 1:
            words = tr("the marked {digit}s", digit=self.name_of(digits[0]))
        else:
            words = tr("the marked notes")
        return words if self.by_letter else notes_name(self.geometry, notes, self.name_of)

    def ringed(self, witnesses: list[Candidate]) -> str:
        if not self.by_letter:
            return notes_name(self.geometry, witnesses, self.name_of)
        digit = self.name_of(witnesses[0].digit)
        return plural("the ringed {digit}", "the ringed {digit}s", len(witnesses), digit=digit)

    def say(
        self, words: str, *units: Unit, witnesses: Iterable[int] = (), link: int | None = None
    ) -> None:
        """Add a page about the cells that have been named since the previous page."""
        letters = tuple((cell, self._letters[cell]) for cell in self._named)
        region = cells_in(units)
        page = HintPage(words, link, tuple(self._named), "", letters, region, tuple(witnesses))
        self.pages.append(replace(page, supposed=tuple(self.supposed), denied=tuple(self.denied)))
        self._named = {}

    def conclude_from_either(self, cells: Iterable[int], conclusion: str, **fields: str) -> None:
        """Say that one of `cells` holds the number that the step crosses out, and what follows."""
        cells, digit = list(cells), self.name_of(self.step.removes[0].digit)
        either = self.either(cells)
        self.say(tr(conclusion, cells=either, digit=digit, **fields))
        notes, (target, *others) = self.removed(), cells_of(self.step.removes)
        self.cells(cells)
        if others or cells[2:]:
            words = plural(
                "Cross out {notes}, as {cells} is {digit} and shares a row, column or box with it.",
                "Cross out {notes}, as {cells} is {digit} and shares a row, column or box with "
                "them.",
                1 + len(others),
                notes=notes,
                cells=either,
                digit=digit,
            )
            pairs = product((target, *others), cells)
            self.say(words, *(self.shared_units(pair)[0] for pair in pairs))
            return
        units = [self.shared_units((target, cell))[0] for cell in cells]
        fields = {"notes": notes, "cells": either, "unit": unit_name(units[0])}
        if units[0] == units[-1]:
            text, fields["other_cells"] = _SHARES_ONE, self.cells(cells)
        else:
            text, fields["other_unit"] = _SHARES_TWO, unit_name(units[-1])
            fields |= {"first": self.cell(cells[0]), "last": self.cell(cells[-1])}
        self.say(tr(text, digit=digit, cell=self.cell(target), **fields), *units)

    def say_the_places(self, unit: Unit, digit: int, cells: Iterable[int]) -> None:
        self.say(
            tr(
                "The {digit} of {unit} must go in {cells}.",
                digit=self.name_of(digit),
                unit=unit_name(unit),
                cells=self.either(cells),
            ),
            unit,
        )
