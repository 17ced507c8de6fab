"""Turning clicks, drags and keys on the board and the tray into actions."""

from functools import partial

from PySide6.QtCore import QObject, QPointF

from sudoku_table._rules.actions import Action, Clear, Note, Place
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.view import Kind
from sudoku_table._sudoku.grid import DIGITS
from sudoku_table._text import tr
from sudoku_table._ui.table.input.drag import DiskDrag
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.commands import Command, Key, Question
from sudoku_table._ui.table.items.item import Press
from sudoku_table._ui.table.items.markings import note_place
from sudoku_table._ui.table.stage import Stage


class Hand(QObject):
    """A move is a cell and a number, in either order: `cell_chosen` or `held` waits for the other.

    `comes_from` is where the disk being played sets off; with none it just drops into its well.
    """

    counts_what_remains = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._input = stage, stage.input
        self.cell_chosen = False
        self._just_filled: int | None = None
        self.held: int | None = None
        self.comes_from: QPointF | None = None
        stage.pencil_pressed.connect(self.toggle_pencil)
        stage.board.pressed.connect(self._board_pressed)
        stage.tray.pressed.connect(self._stack_pressed)

    @property
    def prompt(self) -> str:
        if self._input.pencil and self._stage.view.faces is Faces.NUMBERS:
            return tr(
                "Pencil is on: a number writes a note, or rubs it out. N puts the pencil down."
            )
        if self._input.pencil:
            return tr(
                "Pencil is on: a colour writes a note, or rubs it out. N puts the pencil down."
            )
        return self._with_a_number_in_hand(self.held) if self.held else ""

    @property
    def question(self) -> Question | None:
        return None

    @property
    def aids(self) -> Aids:
        return Aids()

    def show(self) -> None:
        stage = self._stage
        stage.tray.show(stage.view, self.held, self._input.pencil, self.counts_what_remains)

    def buttons(self) -> list[Command]:
        return [
            Command(tr("Rub out"), Key.Key_Delete, self.clear, dim=not self._stage.view.live),
            Command(tr("Pencil"), Key.Key_N, self.toggle_pencil, lit=self._input.pencil),
        ]

    def hidden_keys(self) -> list[Command]:
        return [Command(tr("Put back"), Key.Key_Escape, self.put_back)] if self.held else []

    def drop_everything(self) -> None:
        self._stage.scene.let_go()
        self.cell_chosen, self.held = False, None

    def put_back(self) -> None:
        self.held = None
        self._stage.refresh()

    def toggle_pencil(self) -> None:
        # A cell chosen for notes must not take the next number that is picked up.
        self.cell_chosen, self.held = self.cell_chosen and not self._input.pencil, None
        self._input.set_pencil(not self._input.pencil)
        self._stage.clear_notice()

    def step(self, across: int, down: int, extend: bool = False) -> None:
        row, column = divmod(self._input.cursor, 9)
        self._choose(min(8, max(0, row + down)) * 9 + min(8, max(0, column + across)))

    def type_digit(self, digit: int) -> None:
        self.held = None
        if digit:
            self._play(self._input.cursor, digit, ask=True)
        else:
            self.clear()

    def clear(self) -> None:
        self._stage.session.act(Clear(self._input.cursor))

    def _with_a_number_in_hand(self, digit: int) -> str:
        """Somebody who chooses cells first may have meant it as a correction."""
        view, cursor = self._stage.view, self._input.cursor
        value, there = view.faces.name_of(digit), view.squares[cursor].digit
        if cursor == self._just_filled and there not in (0, digit):
            return tr(
                "You are holding the {value}. Choose its cell, or press your {old} to change it.",
                value=value,
                old=view.faces.name_of(there),
            )
        return tr("Now choose a cell for the {value}.", value=value)

    def _choose(self, cell: int) -> None:
        view = self._stage.view
        changeable = view.squares[cell].kind in (Kind.EMPTY, Kind.PLAYED)
        self.cell_chosen = changeable and (view.live or self._input.pencil)
        self._input.move_to(cell)

    def _play(
        self, cell: int, digit: int, comes_from: QPointF | None = None, ask: bool = False
    ) -> bool:
        self._input.move_to(cell)
        self._just_filled, self.comes_from = None, comes_from
        if not self._input.pencil:
            self.cell_chosen, self.held = False, None
        played = self._submit(self._move(cell, digit), ask)
        self.comes_from = None
        return played

    def _move(self, cell: int, digit: int) -> Action:
        return (Note if self._input.pencil else Place)(cell, digit)

    def _submit(self, move: Action, ask: bool) -> bool:
        return self._stage.session.act(move)

    def _board_pressed(self, press: Press) -> None:
        stage = self._stage
        cell = stage.board.cell_at(press.position)
        if cell is None or stage.view.outcome:
            return
        if not press.left:
            self._input.move_to(cell)
            stage.session.act(Note(cell, self.held or self._note_under(press.position, cell)))
        else:
            self._cell_pressed(cell, press)

    def _cell_pressed(self, cell: int, press: Press) -> None:
        if self.held:
            self._play(cell, self.held, self._stage.tray.top_of(self.held))
        else:
            self._choose(cell)

    def _note_under(self, position: QPointF, cell: int) -> int:
        well = self._stage.board.well(cell)
        return min(DIGITS, key=lambda d: (note_place(well, d) - position).manhattanLength())

    def _stack_pressed(self, digit: int, press: Press) -> None:
        stage = self._stage
        if not press.left:
            stage.session.act(Note(self._input.cursor, digit))
        elif stage.view.live or self._input.pencil:
            clicked, dropped = partial(self._stack_clicked, digit), partial(self._dropped, digit)
            press.follow(DiskDrag(stage, press.position, digit, dropped, clicked))
        else:
            stage.session.explain(Place(self._input.cursor, digit))

    def _stack_clicked(self, digit: int, ask: bool = False) -> None:
        if self.cell_chosen and not self.held:
            self._play(self._input.cursor, digit, self._stage.tray.top_of(digit), ask)
            self._just_filled = self._input.cursor
        else:
            self.held = None if self.held == digit else digit
            self._stage.clear_notice()

    def _dropped(self, digit: int, cell: int | None) -> bool:
        return cell is not None and self._play(cell, digit) and not self._input.pencil
