"""One game on the table: it keeps every piece equal to the View, and routes the keys."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QKeyEvent

from sudoku_table._rules.events import Events, Placed, RanOut, Remark
from sudoku_table._rules.series import series_table
from sudoku_table._rules.view import Standing
from sudoku_table._storage.settings import Settings
from sudoku_table._text import tr
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.sounds import Sound, Sounds
from sudoku_table._ui.table.assisted_hand import AssistedHand
from sudoku_table._ui.table.board import ZOOMS
from sudoku_table._ui.table.buttons import ButtonRows
from sudoku_table._ui.table.ceremony import Ceremony
from sudoku_table._ui.table.controls import Controls, Exits
from sudoku_table._ui.table.cover import Cover, Label
from sudoku_table._ui.table.flights import animate
from sudoku_table._ui.table.hand import Hand
from sudoku_table._ui.table.item import Layer
from sudoku_table._ui.table.keyboard import meaning
from sudoku_table._ui.table.peek import Peek
from sudoku_table._ui.table.piece import Piece
from sudoku_table._ui.table.pieces import PIECES
from sudoku_table._ui.table.plaque import Engraving
from sudoku_table._ui.table.session import Session
from sudoku_table._ui.table.signs import Banner, Message, Slip
from sudoku_table._ui.table.stage import Stage
from sudoku_table._ui.table.typing_hand import TypingHand

_EACH_DOT = 500


def _hand_for(stage: Stage) -> Hand:
    if stage.view.draft:
        return TypingHand(stage)
    return AssistedHand(stage) if stage.view.assisted else Hand(stage)


class Table:
    def __init__(self, session: Session, settings: Settings, sounds: Sounds, exits: Exits) -> None:
        self.session = session
        self.refreshed: Callable[[], None] = lambda: None
        self.stage = stage = Stage(session, settings, sounds, self.refresh)
        self.hand = _hand_for(stage)
        self.peek = Peek(stage)
        self.cover = Cover(stage.scene, stage.motion)
        self.slip = stage.scene.put(Slip(Message()))
        self.headline = stage.scene.put(Banner(""))
        self.headline.setZValue(Layer.ON_TABLE)
        self.pieces: list[Piece[Any]] = [PIECES[type(own)](stage, own) for own in stage.view.pieces]
        self.ceremony: Ceremony | None = None
        self._buttons = ButtonRows(stage.scene)
        self._controls = Controls(stage, self.hand, self.peek, self.pieces, exits)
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
        stage.board.cursor.setVisible(not (view.outcome or view.covered or view.long_prompt))
        self._tick(self.session.referee.now())
        self.hand.hover.show()
        counted = stage.settings.show_remaining or not view.assisted
        stage.tray.show(view, self.hand.held, stage.pencil, counted)
        stage.tray.put_away(
            not view.seats and LOOK.large and (view.long_prompt or bool(view.outcome))
        )
        for seat, player in enumerate(view.seats):
            if counting:
                player = replace(player, standing=Standing.WAITING, status=tr("Counting…"))
            score = stage.scores.get(seat, "")
            stage.plaques[seat].display(Engraving(seat, player, score, self._dots(seat)))
        self._show_cover()
        self.headline.announce("" if counting else view.headline)
        self.slip.place(stage.layout.reading if view.long_prompt else stage.layout.message)
        self.slip.display(stage.notice or Message(self.prompt))
        self._buttons.offer(stage.layout.buttons, self._controls.rows(self.ceremony))
        self.refreshed()

    def key_pressed(self, event: QKeyEvent) -> bool:
        """False if the key means nothing here."""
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
            held.release()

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
        self._note_fresh_cells(events)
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
            self.ceremony.begin([beat for piece in self.pieces for beat in piece.ending()])
        if remarks:
            stage.say(" ".join(remarks))
        self.refresh()

    def _note_fresh_cells(self, events: Events) -> None:
        stage, view = self.stage, self.stage.view
        if view.outcome or (stage.computer_is_up and not stage.is_computer(self._seat)):
            stage.board.fresh.clear()
        placed = (event.cell for event in events if isinstance(event, Placed))
        if not view.outcome:
            stage.board.fresh |= {c for c in placed if stage.is_computer(view.squares[c].seat)}

    def _update_pieces(self) -> None:
        for piece, own in zip(self.pieces, self.stage.view.pieces, strict=True):
            piece.own = own

    def _tick(self, now: int) -> None:
        for piece in self.pieces:
            piece.tick(now)
        for seat, plaque in enumerate(self.stage.plaques):
            plaque.display(plaque.shown._replace(dots=self._dots(seat)))

    def _dots(self, seat: int) -> int:
        stage = self.stage
        if not (stage.computer_is_up and stage.view.seat == seat):
            return 0
        return 3 if stage.motion.reduced else self.session.referee.now() // _EACH_DOT % 3 + 1

    def _show_cover(self) -> None:
        referee = self.session.referee
        info = referee.mode.INFO
        if not self.stage.view.covered:
            self.cover.take_off()
        elif referee.paused:
            label = Label(tr("Paused"), tr("The board is covered until you carry on."))
            self.cover.put_on(label, self._controls.go())
        else:
            table = series_table(info, referee.setup, None)
            subtitle = tr(info.credit)
            if table:
                subtitle = tr(
                    "Game {number} of {games}", number=table.played + 1, games=table.length
                )
            self.cover.put_on(
                Label(tr(info.title), subtitle, tuple(map(tr, info.in_brief))), self._controls.go()
            )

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
