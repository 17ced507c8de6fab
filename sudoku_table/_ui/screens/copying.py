"""Putting a puzzle or a position on the clipboard."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication

from sudoku_table._formats import as_grid, as_line
from sudoku_table._text import later, sentences, tr
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.widgets.dialogs import Answer, Dialogs


class _Copyable(NamedTuple):
    as_line: str
    as_grid: str
    copied: str


_PUZZLE = _Copyable(
    later("The puzzle, as one line"),
    later("The puzzle, as a grid"),
    later("The puzzle has been copied."),
)
_POSITION = _Copyable(
    later("The position, as one line"),
    later("The position, as a grid"),
    later("The position has been copied."),
)


def copy_the_position(screen: TableScreen) -> None:
    _copy(screen, as_line(screen.position), _POSITION)


def offer_copies(screen: TableScreen, dialogs: Dialogs) -> None:
    puzzle, position = screen.puzzle, screen.position
    grids = {_PUZZLE: puzzle} if any(puzzle) or puzzle == position else {}
    if position != puzzle:
        grids[_POSITION] = position
    answers = [
        Answer(tr(label), partial(_copy, screen, write(grid), what))
        for what, grid in grids.items()
        for label, write in ((what.as_line, as_line), (what.as_grid, as_grid))
    ]
    text = tr("Other Sudoku programs read either form. A grid is easier to read in a message.")
    dialogs.ask(tr("Copy"), text, [*answers, screen.back], escape=screen.back)


def _copy(screen: TableScreen, text: str, what: _Copyable) -> None:
    QGuiApplication.clipboard().setText(text)
    screen.come_back()
    screen.table.stage.say(sentences(tr(what.copied), tr("Paste it wherever you like.")))
