"""The screen on which a game is played."""

from functools import partial
from itertools import chain
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from sudoku_table._modes.together.play import carried_on
from sudoku_table._rules.actions import OnCell, Resign, SetTurnLength, Stop
from sudoku_table._rules.deal_rules import Handout
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.series import SERIES_WORDS, next_game, series_table
from sudoku_table._rules.setup import Choices, Setup, with_seconds
from sudoku_table._rules.solo_actions import (
    LONGEST_PUZZLE_NAME,
    FillNotes,
    KeepNotes,
    NamePuzzle,
    Restart,
    RubOutNotes,
)
from sudoku_table._rules.view import Contest, Solving, View
from sudoku_table._sudoku.grid import CLASSIC
from sudoku_table._text import listed, plural, sentences, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.handouts import HandoutPanel
from sudoku_table._ui.screens.sight import SightPanel
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.messages import Control, Message, cancel_control
from sudoku_table._ui.table.model.session import Upkeep
from sudoku_table._ui.widgets.dialogs import Answer, Run
from sudoku_table._ui.widgets.fields import time_field
from sudoku_table._ui.widgets.form import Form
from sudoku_table._ui.widgets.screen import Services


class GameScreen(TableScreen):
    """The table with a saved game on it, and the menu entries for that game."""

    next_game_wanted = Signal(Choices)
    review_wanted = Signal()
    export_wanted = Signal()
    together_wanted = Signal(Choices, object)
    """The choices for finishing together, and the move that enters the right numbers so far."""
    left = Signal()

    def __init__(
        self, services: Services, referee: Referee[Any], upkeep: Upkeep, from_a_list: bool
    ) -> None:
        super().__init__(services, referee, upkeep, from_a_list)
        self._contest = referee.mode.INFO.contest
        self._dialogs.opened.connect(self._pause_for_dialog)
        actions = (entry.action for entry in reversed(referee.entries))
        last = next((action for action in actions if isinstance(action, OnCell)), None)
        if self.alone and referee.under_way and last:
            # A resumed solo game gets back its zoom, and the cursor goes to the last cell used.
            self.model.focus.move_to(last.cell)
            self.model.focus.zoom_to(services.settings.settings.cells_across)

    @property
    def large_print(self) -> bool:
        """True if the current player wants large print or, between turns, if any player does."""
        usual, settings = super().large_print, self._services.settings.settings
        setup, viewer = self.referee.setup, self.model.viewer
        seats = setup.people if viewer is None else [viewer]
        wishes = [settings.person(setup.players[seat].name).large_print for seat in seats] or [None]
        return any(usual if wish is None else wish for wish in wishes)

    @property
    def people(self) -> list[str]:
        setup = self.referee.setup
        return [setup.players[seat].name for seat in setup.people]

    def offer_to_even_up(self, words: str, accept: Run, decline: Run) -> None:
        answers = (
            Control(Command.YES, accept, tr("Even it up"), suggested=True, final=True),
            Control(Command.AGAIN, decline, tr("Play as before"), final=True),
            cancel_control(self.model.cancel_gesture, tr("Back")),
        )
        self.model.ask(lambda: Message(words, answers, question=True))

    def leave(self) -> None:
        super().leave()
        self.pause()
        file, setup = self._services.settings, self.referee.setup
        zoom_of = self.model.focus.zoom_of
        # Save the zoom only from a classic board, or a whole small board would count as a zoom.
        classic = setup.geometry is CLASSIC
        if classic and not self.alone:
            for seat in setup.people:
                file.change_people([setup.players[seat].name], zoom=zoom_of(seat))
        elif classic and self.referee.under_way:
            file.change(cells_across=zoom_of(0))
        self.left.emit()

    def printable(self) -> tuple[ModeInfo, Setup, View]:
        return self.referee.mode.INFO, self.referee.setup, self.referee.open_view

    def _answer(self, request: Request) -> None:
        referee, outcome = self.referee, self.session.view.outcome
        if request is Request.REVIEW:
            self.review_wanted.emit()
        elif request is Request.SHEETS:
            self._offer_sheets()
        elif request is Request.FINISH_TOGETHER:
            self._finish_together()
        elif request in (Request.PLAY, Request.MAKE_A_SERIES) and outcome:
            longer = request is Request.MAKE_A_SERIES
            choices = next_game(referee.mode.INFO, referee.setup, outcome, longer)
            for entry in referee.entries:
                if isinstance(entry.action, SetTurnLength):
                    choices = with_seconds(choices, entry.action.seconds)
            if self.model.from_a_list and not choices.earlier:
                self.requested.emit(Request.BACK)
            else:
                self.next_game_wanted.emit(choices)
        else:
            super()._answer(request)

    def _tool_entries(self) -> list[Answer]:
        if self._contest:
            return super()._tool_entries()
        pencils = (Command.SEVERAL, Command.HIGHLIGHTERS, Command.WIPE)
        notes = [
            *self._offered_in_the_menu(FillNotes, KeepNotes, RubOutNotes),
            *chain(*map(self._entry, pencils)),
        ]
        return self._group(tr("Notes"), [] if self.session.view.outcome else notes)

    def _game_entries(self) -> list[Answer]:
        back: list[Answer] = []
        if self.model.from_a_list:
            back.append(Answer(tr("Back to the list"), self.ask_for(Request.BACK)))
        if self.session.view.outcome:
            ways = (Command.AGAIN, Command.REVIEW, Command.SERIES, Command.TOGETHER)
            return [*chain(*map(self._entry, ways)), *back]
        if not self._contest:
            name = Answer(tr("Name this puzzle"), self._ask_for_a_name)
            return [name, *self._offered_in_the_menu(Restart), *back]
        people, contest, answers = self.referee.setup.people, self.session.view.find(Contest), []
        if contest.turn_lengths and people and self.referee.entries:
            answers.append(Answer(tr("Turn length"), self._ask_for_turn_lengths))
        if len(people) < len(self.referee.setup.players):
            file = self._services.settings
            quick = file.settings.quick_computer
            label = tr("Let it take its time") if quick else tr("Play its turns quickly")
            answers.append(Answer(label, partial(file.change, quick_computer=not quick)))
        if self.referee.entries:
            stop = tr("Agree to stop") if len(people) > 1 else tr("Stop here")
            answers.append(Answer(stop, self._stop))
            if set(people) - set(contest.resigned):
                answers.append(Answer(tr("Resign"), self._resign))
        return [*answers, *back]

    def _export_entries(self) -> list[Answer]:
        return [Answer(tr("Export the game"), self._then_the_menu(self.export_wanted.emit))]

    def _display_entries(self) -> list[Answer]:
        entries = [] if self._contest else self._entry(Command.ZOOM)
        if self.referee.setup.people and not self.alone:
            entries.append(Answer(tr("Sight aids"), self._ask_for_sight_aids))
        return entries

    def _offer_sheets(self) -> None:
        def show(handout: Handout) -> None:
            panel = partial(HandoutPanel, setup.name(handout.seat), handout)
            look = Answer(tr("Show it"), lambda: self._dialogs.show(panel(), self._offer_sheets))
            others = [setup.name(seat) for seat in setup.people if seat != handout.seat]
            away = plural("{names}, please look away.", "", len(others), names=listed(others))
            back = Answer(tr("Back"), self._offer_sheets)
            self._dialogs.ask(away.removesuffix("."), handout.advice, [look, back], back)

        setup = self.referee.setup
        handouts = self.referee.mode.INFO.deal_rules.handouts(setup)
        answers = [
            Answer(tr("Show {name}’s", name=setup.name(each.seat)), partial(show, each))
            for each in handouts
            if each.seat in setup.people
        ]
        answers += [Answer(tr("Print"), self.ask_for(Request.PRINT)), self._back]
        text = tr("Photograph yours with a phone, or print it. Then nobody need look away.")
        self._dialogs.ask(tr("Take your sheet with you"), text, answers, self._back)

    def _game_changed(self) -> None:
        """Restyle for the next player once they take the turn, not while the last is on show."""
        view = self.session.view
        settled = view.live or view.covered or view.outcome or view.seat is None
        if settled and self.theme is not self._services.themes.theme(self.large_print):
            self.restyle()

    def _set_large_print(self, large: bool) -> None:
        """Set large print for everybody at the table, clearing each person's own choice."""
        self._services.settings.change_people(self.people, large_print=None)
        super()._set_large_print(large)

    def _ask_for_a_name(self) -> None:
        box = QLineEdit(self.session.view.find(Solving).name, maxLength=LONGEST_PUZZLE_NAME)
        box.setAccessibleName(tr("Name"))
        box.selectAll()
        keep = Answer(tr("Name it"), lambda: self._act(NamePuzzle(" ".join(box.text().split()))))
        text = tr("The name shows on the table and in Our games.")
        self._dialogs.ask(tr("Name this puzzle"), text, [keep, self._back], self._back, box)

    def _ask_for_sight_aids(self) -> None:
        setup, viewer = self.referee.setup, self.model.viewer
        seat = setup.people[0] if viewer is None else viewer
        self._dialogs.show(SightPanel(self._services, setup, seat))

    def _ask_for_turn_lengths(self) -> None:
        def change() -> None:
            chosen = {seat: int(field.value or 0) for seat, field in fields.items()}
            self._act(SetTurnLength(tuple(chosen.get(s, was) for s, was in enumerate(lengths))))

        setup, timing = self.referee.setup, self.referee.mode.INFO.timing
        lengths = self.session.view.find(Contest).turn_lengths
        assert timing, "only turns that are timed have lengths"
        if len(set(lengths)) == 1:
            fields = dict.fromkeys(setup.seats, time_field(tr(timing.label), timing, lengths[0]))
        else:
            fields = {s: time_field(setup.name(s), timing, lengths[s]) for s in setup.people}
        form = Form(holder := QWidget())
        for field in dict.fromkeys(fields.values()):
            form.add(field)
        text = tr("If you all agree, it changes from the next turn on.")
        answers = [Answer(tr("Change"), change), self._back]
        self._dialogs.ask(tr("Turn length"), text, answers, self._back, holder)

    def _finish_together(self) -> None:
        self.together_wanted.emit(*carried_on(self.referee))

    def _give_up(self, how: Stop | Resign, seat: int | None = None) -> None:
        self._after_unpausing(partial(self.session.act, how, seat))()

    def _stop(self) -> None:
        people = len(self.referee.setup.people)
        title = tr("Does everyone agree?") if people > 1 else tr("Stop the game?")
        stop = partial(self._give_up, Stop())
        text = tr("The game ends as it stands now.")
        if not self.session.view.find(Contest).turns_are_equal:
            text = sentences(
                text, tr("The turns are unequal, so it does not count in the records.")
            )
        self._confirm(title, text, tr("Stop here"), stop)

    def _resign(self) -> None:
        setup, info = self.referee.setup, self.referee.mode.INFO
        answers = [
            Answer(
                tr("{name} resigns", name=setup.name(seat)), partial(self._give_up, Resign(), seat)
            )
            for seat in setup.people
            if seat not in self.session.view.find(Contest).resigned
        ]
        in_series = series_table(info, setup, None)
        warning = tr(SERIES_WORDS[info.series_name].given_up) if in_series else ""
        self._dialogs.ask(
            tr("Who resigns?") if answers[1:] else tr("Resign?"), warning, [self._back, *answers]
        )
