"""How a game's own pieces join the table."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF

from sudoku_table._rules.events import Events
from sudoku_table._rules.outcome import Outcome
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.commands import Command, Question
from sudoku_table._ui.table.items.placard import Placard
from sudoku_table._ui.table.stage import Stage

Own = TypeVar("Own")


class EndingStep(NamedTuple):
    """One moment of the ending, and how long to dwell on it."""

    play: Callable[[], None]
    length: int


class DiskSource(NamedTuple):
    """Where a disk sets off from, and after how long."""

    point: QPointF
    delay: int = 0


class Piece(Generic[Own]):
    """It `shows` one part of the View. Every method is optional."""

    shows: type[Own]

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @property
    def own(self) -> Own:
        return self.stage.view.find(self.shows)

    def arrange(self) -> None:
        """Take a place in `stage.layout`."""

    def show(self) -> None:
        """Look as `own` says. This is called often, and must be cheap when nothing changed."""

    def react(self, events: Events) -> None:
        """The game has moved on. This comes before `show`."""

    def add_aids(self, aids: Aids) -> Aids:
        """What it lays over the board."""
        return aids

    def tick(self, now: int) -> None:
        """Game time has passed."""

    def commands(self) -> list[Command]:
        """Commands whose buttons are on the piece itself."""
        return []

    def placards(self) -> list[Placard]:
        """What a plain table says in place of its items."""
        return []

    def buttons(self) -> list[Command]:
        """Those of its commands that a plain table puts among the other buttons."""
        return self.commands()

    def question(self) -> Question | None:
        return None

    def source_of(self, cell: int) -> DiskSource | None:
        """Where the disk that has just arrived in `cell` comes from, if from this piece."""
        return None

    def ending(self) -> list[EndingStep]:
        """What the piece does before the result is told."""
        return []

    def result_told(self, outcome: Outcome) -> None:
        """The ending is over."""
