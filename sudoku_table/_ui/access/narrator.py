"""Announces changes on the table, and reads parts of it out on request."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from sudoku_table._text import sentence, sentences, tr
from sudoku_table._ui.access.cells import cell_in_words, unit_in_words
from sudoku_table._ui.access.cursor import AccessibleCursor
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.messages import Control, Message
from sudoku_table._ui.table.model.table import TableModel
from sudoku_table._ui.table.scene.item import Topic

_MAX_CELLS_ANNOUNCED = 3


class Narrator:
    """Gathers everything that one gesture changes into a single announcement.

    `about` returns what the pieces say on the given topics.
    """

    def __init__(
        self, model: TableModel, voice: Voice, cursor: AccessibleCursor, about: Callable[..., str]
    ) -> None:
        self._model, self._voice, self._cursor_cell, self._about = model, voice, cursor, about
        self._news: list[str] = []
        self._view, self._cursor = model.view, model.cursor
        self._prompt = self._step = self._last = ""
        self._result_told = False
        self._opening_tip = tr("A, D and O read the row, column and box. F1 has more.")
        self.soon = QTimer(model, singleShot=True)
        self.soon.timeout.connect(self.tell)
        model.announced.connect(self.add)
        readings: dict[Command, Callable[[], str]] = {
            Command.READ_ROW: partial(self._unit, 1),
            Command.READ_COLUMN: partial(self._unit, 2),
            Command.READ_BOX: partial(self._unit, 0),
            Command.READ_CELL: lambda: cell_in_words(model, model.cursor),
            Command.READ_TIME: lambda: about(Topic.TIME) or tr("No clock is running."),
            Command.READ_GAME: self._state_of_play,
            Command.READ_AGAIN: lambda: self._last,
        }
        model.add_commands(
            [
                *(
                    Control(command, partial(self._read, words))
                    for command, words in readings.items()
                ),
                Control(Command.NEXT_EMPTY, self._go_to_next_empty),
            ]
        )

    def add(self, news: str) -> None:
        self._news.append(news)
        self.soon.start()

    def tell(self) -> None:
        model, cursor = self._model, self._model.cursor
        moved, cells = cursor != self._cursor, self._changed_cells()
        prompt = _in_words(model.prompt)
        # The first announcement is never treated as just a cursor move.
        only_moved = moved and model.view == self._view and not self._opening_tip
        news = [*self._news, *self._message_news(prompt, only_moved)]
        # Do not describe a cell that the news already names.
        if len(cells) == 1 and any(
            model.view.geometry.cell_name(cells[0]) in each for each in news
        ):
            cells = []
        named = moved or cursor in cells or (self._view.covered and not model.view.covered)
        on_the_board = self._cursor_cell.cell.hasFocus()
        here = ""
        if named and on_the_board:
            cells = [cell for cell in cells if cell != cursor]
            here = cell_in_words(model, cursor, secrets=False)
            here = here if only_moved else sentence(here)
            self._voice.speak(here, at_once=only_moved)
        parts = [cell_in_words(model, cell, secrets=False) for cell in cells[:_MAX_CELLS_ANNOUNCED]]
        if more := len(cells[_MAX_CELLS_ANNOUNCED:]):
            parts.append(tr("More cells have changed: {count}", count=more))
        self._news, self._view, self._cursor = [], model.view, cursor
        words = " ".join(map(sentence, filter(None, (*parts, *news))))
        self._voice.announce(sentences(words, self._opening_tip))
        self._opening_tip = ""
        if named or not on_the_board:
            self._cursor_cell.say(cell_in_words(model, cursor))
        if words or (here and not only_moved):
            self._last = sentences(here, words)

    def _message_news(self, prompt: str, only_moved: bool) -> list[str]:
        """What to announce: a new message in full, or else the step just turned to."""
        model, news = self._model, []
        step = model.step.text if model.reading.has_begun else ""
        # Behind a dialog the prompt only says that the game is paused, so skip it.
        if prompt != self._prompt and not only_moved and self._cursor_cell.isEnabled():
            news.append(prompt)
        elif step != self._step:
            news.append(step)
        over = bool(model.view.outcome) and not model.counting
        if over and not self._result_told:
            news.append(self._about(Topic.PLAYER))
        self._prompt, self._step, self._result_told = prompt, step, over
        return news

    def _changed_cells(self) -> list[int]:
        """The cells to announce. Notes count only under the cursor, as a move can tidy twenty."""
        before, after = self._view, self._model.view
        if before.covered or after.covered:
            return []
        return [
            cell
            for cell, (old, new) in enumerate(zip(before.squares, after.squares, strict=True))
            if old.digit != new.digit
            or (new.wrong and not old.wrong)
            or (cell == self._model.cursor and old.notes != new.notes)
        ]

    def _read(self, words: Callable[[], str]) -> None:
        self._voice.announce(words())

    def _unit(self, kind: int) -> str:
        return unit_in_words(
            self._model, self._model.view.geometry.units_of[self._model.cursor][kind]
        )

    def _state_of_play(self) -> str:
        view = self._model.view
        empty = sum(not square.digit for square in view.squares)
        board = "" if view.covered else tr("Empty cells: {count}.", count=empty)
        pieces = self._about(Topic.LID, Topic.PLAYER, Topic.TIME)
        return sentences(_in_words(self._model.message), pieces, board)

    def _go_to_next_empty(self) -> None:
        model, squares = self._model, self._model.view.squares
        following = ((model.cursor + by) % len(squares) for by in range(1, len(squares)))
        cell = next((cell for cell in following if not squares[cell].digit), None)
        if cell is not None and not model.view.covered:
            model.choose(cell)


def _in_words(message: Message) -> str:
    """A message as speech, followed by each answer and its key, which the text does not name."""
    answers = (f"{each.word}: {each.shown_key}" if each.keys else "" for each in message.answers)
    text = "" if message.idle else message.spoken or message.text
    return " ".join(map(sentence, filter(None, (message.title, text, *answers))))
