"""Using the board to check a puzzle against its picture."""

from sudoku_table._rules.actions import Action, Clear, Place
from sudoku_table._rules.drafts import Confirm, SwapAuthor, Transcript
from sudoku_table._rules.view import Draft
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._text import plural, sentences, tr
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.items.commands import Command, Key
from sudoku_table._ui.table.stage import Stage


class CheckingHand(Hand):
    """Each answer about a doubtful cell moves on to the next."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._next_doubt()

    @property
    def prompt(self) -> str:
        now, cursor = self._transcript, self._input.cursor
        if not now.doubtful:
            return ""
        left = plural("{n} cell to check.", "{n} cells to check.", len(now.doubtful))
        if cursor not in now.doubtful:
            return sentences(left, tr("Press Next to go on."))
        cell = cell_name(cursor)
        if digit := now.starters[cursor]:
            asked = tr("Is {cell} a printed {digit}?", cell=cell, digit=digit)
        elif digit := now.entries[cursor]:
            asked = tr("Is {cell} {digit:a} that was written in?", cell=cell, digit=digit)
        else:
            asked = tr("Is {cell} empty?", cell=cell)
        return sentences(now.remark, left, asked, tr("If not, put it right."))

    def go_on(self) -> Command | None:
        """What Enter does while there are doubts."""
        doubtful, cursor = self._transcript.doubtful, self._input.cursor
        if cursor in doubtful:
            return Command(
                tr("Yes"), Key.Key_Return, lambda: self._answer(Confirm(cursor)), lit=True
            )
        return Command(tr("Next"), Key.Key_Return, self._next_doubt, lit=True) if doubtful else None

    def buttons(self) -> list[Command]:
        cursor = self._input.cursor
        other = tr("Printed") if self._transcript.entries[cursor] else tr("Written in")
        swap = Command(other, Key.Key_T, lambda: self._answer(SwapAuthor(cursor)))
        empty = not self._stage.view.squares[cursor].digit
        return [
            Command(tr("Empty"), Key.Key_Delete, self.clear, dim=empty),
            swap._replace(dim=empty, room_for=tr("Written in")),
        ]

    def hidden_keys(self) -> list[Command]:
        return [Command(tr("Empty"), Key.Key_Space, self.clear)]

    def type_digit(self, digit: int) -> None:
        self._answer(Place(self._input.cursor, digit) if digit else Clear(self._input.cursor))

    def clear(self) -> None:
        self.type_digit(0)

    @property
    def _transcript(self) -> Transcript:
        return self._stage.view.find(Draft).transcript

    def _stack_clicked(self, digit: int) -> None:
        self.type_digit(digit)

    def _answer(self, action: Action) -> None:
        in_doubt, session = self._input.cursor in self._transcript.doubtful, self._stage.session
        if session.act(action) and in_doubt:
            self._next_doubt()

    def _next_doubt(self) -> None:
        doubtful, cursor = self._transcript.doubtful, self._input.cursor
        if doubtful:
            self._choose(min(doubtful, key=lambda cell: (cell - cursor) % 81))
