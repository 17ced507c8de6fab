"""Which buttons and keys the table offers now, and which question it is asking."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent

from sudoku_table._rules.actions import Action, Begin
from sudoku_table._rules.solo_actions import Redo, Undo
from sudoku_table._rules.view import Offer, Role
from sudoku_table._text import sentences, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.table.ceremony import Ceremony
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.items.board import ZOOMS
from sudoku_table._ui.table.items.commands import Command, Key, Question, Standard
from sudoku_table._ui.table.pieces.piece import Piece
from sudoku_table._ui.table.stage import Stage

_USUAL_KEYS: dict[type[Action], Standard] = {Undo: Standard.Undo, Redo: Standard.Redo}

Rows = list[list[Command]]


class Controls:
    """What all tables share. Each kind has a subclass, which lays out the buttons of play."""

    hand_type: type[Hand]

    def __init__(self, stage: Stage, pieces: list[Piece[Any]], from_a_list: bool) -> None:
        self._stage, self._session, self._pieces = stage, stage.session, pieces
        self._from_a_list = from_a_list
        self.hand = self.hand_type(stage)
        self._help = Command(tr("Help"), Key.Key_F1, stage.ask_for(Request.HELP))
        self._menu = Command(tr("Menu"), Key.Key_Escape, stage.ask_for(Request.MENU))
        self._asking: Question | None = None

    @property
    def question(self) -> Question | None:
        if answers := self._offered(Role.ANSWER):
            return Question(self._stage.view.prompt, [answers[0]._replace(lit=True), *answers[1:]])
        asked = (piece.question() for piece in self._pieces)
        return self.hand.question or self._asking or next(filter(None, asked), None)

    @property
    def prompt(self) -> str:
        if question := self.question:
            return question.prompt
        view = self._stage.view
        how = self.hand.how_to_move if view.wants_a_move and view.live else ""
        return ("" if view.covered else self._advice()) or sentences(view.prompt, how)

    @property
    def message_area(self) -> QRectF:
        return self._stage.layout.message

    def drop_everything(self) -> None:
        """The turn has passed, or the board has been covered."""
        self.hand.drop_everything()

    def follow_the_game(self) -> None:
        self._asking = None

    def let_go(self) -> None:
        """The window has lost the keyboard, so nothing can still be held."""
        self._stage.scene.let_go()

    def is_still_held(self, event: QKeyEvent) -> bool:
        return False

    def key_released(self, event: QKeyEvent) -> None:
        pass

    def go(self) -> Command:
        """What Space does."""
        if self._session.referee.paused:
            resume = partial(self._session.set_paused, False)
            return Command(tr("Carry on"), Key.Key_Space, resume, lit=True)
        label = tr("Take the turn") if self._session.referee.under_way else tr("Start")
        return Command(label, Key.Key_Space, partial(self._session.act, Begin()), lit=True)

    def rows(self, ceremony: Ceremony | None) -> Rows:
        if self._stage.count.under_way:
            return [[], [Command(tr("Skip to the result"), Key.Key_Space, self._stage.motion.skip)]]
        if ceremony:
            return self._at_the_end()
        rows = self._in_play()
        if question := self.question:
            # Where an answer takes Esc, the menu moves to its other key and keeps its place.
            taken = any(answer.key == Key.Key_Escape for answer in question.answers)
            menu = self._menu._replace(key=Key.Key_F10) if taken else self._menu
            rest = ([menu if c is self._menu else c for c in row] for row in rows[1:])
            zoom = [command for command in rows[0] if command.key == Key.Key_Z]
            return [[*question.answers, *zoom], *rest]
        return rows

    def live_keys(self, ceremony: Ceremony | None) -> list[Command]:
        """Every command that a key can reach. Where two share a key, the first wins."""
        shown = [command for row in self.rows(ceremony) for command in row]
        on_pieces = [command for piece in self._pieces for command in piece.commands()]
        on_pieces += [
            Command("", key, partial(self._stage.column.turn_page, by))
            for key, by in ((Key.Key_PageUp, -1), (Key.Key_PageDown, 1))
        ]
        if ceremony:
            again = [shown[0]._replace(key=Key.Key_Return)] if ceremony.has_been_read else []
            skip = Command(tr("Skip"), Key.Key_Escape, self._stage.motion.skip)
            return [*shown, *on_pieces, *again, self._help, skip]
        view = self._stage.view
        starting = [self.go()] if view.covered else []
        starting += [self.go()._replace(key=Key.Key_Return)] if self._session.referee.paused else []
        # A question hides some buttons, but their keys still work.
        menu = self._menu._replace(key=Key.Key_F10)
        rest = [*self._in_play()[0], *self._zooms(), self._help, menu, *self._spare_keys()]
        hidden = [] if self.question else self.hand.hidden_keys()
        return [*starting, *hidden, *shown, *on_pieces, *rest]

    def _offered(self, role: Role) -> list[Command]:
        def command(offer: Offer) -> Command:
            key = getattr(Key, f"Key_{offer.key}")
            standard = _USUAL_KEYS.get(type(offer.action))
            run = partial(self._take_up, offer)
            made = Command(offer.label, key, run, dim=not offer.allowed)
            return made._replace(standard=standard, repeats=standard is not None)

        return [command(offer) for offer in self._stage.view.offers if offer.role is role]

    def _advice(self) -> str:
        return self.hand.prompt

    def _in_play(self) -> Rows:
        raise NotImplementedError

    def _again(self) -> list[Command]:
        """The ways to go on once it is over. Enter takes the first."""
        return []

    def _spare_keys(self) -> list[Command]:
        return []

    def _zooms(self) -> list[Command]:
        stage = self._stage

        def zoom(step: int) -> None:
            stage.input.zoom_to(ZOOMS[step])

        def zoom_out() -> None:
            if now:
                zoom(now - 1)
            else:
                stage.say(tr("That key zooms out, and the whole board is in view already."))

        now, last = ZOOMS.index(stage.input.across), len(ZOOMS) - 1
        return [
            Command(tr("Zoom"), Key.Key_Z, partial(zoom, (now + 1) % len(ZOOMS)), lit=now > 0),
            Command(
                tr("In"), Key.Key_Plus, partial(zoom, min(last, now + 1)), standard=Standard.ZoomIn
            ),
            Command(tr("Out"), Key.Key_Minus, zoom_out, standard=Standard.ZoomOut),
        ]

    def _take_up(self, offer: Offer) -> None:
        def decline() -> None:
            self._asking = None
            self._stage.refresh()

        self.hand.put_back()
        play = partial(self._session.act, offer.action)
        if offer.ask_first:
            answers = [
                Command(tr("Yes"), Key.Key_Return, play, lit=True),
                Command(tr("No"), Key.Key_Escape, decline),
            ]
            self._asking = Question(offer.ask_first, answers)
            self._stage.clear_notice()
        else:
            play()

    def _at_the_end(self) -> Rows:
        review = Command(tr("Review"), Key.Key_V, self._stage.ask_for(Request.REVIEW))
        home = Command(tr("Home"), Key.Key_Escape, self._stage.ask_for(Request.HOME))
        return [self._again(), [review, self._help, home]]
