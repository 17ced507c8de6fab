"""The base model of every table: the player's input, the commands and the message."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, Signal

from sudoku_table._rules import actions, solo_actions
from sudoku_table._rules.actions import Action, Clear, Note, Place, Undo
from sudoku_table._rules.events import Events, RanOut, Remark
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.view import Offer, Role, View
from sudoku_table._storage.settings import Settings, SettingsFile
from sudoku_table._text import later, plural, sentences, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.focus import Aids, Focus
from sudoku_table._ui.table.model.messages import Control, Message, Tone, question
from sudoku_table._ui.table.model.session import Session
from sudoku_table._ui.table.model.steps import MessagePager

_RESULT_READING_MS = 2000
# Each pair is (cell first, number first).
_HOW_TO_MOVE = {
    Faces.NUMBERS: (later("Pick a cell, then a number."), later("Pick a number, then a cell.")),
    Faces.PICTURES: (later("Pick a cell, then a picture."), later("Pick a picture, then a cell.")),
    Faces.COLOURS: (later("Pick a cell, then a colour."), later("Pick a colour, then a cell.")),
}
_COMMANDS: dict[type[Action], Command] = {
    actions.CountUp: Command.GO,
    actions.PutDown: Command.GO,
    actions.AddRounds: Command.ADD_ROUNDS,
    actions.AskMonitor: Command.MONITOR,
    solo_actions.AskHint: Command.HINT,
    solo_actions.TurnBack: Command.STEP_BACK,
    solo_actions.Dismiss: Command.LEAVE_IT,
    solo_actions.MendNotes: Command.ABOUT_NOTES,
}


class TableModel(QObject):
    """The interaction state and the commands that all kinds of table share.

    Each subclass lists its `fixed` buttons, row by row. In number-first input, a clicked number is
    `held` until a cell is clicked. A `notice` takes priority over the usual message until the
    player next acts. While `counting`, the game is over but its result has not been shown.
    """

    fixed: tuple[tuple[Command, ...], ...]

    changed = Signal()
    happened = Signal(object)
    """Emitted with the events when the game changes, before `changed`."""
    announced = Signal(str)
    requested = Signal(Request)
    hurried = Signal()
    """Emitted when all animation should finish at once."""

    def __init__(self, session: Session, file: SettingsFile, from_a_list: bool) -> None:
        super().__init__(session)
        self.session, self.file, self.from_a_list = session, file, from_a_list
        self.setup, view = session.referee.setup, session.view
        players = self.setup.players
        zooms = {seat: self.settings.person(players[seat].name).zoom for seat in self.setup.people}
        self.focus = Focus(view.geometry.side, zooms, self.viewer)
        self.reading = MessagePager(self.refresh)
        self.pencil = self.counting = self.from_the_tray = False
        self.rivalry = session.upkeep.rivalry()
        self.held: int | None = None
        self.notice: Message | None = None
        self._more_commands: list[Control] = []
        self._asking: Callable[[], Message] | None = None
        self._seen = view
        self._ignore_enter_until = self._batches = 0
        self._stale = False
        session.changed.connect(self._game_changed)
        session.refused.connect(self.refuse)
        session.dropped.connect(self.say)

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def settings(self) -> Settings:
        return self.file.settings

    @property
    def cursor(self) -> int:
        return self.focus.cursor

    @property
    def viewer(self) -> int | None:
        """The seat of the one person that the table is set up for now, or None."""
        people, view = self.setup.people, self.view
        if view.outcome:
            return None
        return people[0] if len(people) == 1 else view.seat if view.seat in people else None

    @property
    def viewers_name(self) -> str:
        return "" if self.viewer is None else self.setup.players[self.viewer].name

    @property
    def computer_is_up(self) -> bool:
        return self.is_computer(self.view.seat) and not (self.view.covered or self.view.outcome)

    @property
    def aids(self) -> Aids:
        return Aids()

    @property
    def prompt(self) -> Message:
        return self._asking() if self._asking else self._usual_message()

    @property
    def message(self) -> Message:
        """The panel's whole message. `step` is the part of it that is on show."""
        usual, notice = self.prompt, self.notice
        if notice is None:
            return usual
        if usual.question:
            return usual._replace(text=sentences(notice.text, usual.text), tone=notice.tone)
        if self.view.outcome:
            # A late press must not take the result away.
            return usual._replace(text=notice.text)
        return notice._replace(answers=notice.answers or usual.answers)

    @property
    def step(self) -> Message:
        return self.reading.step_of(self.message)

    def is_computer(self, seat: int | None) -> bool:
        return seat is not None and self.setup.is_computer(seat)

    def controls(self) -> dict[Command, Control]:
        """The fixed buttons, and every other command that a key or a piece can reach now."""
        whole, paused = self.focus.side, self.session.referee.paused
        every = [
            Control(Command.MENU, self.ask_for(Request.MENU)),
            Control(Command.HELP, self.ask_for(Request.HELP)),
            Control(Command.ZOOM, self.zoom, on=self.focus.across < whole),
            Control(Command.ZOOM_IN, partial(self.zoom, 1)),
            Control(Command.ZOOM_OUT, partial(self.zoom, -1)),
            Control(Command.RUB_OUT, self.rub_out, dim=not self.view.live),
            Control(Command.UNDO, self.undo, dim=paused or not self._can_undo()),
            *self._whole_board_controls(),
            *self._controls(),
            *self._more_commands,
        ]
        return {control.command: control for control in every}

    def press(self, command: Command) -> None:
        """Run a command. An answer on show takes priority over a fixed button."""
        answer = next((each for each in self.step.answers if each.command is command), None)
        self.use(answer or self.controls()[command])

    def use(self, control: Control) -> None:
        with self.batch():
            self.skip_animation()
            control.run()

    def for_key(self, key: str) -> Control | None:
        if (
            key == "Enter"
            and self.view.outcome
            and self.session.referee.clock() < self._ignore_enter_until
        ):
            return None  # Probably meant for the last move, not for the result.
        offered = (*self.step.answers, *self.message.answers, *self.controls().values())
        paging = self.reading.keys_for(self.message)
        return next((each for each in (*offered, *paging) if key in each.keys), None)

    def add_commands(self, controls: list[Control]) -> None:
        self._more_commands += controls

    def ask_for(self, request: Request) -> Callable[[], None]:
        return partial(self.requested.emit, request)

    # What the player does.

    def choose(self, cell: int, by_pointer: bool = False) -> None:
        self.focus.move_to(cell, by_pointer)
        self.clear_notice()

    def step_cursor(self, across: int, down: int, extend: bool = False) -> None:
        self.choose(self.focus.beside(across, down))

    def click_cell(self, cell: int, adding: bool = False) -> None:
        self.choose(cell, by_pointer=True)
        if self.held:
            self._click_in(self.held)

    def click_number(self, digit: int) -> None:
        if self.settings.clicks_number_first(self.viewers_name):
            self.held = digit
            self.clear_notice()
        else:
            self._click_in(digit)

    def drop(self, cell: int, digit: int) -> bool:
        """Play a dragged disk, without confirmation. False if it must go back to the tray."""
        self.choose(cell, by_pointer=True)
        return self._play(digit, confirm=False) and not self.pencil

    def type_digit(self, digit: int) -> None:
        self.held = None
        if digit:
            self._play(digit, confirm=True)
        else:
            self.rub_out()

    def type_note(self, digit: int) -> None:
        self.session.act(Note(self.cursor, digit))

    def rub_out(self) -> None:
        self.session.act(Clear(self.cursor))

    def undo(self) -> None:
        self._reverse(Undo(), tr("Undone."))

    def toggle_pencil(self) -> None:
        self.held, self.pencil = None, not self.pencil
        if not self.pencil:
            self.announced.emit(tr("Pencil is off."))
        self.clear_notice()

    def cancel_gesture(self) -> None:
        """Cancel whatever is half done."""
        self.held = self._asking = None
        self.clear_notice()

    def zoom(self, by: int = 0) -> None:
        if by < 0 and self.focus.across == self.focus.side:
            self.say(tr("The whole board is in view already."))
        self.focus.zoom_on(by)
        self.refresh()

    def toggle_pause(self) -> None:
        self.session.set_paused(not self.session.referee.paused)

    def let_go(self) -> None:
        """Release any held key, because the window has lost the keyboard focus."""

    def handle_held_key(self, key: str, time: int, down: bool, repeat: bool) -> bool:
        """Handle a key that works by being held down. False for any other key."""
        return False

    def accept_offer(self, offer: Offer) -> None:
        self.cancel_gesture()
        play = partial(self.session.act, offer.action)
        if offer.ask_first:
            yes = Control(Command.YES, play, offer.yes or offer.label, final=True)
            self.ask(partial(question, offer.ask_first, yes, self.cancel_gesture))
        else:
            play()

    # What the table says.

    def ask(self, asking: Callable[[], Message]) -> None:
        """Show a question until it is answered or the game moves on."""
        self._asking = asking
        self.clear_notice()

    def say(self, text: str, *answers: Control, tone: Tone = Tone.PLAIN) -> None:
        self.notice = Message(text, answers, tone=tone)
        self.reading.start_again()
        self.announced.emit(text)
        self.refresh()

    def refuse(self, reason: str) -> None:
        self.say(reason, tone=Tone.REFUSAL)

    def clear_notice(self) -> None:
        self.notice = None
        self.refresh()

    def tell_the_result(self) -> None:
        self.counting = False
        self._ignore_enter_until = self.session.referee.clock() + _RESULT_READING_MS
        self.clear_notice()

    def refresh(self) -> None:
        self._stale = self._batches > 0
        if not self._stale:
            self.changed.emit()

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Defer `changed` until the end of the block, and emit it at most once."""
        self._batches += 1
        try:
            yield
        finally:
            self._batches -= 1
        if self._stale:
            self.refresh()

    def skip_animation(self) -> None:
        """Finish any animation, except the scoring, which a late press must not cut short."""
        if not self.counting:
            self.hurried.emit()

    # For each kind of table to fill in.

    def _controls(self) -> list[Control]:
        return []

    def _prompt(self) -> Message:
        raise NotImplementedError

    def _result(self) -> Message:
        raise NotImplementedError

    def _can_undo(self) -> bool:
        return False

    def _after_change(self, before: View, events: Events) -> None:
        """Update the subclass's state after the game has changed from `before`."""

    def _move(self, digit: int) -> Action:
        return (Note if self.pencil else Place)(self.cursor, digit)

    def _submit(self, move: Action, confirm: bool) -> bool:
        return self.session.act(move)

    # Helpers for the subclasses.

    def _usual_message(self) -> Message:
        if self.counting:
            skip = Control(Command.GO, self.hurried.emit, tr("Skip"), own_keys=("Space", "Esc"))
            return Message(tr("The game is over…"), (skip,))
        if self.view.outcome:
            return self._result()
        if self.session.referee.paused:
            go_on = Control(Command.GO, self.toggle_pause, suggested=True, early=True)
            return Message(tr("Paused."), (go_on,))
        return self._prompt()

    def _answers(self) -> tuple[Control, ...]:
        """The answers that the game itself offers. The first is the suggested one."""
        offers = [offer for offer in self.view.offers if offer.role is Role.ANSWER]
        return tuple(
            Control(
                command := _COMMANDS.get(type(offer.action), Command.YES),
                partial(self.accept_offer, offer),
                offer.label,
                suggested=not (number or offer.ask_first or command is Command.LEAVE_IT),
                final=offer.final,
                early=command in (Command.LEAVE_IT, Command.GO, Command.MONITOR),
            )
            for number, offer in enumerate(offers)
        )

    def _writing_controls(self) -> list[Control]:
        idle = self.view.covered or bool(self.view.outcome)
        pencil = self._say_why_unavailable() if idle else self.toggle_pencil
        return [
            Control(Command.PENCIL, pencil, dim=idle, on=self.pencil),
            *([] if self.view.outcome else [Control(Command.PAUSE, self.toggle_pause)]),
        ]

    def _whole_board_controls(self) -> tuple[Control, ...]:
        """The control that shows the whole board, if it is zoomed."""

        def show_it_all() -> None:
            self.focus.zoom_to(self.focus.side)
            self.refresh()

        zoomed = self.focus.across < self.focus.side
        return (Control(Command.WHOLE_BOARD, show_it_all, early=True),) if zoomed else ()

    def _say_why_unavailable(self) -> Callable[[], None]:
        why = tr("The game is over.") if self.view.outcome else tr("The board is covered.")
        return partial(self.say, why)

    def _advice(self) -> str:
        """A line about the held number or the pencil, or "" if neither is in use."""
        if self.held:
            return tr(
                "Now choose a cell for the {value}.", value=self.view.faces.name_of(self.held)
            )
        return tr("Pencil is on.") if self.pencil else ""

    def _how_to_move(self) -> str:
        if not (self.view.wants_a_move and self.view.live):
            return ""
        faces = Faces.COLOURS if self.view.faces.are_colours else self.view.faces
        return tr(_HOW_TO_MOVE[faces][self.settings.clicks_number_first(self.viewers_name)])

    def _highlights(self, same: bool, lines: bool) -> Aids:
        digit = self.held or self.view.squares[self.cursor].digit
        washed = self.view.geometry.peers[self.cursor] if lines else frozenset()
        return Aids(digit if same else 0, washed, cursor=None if self.held else self.cursor)

    def _click_in(self, digit: int) -> None:
        self.from_the_tray = True
        self._play(digit, self.settings.confirm_clicks)
        self.from_the_tray = False

    def _play(self, digit: int, confirm: bool) -> bool:
        """Play `digit` at the cursor. With `confirm`, a final move is confirmed first."""
        played = self._submit(self._move(digit), confirm)
        if played and not self.pencil:
            self.held = None
            self.refresh()
        return played

    def _reverse(self, action: Action, done: str) -> None:
        """Undo or redo, then go to the cell that changed and say what became of it."""
        before = self.view.squares
        if not self.session.act(action):
            return
        pairs = list(enumerate(zip(before, self.view.squares, strict=True)))
        numbers = [cell for cell, (old, new) in pairs if old.digit != new.digit]
        notes = [cell for cell, (old, new) in pairs if old.notes != new.notes]
        what = ""
        if len(cells := numbers or notes) == 1:
            self.focus.move_to(cells[0])
        if len(numbers) == 1:
            old, new = before[numbers[0]].digit, self.view.squares[numbers[0]].digit
            value, cell = (
                self.view.faces.name_of(new or old),
                self.view.geometry.cell_name(numbers[0]),
            )
            if new:
                what = tr("The {value} is back in {cell}.", value=value, cell=cell)
            else:
                what = tr("The {value} in {cell} is gone.", value=value, cell=cell)
        elif numbers:
            what = plural("{n} numbers have changed.", "", len(numbers))
        elif notes:
            one, many = self.view.geometry.cell_name(notes[0]), len(notes)
            what = plural(
                "The notes in {cell} have changed.",
                "The notes in {n} cells have changed, the first in {cell}.",
                many,
                cell=one,
            )
        self.say(sentences(done, what))

    def _game_changed(self, events: Events) -> None:
        before, self._seen = self._seen, self.view
        view = self.view
        with self.batch():
            self.hurried.emit()
            self.notice = None
            if (view.turn, view.seat) != (before.turn, before.seat) or view.outcome:
                # Turn the pencil off, so that the next player does not inherit it.
                self.pencil &= view.seat == before.seat and not view.outcome
                self.held = self._asking = None
            elif view.covered or view.squares != before.squares:
                self._asking = None
            self.counting = bool(view.outcome) and (self.counting or not before.outcome)
            self.focus.hand_to(self.viewer)
            if bool(view.outcome) != bool(before.outcome):
                self.focus.keep_in_view(range(len(view.squares)) if view.outcome else ())
            self._after_change(before, events)
            if RanOut() in events:
                self.announced.emit(tr("Time is up."))
            self.happened.emit(events)
            if remarks := [event.text for event in events if isinstance(event, Remark)]:
                self.say(" ".join(remarks))
            self.refresh()
