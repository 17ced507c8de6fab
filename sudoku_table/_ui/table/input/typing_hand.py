"""Using the board to type in a puzzle."""

from sudoku_table._rules.actions import Clear, Place
from sudoku_table._text import tr
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.items.commands import Command, Key


class TypingHand(Hand):
    """Like a typewriter: each number or blank moves on to the next cell."""

    def buttons(self) -> list[Command]:
        return [
            Command(tr("Empty cell"), Key.Key_Space, lambda: self.type_digit(0), repeats=True),
            Command(tr("Rub out last"), Key.Key_Backspace, self._back, repeats=True),
        ]

    def hidden_keys(self) -> list[Command]:
        blank = Command(tr("Empty cell"), Key.Key_Period, lambda: self.type_digit(0))
        return [blank, Command(tr("Rub out"), Key.Key_Delete, self.clear)]

    def type_digit(self, digit: int) -> None:
        stage, cell = self._stage, self._input.cursor
        if stage.session.act(Place(cell, digit) if digit else Clear(cell)):
            self._choose(min(80, cell + 1))

    def _back(self) -> None:
        stage = self._stage
        if not (self._input.cursor == 80 and stage.view.squares[80].digit):
            self._input.move_to(max(0, self._input.cursor - 1))
        self.clear()

    def _stack_clicked(self, digit: int) -> None:
        """No row has a number twice running, so that can only be a double click."""
        cell = self._input.cursor
        if cell % 9 and self._stage.view.squares[cell - 1].digit == digit:
            self._stage.say(tr("The cell before has that {digit} already.", digit=digit))
        else:
            self.type_digit(digit)
