"""Turning clicks, drags and keys on the board and the tray into actions."""

from functools import partial

from PySide6.QtCore import QPointF, Qt

from sudoku_table._rules.actions import Action, Clear, Note, Place
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.view import Kind
from sudoku_table._sudoku.grid import DIGITS, cell_name
from sudoku_table._text import tr
from sudoku_table._ui.table.input.drag import DiskDrag
from sudoku_table._ui.table.input.hover import Hover
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.commands import Command, Key, Standard
from sudoku_table._ui.table.items.item import Drag
from sudoku_table._ui.table.items.markings import note_place
from sudoku_table._ui.table.stage import Stage

# A cell that was chosen longer ago may only have been pointed at while thinking.
_CHOICE_LASTS = 5000


class Hand:
    """A move is a cell and a number, in either order: `cell_chosen` or `held` waits for the other.

    `comes_from` is where the disk being played sets off; with none it just drops into its well.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.hover = Hover(stage)
        self.cell_chosen = False
        self._chosen_at = 0
        self._just_filled: int | None = None
        self.held: int | None = None
        self.comes_from: QPointF | None = None
        stage.toggle_pencil = self.toggle_pencil
        stage.board.plastic.take_presses(self._board_pressed)
        for digit, stack in stage.tray.stacks.items():
            stack.take_presses(partial(self._stack_pressed, digit))

    @property
    def prompt(self) -> str:
        faces = self._stage.view.faces
        if self._stage.pencil and faces is Faces.NUMBERS:
            return tr(
                "Pencil is on: a number writes a note, or rubs it out. N puts the pencil down."
            )
        if self._stage.pencil:
            return tr(
                "Pencil is on: a colour writes a note, or rubs it out. N puts the pencil down."
            )
        if self.held:
            return self._with_a_number_in_hand(self.held)
        if self.cell_chosen and self._stage.view.moves_are_final:
            cell = cell_name(self._stage.cursor)
            if faces is Faces.NUMBERS:
                return tr(
                    "You have chosen {cell}. The next number that you pick goes there.", cell=cell
                )
            return tr(
                "You have chosen {cell}. The next colour that you pick goes there.", cell=cell
            )
        return ""

    @property
    def aids(self) -> Aids:
        return Aids()

    @property
    def counts_what_remains(self) -> bool:
        return True

    def buttons(self) -> list[Command]:
        stage = self._stage
        undo = None if stage.view.moves_are_final or stage.view.assisted else Standard.Undo
        return [
            Command(
                stage.view.clear_label,
                Key.Key_Delete,
                self.clear,
                dim=not stage.view.live,
                standard=undo,
            ),
            Command(tr("Pencil"), Key.Key_N, self.toggle_pencil, lit=stage.pencil),
        ]

    def hidden_keys(self) -> list[Command]:
        return [Command(tr("Put back"), Key.Key_Escape, self.put_back)] if self.held else []

    def drop_everything(self) -> None:
        self._stage.scene.let_go()
        self.hover.move = None
        self.cell_chosen, self.held = False, None

    def put_back(self) -> None:
        self.held = None
        self._stage.refresh()

    def toggle_pencil(self) -> None:
        self.hover.move = None
        # A cell chosen for notes must not take the next number that is picked up.
        self.cell_chosen &= not self._stage.pencil
        self._stage.pencil, self.held, self._stage.notice = not self._stage.pencil, None, None
        self._stage.refresh()

    def step(self, across: int, down: int, extend: bool = False) -> None:
        row, column = divmod(self._stage.cursor, 9)
        self._choose(min(8, max(0, row + down)) * 9 + min(8, max(0, column + across)))

    def type_digit(self, digit: int) -> None:
        self.held = None
        if digit:
            self._play(self._stage.cursor, digit, ask=True)
        else:
            self.clear()

    def clear(self) -> None:
        view, cell = self._stage.view, self._stage.cursor
        if self.hover.move:
            self.hover.put_back()
        elif view.moves_are_final and view.squares[cell].digit:
            self.hover.begin(Clear(cell))
        else:
            self._stage.session.act(Clear(cell))

    def _with_a_number_in_hand(self, digit: int) -> str:
        """Somebody who chooses cells first may have meant it as a correction."""
        view, cursor = self._stage.view, self._stage.cursor
        value, there = view.faces.name_of(digit), view.squares[cursor].digit
        if cursor == self._just_filled and there not in (0, digit) and not view.moves_are_final:
            return tr(
                "You are holding the {value}. Choose its cell, or press your {old} to change it.",
                value=value,
                old=view.faces.name_of(there),
            )
        return tr("Now choose a cell for the {value}.", value=value)

    def _choose(self, cell: int) -> None:
        stage = self._stage
        if cell != stage.cursor:
            self.hover.move = None
        self._chosen_at = stage.session.referee.now()
        changeable = stage.view.squares[cell].kind in (Kind.EMPTY, Kind.PLAYED)
        stage.cursor, self.cell_chosen = cell, changeable and (stage.view.live or stage.pencil)
        stage.refresh()

    def _play(
        self, cell: int, digit: int, comes_from: QPointF | None = None, ask: bool = False
    ) -> bool:
        self._stage.cursor, self.hover.move, self._just_filled = cell, None, None
        if not self._stage.pencil:
            self.cell_chosen, self.held = False, None
            if self._stage.view.moves_are_final and (ask or self._stage.settings.confirm_clicks):
                self.cell_chosen = self.hover.begin(Place(cell, digit))
                return self.cell_chosen
        self.comes_from = comes_from
        played = self._stage.session.act(self._move(cell, digit))
        self.comes_from = None
        return played

    def _move(self, cell: int, digit: int) -> Action:
        return (Note if self._stage.pencil else Place)(cell, digit)

    def _board_pressed(self, position: QPointF, button: Qt.MouseButton) -> Drag | None:
        stage = self._stage
        cell = stage.board.cell_at(position)
        if cell is None or stage.view.outcome:
            return None
        if button == Qt.MouseButton.RightButton:
            self._stage.cursor = cell
            stage.session.act(Note(cell, self.held or self._note_under(position, cell)))
        elif self.held:
            self._play(cell, self.held, stage.tray.top_of(self.held))
        else:
            self._choose(cell)
            liftable = stage.view.seats and not stage.view.moves_are_final
            if liftable and stage.view.squares[cell].digit:
                return DiskDrag.off_board(stage, position, cell, partial(self._move_disk, cell))
        return None

    def _note_under(self, position: QPointF, cell: int) -> int:
        well = self._stage.board.well(cell)
        return min(DIGITS, key=lambda d: (note_place(well, d) - position).manhattanLength())

    def _stack_pressed(self, digit: int, position: QPointF, button: Qt.MouseButton) -> Drag | None:
        if button == Qt.MouseButton.RightButton:
            self._stage.session.act(Note(self._stage.cursor, digit))
        elif self._stage.view.live or self._stage.pencil:
            clicked, dropped = partial(self._stack_clicked, digit), partial(self._dropped, digit)
            return DiskDrag.off_tray(self._stage, position, digit, clicked, dropped)
        else:
            self._stage.session.explain(Place(self._stage.cursor, digit))
        return None

    def _stack_clicked(self, digit: int) -> None:
        if self.cell_chosen and not self.held:
            stale = self._stage.session.referee.now() - self._chosen_at > _CHOICE_LASTS
            self._play(self._stage.cursor, digit, self._stage.tray.top_of(digit), ask=stale)
            self._just_filled = self._stage.cursor
        else:
            self.held, self._stage.notice = None if self.held == digit else digit, None
            self._stage.refresh()

    def _dropped(self, digit: int, cell: int | None) -> bool:
        return cell is not None and self._play(cell, digit) and not self._stage.pencil

    def _move_disk(self, origin: int, cell: int | None) -> bool:
        """Off the board takes a disk back. On to another cell plays it there instead."""
        digit = self._stage.view.squares[origin].digit
        if cell == origin or (cell is not None and not self._stage.session.act(Place(cell, digit))):
            return False
        self._stage.cursor, self.cell_chosen = origin if cell is None else cell, False
        return self._stage.session.act(Clear(origin))
