"""The model of a contest: turns, final moves, secrets, purchases and the result."""

from functools import partial
from typing import TypeVar

from sudoku_table._rules.actions import (
    Action,
    Begin,
    Buy,
    Call,
    Clear,
    CountUp,
    EndTurn,
    Place,
    PutDown,
    Undo,
)
from sudoku_table._rules.events import Events, Judged, Placed
from sudoku_table._rules.outcome import Ending
from sudoku_table._rules.pieces import CardView, MonitorView, SheetsView
from sudoku_table._rules.series import SERIES_WORDS, series_table
from sudoku_table._rules.view import Contest, PieceView, Role, Secret, View
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import listed, plural, sentence, sentences, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.table.model.commands import BUZZERS, Command
from sudoku_table._ui.table.model.focus import Aids
from sudoku_table._ui.table.model.messages import Control, Message, cancel_control, question
from sudoku_table._ui.table.model.peek import Peek
from sudoku_table._ui.table.model.session import Session
from sudoku_table._ui.table.model.table import TableModel
from sudoku_table._ui.table.model.words import cells_in_words

Shown = TypeVar("Shown", bound=PieceView)


class ContestModel(TableModel):
    """The table's model for a game in which players compete.

    `hovering` is a final move that awaits confirmation. `laid` is true while the sleeve lies on the
    card and a purchase is being decided, and `picked_up` while the card is held up to be read.

    At the end, `shows_all` puts the whole solution on the card's back, unless the puzzle may still
    be finished together. `laid_over` is the seat whose hidden sheet is shown over the board.
    """

    def __init__(self, session: Session, file: SettingsFile, from_a_list: bool) -> None:
        super().__init__(session, file, from_a_list)
        passes = any(isinstance(offer.action, EndTurn) for offer in self.view.offers)
        first = (Command.END_TURN, Command.UNDO) if passes else (Command.UNDO,)
        self.fixed = (first, (Command.PENCIL, Command.RUB_OUT, Command.MENU))
        self.peek = Peek(self)
        self.hovering: Place | Clear | None = None
        self.laid = self.picked_up = False
        self.shows_all = any(isinstance(e.action, CountUp) for e in session.referee.entries[-1:])
        self.laid_over: int | None = None
        self._confirming_undo = self._rest_is_secret = False
        self._computers_cells: frozenset[int] = frozenset()

    @property
    def contest(self) -> Contest:
        return self.view.find(Contest)

    @property
    def aids(self) -> Aids:
        view, contest, aids = self.view, self.contest, Aids()
        if self.viewer is not None and view.live:
            aids = self._highlights(*self.settings.highlights(self.viewers_name, alone=False))
        card, sheets = self.piece(CardView), self.piece(SheetsView)
        ringed = tuple(move.cell for move in contest.bought)
        if card and self.laid:
            ringed = card.bonus_in(card.bands_sold)
        secret = contest.secret
        if sheets and sheets.turned and self.laid_over is not None:
            secret = sheets.turned[self.laid_over]
            secret = secret if self.counting else Secret(secret.digits, secret.legend)
        quiet = view.covered or view.outcome or (secret and self.peek.open)
        fresh = frozenset() if quiet else self._computers_cells.union(contest.last_turn)
        return aids._replace(secret=secret, ringed=ringed, fresh=fresh)

    @property
    def buzzers(self) -> tuple[Command, ...]:
        monitor = self.piece(MonitorView)
        return BUZZERS[: len(self.setup.players)] if monitor and not self.view.outcome else ()

    def piece(self, kind: type[Shown]) -> Shown | None:
        return next((each for each in self.view.pieces if isinstance(each, kind)), None)

    def controls(self) -> dict[Command, Control]:
        controls = super().controls()
        if Command.BUZZ_4 in BUZZERS[: len(self.setup.players)] and self.piece(MonitorView):
            # U is the fourth player's buzzer, so Undo has its other key for the whole game.
            controls[Command.UNDO] = controls[Command.UNDO]._replace(own_keys=("F",))
        return controls

    def choose(self, cell: int, by_pointer: bool = False) -> None:
        if cell != self.cursor:
            self._hover(None)
        self.picked_up = False
        super().choose(cell, by_pointer)

    def click_number(self, digit: int) -> None:
        self._hover(None)
        cell, last = self.cursor, self.session.referee.entries[-1:]
        just_played = self.view.squares[cell].loose and any(
            isinstance(e.action, Place) and e.action.cell == cell for e in last
        )
        old = self.view.squares[cell].digit
        super().click_number(digit)
        if just_played and self.view.squares[cell].digit != old:
            other_order = Control(
                Command.YES, partial(self._go_number_first, digit), tr("Go number first")
            )
            new, gone = map(self.view.faces.name_of, (digit, old))
            self.say(tr("Your {new} replaced your {old}.", new=new, old=gone), other_order)

    def move_disk(self, origin: int, cell: int | None) -> bool:
        """Move a disk to `cell`, or rub it out if that is None. True if it was allowed."""
        digit = self.view.squares[origin].digit
        if cell == origin or not self.session.act(Clear(origin)):
            return False
        # The old disk is cleared first, or it would count twice against a limit.
        if cell is not None and (
            why := self.session.referee.objection(self.view.seat, Place(cell, digit))
        ):
            self.session.act(Undo())
            self.refuse(why)
            return False
        self.choose(origin if cell is None else cell, by_pointer=True)
        return cell is None or self.session.act(Place(cell, digit))

    def rub_out(self) -> None:
        if self.hovering:
            self.cancel_gesture()
        elif self.contest.moves_are_final and self.view.squares[self.cursor].digit:
            self._hover(Clear(self.cursor))
        else:
            super().rub_out()

    def undo(self) -> None:
        offer = self.contest.take_back
        if self.hovering or self.laid or self.held:
            self.cancel_gesture()
        elif self.session.referee.paused or self.contest.may_undo:
            super().undo()
        elif offer is None:
            self.say(tr("There is nothing to undo."))
        elif offer.action.slip:
            self._confirming_undo = True
            self.clear_notice()
        else:
            self._take_back()

    def toggle_pencil(self) -> None:
        self._hover(None)
        super().toggle_pencil()

    def cancel_gesture(self) -> None:
        self._hover(None)
        self.laid = self.picked_up = self._confirming_undo = False
        super().cancel_gesture()

    def let_go(self) -> None:
        self.peek.lose_the_keyboard()

    def handle_held_key(self, key: str, time: int, down: bool, repeat: bool) -> bool:
        if key not in Command.PEEK.keys or not self.contest.peek_rule:
            return False
        if down:
            self.peek.key_down(time, repeat)
        elif not repeat:
            self.peek.key_up(time)
        return True

    def take_the_turn(self) -> None:
        """Resume, skip a computer's wait or begin the turn: for Space, the glass and the lid."""
        referee = self.session.referee
        if referee.paused:
            self.toggle_pause()
        elif referee.waits_for_computers:
            self.session.computers.toggle_skipping()
            self.refresh()
        elif self._awaits_begin:
            self.session.act(Begin())

    def press_plaque(self, seat: int) -> None:
        if seat in self.contest.callers and self.buzzers:
            self.session.act(Call(), seat)
        elif seat == self.view.seat and self._awaits_begin:
            self.take_the_turn()
        elif not self.counting:
            player = self.contest.seats[seat]
            self.say(sentence(f"{player.name}: {player.status}".replace(" ·", ",")))

    def lay_the_sleeve(self) -> None:
        if not self.session.explain(Buy()):
            self.cancel_gesture()
            self.peek.close()
            self.laid = True

    def press_card(self) -> None:
        if self.contest.peeker is not None:
            self.laid = False
            self.peek.toggle()
        else:
            self.show()

    def press_sheet(self, seat: int) -> None:
        if not self.view.outcome:
            self.peek.toggle(seat)
        elif not self.counting:
            self.lay_over(seat)

    def lay_over(self, seat: int) -> None:
        self.laid_over = seat
        self.clear_notice()

    def show(self) -> None:
        """Show this game's readable piece: the monitor's account, the next sheet or the card."""
        monitor, sheets = self.piece(MonitorView), self.piece(SheetsView)
        if monitor:
            self.say(sentences(*reversed(monitor.account)) or tr("Nothing has happened yet."))
        elif sheets and sheets.turned:
            self.press_sheet(((self.laid_over or 0) + 1) % len(self.setup.players))
        elif self.view.covered:
            self._say_why_unavailable()()
        elif self.piece(CardView) and not self.counting:
            picked_up = not self.picked_up
            self.cancel_gesture()
            self.picked_up = picked_up
            self.shows_all |= bool(self.view.outcome)

    def after_game_controls(self) -> list[Control]:
        """What to offer after the game. The first few are answers, and the menu has the rest."""
        referee, outcome, ask_for = self.session.referee, self.view.outcome, self.ask_for
        info, home = referee.mode.INFO, Control(Command.HOME, self.ask_for(Request.HOME))
        table = series_table(info, referee.setup, outcome)
        label = self.contest.again_label
        if table and not table.finished:
            label = tr("Play game {number}", number=table.played + 1)
        ways = [Control(Command.AGAIN, ask_for(Request.PLAY), label, final=True)]
        if self.contest.again_label:
            return [*ways, home]
        ways.append(Control(Command.REVIEW, ask_for(Request.REVIEW)))
        squares = self.view.squares
        to_do = any(not each.digit or each.answer not in (0, each.digit) for each in squares)
        together = Control(Command.TOGETHER, ask_for(Request.FINISH_TOGETHER))
        if info.series_option and not table and outcome and not outcome.resigned:
            longer = tr(SERIES_WORDS[info.series_name].offer)
            ways.append(Control(Command.SERIES, ask_for(Request.MAKE_A_SERIES), longer, final=True))
        if to_do and info.deal_rules.has_solution and self.setup.people:
            place = 0 if self._rest_is_secret else len(ways) if self.shows_all else 2
            ways.insert(place, together)
        return [*ways, home]

    @property
    def _awaits_begin(self) -> bool:
        view = self.view
        return view.seat is not None and not (view.live or self.computer_is_up)

    def _controls(self) -> list[Control]:
        view = self.view
        controls = [*self._writing_controls(), Control(Command.SHOW, self.show)]
        controls += [
            Control(
                Command.END_TURN, partial(self.accept_offer, offer), offer.label, not offer.allowed
            )
            for offer in view.offers
            if offer.role is Role.BUTTON
        ]
        if view.outcome:
            return [*controls, *([] if self.counting else self.after_game_controls())]
        controls.append(Control(Command.GO, self.take_the_turn))
        controls += [
            Control(buzzer, partial(self.session.act, Call(), seat))
            for seat, buzzer in enumerate(self.buzzers)
        ]
        if self.contest.peek_rule:
            controls.append(Control(Command.PEEK, self.peek.toggle))
        if self.piece(CardView):
            controls.append(Control(Command.BUY, self.lay_the_sleeve))
        return controls

    def _can_undo(self) -> bool:
        contest = self.contest
        return bool(self.hovering or self.laid or contest.may_undo or contest.take_back)

    def _usual_message(self) -> Message:
        offer = self.contest.take_back
        if self._confirming_undo and offer:
            others = [self.setup.name(seat) for seat in self.setup.people if seat != offer.seat]
            if len(self.setup.people) > 1:
                asked = plural("{names}, may it be undone?", "", len(others), names=listed(others))
            else:
                asked = tr("Undo it, and leave this game unrated?")
            yes = Control(Command.YES, self._take_back, tr("Undo it"), final=True)
            return question(sentences(offer.words, asked), yes, self.cancel_gesture)
        if self.picked_up:
            down = cancel_control(self.cancel_gesture, tr("Put it down"))._replace(suggested=True)
            solved = bool(self.view.outcome)
            return Message(
                tr("This is the solution.") if solved else tr("This is the card."), (down,)
            )
        return super()._usual_message()

    def _prompt(self) -> Message:
        view = self.view
        if asked := self._question():
            return asked
        answers = self._answers()
        if self.peek.open:
            return self._while_peeking()
        if self._awaits_begin:
            answers = (*self._ways_to_start(), *answers)
        elif self.session.referee.waits_for_computers:
            skipping = self.session.computers.skipping
            skip = Control(Command.GO, self.take_the_turn, tr("Skip"), on=skipping, early=True)
            answers = (skip, *answers)
        elif self._secret_move():
            answers = (self._play_the_secret(), *answers)
        elif any(isinstance(o.action, CountUp) for o in view.offers) and answers[1:]:
            together = Control(Command.TOGETHER, partial(self.ask, self._ask_to_keep_rest_hidden))
            answers += (together,) if self.piece(CardView) else ()
        advice = "" if view.covered else self._advice()
        prompt = advice if self.held else sentences(advice, view.prompt, self._how_to_move())
        # With larger text there is no room for the rules on the lid.
        referee = self.session.referee
        unread = not referee.entries and self.settings.text_size > 100
        rules = map(tr, referee.mode.INFO.in_brief if unread else ())
        return Message(sentences(self.peek.afterword, prompt, *rules), answers)

    def _question(self) -> Message | None:
        if move := self.hovering:
            where, play = self.view.geometry.cell_name(move.cell), partial(self.session.act, move)
            if isinstance(move, Place):
                value = self.view.faces.name_of(move.digit)
                asked, verb = tr("Play {value} in {cell}?", value=value, cell=where), tr("Play it")
            else:
                asked, verb = tr("Rub out {cell}?", cell=where), tr("Rub it out")
            return question(
                asked, Control(Command.YES, play, verb, final=True), self.cancel_gesture
            )
        if self.laid:
            buy = Control(Command.YES, partial(self.session.act, Buy()), tr("Buy them"), final=True)
            count = self.view.geometry.boxes_in_a_band
            asked = plural("Give up this turn for {n:words} numbers?", "", count)
            return question(asked, buy, self.cancel_gesture)
        return None

    def _while_peeking(self) -> Message:
        secret, hide = self.contest.secret, cancel_control(self.peek.close, tr("Hide it"))
        play = [self._play_the_secret()] if self._secret_move() else []
        if secret is None:
            return Message("", (hide,), self.peek.look_away)
        return Message(secret.legend, (*play, hide))

    def _secret_move(self) -> Place | None:
        """The viewer's own number for the chosen cell, if that can be played."""
        secret: Secret | None = self.contest.secret
        digit = secret.digits[self.cursor] if secret and self.cursor not in secret.lost else 0
        playable = digit not in (0, self.view.squares[self.cursor].digit) and self.view.live
        return Place(self.cursor, digit) if playable and not self.pencil else None

    def _play_the_secret(self) -> Control:
        def play() -> None:
            if move := self._secret_move():
                self.session.act(move)

        final = self.contest.moves_are_final
        return Control(Command.YES, play, tr("Play it"), suggested=True, final=final, early=True)

    def _ways_to_start(self) -> list[Control]:
        referee = self.session.referee
        label = tr("Take the turn") if referee.under_way else tr("Start")
        ways = [Control(Command.GO, self.take_the_turn, label, suggested=True, early=True)]
        handouts = [] if referee.under_way else referee.mode.INFO.deal_rules.handouts(self.setup)
        if len(self.setup.people) > 1 and handouts:
            take = plural("Take the sheet", "Take sheets", len(handouts))
            ways.append(Control(Command.SHEETS, self.ask_for(Request.SHEETS), take, early=True))
        return ways

    def _result(self) -> Message:
        first, *rest = self.after_game_controls()[:3]
        stopped = self.view.outcome and self.view.outcome.reason is Ending.AGREED
        uncounted = stopped and not self.contest.turns_are_equal
        standing = (
            tr("The turns are unequal, so it does not count in the records.")
            if uncounted
            else self.rivalry
        )
        text = sentences(self.view.prompt, standing)
        return Message(
            text, (first._replace(suggested=True, early=True), *rest), self.view.headline
        )

    def _submit(self, move: Action, confirm: bool) -> bool:
        self._hover(None)
        if isinstance(move, Place) and (bought := self.contest.bought):
            meant = next((each for each in bought if each.cell == move.cell), move)
            if meant == move:
                return self.session.act(PutDown(move.cell))
            self.refuse(
                tr(
                    "The sleeve shows {digit:a} for that cell.",
                    digit=self.view.faces.name_of(meant.digit),
                )
            )
            return False
        if isinstance(move, Place) and self.contest.moves_are_final and confirm:
            return self._hover(move)
        return super()._submit(move, confirm)

    def _hover(self, move: Place | Clear | None) -> bool:
        """Set or clear the move to confirm. If it is illegal, say why and return False."""
        if move and self.session.explain(move):
            return False
        if move or self.hovering:
            self.hovering = move
            self.session.await_confirmation(bool(move) and self.contest.confirms_late)
            self.clear_notice()
        return True

    def _take_back(self) -> None:
        if (offer := self.contest.take_back) and self.session.act(offer.action):
            self._confirming_undo = False
            self.say(tr("Undone: {move}", move=offer.words))

    def _go_number_first(self, digit: int) -> None:
        self.undo()
        self.file.change_people([self.viewers_name], number_first=True)
        self.click_number(digit)

    def _ask_to_keep_rest_hidden(self) -> Message:
        def count() -> None:
            self._rest_is_secret = True
            self.session.act(CountUp())

        yes = Control(Command.YES, count, tr("Count"), final=True)
        return question(tr("Count first, and keep the rest hidden?"), yes, self.cancel_gesture)

    def _after_change(self, before: View, events: Events) -> None:
        view, contest, was = self.view, self.contest, before.find(Contest)
        turn_changed = (view.turn, view.seat) != (before.turn, before.seat)
        if turn_changed or view.covered or view.outcome or view.squares != before.squares:
            self.hovering, self.picked_up = None, False
            self.session.referee.await_confirmation(False)
        card = self.piece(CardView)
        self.laid &= bool(card and card.may_buy) and not turn_changed
        words = [each.take_back and each.take_back.words for each in (was, contest)]
        self._confirming_undo &= words[0] == words[1] and not self.session.referee.paused
        if contest.bought and contest.bought != was.bought:
            self.focus.move_to(contest.bought[0].cell)
            bought = {each.cell: each.digit for each in contest.bought}
            self.announced.emit(cells_in_words(bought, view.geometry, view.faces))
        if self.computer_is_up and not self.is_computer(before.seat):
            self._computers_cells = frozenset()
        # A computer's moves stay ringed until a person has had a turn.
        cells = self._computers_cells | {each.cell for each in events if isinstance(each, Placed)}
        squares = self.session.referee.open_view.squares
        self._computers_cells = frozenset(c for c in cells if self.is_computer(squares[c].seat))
        if view.outcome and not before.outcome:
            self.rivalry = self.session.upkeep.rivalry()
            counted = isinstance(self.session.referee.entries[-1].action, CountUp)
            self.shows_all = counted and not self._rest_is_secret
        if not view.outcome:
            self.laid_over = None
        self.peek.follow(turn_changed, any(isinstance(e, Placed | Judged) for e in events))
