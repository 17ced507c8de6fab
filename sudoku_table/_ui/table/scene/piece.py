"""How a game's own pieces join the table."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF

from sudoku_table._rules.events import Events
from sudoku_table._ui.table.model.contest import ContestModel
from sudoku_table._ui.table.scene.stage import Stage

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
    """It `shows` one part of the View, and keeps no state but its animation's.

    Every method is optional.
    """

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

    def tick(self, now: int) -> None:
        """Game time has passed."""

    def source_of(self, cell: int) -> DiskSource | None:
        """Where the disk that has just arrived in `cell` comes from, if from this piece."""
        return None

    def ending(self) -> list[EndingStep]:
        """What the piece does before the result is told."""
        return []


class ContestPiece(Piece[Own]):
    @property
    def model(self) -> ContestModel:
        assert isinstance(self.stage.model, ContestModel)
        return self.stage.model
