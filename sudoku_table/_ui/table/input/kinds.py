"""The controls of each kind of table: a contest, solving alone, or bringing in a puzzle."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent

from sudoku_table._rules.series import SERIES_WORDS, series_table
from sudoku_table._rules.view import Contest, Draft, PictureDraft, Practising, Role, Solving
from sudoku_table._text import tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.table.input.checking_hand import CheckingHand
from sudoku_table._ui.table.input.contest_hand import ContestHand
from sudoku_table._ui.table.input.controls import Controls, Rows
from sudoku_table._ui.table.input.peek import Peek
from sudoku_table._ui.table.input.solving_hand import SolvingHand
from sudoku_table._ui.table.input.typing_hand import TypingHand
from sudoku_table._ui.table.items.commands import Command, Key, Standard
from sudoku_table._ui.table.pieces.piece import Piece
from sudoku_table._ui.table.stage import Stage


class ContestControls(Controls):
    hand_type = ContestHand

    def __init__(self, stage: Stage, pieces: list[Piece[Any]], from_a_list: bool) -> None:
        super().__init__(stage, pieces, from_a_list)
        self.peek = Peek(stage)
        self.peek.hide()

    def drop_everything(self) -> None:
        self.peek.hide()
        super().drop_everything()

    def follow_the_game(self) -> None:
        super().follow_the_game()
        self.peek.keep_showing()

    def let_go(self) -> None:
        super().let_go()
        self.peek.end()

    def is_still_held(self, event: QKeyEvent) -> bool:
        return event.key() == self.peek.command.key and self.peek.is_still_held(event.timestamp())

    def key_released(self, event: QKeyEvent) -> None:
        held = self.peek.command
        if held.release and event.key() == held.key and not event.isAutoRepeat():
            self.peek.key_released(event.timestamp())

    def _advice(self) -> str:
        return self.peek.prompt or super()._advice()

    def _in_play(self) -> Rows:
        session, view = self._session, self._stage.view
        offered, tools, slip = self._offered(Role.BUTTON), self.hand.buttons(), self._slip()
        peek = [self.peek.command] if view.find(Contest).peek_rule and view.seat is not None else []
        help_or_slip = self._help._replace(room_for=tr("Undo Pass"))
        if session.referee.waits_for_computers:
            offered, tools = [self._skip(), *offered], tools[:1]
        elif slip and view.seat is not None and not view.live:
            # Between turns there is nothing to put down, and second thoughts are likeliest.
            tools, slip = [slip], None
        return [
            [*offered, *tools],
            [
                *peek,
                self._zooms()[0],
                self._stage.pause_command(),
                slip or help_or_slip,
                self._menu,
            ],
        ]

    def _slip(self) -> Command | None:
        offer = self._stage.view.find(Contest).take_back
        if offer is None or self._session.referee.paused:
            return None
        at_once = partial(self._session.act, offer.action)
        run = self._stage.ask_for(Request.SLIP) if offer.action.slip else at_once
        return Command(
            offer.label, Key.Key_F, run, standard=Standard.Undo, room_for=tr("Undo Pass")
        )

    def _at_the_end(self) -> Rows:
        again, (review, help, home) = super()._at_the_end()
        if label := self._stage.view.find(Contest).again_label:
            return [[again[0]._replace(label=label)], [help, home]]
        squares, rules = self._stage.view.squares, self._session.referee.mode.INFO.deal_rules
        to_do = any(not each.digit or each.answer not in (0, each.digit) for each in squares)
        finish = self._stage.ask_for(Request.FINISH_TOGETHER)
        together = Command(tr("Finish it together"), Key.Key_T, finish)
        middle = together if to_do and rules.has_solution else help
        return [[*again, *filter(None, [self._slip()])], [review, middle, home]]

    def _again(self) -> list[Command]:
        referee, outcome = self._session.referee, self._stage.view.outcome
        info, ask_for = referee.mode.INFO, self._stage.ask_for
        table = series_table(info, referee.setup, outcome)
        label = tr("Next game") if table and not table.finished else tr("Rematch")
        again = [Command(label, Key.Key_R, ask_for(Request.PLAY), lit=True)]
        if info.series_option and not table and outcome and not outcome.resigned:
            longer = tr(SERIES_WORDS[info.series_name].offer)
            again.append(Command(longer, Key.Key_M, ask_for(Request.MAKE_A_SERIES)))
        return again

    def _spare_keys(self) -> list[Command]:
        """Space out of turn is told why not."""
        return [self.go()]

    def _skip(self) -> Command:
        computers = self._session.computers

        def toggle() -> None:
            computers.toggle_skipping()
            self._stage.refresh()

        label = tr("Skipping…") if computers.skipping else tr("Skip ahead")
        return Command(label, Key.Key_Space, toggle, lit=True)


class SolvingControls(Controls):
    hand_type = SolvingHand
    hand: SolvingHand

    @property
    def message_area(self) -> QRectF:
        layout = self._stage.layout
        return layout.reading if self._stage.view.find(Solving).long_prompt else layout.message

    def _advice(self) -> str:
        return "" if self._stage.view.find(Solving).has_news else super()._advice()

    def _in_play(self) -> Rows:
        offered, zoom, part = (
            self._offered(Role.BUTTON),
            self._zooms()[0],
            self._stage.view.find(Solving),
        )
        if part.long_prompt:
            # The words need the room. The other buttons' keys still work.
            return [
                [],
                [*[self._lesson()] * bool(part.lesson), self.hand.buttons()[1], zoom, self._menu],
            ]
        if self.hand.pen and not self.question:
            return [*self.hand.pen_buttons(), [offered[2], zoom, self._menu]]
        return [[*offered[:2], zoom], self.hand.buttons(), [*offered[2:], self._menu]]

    def _spare_keys(self) -> list[Command]:
        return [*self._offered(Role.BUTTON), *self.hand.buttons()]

    def _lesson(self) -> Command:
        return Command(tr("Lesson"), Key.Key_L, self._stage.ask_for(Request.LESSON))

    def _again(self) -> list[Command]:
        label = tr("The list") if self._from_a_list else tr("New puzzle")
        return [
            Command(label, Key.Key_R, self._stage.ask_for(Request.PLAY), lit=True),
            Command(tr("Print"), Key.Key_P, self._stage.ask_for(Request.PRINT)),
        ]


class PracticeControls(SolvingControls):
    def _in_play(self) -> Rows:
        ask_for, done = self._stage.ask_for, self._stage.view.find(Practising).done
        another = Command(tr("Another"), Key.Key_Return, ask_for(Request.PLAY), lit=done)
        back = Command(tr("Leave"), Key.Key_Q, ask_for(Request.BACK))
        return [
            [*self._offered(Role.BUTTON), another],
            [self._lesson(), self._zooms()[0], back, self._menu],
        ]

    def _spare_keys(self) -> list[Command]:
        return []


class DraftControls(Controls):
    def _last_row(self) -> list[Command]:
        back = Command(tr("The list"), Key.Key_L, self._stage.ask_for(Request.BACK))
        return [self._zooms()[0], *[back] * self._from_a_list, self._menu]


class TypingControls(DraftControls):
    hand_type = TypingHand
    hand: TypingHand

    def _in_play(self) -> Rows:
        draft, ask_for = self._stage.view.find(Draft), self._stage.ask_for
        ready = draft.playable
        play = Command(tr("Play"), Key.Key_Return, ask_for(Request.PLAY), lit=ready, dim=not ready)
        photo = Command(tr("Use a photo"), Key.Key_Return, ask_for(Request.PHOTO), lit=True)
        offered = self._offered(Role.BUTTON)
        middle = [self.hand.slide_command(), play] if any(draft.grid) else [photo]
        return [self.hand.buttons(), [*offered, *middle], self._last_row()]


class CheckingControls(DraftControls):
    hand_type = CheckingHand
    hand: CheckingHand

    def _in_play(self) -> Rows:
        ready, ask_for = self._stage.view.find(Draft).playable, self._stage.ask_for
        at_once = ask_for(Request.PLAY_AT_ONCE)
        play = Command(tr("Play"), Key.Key_Return, at_once, lit=ready, dim=not ready)
        games = Command(tr("Other games"), Key.Key_P, ask_for(Request.PLAY), dim=not ready)
        return [
            [(self.hand.go_on() or play)._replace(room_for=tr("Other games")), games],
            [*self.hand.buttons(), *self._offered(Role.BUTTON)],
            self._last_row(),
        ]


CONTROLS: dict[type, type[Controls]] = {
    Contest: ContestControls,
    Solving: SolvingControls,
    Practising: PracticeControls,
    Draft: TypingControls,
    PictureDraft: CheckingControls,
}
