"""Turning clicks, drags and keys on the board and the tray into actions."""

from functools import partial

from PySide6.QtCore import QObject, QPointF

from sudoku_table._rules.actions import Action, Clear, Note, Place
from sudoku_table._rules.faces import Faces
from sudoku_table._sudoku.grid import DIGITS, PEERS
from sudoku_table._text import tr
from sudoku_table._ui.table.input.drag import BoardDrag, DiskDrag
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.commands import Command, Key, Question
from sudoku_table._ui.table.items.item import Press
from sudoku_table._ui.table.items.markings import note_place
from sudoku_table._ui.table.stage import Stage


class Hand(QObject):
    """What a click means depends only on a setting and on what is in sight.

    Cell first, a click on a number writes it at the cursor. Number first, that click picks it up,
    and it is `held` until a click on a cell. `comes_from` is where the disk being played sets off;
    with none it just drops into its well.
    """

    counts_what_remains = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._input = stage, stage.input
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
        if self.held:
            value = self._stage.view.faces.name_of(self.held)
            return tr("Now choose a cell for the {value}.", value=value)
        return ""

    @property
    def how_to_move(self) -> str:
        numbers = self._stage.view.faces is Faces.NUMBERS
        if self._stage.settings.number_first:
            return (
                tr("Pick a number, then its cell.")
                if numbers
                else tr("Pick a colour, then its cell.")
            )
        return (
            tr("Choose a cell, then a number.") if numbers else tr("Choose a cell, then a colour.")
        )

    @property
    def question(self) -> Question | None:
        return None

    @property
    def aids(self) -> Aids:
        return Aids()

    def _highlights(self, same: bool, lines: bool) -> Aids:
        cursor = self._input.cursor
        digit = self.held or self._stage.view.squares[cursor].digit
        washed = PEERS[cursor] if lines else frozenset()
        return Aids(digit if same else 0, washed, cursor=None if self.held else cursor)

    def show(self) -> None:
        stage = self._stage
        stage.tray.show(stage.view, self.held, self._input.pencil, self.counts_what_remains)

    def buttons(self) -> list[Command]:
        """The pencil, and the way to take something off."""
        pencil = Command(tr("Pencil"), Key.Key_N, self.toggle_pencil, lit=self._input.pencil)
        if self.held:
            return [pencil, Command(tr("Put back"), Key.Key_Delete, self.put_back)]
        return [pencil, self._clear_command()]

    def hidden_keys(self) -> list[Command]:
        return [Command(tr("Put back"), Key.Key_Escape, self.put_back)] if self.held else []

    def drop_everything(self) -> None:
        self._stage.scene.let_go()
        self.held = None

    def put_back(self) -> None:
        self.held = None
        self._stage.refresh()

    def toggle_pencil(self) -> None:
        self.held = None
        self._input.set_pencil(not self._input.pencil)
        self._stage.clear_notice()

    def step(self, across: int, down: int, extend: bool = False) -> None:
        row, column = divmod(self._input.cursor, 9)
        self._choose(min(8, max(0, row + down)) * 9 + min(8, max(0, column + across)))

    def type_digit(self, digit: int) -> None:
        self.held = None
        if digit:
            self._play(self._input.cursor, digit, confirm=True)
        else:
            self.clear()

    def type_note(self, digit: int) -> None:
        self._stage.session.act(Note(self._input.cursor, digit))

    def menu_commands(self) -> list[Command]:
        return []

    def clear(self) -> None:
        self._stage.session.act(Clear(self._input.cursor))

    def _clear_command(self) -> Command:
        return Command(tr("Rub out"), Key.Key_Delete, self.clear, dim=not self._stage.view.live)

    def _choose(self, cell: int) -> None:
        self._input.move_to(cell)

    def _play(
        self, cell: int, digit: int, comes_from: QPointF | None = None, confirm: bool = False
    ) -> bool:
        """`confirm` asks for a move that would be final to be confirmed first."""
        self._input.move_to(cell)
        self.comes_from = comes_from
        played = self._submit(self._move(cell, digit), confirm)
        self.comes_from = None
        if played and not self._input.pencil:
            self.put_back()
        return played

    def _click_in(self, cell: int, digit: int) -> None:
        stage = self._stage
        self._play(cell, digit, stage.tray.top_of(digit), stage.settings.confirm_clicks)

    def _move(self, cell: int, digit: int) -> Action:
        return (Note if self._input.pencil else Place)(cell, digit)

    def _submit(self, move: Action, confirm: bool) -> bool:
        return self._stage.session.act(move)

    def _board_pressed(self, press: Press) -> None:
        stage = self._stage
        cell = stage.board.cell_at(press.position)
        if cell is None or stage.view.outcome:
            return
        if not press.left:
            self._input.move_to(cell)
            stage.session.act(Note(cell, self.held or self._note_under(press.position, cell)))
        elif self._input.across < 9 and not stage.view.squares[cell].loose:
            clicked = partial(self._cell_pressed, cell, Press(press.position))
            press.follow(BoardDrag(stage, press.position, clicked))
        else:
            self._cell_pressed(cell, press)

    def _cell_pressed(self, cell: int, press: Press) -> None:
        if self.held:
            self._click_in(cell, self.held)
        else:
            self._choose(cell)

    def _note_under(self, position: QPointF, cell: int) -> int:
        well = self._stage.board.well(cell)
        return min(DIGITS, key=lambda d: (note_place(well, d) - position).manhattanLength())

    def _stack_pressed(self, digit: int, press: Press) -> None:
        stage = self._stage
        if not press.left:
            stage.session.act(Note(self._input.cursor, digit))
        elif (stage.view.live or self._input.pencil) and not stage.session.too_soon:
            clicked, dropped = partial(self._stack_clicked, digit), partial(self._dropped, digit)
            press.follow(DiskDrag(stage, press.position, digit, dropped, clicked))
        else:
            stage.session.explain(Place(self._input.cursor, digit))

    def _stack_clicked(self, digit: int) -> None:
        if self._stage.settings.number_first:
            self.held = digit
            self._stage.clear_notice()
        else:
            self._click_in(self._input.cursor, digit)

    def _dropped(self, digit: int, cell: int | None) -> bool:
        return cell is not None and self._play(cell, digit) and not self._input.pencil
