"""What every piece works with: the scene, the board, the tray, and the model that they show."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QSizeF

from sudoku_table._rules.outcome import Score
from sudoku_table._rules.view import View
from sudoku_table._rules.wording import points
from sudoku_table._sudoku.grid import CLASSIC
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.system.sounds import Sounds
from sudoku_table._ui.table.layout import lay_out
from sudoku_table._ui.table.model.table import TableModel
from sudoku_table._ui.table.scene.board import Board
from sudoku_table._ui.table.scene.disk import FlyingDisks
from sudoku_table._ui.table.scene.item import TableScene
from sudoku_table._ui.table.scene.motion import Motion
from sudoku_table._ui.table.scene.tray import Tray


class Stage(QObject):
    """The objects that all the pieces share.

    During the ending, `scores` are the totals shown so far, and `unjudged` the cells whose verdicts
    are still to come.
    """

    def __init__(self, model: TableModel, theme: Theme, sounds: Sounds) -> None:
        super().__init__(model)
        self.model, self.theme, self.sounds = model, theme, sounds
        self.session, self.setup, view = model.session, model.setup, model.view
        self.motion = motion = Motion(self, theme.still)
        self.scene = TableScene(self, theme)
        self.layout = lay_out(QSizeF(16, 9), view, theme.sizes)
        self.air = FlyingDisks(self.scene, motion, CLASSIC.side / view.geometry.side)
        self.board = Board(self.scene, motion, view.geometry, self.setup.alone)
        self.tray = Tray(self.scene, motion, view, self.setup.alone)
        self.scores: dict[int, str] = {}
        self.unjudged: frozenset[int] = frozenset()

    @property
    def view(self) -> View:
        return self.model.view

    def face(self, digit: int, seat: int | None) -> Face:
        return Face(digit, seat, faces=self.view.faces, alone=self.setup.alone)

    def arrange(self, window: QSizeF) -> None:
        self.layout = lay_out(window, self.view, self.theme.sizes)
        self.scene.spread_over(self.layout.whole, self.layout.lettering.small)
        self.place_board()
        self.tray.arrange(self.layout.tray)

    def place_board(self) -> None:
        self.board.arrange(self.layout.board, self.model.focus)

    def hold_back(self, cells: Iterable[int]) -> None:
        self.unjudged = frozenset(cells)

    def show_score(self, seat: int, score: Score, judged: int | None = None) -> None:
        self.scores[seat] = points(score)
        self.unjudged -= {judged}
        self.model.refresh()
