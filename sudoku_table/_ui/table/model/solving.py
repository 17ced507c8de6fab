"""The models for solving, alone or together, and for practising one step."""

from functools import partial

from sudoku_table._rules.actions import Action, Note
from sudoku_table._rules.events import Events
from sudoku_table._rules.hints import Drawing
from sudoku_table._rules.pieces import DeskView
from sudoku_table._rules.solo_actions import (
    PEN_NAMES,
    AskHint,
    Check,
    HandTo,
    Highlight,
    KeepNotes,
    NoteInAll,
    Pen,
    PlaceAndTidy,
    Redo,
    WipeHighlights,
)
from sudoku_table._rules.view import Offer, Practising, Solving, View
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import later, sentences, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.focus import Aids
from sudoku_table._ui.table.model.messages import MOST_ANSWERS, Control, Message, cancel_control
from sudoku_table._ui.table.model.session import Session
from sudoku_table._ui.table.model.table import TableModel

_PENS = dict(zip(Pen, (Command.STRIPES, Command.DOTS, Command.SQUARES), strict=True))
_USE = dict(zip(Pen, (later("Use stripes"), later("Use dots"), later("Use squares")), strict=True))


class SolvingModel(TableModel):
    """The model for solving a puzzle, with hints, highlighters and a selection of cells.

    A note goes into all the `selected` cells at once. `pen` is the highlighter in use. A selection
    made with a drag or a modifier key ends at the next plain click or arrow key. One made with the
    command stays.
    """

    fixed: tuple[tuple[Command, ...], ...] = (
        (Command.HINT, Command.CHECK, Command.UNDO),
        (Command.PENCIL, Command.RUB_OUT, Command.MENU),
    )

    def __init__(self, session: Session, file: SettingsFile, from_a_list: bool) -> None:
        super().__init__(session, file, from_a_list)
        self.selecting = self._selection_stays = self._pencil_before = self._news_is_read = False
        self.selected: frozenset[int] = frozenset()
        self.pen: Pen | None = None

    @property
    def solving(self) -> Solving:
        return self.view.find(Solving)

    @property
    def aids(self) -> Aids:
        settings = self.settings
        if self.view.outcome:
            return Aids()
        same, lines = settings.highlights(self.viewers_name, alone=True)
        return self._highlights(same and not (self.solving.explains or self.pen), lines)._replace(
            selected=self.selected,
            clashes=settings.mark_clashes,
            drawing=self.view.find(DeskView).hint,
        )

    def choose(self, cell: int, by_pointer: bool = False) -> None:
        self._news_is_read = True
        super().choose(cell, by_pointer)

    def step_cursor(self, across: int, down: int, extend: bool = False) -> None:
        left = self.cursor
        super().step_cursor(across, down)
        if extend:
            self.select({left, self.cursor})
        else:
            self._end_temporary_selection()

    def click_cell(self, cell: int, adding: bool = False) -> None:
        if adding and not self.selecting and cell != self.cursor:
            self.select({self.cursor})
        if adding or (self.selecting and self._selection_stays):
            self.choose(cell, by_pointer=True)
            self._toggle_cell()
        else:
            self._end_temporary_selection()
            super().click_cell(cell)

    def click_number(self, digit: int) -> None:
        if self.selecting or self.pen:
            self._click_in(digit)
        else:
            super().click_number(digit)

    def select(self, cells: set[int], stays: bool = False) -> None:
        if not self.selecting:
            self._pencil_before, self._selection_stays = self.pencil, stays
        self.selecting = self.pencil = True
        self.selected, self.held = self.selected | cells, None
        self.clear_notice()

    def type_note(self, digit: int) -> None:
        self.session.act(self._marking(digit))

    def rub_out(self) -> None:
        if self.selecting or self.pen:
            self.type_note(0)
        else:
            super().rub_out()

    def toggle_pencil(self) -> None:
        self.selecting, self.selected, self.pen = False, frozenset(), None
        self._news_is_read = True
        super().toggle_pencil()

    def accept_offer(self, offer: Offer) -> None:
        super().accept_offer(offer)
        if isinstance(offer.action, KeepNotes):
            kept = tr("Your notes will now be kept up to date.")
            self.say(kept if offer.action.on else tr("The notes are yours to keep now."))

    def _controls(self) -> list[Control]:
        view, act = self.view, self.session.act
        controls = [
            *self._writing_controls(),
            Control(Command.HINT, partial(act, AskHint()), dim=not view.live),
            Control(Command.CHECK, partial(act, Check()), dim=not view.live),
        ]
        if view.outcome:
            return [*controls, Control(Command.PRINT, self.ask_for(Request.PRINT))]
        controls += [
            self._redo(),
            Control(Command.SEVERAL, self._toggle_selecting),
            Control(
                Command.HIGHLIGHTERS, partial(self._take_pen, None if self.pen else Pen.STRIPES)
            ),
            Control(Command.WIPE, partial(act, WipeHighlights())),
        ]
        if self.solving.lesson:
            controls.append(Control(Command.LESSON, self.ask_for(Request.LESSON)))
        pens = [Control(command, partial(self._take_pen, pen)) for pen, command in _PENS.items()]
        return [*controls, *(pens if self.pen else ())]

    def _can_undo(self) -> bool:
        return self.solving.may_undo

    def _redo(self) -> Control:
        return Control(Command.REDO, partial(self._reverse, Redo(), tr("Redone.")))

    def _prompt(self) -> Message:
        view, solving = self.view, self.solving
        if answers := self._answers():
            if solving.explains and solving.lesson and len(answers) < MOST_ANSWERS:
                lesson = Control(Command.LESSON, self.ask_for(Request.LESSON), tr("Learn it"))
                answers = (answers[0], lesson, *answers[1:])
            return Message(view.prompt, answers, question=True, spoken=solving.spoken)
        if self.pen:
            return self._highlighting(self.pen)
        redo = (self._redo(),) if solving.may_redo else ()
        if self.selecting:
            select = Control(Command.GO, self._toggle_cell, tr("Select"))
            done = cancel_control(self._toggle_selecting, tr("Finish"))
            text = tr("A number now goes in all the selected cells, as a note.")
            return Message(text, (select, *redo, done) if self._selection_stays else (*redo, done))
        if self.held:
            return Message(
                self._advice(), (cancel_control(self.cancel_gesture, tr("Put it back")),)
            )
        if view.prompt and not (solving.has_news and self._news_is_read):
            return Message(view.prompt, redo)
        line = self._advice() or self._how_to_move()
        answers = (*redo, *self._whole_board_controls())
        shown = "" if answers else line or tr("Press here to zoom.")
        return Message(shown, answers, shows_magnifier=True, idle=not line)

    def _highlighting(self, pen: Pen) -> Message:
        following = [*Pen, *Pen][list(Pen).index(pen) + 1]
        answers = (
            Control(Command.GO, partial(self.type_note, 0), tr("Highlight"), early=True),
            Control(
                _PENS[following],
                partial(self._take_pen, following),
                tr(_USE[following]),
                early=True,
            ),
            cancel_control(partial(self._take_pen, None), tr("Finish")),
        )
        text = tr("Choose a cell, and highlight it. A number highlights that note.")
        return Message(text, answers, tr(PEN_NAMES[pen]))

    def _result(self) -> Message:
        label = tr("Back to the list") if self.from_a_list else tr("New puzzle")
        again = Control(Command.AGAIN, self.ask_for(Request.PLAY), label, final=True, early=True)
        review = Control(Command.REVIEW, self.ask_for(Request.REVIEW))
        home = Control(Command.HOME, self.ask_for(Request.HOME))
        answers = (again._replace(suggested=True), review, home)
        return Message(self.view.prompt, answers, self.view.headline)

    def _marking(self, digit: int) -> Action:
        cells = tuple(sorted(self.selected)) or (self.cursor,)
        if self.pen:
            return Highlight(cells, digit, self.pen)
        return NoteInAll(cells, digit) if self.selecting else Note(cells[0], digit)

    def _move(self, digit: int) -> Action:
        if self.selecting or self.pen:
            return self._marking(digit)
        if not self.pencil and self.settings.tidy_notes:
            return PlaceAndTidy(self.cursor, digit)
        return super()._move(digit)

    def _take_pen(self, pen: Pen | None) -> None:
        if self.selecting and pen is None:
            self._toggle_selecting()
        self.pen, self.held = pen, None
        self.clear_notice()

    def _toggle_cell(self) -> None:
        before = self.selected
        self.select(set())
        self.selected = before ^ {self.cursor}
        self.refresh()

    def _end_temporary_selection(self) -> None:
        if self.selecting and not self._selection_stays:
            self._toggle_selecting()

    def _toggle_selecting(self) -> None:
        if not self.selecting:
            self.select(set() if self.view.squares[self.cursor].digit else {self.cursor}, True)
            return
        self.selecting, self.selected, self.pencil = False, frozenset(), self._pencil_before
        self.clear_notice()

    def _after_change(self, before: View, events: Events) -> None:
        view, desk = self.view, self.view.find(DeskView)
        self._news_is_read = False
        wrong = [cell for cell, square in enumerate(view.squares) if square.wrong]
        wrong = wrong or [cell for cell, square in enumerate(view.squares) if square.doubtful]
        # Move the cursor only when the prompt changes, so the player can move it away.
        if view.prompt != before.prompt and (desk.hint or wrong):
            target = desk.hint.target if desk.hint else wrong[0]
            self.focus.move_to(self.cursor if target is None else target)
        if not view.outcome:
            self.focus.keep_in_view(_cells_in_hint(desk.hint) if desk.hint else ())


class TogetherModel(SolvingModel):
    """The model for several people solving one puzzle in turn."""

    def hand_to(self, seat: int) -> None:
        if self.view.live and seat != self.view.seat:
            self.session.act(HandTo(seat))

    def _controls(self) -> list[Control]:
        following = ((self.view.seat or 0) + 1) % len(self.setup.players)
        onward = Control(Command.GO, partial(self.hand_to, following), tr("Next player"))
        return [*super()._controls(), onward]

    def _how_to_move(self) -> str:
        """Also say who is next, for players who cannot see the plaques."""
        name = self.setup.name(self.view.seat or 0)
        if any(square.clash for square in self.view.squares) and self.aids.clashes:
            return tr("{name}, mend the clash.", name=name)
        return sentences(tr("{name} is next.", name=name), super()._how_to_move())


class PracticeModel(SolvingModel):
    """The model for practising one step from a lesson."""

    fixed = ((Command.HINT, Command.ANOTHER), (Command.LESSON, Command.LEAVE, Command.MENU))

    def _controls(self) -> list[Control]:
        done = self.view.find(Practising).done
        return [
            Control(Command.PAUSE, self.toggle_pause),
            Control(Command.HINT, partial(self.session.act, AskHint()), dim=done),
            Control(Command.ANOTHER, self.ask_for(Request.PLAY)),
            Control(Command.LESSON, self.ask_for(Request.LESSON)),
            Control(Command.LEAVE, self.ask_for(Request.BACK)),
        ]

    def _prompt(self) -> Message:
        part, answers = self.view.find(Practising), self._answers()
        if part.done:
            label, request = (
                (tr("Next lesson"), Request.NEXT_LESSON)
                if part.own_work
                else (tr("Let me try"), Request.PLAY)
            )
            whole = Control(Command.GO, self.ask_for(Request.WHOLE_PUZZLE), tr("Whole puzzle"))
            onward = Control(Command.YES, self.ask_for(request), label, suggested=True)
            answers = (onward, whole) if part.own_work else (onward,)
        title = "" if part.explains or part.done else self.view.find(DeskView).title
        return Message(self.view.prompt, answers, title, spoken=part.spoken)

    def select(self, cells: set[int], stays: bool = False) -> None:
        """Do nothing: practising one step needs no selection."""


def _cells_in_hint(hint: Drawing) -> set[int]:
    """The cells that a hint refers to."""
    marked = hint.focus or [cell for cell, _ in hint.evidence]
    ends = (end.cell for link in hint.links for end in link[:2])
    target = [] if hint.target is None else [hint.target]
    return {*hint.region, *hint.witnesses, *marked, *ends, *target, *(c for c, _ in hint.removes)}
