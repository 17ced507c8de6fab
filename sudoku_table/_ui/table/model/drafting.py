"""The models of typing a puzzle in, and of checking one against its picture."""

from collections.abc import Callable
from functools import partial

from sudoku_table._rules.actions import Action, Clear, Place
from sudoku_table._rules.drafts import Attribute, Confirm, SlideAlong, SwapAuthor
from sudoku_table._rules.events import Events
from sudoku_table._rules.pieces import DeskView
from sudoku_table._rules.view import Draft, View
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._sudoku.grid import Slide
from sudoku_table._text import plural, sentence, sentences, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.messages import Control, Message, cancel_control, question
from sudoku_table._ui.table.model.session import Session
from sudoku_table._ui.table.model.table import TableModel


class DraftModel(TableModel):
    """The base model for a puzzle that is being entered and is not yet in play."""

    @property
    def draft(self) -> Draft:
        return self.view.find(Draft)

    def play(self, request: Request) -> None:
        # Enter may arrive before the verdict on the last number is ready.
        self.session.finish_thinking()
        if not self.draft.playable:
            self.say(sentences(tr("It is not ready yet."), self.draft.verdict))
        elif count := len(self.draft.transcript.doubtful):
            text = plural("{n} cell is not checked yet.", "{n} cells are not checked yet.", count)
            anyway = Control(Command.YES, self.ask_for(request), tr("Play anyway"), final=True)
            self.ask(partial(question, text, anyway, self.cancel_gesture, tr("Check")))
        else:
            self.requested.emit(request)

    def _can_undo(self) -> bool:
        return self.draft.may_undo

    def _play_controls(self, request: Request) -> list[Control]:
        ready = self.draft.playable
        suggested = ready and not self.draft.transcript.doubtful
        play = Control(
            Command.PLAY, partial(self.play, request), dim=not ready, suggested=suggested
        )
        back = Control(Command.LIST, self.ask_for(Request.BACK))
        return [play, back] if self.from_a_list else [play]

    def _verdict(self) -> str:
        count = sentence(self.view.find(DeskView).title) if any(self.draft.grid) else ""
        return sentences(self.view.prompt, count)


class TypingModel(DraftModel):
    """The model for typing a puzzle in. Each number or blank moves on to the next cell."""

    fixed = ((Command.EMPTY_CELL, Command.UNDO), (Command.RUB_OUT, Command.PLAY, Command.MENU))

    def type_digit(self, digit: int) -> None:
        self.cancel_gesture()
        if self.session.act(Place(self.cursor, digit) if digit else Clear(self.cursor)):
            self.choose(min(self._last_cell, self.cursor + 1))

    def click_number(self, digit: int) -> None:
        """Type the digit, unless the cell to its left has it: that must be a double click."""
        cell = self.cursor
        if cell % self.view.geometry.side and self.view.squares[cell - 1].digit == digit:
            self.say(tr("The cell before has that {digit} already.", digit=digit))
        else:
            self.type_digit(digit)

    def rub_out(self) -> None:
        if self.view.squares[self.cursor].digit or not self.draft.may_undo:
            super().rub_out()
        else:
            self.say(tr("This cell is empty. For the last number, press Undo."))

    @property
    def _last_cell(self) -> int:
        return len(self.view.squares) - 1

    def _controls(self) -> list[Control]:
        return [
            *self._play_controls(Request.PLAY),
            Control(Command.EMPTY_CELL, partial(self.type_digit, 0), dim=not self.view.live),
            Control(Command.RUB_OUT, self.rub_out, dim=not self.view.live, own_keys=("Del",)),
            Control(Command.RUB_OUT_LAST, self._rub_out_the_last),
            Control(Command.SLIDE, self._offer_a_slide),
            Control(Command.INSERT, partial(self._slide_from_here, True)),
        ]

    def _prompt(self) -> Message:
        answers: tuple[Control, ...] = ()
        if self.draft.slide:
            answers = (Control(Command.SLIDE, self._offer_a_slide, tr("Slide them"), early=True),)
        elif not any(self.draft.grid):
            photo = self.ask_for(Request.OPEN)
            answers = (
                Control(Command.YES, photo, tr("Use a photo"), suggested=True, early=True),
                Control(Command.OTHER_SIZE, self.ask_for(Request.OTHER_SIZE), early=True),
            )
        return Message(self._verdict(), (*answers, *self._whole_board_controls()))

    def _offer_a_slide(self) -> None:
        """Make the slide that the verdict suggests, or else ask which way to slide."""

        def which_way() -> Message:
            text = tr(
                "Slide every number from {cell} on?", cell=self.view.geometry.cell_name(self.cursor)
            )
            left = Control(Command.LEFT, partial(self._slide_from_here, False))
            right = Control(Command.RIGHT, partial(self._slide_from_here, True))
            return Message(text, (left, right, cancel_control(self.cancel_gesture)), question=True)

        if likely := self.draft.slide:
            self._slide(likely)
        else:
            self.ask(which_way)

    def _slide_from_here(self, onward: bool) -> None:
        self._slide(Slide(self.cursor, self._last_cell, onward))

    def _slide(self, slide: Slide) -> None:
        self.cancel_gesture()
        self.session.act(SlideAlong(slide))

    def _rub_out_the_last(self) -> None:
        if not (self.cursor == self._last_cell and self.view.squares[-1].digit):
            self.choose(max(0, self.cursor - 1))
        super().rub_out()


class CheckingModel(DraftModel):
    """The model for checking a puzzle against its picture, one doubtful cell after another.

    If `enlarged`, the picture shows only the chosen cell.
    """

    fixed = ((Command.RUB_OUT, Command.UNDO), (Command.PLAY, Command.MENU))

    def __init__(self, session: Session, file: SettingsFile, from_a_list: bool) -> None:
        super().__init__(session, file, from_a_list)
        self.enlarged = False
        self._misread: int | None = None
        self._next_doubt()

    def choose(self, cell: int, by_pointer: bool = False) -> None:
        self.enlarged, self._misread = True, None
        super().choose(cell, by_pointer)

    def toggle_picture(self) -> None:
        self.enlarged = not self.enlarged
        self.refresh()

    def type_digit(self, digit: int) -> None:
        self._answer(Place(self.cursor, digit) if digit else Clear(self.cursor))

    def click_number(self, digit: int) -> None:
        self.type_digit(digit)

    def rub_out(self) -> None:
        self.type_digit(0)

    def _controls(self) -> list[Control]:
        return [
            *self._play_controls(Request.PLAY_AT_ONCE),
            Control(Command.GAMES, partial(self.play, Request.PLAY)),
            Control(Command.EMPTY_CELL, self.rub_out),
            Control(Command.SHOW, self.toggle_picture),
            self._swap(),
        ]

    def _swap(self) -> Control:
        label = tr("Mark as printed") if self.draft.transcript.entries[self.cursor] else ""
        swap = partial(self._answer, SwapAuthor(self.cursor))
        return Control(Command.SWAP_AUTHOR, swap, label)

    def _prompt(self) -> Message:
        now, cursor = self.draft.transcript, self.cursor
        swap = (self._swap(),) if self.enlarged and self.view.squares[cursor].digit else ()
        if not now.doubtful:
            games = Control(Command.GAMES, partial(self.play, Request.PLAY), early=True)
            return Message(self._verdict(), swap or ((games,) if self.draft.playable else ()))
        if len(now.in_question) == len(now.doubtful):
            asked = plural(
                "Is the marked number part of the printed puzzle?",
                "Are all {n} marked numbers part of the printed puzzle?",
                len(now.doubtful),
            )
            yes, no = (partial(self.session.act, Attribute(each)) for each in (True, False))
            return Message(sentences(asked, now.remark), _yes_or_no(yes, no))
        left = plural(
            "There is {n} cell to check.", "There are {n} cells to check.", len(self._single_doubts)
        )
        if cursor not in self._single_doubts:
            onward = Control(Command.YES, self._next_doubt, tr("Check it"), suggested=True)
            return Message(left, (onward, *swap))
        if cursor == self._misread:
            advice = tr("Press the right number, or Rub out.")
            return Message(
                advice, (*swap, cancel_control(partial(self.choose, cursor), tr("Back")))
            )
        cell = self.view.geometry.cell_name(cursor)
        if digit := now.starters[cursor]:
            asked = tr("Is {cell} a printed {digit}?", cell=cell, digit=digit)
        elif digit := now.entries[cursor]:
            asked = tr("Is {cell} {digit:a} that was written in?", cell=cell, digit=digit)
        else:
            asked = tr("Is {cell} empty?", cell=cell)
        confirm = partial(self._answer, Confirm(cursor))
        return Message(sentences(asked, left, now.remark), _yes_or_no(confirm, self._deny))

    @property
    def _single_doubts(self) -> set[int]:
        """The doubtful cells to ask about singly. Those `in_question` come last, as a group."""
        return set(self.draft.transcript.doubtful) - set(self.draft.transcript.in_question)

    def _deny(self) -> None:
        self._misread = self.cursor
        self.refresh()

    def _answer(self, action: Action) -> None:
        in_doubt = self.cursor in self.draft.transcript.doubtful
        if self.session.act(action) and in_doubt:
            self._next_doubt()

    def _next_doubt(self) -> None:
        cells = len(self.view.squares)
        if doubtful := self._single_doubts:
            self.choose(min(doubtful, key=lambda cell: (cell - self.cursor) % cells))

    def _after_change(self, before: View, events: Events) -> None:
        self._misread = None
        if before.find(Draft).transcript.doubtful and not self._single_doubts:
            self.enlarged = False


def _yes_or_no(yes: Callable[[], object], no: Callable[[], object]) -> tuple[Control, ...]:
    return (
        Control(Command.YES, yes, suggested=True, early=True),
        Control(Command.NO, no, early=True),
    )
