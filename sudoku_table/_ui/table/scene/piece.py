"""The base classes for a game's own pieces, such as its card, clock or sheets."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF

from sudoku_table._rules.events import Events
from sudoku_table._ui.table.model.contest import ContestModel
from sudoku_table._ui.table.scene.stage import Stage

Own = TypeVar("Own")


class EndingStep(NamedTuple):
    """One step of the ending, and the milliseconds to wait before the next."""

    play: Callable[[], None]
    length: int


class DiskSource(NamedTuple):
    """Where a disk's flight starts, and its delay in milliseconds."""

    point: QPointF
    delay: int = 0


class Piece(Generic[Own]):
    """Shows the part of the View whose type is `shows`. It keeps only animation state.

    Overriding any method is optional.
    """

    shows: type[Own]

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @property
    def own(self) -> Own:
        return self.stage.view.find(self.shows)

    def arrange(self) -> None:
        """Place the items according to `stage.layout`."""

    def show(self) -> None:
        """Update the items from `own`. Called often, so it must be cheap if nothing changed."""

    def react(self, events: Events) -> None:
        """Respond to the game's events. Called before `show`."""

    def tick(self, now: int) -> None:
        """Update anything that depends on the game time."""

    def source_of(self, cell: int) -> DiskSource | None:
        """Where the disk that has just arrived in `cell` comes from, if from this piece."""
        return None

    def ending(self) -> list[EndingStep]:
        """The steps that this piece plays before the result is shown."""
        return []


class ContestPiece(Piece[Own]):
    """A piece that needs a `ContestModel`."""

    @property
    def model(self) -> ContestModel:
        assert isinstance(self.stage.model, ContestModel)
        return self.stage.model
