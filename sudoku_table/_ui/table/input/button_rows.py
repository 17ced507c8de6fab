"""The three ways to sit at the table: in a contest, solving alone, or typing in a puzzle."""

from functools import partial

from sudoku_table._rules.series import SERIES_WORDS, series_table
from sudoku_table._rules.view import Role, View
from sudoku_table._text import tr
from sudoku_table._ui.table.input.controls import Controls, Rows
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.input.solving_hand import SolvingHand
from sudoku_table._ui.table.input.typing_hand import TypingHand
from sudoku_table._ui.table.items.commands import Command, Key, pause_command


class Contest(Controls):
    hand_type = Hand

    def _in_play(self) -> Rows:
        session = self._session
        offered, tools = self._offered(Role.BUTTON), self._hand.buttons()
        peek = [self._peek.command] if self._stage.view.peek_rule else []
        if session.referee.waits_for_computers:
            offered, tools = [self._skip(), *offered], tools[1:]
        return [[*offered, *tools], [*peek, pause_command(session), self._rules, self._menu]]

    def _again(self) -> list[Command]:
        referee, outcome = self._session.referee, self._stage.view.outcome
        info, exits = referee.mode.INFO, self._exits
        table = series_table(info, referee.setup, outcome)
        label = tr("Next game") if table and not table.finished else tr("Rematch")
        again = [Command(label, Key.Key_R, partial(exits.play_on, False), lit=True)]
        if info.series_option and not table and outcome and not outcome.resigned:
            longer = tr(SERIES_WORDS[info.series_name].offer)
            again.append(Command(longer, Key.Key_M, partial(exits.play_on, True)))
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


class Solving(Controls):
    hand_type = SolvingHand

    def _in_play(self) -> Rows:
        offered = self._offered(Role.BUTTON)
        return [[*offered[:2], self._zooms()[0]], self._hand.buttons(), [*offered[2:], self._menu]]

    def _again(self) -> list[Command]:
        label = tr("The list") if self._exits.to_the_list else tr("New puzzle")
        return [
            Command(label, Key.Key_R, partial(self._exits.play_on, False), lit=True),
            Command(tr("Print"), Key.Key_P, self._exits.print),
        ]


class Typing(Controls):
    hand_type = TypingHand

    def _in_play(self) -> Rows:
        draft = self._stage.view.draft
        ready = bool(draft and draft.playable)
        play = Command(tr("Play"), Key.Key_Return, self._play, lit=ready, dim=not ready)
        back = self._exits.to_the_list
        to_the_list = [Command(tr("The list"), Key.Key_L, back)] if back else []
        return [
            self._hand.buttons(),
            [*self._offered(Role.BUTTON), play],
            [self._zooms()[0], *to_the_list, self._menu],
        ]

    def _play(self) -> None:
        # Enter can follow the last number faster than its verdict does.
        self._session.finish_thinking()
        if draft := self._stage.view.draft:
            self._exits.play_draft(draft)


def sitting_for(view: View) -> type[Controls]:
    if view.draft:
        return Typing
    return Solving if view.assisted else Contest
