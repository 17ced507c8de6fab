"""Which buttons and keys the table offers now, and which question it is asking."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from sudoku_table._rules.actions import Action, Begin
from sudoku_table._rules.solo_actions import Redo, Undo
from sudoku_table._rules.view import Draft, Offer, Role
from sudoku_table._text import tr
from sudoku_table._ui.table.ceremony import Ceremony
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.input.peek import Peek
from sudoku_table._ui.table.items.board import ZOOMS
from sudoku_table._ui.table.items.commands import Command, Key, Standard
from sudoku_table._ui.table.pieces.piece import Piece, Question
from sudoku_table._ui.table.stage import Stage

_USUAL_KEYS: dict[type[Action], Standard] = {Undo: Standard.Undo, Redo: Standard.Redo}

Rows = list[list[Command]]


class Exits(NamedTuple):
    """The ways off the table. `play_on` is told whether to make a series of a single game."""

    menu: Callable[[], None]
    rules: Callable[[], None]
    home: Callable[[], None]
    print: Callable[[], None]
    review: Callable[[], None] = lambda: None
    play_on: Callable[[bool], None] = lambda _: None
    play_draft: Callable[[Draft], None] = lambda _: None
    to_the_list: Callable[[], None] | None = None


class Controls:
    """What all sittings share. Each kind has a subclass, which lays out the buttons of play."""

    hand_type: type[Hand]

    def __init__(
        self, stage: Stage, hand: Hand, peek: Peek, pieces: list[Piece[Any]], exits: Exits
    ) -> None:
        self._stage, self._hand, self._peek, self._pieces = stage, hand, peek, pieces
        self._session, self._exits = stage.session, exits
        self._rules = Command(tr("Help"), Key.Key_F1, exits.rules)
        self._menu = Command(tr("Menu"), Key.Key_Escape, exits.menu)
        self.asking: Question | None = None

    @property
    def question(self) -> Question | None:
        view = self._stage.view
        if answers := self._offered(Role.ANSWER):
            return Question(view.prompt, [answers[0]._replace(lit=True), *answers[1:]])
        asked = (piece.question() for piece in self._pieces)
        return self._hand.hover.question or self.asking or next(filter(None, asked), None)

    def go(self) -> Command:
        """What Space does."""
        if self._session.referee.paused:
            resume = partial(self._session.set_paused, False)
            return Command(tr("Carry on"), Key.Key_Space, resume, lit=True)
        return Command(tr("Start"), Key.Key_Space, partial(self._session.act, Begin()), lit=True)

    def rows(self, ceremony: Ceremony | None) -> Rows:
        if ceremony and not ceremony.finished:
            return [[], [Command(tr("Skip to the result"), Key.Key_Space, self._stage.motion.skip)]]
        if ceremony:
            return self._at_the_end()
        rows = self._in_play()
        if question := self.question:
            # The answers take Esc, so the menu moves to its other key and keeps its place.
            menu = self._menu._replace(key=Key.Key_F10)
            rest = ([menu if c is self._menu else c for c in row] for row in rows[1:])
            zoom = [command for command in rows[0] if command.key == Key.Key_Z]
            return [[*question.answers, *zoom], *rest]
        return rows

    def live_keys(self, ceremony: Ceremony | None) -> list[Command]:
        """Every command that a key can reach. Where two share a key, the first wins."""
        shown = [command for row in self.rows(ceremony) for command in row]
        on_pieces = [command for piece in self._pieces for command in piece.commands()]
        if ceremony:
            again = [shown[0]._replace(key=Key.Key_Return)] if ceremony.has_been_read else []
            return [
                *shown,
                *on_pieces,
                *again,
                Command(tr("Skip"), Key.Key_Escape, self._stage.motion.skip),
            ]
        view = self._stage.view
        starting = [self.go()] if view.covered else []
        starting += [self.go()._replace(key=Key.Key_Return)] if self._session.referee.paused else []
        # A question hides some buttons, but their keys still work.
        rest = [
            *self._in_play()[0],
            *self._zooms(),
            self._rules,
            self._menu._replace(key=Key.Key_F10),
            *self._spare_keys(),
        ]
        return [
            *starting,
            *([] if self.question else self._hand.hidden_keys()),
            *shown,
            *on_pieces,
            *rest,
        ]

    def _offered(self, role: Role) -> list[Command]:
        def command(offer: Offer) -> Command:
            key = getattr(Key, f"Key_{offer.key}")
            standard = _USUAL_KEYS.get(type(offer.action))
            run = partial(self._take_up, offer)
            return Command(offer.label, key, run, dim=not offer.allowed, standard=standard)

        return [command(offer) for offer in self._stage.view.offers if offer.role is role]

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
            stage.across = ZOOMS[step]
            stage.refresh()

        def zoom_out() -> None:
            if now:
                zoom(now - 1)
            else:
                stage.say(tr("That key zooms out, and the whole board is in view already."))

        now, last = ZOOMS.index(stage.across), len(ZOOMS) - 1
        return [
            Command(tr("Zoom"), Key.Key_Z, partial(zoom, (now + 1) % len(ZOOMS)), lit=now > 0),
            Command(
                tr("In"), Key.Key_Plus, partial(zoom, min(last, now + 1)), standard=Standard.ZoomIn
            ),
            Command(tr("Out"), Key.Key_Minus, zoom_out, standard=Standard.ZoomOut),
        ]

    def _take_up(self, offer: Offer) -> None:
        def decline() -> None:
            self.asking = None
            self._stage.refresh()

        self._hand.held = None
        play = partial(self._session.act, offer.action)
        if offer.ask_first:
            answers = [
                Command(tr("Yes"), Key.Key_Return, play, lit=True),
                Command(tr("No"), Key.Key_Escape, decline),
            ]
            self.asking, self._stage.notice = Question(offer.ask_first, answers), None
            self._stage.refresh()
        else:
            play()

    def _at_the_end(self) -> Rows:
        review = Command(tr("Review"), Key.Key_V, self._exits.review)
        home = Command(tr("Home"), Key.Key_Escape, self._exits.home)
        return [self._again(), [review, self._rules, home]]
