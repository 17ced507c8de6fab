"""How a game's own pieces join the table."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF

from sudoku_table._rules.events import Events
from sudoku_table._rules.view import PieceView
from sudoku_table._ui.table.items.commands import Command
from sudoku_table._ui.table.stage import Stage

Own = TypeVar("Own", bound=PieceView)


class EndingStep(NamedTuple):
    """One moment of the ending, and how long to dwell on it."""

    play: Callable[[], None]
    length: int


class DiskSource(NamedTuple):
    """Where a disk sets off from, and after how long."""

    point: QPointF
    delay: int = 0


class Question(NamedTuple):
    """A prompt and its answers, which replace the usual ones until it is settled."""

    prompt: str
    answers: list[Command]


class Piece(Generic[Own]):
    """It shows one `PieceView`, kept up to date in `own`. Every method is optional."""

    def __init__(self, stage: Stage, own: Own) -> None:
        self.stage = stage
        self.own = own

    def arrange(self) -> None:
        """Take a place in `stage.layout`."""

    def show(self) -> None:
        """Look as `own` says. This is called often, and must be cheap when nothing changed."""

    def react(self, events: Events) -> None:
        """The game has moved on. This comes before `show`."""

    def tick(self, now: int) -> None:
        """Game time has passed."""

    def commands(self) -> list[Command]:
        """Commands whose buttons are on the piece itself."""
        return []

    def question(self) -> Question | None:
        return None

    def source_of(self, cell: int) -> DiskSource | None:
        """Where the disk that has just arrived in `cell` comes from, if from this piece."""
        return None

    def ending(self) -> list[EndingStep]:
        """What the piece does before the result is told."""
        return []
