"""One game on the table: it keeps every item equal to the View, and routes the keys."""

from functools import reduce

from PySide6.QtCore import QObject, QSizeF, Signal
from PySide6.QtGui import QKeyEvent

from sudoku_table._rules.events import Events, RanOut, Remark
from sudoku_table._rules.view import View
from sudoku_table._text import sentences, tr
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.ceremony import Ceremony
from sudoku_table._ui.table.flights import animate
from sudoku_table._ui.table.input.keyboard import meaning
from sudoku_table._ui.table.input.kinds import CONTROLS
from sudoku_table._ui.table.items.cover import BoardCover, label_for
from sudoku_table._ui.table.items.signs import Message
from sudoku_table._ui.table.pieces import PIECES
from sudoku_table._ui.table.side import KitSide, PlainSide, Telling
from sudoku_table._ui.table.stage import Stage


class Table(QObject):
    refreshed = Signal()
    outgrown = Signal()
    """The game needs other pieces, or has come back from its end, so it must be laid again."""

    def __init__(self, stage: Stage, from_a_list: bool) -> None:
        super().__init__(stage)
        self.stage, self.session, view = stage, stage.session, stage.view
        self.cover = BoardCover(stage.scene, stage.motion)
        self.telling = Telling()
        self._kinds = kinds = _kinds_in(view)
        self._rivalry = self.session.upkeep.rivalry()
        self.pieces = [PIECES[kind](stage) for kind in kinds if kind in PIECES]
        self.ceremony: Ceremony | None = None
        self.side = (PlainSide if stage.theme.sizes.plain else KitSide)(stage, self.pieces)
        self.controls = CONTROLS[type(view.part)](stage, self.pieces, from_a_list)
        self.hand = self.controls.hand
        self._turn, self._seat = view.turn, view.seat
        stage.changed.connect(self._refresh)
        self.session.changed.connect(self._changed)
        self.session.refused.connect(stage.refuse)
        self.session.ticked.connect(self._tick)

    @property
    def prompt(self) -> str:
        if self.ceremony:
            return (
                tr("The game is over…")
                if self.stage.count.under_way
                else sentences(self._rivalry, self.stage.view.prompt)
            )
        if self.session.referee.paused:
            return tr("Paused. Press Space to carry on.")
        return self.controls.prompt

    def arrange(self, window: QSizeF) -> None:
        stage = self.stage
        with stage.batch():
            stage.scene.let_go()
            stage.motion.skip()
            stage.arrange(window)
            self.cover.arrange(stage.layout.board)
            for piece in self.pieces:
                piece.arrange()
            stage.refresh()
        if stage.view.outcome and not self.ceremony:
            with stage.batch():
                self._changed(())
                stage.motion.skip()

    def key_pressed(self, event: QKeyEvent) -> None:
        with self.stage.batch():
            if self.controls.is_still_held(event):
                return
            commands = self.controls.live_keys(self.ceremony)
            run = meaning(event, self.hand, commands)
            # Once the game is over, only its buttons answer: a late digit means nothing.
            if run and (not self.ceremony or any(run is each.run for each in commands)):
                self.stage.skip_ahead()
                run()

    def _refresh(self) -> None:
        stage, view, state = self.stage, self.stage.view, self.stage.input
        if self._is_outgrown():
            return
        stage.place_board()
        for piece in self.pieces:
            piece.show()
        aids = self.hand.aids._replace(unjudged=stage.count.unjudged)
        aids = reduce(lambda so_far, piece: piece.add_aids(so_far), self.pieces, aids)
        stage.board.show(view, aids)
        stage.board.cursor.display(state.pencil)
        hint = aids.drawing
        explained = hint and hint.target == state.cursor and (hint.answer or hint.removes)
        stage.board.cursor.setVisible(not (view.outcome or view.covered or explained))
        now = self.session.referee.now()
        for piece in self.pieces:
            piece.tick(now)
        self.hand.show()
        steps: tuple[str, ...] = ()
        if view.covered:
            label = label_for(self.session.referee, self._rivalry)
            if stage.theme.sizes.growth:
                steps, label = label.steps, label._replace(steps=())
            self.cover.put_on(label, self.controls.go())
        else:
            self.cover.take_off()
        headline = "" if stage.count.under_way else view.headline
        self.telling = Telling(headline, stage.notice or Message(self.prompt), steps)
        self.side.show(self.telling, self.controls.message_area, self.controls.rows(self.ceremony))
        self.refreshed.emit()

    def _changed(self, events: Events) -> None:
        stage, view = self.stage, self.stage.view
        if self._is_outgrown():
            self.outgrown.emit()
        if self.ceremony or self._is_outgrown():
            return
        with stage.batch():
            stage.motion.skip()
            stage.clear_notice()
            if (view.turn, view.seat) != (self._turn, self._seat) or view.covered or view.outcome:
                # Nobody should find the pencil in their hand because someone else left it there.
                stage.input.set_pencil(stage.input.pencil and view.seat == self._seat)
                self._turn, self._seat = view.turn, view.seat
                self.controls.drop_everything()
            stage.input.hand_to(stage.viewer)
            self.controls.follow_the_game()
            if RanOut() in events:
                stage.sounds.play(Sound.TIME_UP)
                stage.announced.emit(tr("Time is up."))
            for piece in self.pieces:
                piece.react(events)
            animate(stage, self.pieces, events, self.hand.comes_from)
            if view.outcome:
                self._rivalry = self.session.upkeep.rivalry()
                self.ceremony = Ceremony(stage, self.pieces, view.outcome)
            if remarks := [event.text for event in events if isinstance(event, Remark)]:
                stage.say(" ".join(remarks))

    def _is_outgrown(self) -> bool:
        view = self.stage.view
        return _kinds_in(view) != self._kinds or bool(self.ceremony and not view.outcome)

    def _tick(self, now: int) -> None:
        if not self._is_outgrown():
            for piece in self.pieces:
                piece.tick(now)
            self.side.tick()


def _kinds_in(view: View) -> list[type]:
    return [type(each) for each in (view.part, *view.pieces)]
