"""Telling what has changed on the table, and reading it out on request."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer

from sudoku_table._sudoku.grid import CELLS, UNITS_OF, cell_name
from sudoku_table._text import sentence, tr
from sudoku_table._ui.access.cells import cell_in_words, unit_in_words
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.table.items.commands import Key
from sudoku_table._ui.table.items.item import Item, Topic
from sudoku_table._ui.table.table import Table

_MOST_CELLS_TOLD = 3


class Narrator:
    """All that one gesture changes is gathered, and told as one announcement."""

    def __init__(self, table: Table, voice: Voice, items: Callable[[], list[Item[Any]]]) -> None:
        self._table, self._stage, self._voice, self._items = table, table.stage, voice, items
        self._news: list[str] = []
        self._view = table.stage.view
        self._cursor = table.stage.input.cursor
        self._prompt = self._headline = self._last = ""
        self.soon = QTimer(table.session, singleShot=True)
        self.soon.timeout.connect(self.tell)
        table.stage.announced.connect(self.add)
        self.keys: dict[int, Callable[[], None]] = {
            Key.Key_A: partial(self._read_unit, 1),
            Key.Key_D: partial(self._read_unit, 2),
            Key.Key_O: partial(self._read_unit, 0),
            Key.Key_G: lambda: voice.announce(cell_in_words(self._stage, self._stage.input.cursor)),
            Key.Key_W: lambda: voice.announce(self._about(Topic.TIME) or tr("There is no clock.")),
            Key.Key_I: self._read_the_state_of_play,
            Key.Key_Y: lambda: voice.announce(self._last),
            Key.Key_J: self._jump,
        }

    def add(self, news: str) -> None:
        self._news.append(news)
        self.soon.start()

    def tell(self) -> None:
        stage, table = self._stage, self._table
        moved, cells = stage.input.cursor != self._cursor, self._changed_cells()
        headline, prompt = table.headline.shown, table.prompt
        parts = [cell_in_words(stage, cell, secrets=False) for cell in cells[:_MOST_CELLS_TOLD]]
        if more := len(cells[_MOST_CELLS_TOLD:]):
            parts.append(tr("More cells have changed: {count}", count=more))
        # A prompt that names the cell has told of the move already.
        parts = (
            []
            if len(cells) == 1 and prompt != self._prompt and cell_name(cells[0]) in prompt
            else parts
        )
        parts += self._news
        if headline != self._headline:
            parts += [headline, self._about(Topic.PLAYER)]
        only_moved = moved and stage.view == self._view
        if prompt != self._prompt and not only_moved:
            parts.append(prompt)
        if only_moved:
            self._voice.speak(cell_in_words(stage, stage.input.cursor, secrets=False), at_once=True)
        self._news, self._view, self._cursor = [], stage.view, stage.input.cursor
        self._prompt, self._headline = prompt, headline
        if words := " ".join(map(sentence, filter(None, parts))):
            self._last = words
            self._voice.announce(words)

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
