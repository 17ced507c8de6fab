"""Using the board to type in a puzzle."""

from functools import partial

from sudoku_table._rules.actions import Clear, Place
from sudoku_table._rules.drafts import SlideAlong
from sudoku_table._rules.view import Draft
from sudoku_table._sudoku.grid import Slide, cell_name
from sudoku_table._text import tr
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.items.commands import Command, Key, Question


class TypingHand(Hand):
    """Like a typewriter: each number or blank moves on to the next cell."""

    _sliding = False

    @property
    def question(self) -> Question | None:
        if not self._sliding:
            return None
        cursor = self._input.cursor
        answers = [
            Command(tr("Left"), Key.Key_L, partial(self._slide, Slide(cursor, 80, False))),
            Command(tr("Right"), Key.Key_R, partial(self._slide, Slide(cursor, 80, True))),
            Command(tr("Cancel"), Key.Key_Escape, self.put_back),
        ]
        return Question(
            tr("Move every number from {cell} on by one cell. Which way?", cell=cell_name(cursor)),
            answers,
        )

    def put_back(self) -> None:
        self._sliding = False
        super().put_back()

    def slide_command(self) -> Command:
        """It makes the slide that the verdict names. With none, it asks which way."""

        def ask() -> None:
            self._sliding = True
            self._stage.clear_notice()

        likely = self._stage.view.find(Draft).slide
        run = partial(self._slide, likely) if likely else ask
        return Command(tr("Slide"), Key.Key_S, run, lit=bool(likely))

    def buttons(self) -> list[Command]:
        return [
            Command(tr("Empty cell"), Key.Key_Space, lambda: self.type_digit(0), repeats=True),
            Command(tr("Rub out last"), Key.Key_Backspace, self._back, repeats=True),
        ]

    def hidden_keys(self) -> list[Command]:
        blank = Command(tr("Empty cell"), Key.Key_Period, lambda: self.type_digit(0))
        insert = partial(self._slide, Slide(self._input.cursor, 80, True))
        return [
            blank,
            Command(tr("Rub out"), Key.Key_Delete, self.clear),
            Command(tr("Slide"), Key.Key_Insert, insert),
        ]

    def type_digit(self, digit: int) -> None:
        stage, cell, self._sliding = self._stage, self._input.cursor, False
        if stage.session.act(Place(cell, digit) if digit else Clear(cell)):
            self._choose(min(80, cell + 1))

    def _slide(self, slide: Slide) -> None:
        self.put_back()
        self._stage.session.act(SlideAlong(slide))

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
