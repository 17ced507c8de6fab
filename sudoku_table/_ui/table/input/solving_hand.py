"""Using the board when solving alone."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from sudoku_table._rules.actions import Action
from sudoku_table._rules.solo_actions import NoteInAll, PlaceAndTidy
from sudoku_table._rules.view import Solving
from sudoku_table._text import tr
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.commands import Command, Key
from sudoku_table._ui.table.items.item import Press
from sudoku_table._ui.table.stage import Stage

_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class SolvingHand(Hand):
    """It highlights, tidies notes, and writes a note into several selected cells at once."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.selecting = False
        self.selected: frozenset[int] = frozenset()
        self._pencil_before = False
        self.counts_what_remains = stage.settings.show_remaining

    @property
    def prompt(self) -> str:
        if self.selecting:
            return tr(
                "Click cells, or press Space on them. A number then goes in all of them as a note."
            )
        return super().prompt

    @property
    def aids(self) -> Aids:
        stage, settings = self._stage, self._stage.settings
        if stage.view.outcome:
            return Aids()
        same = settings.highlight_same and not stage.view.find(Solving).long_prompt
        aids = self._highlights(same, settings.highlight_lines)
        return aids._replace(selected=self.selected, clashes=settings.mark_clashes)

    def buttons(self) -> list[Command]:
        several = Command(tr("Several"), Key.Key_S, self._toggle_selecting, lit=self.selecting)
        pencil, clear = super().buttons()
        return [clear, pencil, several]

    def hidden_keys(self) -> list[Command]:
        if not self.selecting:
            return super().hidden_keys()
        return [
            Command(tr("Select"), Key.Key_Space, lambda: self._toggle(self._input.cursor)),
            Command(tr("Done"), Key.Key_Escape, self._toggle_selecting),
        ]

    def toggle_pencil(self) -> None:
        self.selecting, self.selected = False, frozenset()
        super().toggle_pencil()

    def step(self, across: int, down: int, extend: bool = False) -> None:
        left = self._input.cursor
        super().step(across, down)
        if extend:
            self._select(self.selected | {left, self._input.cursor})

    def clear(self) -> None:
        if self.selecting:
            self._stage.session.act(NoteInAll(self._targets(), 0))
        else:
            super().clear()

    def _move(self, cell: int, digit: int) -> Action:
        if self.selecting:
            return NoteInAll(self._targets(), digit)
        if not self._input.pencil and self._stage.settings.tidy_notes:
            return PlaceAndTidy(cell, digit)
        return super()._move(cell, digit)

    def _targets(self) -> tuple[int, ...]:
        return tuple(sorted(self.selected)) or (self._input.cursor,)

    def _cell_pressed(self, cell: int, press: Press) -> None:
        if self.selecting or QGuiApplication.keyboardModifiers() & _ADDING:
            self._input.move_to(cell)
            self._toggle(cell)
        else:
            super()._cell_pressed(cell, press)

    def _stack_clicked(self, digit: int) -> None:
        if self.selecting:
            self._click_in(self._input.cursor, digit)
        else:
            super()._stack_clicked(digit)

    def _toggle(self, cell: int) -> None:
        self._select(self.selected ^ {cell})

    def _select(self, cells: frozenset[int]) -> None:
        if not self.selecting:
            self._pencil_before = self._input.pencil
        self.selecting, self.selected, self.held = True, cells, None
        self._input.set_pencil(True)

    def _toggle_selecting(self) -> None:
        if not self.selecting:
            cursor = self._input.cursor
            self._select(frozenset([] if self._stage.view.squares[cursor].digit else [cursor]))
            return
        self.selecting, self.selected = False, frozenset()
        self._input.set_pencil(self._pencil_before)
