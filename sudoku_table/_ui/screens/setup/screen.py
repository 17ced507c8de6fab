"""The set-up screen, built from a game's declared options."""

from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import LESSONS
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.options import Option, SeatOption
from sudoku_table._rules.preparing import checked
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._rules.wording import shorten
from sudoku_table._storage.ratings import Ratings
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grid import Grid
from sudoku_table._text import later, plural, sentences, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.setup.known_names import KnownNames
from sudoku_table._ui.screens.setup.players import PlayersPanel
from sudoku_table._ui.screens.setup.seat_row import name_box
from sudoku_table._ui.screens.setup.suggestion import Suggestion
from sudoku_table._ui.speech.voice import announce
from sudoku_table._ui.widgets.basics import (
    button,
    choice_button,
    label,
    row,
    scrolling,
    set_caption,
)
from sudoku_table._ui.widgets.dialogs import Answer
from sudoku_table._ui.widgets.fields import Segments, field_for
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.form import Form
from sudoku_table._ui.widgets.screen import PaperScreen, Services

_LONGEST_ON_A_BUTTON = 8
_FOR_ONE = (
    (later("Learn"), Request.LEARN, later("Each technique, with an example and practice.")),
    (
        later("Today’s puzzle"),
        Request.DAILY,
        later("A puzzle for each day, and a chart of your times."),
    ),
)


def _on_a_button(player: Player) -> str:
    return tr("Computer") if player.strength else shorten(player.name, _LONGEST_ON_A_BUTTON)


def _at_the_top(*parts: QWidget) -> QWidget:
    """Aligning them instead would give them the height that they want at some other width."""
    holder = QWidget()
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        column.addWidget(part)
    column.addStretch(1)
    return holder


class SetupScreen(PaperScreen):
    lesson_wanted = Signal()
    start_wanted = Signal(Choices, bool)
    """The choices, and whether to print the handout first."""

    def __init__(
        self,
        services: Services,
        info: ModeInfo,
        puzzle: Grid | None,
        history: Callable[[], list[Summary]],
    ) -> None:
        super().__init__(services, tr(info.title), tr(info.credit), info.alone)
        choices = replace(services.settings.choices_for(info), puzzle=puzzle)
        self._info, self._given, self.help_page = info, choices, info.help_page
        self._settings, history = services.settings, cache(history)
        self._own_puzzle = choice_button("", self._choose_a_puzzle)
        self._more, self._all_shown = QWidget(), False
        self._more.setLayout(row(choice_button(tr("More choices"), self._show_more), None))
        self._seat_options = [each for each in info.options if isinstance(each, SeatOption)]
        ratings = Ratings([] if info.alone else history(), info.key)
        self.players = PlayersPanel(info, choices, ratings) if not info.alone else None
        self.fields = {
            option.key: field_for(option, choices.options[option.key], info.seats[-1])
            for option in info.options
        }
        self.name = None if self.players else name_box(tr(info.seat_names[0]), choices.players[0])
        self._explanations: dict[QObject, str] = {}
        self.advice = label(
            tr("Everything is ready. Change what you like, or just press Play."), "aside", True
        )
        self.play = button(tr("Play (Enter)"), self._play, primary=True)
        self._sides = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        boxes = [seat.name for seat in self.players.seats] if self.players else [self.name]
        self.known = KnownNames(history(), list(filter(None, boxes)))
        if self.players:
            self.suggestions = [
                Suggestion(ratings, self.players, self.fields[option.key])
                for option in self._seat_options
            ]
            self._sides.addWidget(_at_the_top(self.players, *self.suggestions, self.known), 5)
            self._explain(
                self.players, tr("Type your names, or press Computer to play against it.")
            )
            self._explain(
                self.players.shared_time,
                tr(
                    "{field}: press − or + to change it.",
                    field=self.players.shared_time.accessibleName(),
                ),
            )
            self._explain(self.players.own_times, tr("Own times: give a slower player more time."))
            for seat in self.players.seats:
                self._explain(
                    seat.strength,
                    tr("An even game follows your results. Or press + to choose its strength."),
                )
            self.players.advised.connect(partial(self._advise, role="label"))
            self.players.changed.connect(self._name_the_seats)
            for number, seat in enumerate(self.players.seats):
                seat.computer.clicked.connect(partial(self._seat_changed_hands, number))
        below = [] if self.players else [self.known]
        self._sides.addWidget(_at_the_top(self._options_form(), *below), 6)
        body = QWidget()
        body.setLayout(self._sides)
        self.column.addWidget(scrolling(body), 1)
        self.column.addWidget(self.advice)
        self._handout = button(tr(info.deal_rules.handout_button), partial(self._play, True))
        self._explain(
            self._handout, tr("Print first, so that nobody has to look away from the screen.")
        )
        teach = [button(tr("Teach me"), self.lesson_wanted.emit)] * (info.key in LESSONS)
        for each in teach:
            self._explain(each, tr("A guided first game, which takes about two minutes."))
        for words, request, about in _FOR_ONE if info.alone else ():
            teach.append(button(tr(words), self.ask_for(request)))
            self._explain(teach[-1], tr(about))
        footer = [
            self.back_button,
            button(tr("Help (F1)"), self.ask_for(Request.HELP)),
            *teach,
            self._handout,
            self.play,
        ]
        self.column.addLayout(Flow(footer))
        self.first_stop = self.play
        self._name_the_seats()
        self._offer_handout()
        if self.players:
            self.players.fill_in(self._settings.settings.names)
            self.players.changed.connect(self.known.consider)
            for suggestion in self.suggestions:
                suggestion.consider()
        self.known.consider()
        self.use_puzzle(puzzle)

    def use_puzzle(self, puzzle: Grid | None) -> None:
        """The players' own, or None for one of ours."""
        self._given = replace(self._given, puzzle=puzzle)
        own = plural(
            "Yours, with {n} number", "Yours, with {n} numbers", sum(map(bool, puzzle or ()))
        )
        set_caption(self._own_puzzle, own if puzzle else tr("Your own puzzle"))
        tucked = [option for option in self._info.options if option.tucked_away]
        self._all_shown |= any(self.fields[each.key].value != each.default for each in tucked)
        self._form.show_row(self._more, bool(tucked) and not self._all_shown)
        for option in self._info.options:
            shown = (self._all_shown or not option.tucked_away) and not (
                puzzle and option.chooses_puzzle
            )
            self._form.show_row(self.fields[option.key], shown)

    def _show_more(self) -> None:
        self._all_shown = True
        self.use_puzzle(self._given.puzzle)
        self.play.setFocus()
        announce(self, tr("More choices have been added."))

    def _choose_a_puzzle(self) -> None:
        back = Answer(tr("Back"))
        answers = [
            Answer(tr("Type it in"), self.ask_for(Request.TYPE_IN)),
            Answer(tr("Use a photo"), self.ask_for(Request.PHOTO)),
            Answer(tr("Paste what I have copied"), self.ask_for(Request.PASTE)),
            Answer(tr("Choose a file"), self.ask_for(Request.CHOOSE_FILE)),
            *[Answer(tr("Deal one instead"), partial(self.use_puzzle, None))]
            * bool(self._given.puzzle),
        ]
        self._dialogs.ask(tr("Your own puzzle"), "", [*answers, back], escape=back)

    def leave(self) -> None:
        if self.players:
            typed = self.players.names
            self._settings.change(names=(*typed, *self._settings.settings.names[len(typed) :]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        size, upright = self.space, self.height() > self.width() or self.theme.sizes.columns < 2
        direction = QBoxLayout.Direction
        self._sides.setDirection(direction.TopToBottom if upright else direction.LeftToRight)
        self._sides.setSpacing(size * 2)
        self._sides.setContentsMargins(0, size // 3, 4, 0)
        self._make_room()
        super().resizeEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self._advise(self._explanations[watched], "aside")
        return False

    def _options_form(self) -> QWidget:
        holder = QWidget()
        self._form = form = Form(holder)
        if self.name:
            form.add(self.name, tr("Name"))
            self._explain(self.name, tr("Type your name if you like. Records are kept by name."))
        last_for_the_puzzle = next((o for o in self._info.options[::-1] if o.chooses_puzzle), None)
        for option in self._info.options:
            field = self.fields[option.key]
            form.add(field)
            field.changed.connect(partial(self._keep_consistent, option))
            field.changed.connect(self._offer_handout)
            self._explain(field, ": ".join(map(tr, (option.label, option.help))))
            if option is last_for_the_puzzle and not self.alone:
                form.add(self._own_puzzle, tr("Puzzle"))
                self._explain(self._own_puzzle, tr("Play on a puzzle from a newspaper or a file."))
        form.addWidget(self._more)
        return holder

    def _explain(self, widget: QWidget, text: str) -> None:
        for part in (widget, *widget.findChildren(QWidget)):
            self._explanations[part] = text
            part.setAccessibleDescription(text)
            part.installEventFilter(self)

    def _keep_consistent(self, changed: Option) -> None:
        """The newest choice wins over one that it contradicts."""
        for option in self._seat_options:
            if self.fields[option.key].value is not None:
                for key, needed in option.implies.items():
                    if option is changed:
                        self.fields[key].choose(needed)
                    elif self.fields[key].value != needed:
                        self._switch_off(option, "error", tr(option.rule))

    def _switch_off(self, option: SeatOption, role: str, why: str = "") -> None:
        self.fields[option.key].choose(None)
        self._advise(sentences(tr("{option} is now off.", option=tr(option.label)), why), role)

    def _offer_handout(self) -> None:
        """A handout that is for one chosen player needs that choice."""
        seats = (self.fields[o.key].value for o in self._seat_options)
        self._handout.setVisible(bool(self._info.deal_rules.handout_button) and None not in seats)

    def _seat_changed_hands(self, seat: int) -> None:
        """What was given to one player does not pass to another."""
        for option in self._seat_options:
            if self.fields[option.key].value == seat:
                self._switch_off(option, "label")

    def _name_the_seats(self) -> None:
        for option in self._seat_options:
            field = self.fields[option.key]
            if self.players and isinstance(field, Segments):
                for seat, player in enumerate(self.players.players):
                    field.rename(seat, _on_a_button(player))

    def _advise(self, text: str, role: str) -> None:
        self.advice.setText(text)
        self.advice.setObjectName(role)
        self.advice.style().polish(self.advice)
        self._make_room()
        if role != "aside":
            announce(self, text)

    def _make_room(self) -> None:
        """Larger text leaves room for news, but not for explanations."""
        self.advice.setHidden(self.advice.objectName() == "aside" and self.theme.sizes.growth > 0.5)

    def _play(self, print_first: bool = False) -> None:
        values = {key: field.value for key, field in self.fields.items()}
        choices = replace(self._given, options=values)
        if self.players:
            choices = replace(choices, players=self.players.players, first=self.players.first)
        elif self.name:
            name = self.name.text().strip() or tr(self._info.seat_names[0])
            choices = replace(choices, players=(Player(name),))
        try:
            choices = checked(self._info, choices)
        except SudokuTableError as error:
            self._advise(str(error), "error")
        else:
            self._settings.remember(self._info, choices)
            self.start_wanted.emit(choices, print_first)
