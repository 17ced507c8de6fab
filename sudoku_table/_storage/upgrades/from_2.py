"""From rules 2 to rules 3.

Under rules 2 a caller had ten seconds, bought disks went down at once, a purchase could be undone,
and a disk was rubbed out one replacement at a time.
"""

from msgspec.structs import replace

from sudoku_table._modes.contest import retraction
from sudoku_table._modes.solo.state import last_right_position, without_their_answers
from sudoku_table._rules.actions import (
    Action,
    Buy,
    Call,
    Clear,
    Entry,
    IllegalAction,
    Place,
    PutDown,
    SetTurnLength,
    TakeBack,
    Undo,
)
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.hints import Hint, HintGiven
from sudoku_table._rules.solo_actions import AskHint, CarryOver, Dismiss, MendNotes
from sudoku_table._storage.stored import RetiredAction
from sudoku_table._storage.upgrades.replay import Replay, Upgrade
from sudoku_table._sudoku.grid import CLASSIC, Grid, NoteGrid
from sudoku_table._text import tr

_SECONDS_FOR_A_CALL = 10


class GoBack(RetiredAction, frozen=True):
    """Undo as far as the last position with no wrong number."""


class IgnoreNotes(RetiredAction, frozen=True):
    """Ask for a hint that says nothing of notes."""


class HintFound(RetiredAction, frozen=True):
    """The old form of `HintGiven`."""

    hint: Hint


class CarryOverWithNotes(RetiredAction, frozen=True):
    """The old form of a `CarryOver` that has notes."""

    digits: Grid
    notes: NoteGrid


def upgrade_for(replay: Replay) -> Upgrade:
    kinds = {"solo": _Solo, "vorderman": _BoardGame, "green": _Challenge}
    return kinds.get(replay.setup.mode, _Contest)(replay)


class _Contest(Upgrade):
    """Upgrades a contest. A take-back that is no longer allowed is cut, with its move and time."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay)
        # For each old entry: where its upgrade starts, and when.
        self._starts: list[tuple[int, int]] = []

    def enter(self, entry: Entry) -> None:
        start = len(self.replay.entries), entry.at
        if isinstance(entry.action, TakeBack):
            self._take_back(entry, entry.action)
        else:
            self._play(entry)
        self._starts.append(start)

    def _play(self, entry: Entry) -> None:
        self.onward.enter(entry)

    def _take_back(self, entry: Entry, old: TakeBack) -> None:
        if not 1 <= old.entries <= len(self._starts):
            raise IllegalAction(tr("There is nothing to undo."))
        length, then = self._starts[-old.entries]
        offer = retraction(self.state, Faces.NUMBERS)
        if offer and offer.action.entries == len(self.replay.entries) - length:
            self.onward.enter(replace(entry, action=offer.action))
            return
        lengths = tuple(player.seconds or 0 for player in self.state.setup.players)
        self.replay.cut_back_to(length, entry.at - then)
        if self.state.turn_lengths not in ((), lengths):
            self.onward.enter(replace(entry, action=SetTurnLength(lengths)))


class _Challenge(_Contest):
    """Upgrades Sudoku Challenge, giving each call its old ten seconds."""

    def _play(self, entry: Entry) -> None:
        lengths = self.state.turn_lengths
        actions: list[Action] = [entry.action]
        if isinstance(entry.action, Call):
            brief = tuple(_SECONDS_FOR_A_CALL if each else 0 for each in lengths)
            actions = [SetTurnLength(brief), entry.action, SetTurnLength(lengths)]
        for action in actions:
            self.onward.enter(replace(entry, action=action))


class _BoardGame(_Contest):
    """Upgrades the board game: puts bought disks down, and restores those under a cleared one."""

    def _play(self, entry: Entry) -> None:
        beneath = self._beneath(entry.action.cell) if isinstance(entry.action, Clear) else []
        for action in (entry.action, *beneath):
            self.onward.enter(replace(entry, action=action))
        if isinstance(entry.action, Buy) and self.state.bought:
            self.onward.enter(replace(entry, action=PutDown()))

    def _beneath(self, cell: int) -> list[Place]:
        """The disks of this turn that the one in `cell` has replaced, oldest first."""
        placed: list[Place] = []
        entries, states = self.replay.entries, self.replay.states
        at = len(entries)
        while states[at].wells[cell].before:
            action = entries[at := at - 1].action
            if isinstance(action, TakeBack):
                at -= action.entries
            elif isinstance(action, Place) and action.cell == cell:
                placed.insert(0, action)
        return placed[:-1]


class _Solo(Upgrade):
    """Upgrades a solo game, replacing retired actions with current ones."""

    def enter(self, entry: Entry) -> None:
        action: Action = entry.action
        match action:
            case GoBack():
                earlier = last_right_position(self.state)[0].earlier
                while self.state.earlier is not earlier:
                    self.onward.enter(replace(entry, action=Undo()))
                action = Dismiss()
            case IgnoreNotes():
                self.onward.enter(replace(entry, action=Dismiss()))
                action = AskHint()
            case MendNotes():
                action = MendNotes(without_their_answers(self.state, CLASSIC.cells))
            case HintFound(hint):
                action = HintGiven(hint)
            case CarryOverWithNotes(digits, notes):
                action = CarryOver(digits, notes)
        self.onward.enter(replace(entry, action=action))
