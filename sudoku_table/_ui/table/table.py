"""One game on the table: it keeps every piece equal to the View, and routes the keys."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent

from sudoku_table._rules.events import Events, RanOut, Remark
from sudoku_table._rules.series import series_table
from sudoku_table._rules.view import Standing
from sudoku_table._ui.sounds import Sound, Sounds
from sudoku_table._ui.table.buttons import ButtonRows
from sudoku_table._ui.table.ceremony import Ceremony
from sudoku_table._ui.table.commands import Command, Key, command_for
from sudoku_table._ui.table.controls import Controls, Exits
from sudoku_table._ui.table.cover import Cover, Label
from sudoku_table._ui.table.flights import animate
from sudoku_table._ui.table.hand import Hand
from sudoku_table._ui.table.item import Layer
from sudoku_table._ui.table.motion import Motion
from sudoku_table._ui.table.peek import Peek
from sudoku_table._ui.table.piece import Piece, Question
from sudoku_table._ui.table.pieces import PIECES
from sudoku_table._ui.table.plaque import Engraving
from sudoku_table._ui.table.session import Session
from sudoku_table._ui.table.signs import Banner, Message, Slip
from sudoku_table._ui.table.stage import Stage

_ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_SHORTCUT_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class Table:
    def __init__(
        self,
        session: Session,
        motion: Motion,
        sounds: Sounds,
        exits: Exits,
        confirm_clicks: Callable[[], bool],
    ) -> None:
        self.session = session
        self.stage = stage = Stage(session, motion, sounds, self.refresh)
        self.hand = Hand(stage, confirm_clicks)
        self.peek = Peek(stage)
        self.cover = Cover(stage.scene, motion)
        self.slip = stage.scene.put(Slip(Message()))
        self.headline = stage.scene.put(Banner(""))
        self.headline.setZValue(Layer.ON_TABLE)
        self.pieces: list[Piece[Any]] = [PIECES[type(own)](stage, own) for own in stage.view.pieces]
        self.ceremony: Ceremony | None = None
        self._buttons = ButtonRows(stage.scene)
        self._controls = Controls(stage, self.hand, self.peek, exits)
        self._turn, self._seat = stage.view.turn, stage.view.seat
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
        self.slip.place(stage.layout.message)
        self.headline.place(stage.layout.headline)
        for piece in self.pieces:
            piece.arrange()
        self.refresh()

    def refresh(self) -> None:
        stage, view = self.stage, self.stage.view
        counting = self.ceremony is not None and not self.ceremony.finished
        self._update_pieces()
        for piece in self.pieces:
            piece.show()
        self._tick(self.session.referee.now())
        stage.board.show(view)
        stage.board.cursor.place(stage.board.well(self.hand.cursor))
        stage.board.cursor.display(self.hand.pencil)
        stage.board.cursor.setVisible(not (view.outcome or view.covered))
        self.hand.hover.show()
        stage.tray.show(view, self.hand.held)
        for seat, player in enumerate(view.seats):
            if counting:
                player = replace(player, standing=Standing.WAITING, status="Counting…")
            stage.plaques[seat].display(Engraving(seat, player, stage.scores.get(seat, "")))
        self._show_cover()
        self.headline.announce("" if counting else view.headline)
        self.slip.display(stage.notice or Message(self._prompt()))
        self._buttons.offer(stage.layout.buttons, self._rows())

    def key_pressed(self, event: QKeyEvent) -> bool:
        """False if the key means nothing here."""
        if event.modifiers() & _SHORTCUT_MODIFIERS:
            return False
        step = _ARROWS.get(event.key())
        if event.isAutoRepeat() and not step:
            return True
        # The text, not the key code, so that the keypad and AZERTY keyboards work.
        digit = int(event.text()) if event.text() in tuple("0123456789") else None
        command = command_for(event.key(), self._keys())
        if not (step or command or digit is not None):
            return False
        self.stage.skip_ahead()
        if command:
            command.run()
        elif step:
            self.hand.step(*step)
        elif digit and not self.ceremony:
            self.hand.type_digit(digit)
        elif not self.ceremony:
            self.hand.clear()
        return True

    def key_released(self, event: QKeyEvent) -> None:
        if event.key() == self.peek.command.key and not event.isAutoRepeat():
            self.peek.end()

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
        stage.notice = self._controls.question = None
        if view.turn != self._turn or view.covered or view.outcome:
            # Nobody should find the pencil in their hand because someone else left it there.
            self.hand.pencil &= view.seat == self._seat
            self._turn, self._seat = view.turn, view.seat
            self.peek.hide()
            self.hand.drop_everything()
        self.peek.keep_showing()
        if RanOut() in events:
            stage.sounds.play(Sound.TIME_UP)
        self._update_pieces()
        for piece in self.pieces:
            piece.react(events)
        animate(stage, self.pieces, events, self.hand.comes_from)
        if view.outcome:
            self.ceremony = Ceremony(stage, view.outcome)
            self.ceremony.begin([beat for piece in self.pieces for beat in piece.ending()])
        if remarks:
            stage.say(" ".join(remarks))
        self.refresh()

    def _update_pieces(self) -> None:
        for piece, own in zip(self.pieces, self.stage.view.pieces, strict=True):
            piece.own = own

    def _tick(self, now: int) -> None:
        for piece in self.pieces:
            piece.tick(now)

    def _show_cover(self) -> None:
        referee = self.session.referee
        info = referee.mode.INFO
        if not self.stage.view.covered:
            self.cover.take_off()
        elif referee.paused:
            label = Label("Paused", "The clock is stopped, and the board is covered.")
            self.cover.put_on(label, self._controls.go())
        else:
            table = series_table(info, referee.setup, None)
            subtitle = f"Game {table.played + 1} of {table.length}" if table else info.credit
            self.cover.put_on(Label(info.title, subtitle, info.in_brief), self._controls.go())

    def _question(self) -> Question | None:
        asked = (piece.question() for piece in self.pieces)
        return (
            self.hand.hover.question or self._controls.question or next(filter(None, asked), None)
        )

    def _prompt(self) -> str:
        view, referee = self.stage.view, self.session.referee
        if self.ceremony:
            return view.prompt if self.ceremony.finished else "The game is over. Who has won?"
        if referee.paused:
            return f"Paused. Press Space when you are {referee.setup.everyone} ready."
        if question := self._question():
            return question.prompt
        return self.peek.prompt or ("" if view.covered else self.hand.prompt) or view.prompt

    def _rows(self) -> list[list[Command]]:
        if self.ceremony:
            finished = self.ceremony.finished
            return self._controls.at_the_end() if finished else self._controls.while_counting()
        rows = self._controls.in_play()
        if question := self._question():
            answered = {answer.key for answer in question.answers}
            return [question.answers, [c for c in rows[1] if c.key not in answered]]
        return rows

    def _keys(self) -> list[Command]:
        keys = [command for row in self._rows() for command in row]
        keys += [command for piece in self.pieces for command in piece.commands()]
        if self.ceremony:
            if self.ceremony.has_been_read:
                keys.append(keys[0]._replace(key=Key.Key_Return))
            return [*keys, Command("Skip", Key.Key_Escape, self.stage.motion.skip)]
        # A question hides some buttons, but their keys still work.
        keys += self._controls.in_play()[0]
        if self.hand.held:
            keys.insert(0, Command("Put back", Key.Key_Escape, self.hand.put_back))
        return [*keys, self._controls.go()]
