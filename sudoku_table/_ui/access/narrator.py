"""Telling what has changed on the table, and reading it out on request."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer

from sudoku_table._sudoku.grid import CELLS, UNITS_OF, cell_name
from sudoku_table._text import sentence, sentences, tr
from sudoku_table._ui.access.cells import cell_in_words, unit_in_words
from sudoku_table._ui.access.cursor import AccessibleCursor
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.table.items.commands import Key
from sudoku_table._ui.table.items.item import Item, Topic
from sudoku_table._ui.table.table import Table

_MOST_CELLS_TOLD = 3


class Narrator:
    """All that one gesture changes is gathered, and told as one announcement."""

    def __init__(
        self,
        table: Table,
        voice: Voice,
        cursor: AccessibleCursor,
        items: Callable[[], list[Item[Any]]],
    ) -> None:
        self._cursor_cell = cursor
        self._table, self._stage, self._voice, self._items = table, table.stage, voice, items
        self._news: list[str] = []
        self._view = table.stage.view
        self._cursor = table.stage.input.cursor
        self._prompt = self._headline = self._last = self._afterword = ""
        self.soon = QTimer(table.session, singleShot=True)
        self.soon.timeout.connect(self.tell)
        table.stage.announced.connect(self.add)
        self.keys: dict[int, Callable[[], None]] = {
            Key.Key_A: partial(self._read_unit, 1),
            Key.Key_D: partial(self._read_unit, 2),
            Key.Key_O: partial(self._read_unit, 0),
            Key.Key_G: lambda: voice.announce(cell_in_words(self._stage, self._stage.input.cursor)),
            Key.Key_W: lambda: voice.announce(
                self._about(Topic.TIME) or tr("No clock is running.")
            ),
            Key.Key_I: self._read_the_state_of_play,
            Key.Key_Y: lambda: voice.announce(self._last),
            Key.Key_J: self._jump,
        }

    def add(self, news: str) -> None:
        self._news.append(news)
        self.soon.start()

    def take_over(self, other: "Narrator") -> None:
        """The table has been laid again, which is no news."""
        self._news, self._view, self._cursor = other._news, other._view, other._cursor
        self._prompt, self._headline, self._last = other._prompt, other._headline, other._last

    def explain_the_keys(self) -> None:
        self._afterword = tr("A, D and O read the row, column and box. F1 has more.")

    def tell(self) -> None:
        stage, table, cursor = self._stage, self._table, self._stage.input.cursor
        moved, cells = cursor != self._cursor, self._changed_cells()
        headline, prompt = table.telling.headline, table.prompt
        # Before anything has been told, all is news.
        only_moved = moved and stage.view == self._view and bool(self._prompt)
        news = list(self._news)
        if headline != self._headline:
            news += [headline, self._about(Topic.PLAYER)]
        # Under a dialog the table has only its pause to tell of.
        if prompt != self._prompt and not only_moved and self._cursor_cell.isEnabled():
            news.append(prompt)
        # A prompt that names the cell has told of the move already.
        if len(cells) == 1 and prompt != self._prompt and cell_name(cells[0]) in prompt:
            cells = []
        named = moved or cursor in cells or (self._view.covered and not stage.view.covered)
        on_the_board = self._cursor_cell.cell.hasFocus()
        here = ""
        if named and on_the_board:
            cells = [cell for cell in cells if cell != cursor]
            here = cell_in_words(stage, cursor, secrets=False)
            here = here if only_moved else sentence(here)
            self._voice.speak(here, at_once=only_moved)
        parts = [cell_in_words(stage, cell, secrets=False) for cell in cells[:_MOST_CELLS_TOLD]]
        if more := len(cells[_MOST_CELLS_TOLD:]):
            parts.append(tr("More cells have changed: {count}", count=more))
        self._news, self._view, self._cursor = [], stage.view, cursor
        self._prompt, self._headline = prompt, headline
        words = " ".join(map(sentence, filter(None, (*parts, *news))))
        self._voice.announce(sentences(words, self._afterword))
        self._afterword = ""
        if named or not on_the_board:
            self._cursor_cell.say(cell_in_words(stage, cursor))
        if words or (here and not only_moved):
            self._last = sentences(here, words)

    def _changed_cells(self) -> list[int]:
        """Notes count only under the cursor, since one number can tidy twenty of them."""
        before, after = self._view, self._stage.view
        if before.covered or after.covered:
            return []
        return [
            cell
            for cell, old, new in zip(CELLS, before.squares, after.squares, strict=True)
            if old.digit != new.digit
            or (new.wrong and not old.wrong)
            or (cell == self._stage.input.cursor and old.notes != new.notes)
        ]

    def _about(self, *topics: Topic) -> str:
        return " ".join(sentence(item.spoken()) for item in self._items() if item.topic in topics)

    def _read_unit(self, kind: int) -> None:
        self._voice.announce(unit_in_words(self._stage, UNITS_OF[self._stage.input.cursor][kind]))

    def _read_the_state_of_play(self) -> None:
        view = self._stage.view
        empty = sum(not square.digit for square in view.squares)
        board = "" if view.covered else tr("Empty cells: {count}.", count=empty)
        self._voice.announce(f"{self._about(Topic.MESSAGE, Topic.PLAYER, Topic.TIME)} {board}")

    def _jump(self) -> None:
        """To the next empty cell."""
        stage = self._stage
        following = (*CELLS[stage.input.cursor + 1 :], *CELLS[: stage.input.cursor])
        cell = next((cell for cell in following if not stage.view.squares[cell].digit), None)
        if cell is not None and not stage.view.covered:
            self._table.hand.step(
                cell % 9 - stage.input.cursor % 9, cell // 9 - stage.input.cursor // 9
            )
