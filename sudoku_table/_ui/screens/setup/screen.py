"""The set-up screen: who is playing, the way to play, and the Play button."""

from functools import partial
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from sudoku_table._modes.lessons import LESSONS
from sudoku_table._rules.mode import ModeInfo, Way
from sudoku_table._rules.options import Allowance, SeatOption, allowance_of
from sudoku_table._rules.preparing import on_a_board
from sudoku_table._rules.setup import Choices, Player, full_name, is_unnamed, strength_in_words
from sudoku_table._rules.wording import duration, shorten
from sudoku_table._storage.rivalry import rivalry_of
from sudoku_table._storage.seating import Seating
from sudoku_table._storage.settings import Rules
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grid import Grid
from sudoku_table._text import plural, sentence, sentences, tr
from sudoku_table._ui.paint.lettering import unslash_zeros
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.setup.people import OwnPanel, WhoPanel
from sudoku_table._ui.screens.setup.rules import RulesPanel
from sudoku_table._ui.speech.voice import announce
from sudoku_table._ui.widgets.basics import button, label, scrolling
from sudoku_table._ui.widgets.cards import RING, LidCard, LidCardText
from sudoku_table._ui.widgets.dialogs import Answer, Panel
from sudoku_table._ui.widgets.fields import option_in_words
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.open_box import OpenBox
from sudoku_table._ui.widgets.screen import BoxScreen, Services


class SetupScreen(BoxScreen):
    """Shows a `Seating`, which its panels edit. `puzzle` is one that the players brought."""

    lesson_wanted = Signal()
    start_wanted = Signal(Choices)

    def __init__(
        self, services: Services, info: ModeInfo, puzzle: Grid | None, games: list[Summary]
    ) -> None:
        box = OpenBox(tr(info.title), tr(info.credit), info.key, on_paper=False)
        super().__init__(services, box, info.alone)
        self._info, self._puzzle, self._games, self.help_page = info, puzzle, games, info.help_page
        self.seating = Seating(services.settings, info)
        self.seats = [LidCard(partial(self._ask_who, seat)) for seat in range(info.seats[-1])]
        self._add = LidCard(lambda: self._ask_who(len(self.seating.players)))
        self._add.display(LidCardText(tr("Add a player"), face_up=False))
        self.tally = label("", "lidTitle")
        self.tally.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.ways = [LidCard(partial(self._choose, way)) for way in (*info.ways, None)]
        for each in self.ways:
            each.setCheckable(True)
            # Space chooses it, and Enter is left to Play.
            each.setAutoDefault(False)
        self.remark = label("", "onLid", wrap=True)
        self.remark.setIndent(RING)
        self.remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(body := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(Flow([self.seats[0], self.tally, *self.seats[1:], self._add], 3))
        column.addStretch(1)
        column.addLayout(Flow(self.ways, 3 if len(info.ways) > 4 else 5))
        column.addWidget(self.remark)
        column.addStretch(3)
        self.column.addWidget(scrolling(body))
        self.initial_focus = self.play = button(tr("Play"), self._play, primary=True)
        foot = [self.back_button]
        if info.key in LESSONS:
            foot.append(button(tr("Teach me"), self.lesson_wanted.emit))
        if info.alone:
            foot.append(button(tr("Calendar"), self.ask_for(Request.CALENDAR)))
        foot += [button(tr("Change the rules"), self._change_the_rules), self.play]
        box.set_foot(foot)
        for before, after in pairwise([*self.seats, self._add, *self.ways, *foot]):
            self.setTabOrder(before, after)

    def use_puzzle(self, puzzle: Grid | None) -> None:
        self._puzzle = puzzle
        self._show()

    def arrive(self) -> None:
        self.seating = Seating(self._services.settings, self._info)
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show()

    def _show(self) -> None:
        seating, brief = self.seating, self.theme.sizes.growth >= 0.5
        choices, own = seating.choices, seating.own_rules
        roomy = self.theme.sizes.asides and len(choices.players) < 3
        for seat, card in enumerate(self.seats):
            if seat < len(choices.players):
                card.display(self._seat_card_text(choices, seat), tall=6.6 if roomy else 0)
            card.setVisible(seat < len(choices.players))
        self._add.setVisible(len(choices.players) < len(self.seats))
        self._show_the_tally(choices.players)
        blurb = ""
        for way, card in zip((*self._info.ways, None), self.ways, strict=True):
            title = tr(way.title) if way else tr("Your own rules")
            words = tr(way.blurb) if way else self._in_words(own or Rules())
            chosen = way == seating.way
            tall = 8.6 if roomy else 0
            card.display(LidCardText(title, words, chosen, ticked=chosen), brief, tall)
            card.setChecked(chosen)
            card.setVisible(bool(way or (own and self._info.ways)))
            blurb = words if chosen and brief else blurb
        self.remark.setText(sentences(blurb, *map(sentence, self._extras())))

    def _show_the_tally(self, players: tuple[Player, ...]) -> None:
        rivalry = rivalry_of(players, self._games).at(self._info.key)
        self.tally.setText(unslash_zeros(f" {rivalry.wins(0)}–{rivalry.wins(1)} "))
        self.tally.setAccessibleName(rivalry.standing)
        room = self.width() > self.height() and len(self.seats) == 2
        self.tally.setVisible(bool(rivalry.standing) and room)

    def _seat_card_text(self, choices: Choices, seat: int) -> LidCardText:
        info, player, words = self._info, choices.players[seat], []
        if player.strength:
            strength = (
                tr("As good as you") if player.is_even else strength_in_words(player.strength)
            )
            words.append(tr("Computer: {strength}", strength=strength))
        if seat == choices.first and not info.alone:
            words.append(tr("Starts"))
        if info.timing and player.seconds and not player.is_even:
            words.append(tr(info.timing.wording, time=duration(player.seconds)))
        elif info.timing and info.timing.default and not player.seconds:
            words.append(tr("No clock"))
        for option in info.options:
            value, shared = choices.options[option.key], self.seating.rules.options[option.key]
            if isinstance(option, SeatOption) and value == seat:
                words.append(tr(option.label))
            elif isinstance(option, Allowance) and (own := allowance_of(value, seat)) != shared:
                words.append(option_in_words(option, own))
        name = shorten(full_name(choices.players, seat))
        change = tr("Add a name") if is_unnamed(player.name) else tr("Change")
        return LidCardText(name, " · ".join(words), seat=seat, corner=change)

    def _in_words(self, rules: Rules) -> str:
        side = Choices((), options=rules.options).geometry.side
        changed = (o for o in on_a_board(self._info, side).options if o.key in rules.options)
        words = [option_in_words(o, v) for o in changed if (v := rules.options[o.key]) != o.default]
        return sentences(*map(sentence, words if rules.timed else [tr("No clock"), *words]))

    def _extras(self) -> list[str]:
        """Phrases for the options that the chosen way's card does not mention.

        The level is always among them, except when solving alone, where the ways are the levels.
        """
        values = self.seating.rules.options
        said = {*self.seating.extras, *([] if self.alone else ["level"])}
        shown = (o for o in self._info.options if not (self._puzzle and o.chooses_puzzle))
        extras = [option_in_words(o, values[o.key]) for o in shown if o.key in said]
        if self._puzzle:
            numbers = sum(map(bool, self._puzzle))
            extras.insert(0, plural("Your own puzzle, with {n} numbers", "", numbers))
        return extras

    def _choose(self, way: Way | None) -> None:
        people = [each for each in self.seating.players if not each.strength]
        if way and way.asks and people:
            answers = [Answer(p.short_name, partial(self._apply_way, way, p)) for p in people]
            self._show()
            self._dialogs.ask(tr(way.asks), "", [*answers, back := Answer(tr("Back"))], back)
        else:
            self._apply_way(way)

    def _apply_way(self, way: Way | None, favoured: Player | None = None) -> None:
        if favoured:
            self.seating.seat(0, favoured.name)
        self.seating.choose_way(way or self.seating.own_rules or Rules())
        self._show()
        announce(self, self.remark.text())

    def _open(self, panel: Panel) -> None:
        self._dialogs.show(panel, self._show)

    def _ask_who(self, seat: int) -> None:
        panel = WhoPanel(self._services, self.seating, seat, self._games)
        panel.own_wanted.connect(partial(self._open_own_panel, seat))
        self._open(panel)

    def _open_own_panel(self, seat: int) -> None:
        self._open(OwnPanel(self._services, self.seating, seat))

    def _change_the_rules(self) -> None:
        panel = RulesPanel(self.seating, bool(self._puzzle))
        panel.own_wanted.connect(self._open_own_panel)
        panel.puzzle_wanted.connect(self._choose_a_puzzle)
        self._open(panel)

    def _choose_a_puzzle(self) -> None:
        self._dialogs.close()
        if not self._puzzle:
            self.requested.emit(Request.OPEN)
        self.use_puzzle(None)

    def _play(self) -> None:
        self.start_wanted.emit(replace(self.seating.start(), puzzle=self._puzzle))
