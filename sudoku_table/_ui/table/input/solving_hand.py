"""Using the board when solving alone."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from sudoku_table._rules.actions import Action, Note
from sudoku_table._rules.solo_actions import (
    PEN_NAMES,
    Highlight,
    NoteInAll,
    Pen,
    PlaceAndTidy,
    WipeHighlights,
)
from sudoku_table._rules.view import Solving
from sudoku_table._text import tr
from sudoku_table._ui.table.input.drag import SelectionDrag
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.commands import Command, Key
from sudoku_table._ui.table.items.item import Press
from sudoku_table._ui.table.stage import Stage

_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class SolvingHand(Hand):
    """It highlights, tidies notes, and writes a note into several selected cells at once.

    A selection that was made in passing, with a drag or a modifier, ends at the next plain click
    or arrow. One that was begun with the Several button `stays`.
    """

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.selecting = self._stays = self._pencil_before = False
        self.selected: frozenset[int] = frozenset()
        self.pen: Pen | None = None
        self.counts_what_remains = stage.settings.show_remaining

    @property
    def prompt(self) -> str:
        if self.pen:
            return tr("Choose a cell. Then press Mark cell, or the number of one of its notes.")
        if self.selecting and not self._stays:
            return tr("A number now goes in all the selected cells as a note.")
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
        same = settings.highlight_same and not (stage.view.find(Solving).long_prompt or self.pen)
        aids = self._highlights(same, settings.highlight_lines)
        return aids._replace(selected=self.selected, clashes=settings.mark_clashes)

    def buttons(self) -> list[Command]:
        several = Command(tr("Several"), Key.Key_S, self._toggle_selecting, lit=self.selecting)
        pencil, clear = super().buttons()
        return [clear, pencil, several]

    def pen_buttons(self) -> list[list[Command]]:
        pens = [
            Command(tr(PEN_NAMES[pen]), key, partial(self._take, pen), lit=pen is self.pen)
            for pen, key in zip(Pen, (Key.Key_B, Key.Key_C, Key.Key_E), strict=True)
        ]
        tools = [
            Command(tr("Mark cell"), Key.Key_Space, partial(self.type_note, 0)),
            Command(tr("Wipe all"), Key.Key_X, partial(self._stage.session.act, WipeHighlights())),
            Command(tr("Done"), Key.Key_M, partial(self._take, None)),
        ]
        return [pens, tools]

    def menu_commands(self) -> list[Command]:
        return [Command(tr("Highlighters"), Key.Key_M, partial(self._take, Pen.STRIPES))]

    def hidden_keys(self) -> list[Command]:
        if self.pen:
            return []
        if not self.selecting:
            return [*super().hidden_keys(), *self.menu_commands()]
        return [
            Command(tr("Select"), Key.Key_Space, lambda: self._toggle(self._input.cursor)),
            Command(tr("Done"), Key.Key_Escape, self._toggle_selecting),
            *self.menu_commands(),
        ]

    def toggle_pencil(self) -> None:
        self.selecting, self.selected, self.pen = False, frozenset(), None
        super().toggle_pencil()

    def step(self, across: int, down: int, extend: bool = False) -> None:
        left = self._input.cursor
        super().step(across, down)
        if extend:
            self._select(self.selected | {left, self._input.cursor})
        else:
            self._end_a_passing_selection()

    def type_note(self, digit: int) -> None:
        self._stage.session.act(self._marking(digit))

    def clear(self) -> None:
        if self.selecting or self.pen:
            self.type_note(0)
        else:
            super().clear()

    def _marking(self, digit: int) -> Action:
        cells = tuple(sorted(self.selected)) or (self._input.cursor,)
        if self.pen:
            return Highlight(cells, digit, self.pen)
        return NoteInAll(cells, digit) if self.selecting else Note(cells[0], digit)

    def _move(self, cell: int, digit: int) -> Action:
        if self.selecting or self.pen:
            return self._marking(digit)
        if not self._input.pencil and self._stage.settings.tidy_notes:
            return PlaceAndTidy(cell, digit)
        return super()._move(cell, digit)

    def _cell_pressed(self, cell: int, press: Press) -> None:
        adding, before = bool(QGuiApplication.keyboardModifiers() & _ADDING), self._input.cursor
        if adding and not self.selecting and cell != before:
            self._select(frozenset([before]))
        if adding or (self.selecting and self._stays):
            self._input.move_to(cell)
            self._toggle(cell)
        else:
            self._end_a_passing_selection()
            super()._cell_pressed(cell, press)
        press.follow(SelectionDrag(self._stage, cell, self._dragged_over))

    def _dragged_over(self, first: int, cell: int) -> None:
        self._input.move_to(cell)
        self._select(self.selected | {first, cell})

    def _stack_clicked(self, digit: int) -> None:
        if self.selecting or self.pen:
            self._click_in(self._input.cursor, digit)
        else:
            super()._stack_clicked(digit)

    def _take(self, pen: Pen | None) -> None:
        self.pen, self.held = pen, None
        self._stage.clear_notice()

    def _toggle(self, cell: int) -> None:
        self._select(self.selected ^ {cell})

    def _select(self, cells: frozenset[int], stays: bool = False) -> None:
        if not self.selecting:
            self._pencil_before, self._stays = self._input.pencil, stays
        self.selecting, self.selected, self.held = True, cells, None
        self._input.set_pencil(True)

    def _end_a_passing_selection(self) -> None:
        if self.selecting and not self._stays:
            self._toggle_selecting()

    def _toggle_selecting(self) -> None:
        if not self.selecting:
            cursor = self._input.cursor
            self._select(
                frozenset([] if self._stage.view.squares[cursor].digit else [cursor]), True
            )
            return
        self.selecting, self.selected = False, frozenset()
        self._input.set_pencil(self._pencil_before)
