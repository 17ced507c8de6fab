"""One game on the table: it keeps every piece equal to the View, and routes the keys."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QKeyEvent

from sudoku_table._rules.events import Events, RanOut, Remark
from sudoku_table._storage.settings import Settings
from sudoku_table._text import tr
from sudoku_table._ui.system.sounds import Sound, Sounds
from sudoku_table._ui.table.ceremony import Ceremony
from sudoku_table._ui.table.flights import animate
from sudoku_table._ui.table.input.button_rows import sitting_for
from sudoku_table._ui.table.input.controls import Exits
from sudoku_table._ui.table.input.keyboard import meaning
from sudoku_table._ui.table.input.peek import Peek
from sudoku_table._ui.table.items.board import ZOOMS
from sudoku_table._ui.table.items.buttons import ButtonRows
from sudoku_table._ui.table.items.cover import Cover, label_for
from sudoku_table._ui.table.items.item import Layer
from sudoku_table._ui.table.items.signs import Banner, Message, MessageStrip
from sudoku_table._ui.table.pieces import PIECES
from sudoku_table._ui.table.pieces.piece import Piece
from sudoku_table._ui.table.seats import note_fresh_cells, show_plaques, show_thinking
from sudoku_table._ui.table.session import Session
from sudoku_table._ui.table.stage import Stage


class Table:
    def __init__(self, session: Session, settings: Settings, sounds: Sounds, exits: Exits) -> None:
        self.session = session
        self.refreshed: Callable[[], None] = lambda: None
        self.stage = stage = Stage(session, settings, sounds, self.refresh)
        sitting = sitting_for(stage.view)
        self.hand = sitting.hand_type(stage)
        self.peek = Peek(stage)
        self.cover = Cover(stage.scene, stage.motion)
        self.message = stage.scene.put(MessageStrip(Message()))
        self.headline = stage.scene.put(Banner(""))
        self.headline.setZValue(Layer.ON_TABLE)
        self.pieces: list[Piece[Any]] = [PIECES[type(own)](stage, own) for own in stage.view.pieces]
        self.ceremony: Ceremony | None = None
        self._buttons = ButtonRows(stage.scene)
        self._controls = sitting(stage, self.hand, self.peek, self.pieces, exits)
        self._turn, self._seat = stage.view.turn, stage.view.seat
        self.peek.hide()
        session.changed.connect(self._changed)
        session.refused.connect(stage.refuse)
        session.ticked.connect(self._tick)

    def arrange(self, window: QSizeF) -> None:
        stage = self.stage
        stage.scene.let_go()
        stage.motion.skip()
        stage.arrange(window)
        self.cover.arrange(stage.layout.board)
        self.peek.banner.hang_over(stage.layout.board)
        self.headline.place(stage.layout.headline)
        for piece in self.pieces:
            piece.arrange()
        self.refresh()
        if stage.view.outcome and not self.ceremony:
            self._changed(())
            stage.motion.skip()

    def refresh(self) -> None:
        stage, view = self.stage, self.stage.view
        counting = self.ceremony is not None and not self.ceremony.finished
        self._update_pieces()
        stage.place_board()
        for piece in self.pieces:
            piece.show()
        stage.board.show(view, self.hand.aids)
        stage.board.cursor.display(stage.pencil)
        drawing = stage.board.drawing
        explained = drawing is not None and drawing.target == stage.cursor
        stage.board.cursor.setVisible(not (view.outcome or view.covered or explained))
        self._tick(self.session.referee.now())
        self.hand.hover.show()
        stage.tray.show(view, self.hand.held, stage.pencil, self.hand.counts_what_remains)
        show_plaques(stage, counting)
        if view.covered:
            self.cover.put_on(label_for(self.session.referee), self._controls.go())
        else:
            self.cover.take_off()
        self.headline.announce("" if counting else view.headline)
        self.message.place(stage.layout.reading if view.long_prompt else stage.layout.message)
        self.message.display(stage.notice or Message(self.prompt))
        self._buttons.offer(stage.layout.buttons, self._controls.rows(self.ceremony))
        self.refreshed()

    def key_pressed(self, event: QKeyEvent) -> bool:
        """False if the key means nothing here."""
        if event.key() == self.peek.command.key and self.peek.is_still_held(event.timestamp()):
            return True
        commands = self._controls.live_keys(self.ceremony)
        run = meaning(event, self.hand, commands)
        # Once the game is over, only its buttons answer: a late digit means nothing.
        if run is None or (self.ceremony and all(run is not c.run for c in commands)):
            return False
        self.stage.skip_ahead()
        run()
        return True

    def key_released(self, event: QKeyEvent) -> None:
        held = self.peek.command
        if held.release and event.key() == held.key and not event.isAutoRepeat():
            self.peek.key_released(event.timestamp())

    def let_go(self) -> None:
        """The window has lost the keyboard, so nothing can still be held."""
        self.stage.scene.let_go()
        self.peek.end()

    def _changed(self, events: Events) -> None:
        stage, view = self.stage, self.stage.view
        if self.ceremony:
            return
        stage.motion.skip()
        remarks = [event.text for event in events if isinstance(event, Remark)]
        stage.notice = self._controls.asking = None
        note_fresh_cells(stage, events, self._seat)
        if view.turn != self._turn or view.covered or view.outcome:
            # Nobody should find the pencil in their hand because someone else left it there.
            stage.pencil &= view.seat == self._seat
            self._turn, self._seat = view.turn, view.seat
            self.peek.hide()
            self.hand.drop_everything()
        self.peek.keep_showing()
        if RanOut() in events:
            stage.sounds.play(Sound.TIME_UP)
            stage.announce(tr("Time is up."))
        self._update_pieces()
        for piece in self.pieces:
            piece.react(events)
        animate(stage, self.pieces, events, self.hand.comes_from)
        if view.outcome:
            stage.across = ZOOMS[0]
            self.ceremony = Ceremony(stage, view.outcome)
            self.ceremony.begin([step for piece in self.pieces for step in piece.ending()])
        if remarks:
            stage.say(" ".join(remarks))
        self.refresh()

    def _update_pieces(self) -> None:
        for piece, own in zip(self.pieces, self.stage.view.pieces, strict=True):
            piece.own = own

    def _tick(self, now: int) -> None:
        for piece in self.pieces:
            piece.tick(now)
        show_thinking(self.stage)

    @property
    def prompt(self) -> str:
        view, referee = self.stage.view, self.session.referee
        if self.ceremony:
            return view.prompt if self.ceremony.finished else tr("The game is over…")
        if referee.paused:
            return tr("Paused. Press Space to carry on.")
        if question := self._controls.question:
            return question.prompt
        return (
            self.peek.prompt
            or ("" if view.covered or view.has_news else self.hand.prompt)
            or view.prompt
        )
