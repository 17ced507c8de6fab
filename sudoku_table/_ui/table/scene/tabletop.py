"""The whole scene in one theme."""

from typing import Any

from PySide6.QtCore import QSizeF

from sudoku_table._rules.events import Events, RanOut
from sudoku_table._rules.view import Contest
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.scene.card import CardAndSleeve
from sudoku_table._ui.table.scene.clock import GameClock
from sudoku_table._ui.table.scene.ending import Ceremony
from sudoku_table._ui.table.scene.flights import animate
from sudoku_table._ui.table.scene.lid import BoardCover, label_for
from sudoku_table._ui.table.scene.monitor import Monitor
from sudoku_table._ui.table.scene.photo import Photo
from sudoku_table._ui.table.scene.piece import Piece
from sudoku_table._ui.table.scene.plaques import Plaques, SolversPlaques
from sudoku_table._ui.table.scene.pointer import Pointer
from sudoku_table._ui.table.scene.sheets import HiddenSheets
from sudoku_table._ui.table.scene.stage import Stage
from sudoku_table._ui.table.scene.timer import FlipTimer
from sudoku_table._ui.table.scene.verdicts import Verdicts

_PIECES: tuple[type[Piece[Any]], ...] = (
    *(Plaques, SolversPlaques, FlipTimer, CardAndSleeve, Monitor),
    *(Verdicts, GameClock, HiddenSheets, Photo),
)


class Tabletop:
    """Builds the pieces, and keeps every item in step with the model.

    It can be thrown away at any moment, and another made from the same model.
    """

    def __init__(self, stage: Stage) -> None:
        self.stage, view = stage, stage.view
        self.pointer = Pointer(stage)
        self.cover = BoardCover(stage.scene, stage.motion, self.pointer.lid_pressed)
        parts = (view.part, *view.pieces)
        self.pieces = [kind(stage) for kind in _PIECES if kind.shows in map(type, parts)]
        self.ending: Ceremony | None = None
        self._turn = view.turn, view.seat

    def arrange(self, window: QSizeF) -> None:
        stage = self.stage
        stage.scene.let_go()
        stage.motion.skip()
        stage.arrange(window)
        self.cover.arrange(stage.layout.board)
        for piece in self.pieces:
            piece.arrange()
        if stage.view.outcome and not self.ending:
            self.ending = Ceremony(stage, self.pieces, celebrated=False)
            stage.motion.skip()

    def show(self) -> None:
        stage, model, view = self.stage, self.stage.model, self.stage.view
        stage.place_board()
        for piece in self.pieces:
            piece.show()
        aids = model.aids._replace(unjudged=stage.unjudged, fixed_notes=model.settings.fixed_notes)
        stage.board.show(view, aids)
        stage.board.cursor.display(model.pencil)
        hint = aids.drawing
        explained = (
            hint and hint.target == model.cursor and (hint.letters or hint.answer or hint.removes)
        )
        stage.board.cursor.setVisible(not (view.outcome or view.covered or explained))
        counted = model.settings.show_remaining or isinstance(view.part, Contest)
        stage.tray.show(view, model.held, model.pencil, counted)
        self.pointer.show()
        if self.ending:
            self.ending.show()
        self.tick(stage.session.referee.now())
        if view.covered:
            self.cover.put_on(label_for(model))
        else:
            self.cover.take_off()

    def react(self, events: Events) -> None:
        stage, view = self.stage, self.stage.view
        if (view.turn, view.seat) != self._turn or view.covered or view.outcome:
            self._turn = view.turn, view.seat
            stage.scene.let_go()
        if self.ending:
            return
        if RanOut() in events:
            stage.sounds.play(Sound.TIME_UP)
        for piece in self.pieces:
            piece.react(events)
        animate(stage, self.pieces, events)
        if view.outcome:
            self.ending = Ceremony(stage, self.pieces, celebrated=True)

    def tick(self, now: int) -> None:
        for piece in self.pieces:
            piece.tick(now)
