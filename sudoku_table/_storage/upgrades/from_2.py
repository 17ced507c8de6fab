"""From rules 2 to rules 3."""

from msgspec.structs import replace

from sudoku_table._modes.solo.state import last_right_position
from sudoku_table._rules.actions import Action, Entry
from sudoku_table._rules.hints import Hint, HintGiven
from sudoku_table._rules.solo_actions import CarryOver, Dismiss, Undo
from sudoku_table._storage.stored import RetiredAction
from sudoku_table._storage.upgrades.replay import Replay, Upgrade
from sudoku_table._sudoku.grid import Grid, NoteGrid


class GoBack(RetiredAction, frozen=True):
    """Undo as far as the last position with no wrong number."""


class HintFound(RetiredAction, frozen=True):
    hint: Hint


class CarryOverWithNotes(RetiredAction, frozen=True):
    digits: Grid
    notes: NoteGrid


def upgrade_for(replay: Replay) -> Upgrade:
    kinds = {"solo": _Solo}
    return kinds.get(replay.setup.mode, Upgrade)(replay)


class _Solo(Upgrade):
    def enter(self, entry: Entry) -> None:
        action: Action = entry.action
        match action:
            case GoBack():
                earlier = last_right_position(self.state)[0].earlier
                while self.state.earlier is not earlier:
                    self.onward.enter(replace(entry, action=Undo()))
                action = Dismiss()
            case HintFound(hint):
                action = HintGiven(hint)
            case CarryOverWithNotes(digits, notes):
                action = CarryOver(digits, notes)
        self.onward.enter(replace(entry, action=action))
