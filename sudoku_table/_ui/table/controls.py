"""Which buttons and keys the table offers now."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sudoku_table._rules.actions import Action, AskMonitor, Begin, EndTurn
from sudoku_table._rules.series import series_table
from sudoku_table._rules.view import Offer
from sudoku_table._ui.table.commands import Command, Key
from sudoku_table._ui.table.hand import Hand
from sudoku_table._ui.table.peek import Peek
from sudoku_table._ui.table.piece import Question
from sudoku_table._ui.table.stage import Stage

_OFFER_KEYS: dict[type[Action], Key] = {EndTurn: Key.Key_E, AskMonitor: Key.Key_H}


class Exits(NamedTuple):
    """The ways off the table. `play_on` is told whether to make a series of a single game."""

    menu: Callable[[], None]
    rules: Callable[[], None]
    home: Callable[[], None]
    play_on: Callable[[bool], None]


class Controls:
    def __init__(self, stage: Stage, hand: Hand, peek: Peek, exits: Exits) -> None:
        self._stage, self._hand, self._peek = stage, hand, peek
        self._session, self._exits = stage.session, exits
        self._rules = Command("Rules", Key.Key_F1, exits.rules)
        self.question: Question | None = None

    def go(self) -> Command:
        """What Space does."""
        if self._session.referee.paused:
            resume = partial(self._session.set_paused, False)
            return Command("Carry on", Key.Key_Space, resume, lit=True)
        return Command("Start", Key.Key_Space, partial(self._session.act, Begin()), lit=True)

    def in_play(self) -> list[list[Command]]:
        view, hand, session = self._stage.view, self._hand, self._session
        moves = [
            Command(
                offer.label,
                _OFFER_KEYS[type(offer.action)],
                partial(self._take_up, offer),
                dim=not offer.allowed,
            )
            for offer in view.offers
        ]
        moves += [
            Command(view.clear_label, Key.Key_Delete, hand.clear, dim=not view.live),
            Command("Pencil", Key.Key_N, hand.toggle_pencil, lit=hand.pencil),
        ]
        paused = session.referee.paused
        others = [
            Command("Pause", Key.Key_P, partial(session.set_paused, not paused), lit=paused),
            self._rules,
            Command("Menu", Key.Key_Escape, self._exits.menu),
        ]
        return [moves, [self._peek.command, *others] if view.peek_rule else others]

    def _take_up(self, offer: Offer) -> None:
        def decline() -> None:
            self.question = None
            self._stage.refresh()

        play = partial(self._session.act, offer.action)
        if offer.ask_first:
            answers = [
                Command("Yes", Key.Key_Return, play, lit=True),
                Command("No", Key.Key_Escape, decline),
            ]
            self.question, self._stage.notice = Question(offer.ask_first, answers), None
            self._stage.refresh()
        else:
            play()

    def while_counting(self) -> list[list[Command]]:
        return [[], [Command("Skip to the result", Key.Key_Space, self._stage.motion.skip)]]

    def at_the_end(self) -> list[list[Command]]:
        referee, play_on = self._session.referee, self._exits.play_on
        info = referee.mode.INFO
        table = series_table(info, referee.setup, self._stage.view.outcome)
        label = "Next game" if table and not table.finished else "Rematch"
        again = [Command(label, Key.Key_R, partial(play_on, False), lit=True)]
        outcome = self._stage.view.outcome
        if info.series_option and not table and outcome and not outcome.resigned:
            again.append(
                Command(f"Make it a {info.series_name}", Key.Key_M, partial(play_on, True))
            )
        return [again, [self._rules, Command("Home", Key.Key_Escape, self._exits.home)]]
