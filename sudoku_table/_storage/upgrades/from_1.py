"""From rules 1 to rules 2.

Under rules 1 a contest never waited: a turn began by itself, and the score was counted at once.
When solving alone, a tidied note never came back, and any change put a hint away.
"""

from msgspec.structs import replace

from sudoku_table._modes.common_options import BY_ITSELF
from sudoku_table._modes.green.state import Phase
from sudoku_table._rules import actions, solo_actions
from sudoku_table._rules.actions import Action, Begin, CountUp, Entry, TimeUp, Undo
from sudoku_table._rules.setup import Setup
from sudoku_table._rules.solo_actions import Dismiss, NoteInAll, Redo
from sudoku_table._storage.upgrades import from_2
from sudoku_table._storage.upgrades.replay import Replay, Upgrade
from sudoku_table._sudoku.grid import CLASSIC, blanks

_DELAY_AFTER_TIME_OUT_MS = 1000
_BOARD_CHANGES = (
    *(actions.OnCell, NoteInAll, solo_actions.FillNotes, solo_actions.MendNotes),
    *(solo_actions.Restart, solo_actions.Highlight, solo_actions.WipeHighlights),
)


def setup_of(setup: Setup) -> Setup:
    options = setup.choices.options
    if BY_ITSELF.key in options:
        options = options | {BY_ITSELF.key: True}
    return replace(setup, choices=replace(setup.choices, options=options))


def upgrade_for(onward: Upgrade) -> Upgrade:
    kinds = {"vorderman": _CountAtOnce, "hidden": _CountAtOnce, "green": _BeginAtOnce}
    return (kinds | {"solo": _NotesStayGone}).get(onward.replay.setup.mode, Upgrade)(onward)


class _CountAtOnce(Upgrade):
    """Inserts a `CountUp` as soon as the score is due to be counted."""

    def enter(self, entry: Entry) -> None:
        self.onward.enter(entry)
        if self.state.count_due:
            self.onward.enter(Entry(entry.at, None, CountUp()))


class _BeginAtOnce(Upgrade):
    """Inserts a `Begin` at each hand-over of Sudoku Challenge, which had none under rules 1.

    After a time-out, the next turn began a second later.
    """

    _due: Entry | None = None

    def enter(self, entry: Entry) -> None:
        if self._due and self._due.at <= entry.at:
            self._begin()
        turn = self.state.turn
        self.onward.enter(entry)
        if self.state.outcome or self.state.phase is not Phase.HAND_OVER:
            self._due = None
        elif self.state.turn != turn:
            delay = _DELAY_AFTER_TIME_OUT_MS if isinstance(entry.action, TimeUp) else 0
            self._due = Entry(entry.at + delay, self.state.mover, Begin())

    def finish(self) -> None:
        self._begin()
        super().finish()

    def _begin(self) -> None:
        if self._due:
            self.onward.enter(self._due)
        self._due = None


class _NotesStayGone(Upgrade):
    """Upgrades a solo game, adding actions that keep its notes as they were under rules 1.

    It plays the game twice, under the old behaviour and the new, and corrects any difference. Each
    correction is an undo step, so `_done` and `_undone` count the new steps for each old one.
    """

    def __init__(self, onward: Upgrade) -> None:
        super().__init__(onward)
        self._old = from_2.upgrade_for(Replay(self.replay.mode, self.replay.setup))
        self._done: list[int] = []
        self._undone: list[int] = []

    def enter(self, entry: Entry) -> None:
        before, known = self._old.state, len(self._old.replay.entries)
        self._old.enter(entry)
        if isinstance(entry.action, Undo | Redo | from_2.GoBack):
            for each in self._old.replay.entries[known:]:
                self._move_in_history(each)
            return
        after = self._old.state
        snapshot = replace(after.snapshot, tidied=frozenset(), noting="by hand", filled=frozenset())
        if snapshot != before.snapshot:
            self._old.replay.states[-1] = replace(after, snapshot=snapshot)
            self._change(entry)
        elif after.earlier is not before.earlier or isinstance(entry.action, _BOARD_CHANGES):
            # It changed nothing then, and must not become a step of undo now.
            self._old.replay.states[-1] = before
            self._dismiss(entry)
        else:
            self.onward.enter(entry)

    def _change(self, entry: Entry) -> None:
        steps = self._steps(entry, entry.action)
        for digit in CLASSIC.digits:
            old, new = self._old.state.board, self.state.board
            differ = [c for c in blanks(new.digits) if digit in old.notes[c] ^ new.notes[c]]
            for wanted in (True, False):
                if cells := tuple(c for c in differ if (digit in old.notes[c]) == wanted):
                    steps += self._steps(entry, NoteInAll(cells, digit))
        self._done.append(steps)
        self._undone.clear()
        if self.state.aside.given or self._old.state.aside.given:
            self._dismiss(entry)

    def _steps(self, entry: Entry, action: Action) -> int:
        earlier = self.state.earlier
        self.onward.enter(replace(entry, action=action))
        return self.state.earlier is not earlier

    def _dismiss(self, entry: Entry) -> None:
        for step in (self._old, self.onward):
            step.enter(replace(entry, action=Dismiss()))

    def _move_in_history(self, entry: Entry) -> None:
        steps = 1
        if isinstance(entry.action, Undo):
            self._undone.append(steps := self._done.pop())
        elif isinstance(entry.action, Redo):
            self._done.append(steps := self._undone.pop())
        for action in [entry.action] * steps or [Dismiss()]:
            self.onward.enter(replace(entry, action=action))
