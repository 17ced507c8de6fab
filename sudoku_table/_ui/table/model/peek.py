"""Shows a player their secret, after asking the others to look away."""

from PySide6.QtCore import QTimer

from sudoku_table._rules.view import Contest
from sudoku_table._text import listed, plural, tr
from sudoku_table._ui.table.model.table import TableModel

# The others need longer the first time that they are asked.
_LOOK_AWAY_MS, _FIRST_LOOK_AWAY_MS = 1000, 3000
_BOUNCE_MS, _LONGEST_TAP_MS = 300, 400
# Long enough that a slow tap is not taken for a hold.
_SHORTEST_HOLD_MS = 1500


class Peek:
    """Opens and closes a peek at the card or a hidden sheet.

    A tap opens it until its owner moves. A hold opens it until the release. A key that repeats or
    bounces counts as one press, which belongs to the turn it began in. Times are event timestamps,
    in milliseconds.
    """

    def __init__(self, model: TableModel) -> None:
        self._model = model
        self.open = False
        self.afterword = ""
        self.wait = QTimer(model, singleShot=True)
        self.wait.timeout.connect(self._reveal)
        self._in_the_open = True
        self._key_is_down = self._by_key = self._was_showing = False
        self._pressed_at, self._let_go_at, self._shown_at = 0, -_BOUNCE_MS, 0
        self._turn_of_the_press: object = None
        self._others: list[str] = []
        self._seen_by: set[int | None] = set()
        self._update_view()

    @property
    def look_away(self) -> str:
        """The request to look away, or "" if the other players are all computers."""
        names = listed(self._others) if self._others and self.open else ""
        return names and plural("{names}, please look away.", "", len(self._others), names=names)

    def toggle(self, seat: int | None = None) -> None:
        """Handle a press on the secret of `seat`, or by default on the current player's."""
        contest = self._contest
        if contest.open_to is not None and seat in (None, contest.open_to):
            self._in_the_open = not self._in_the_open
            self._update_view()
        elif self.open:
            self.close()
        elif seat in (None, contest.peeker):
            self._begin()
        else:
            self._model.say(contest.peek_rule)
        self._model.refresh()

    def finger_up(self) -> None:
        model = self._model
        seen_for = model.session.referee.clock() - self._shown_at
        held = not self.wait.isActive() and seen_for >= _SHORTEST_HOLD_MS
        if held and not (self._by_key or model.settings.peek_toggles):
            self.close()

    def key_down(self, time: int, repeat: bool) -> None:
        model = self._model
        fresh = not (repeat or self._key_is_down or 0 <= time - self._let_go_at < _BOUNCE_MS)
        self._key_is_down = True
        holds = not (model.settings.peek_toggles or self._contest.open_to is not None)
        if fresh:
            self._pressed_at, self._was_showing = time, False
            self._turn_of_the_press = None if model.session.too_soon else self._turn
        if fresh and not holds:
            self.toggle()
        elif holds and not self.open and (fresh or self._turn_of_the_press == self._turn):
            # After a key bounce, do not ask the others to look away again.
            self._by_key = self._begin(at_once=not fresh and self._was_showing)

    def key_up(self, time: int) -> None:
        self._key_is_down, self._let_go_at = False, time
        if self._by_key:
            too_brief = self.wait.isActive() or 0 <= time - self._pressed_at < _LONGEST_TAP_MS
            self._was_showing = not self.wait.isActive()
            self.close()
            if too_brief:
                self._model.say(tr("Keep the key held down to peek."))

    def lose_the_keyboard(self) -> None:
        """Close the peek when focus is lost: no key release will come, and others may look."""
        self._key_is_down, self._turn_of_the_press = False, None
        self.close()

    def follow(self, turn_changed: bool, moved: bool) -> None:
        self.afterword = ""
        if turn_changed or self._contest.peeker is None or (moved and not self._by_key):
            self.close()
        self._update_view()

    def close(self) -> None:
        if self.open:
            names = listed(self._others) if self._others and not self.wait.isActive() else ""
            count = len(self._others)
            self.afterword = names and plural("{names}, you may look.", "", count, names=names)
            self.open = self._by_key = False
            self.wait.stop()
            self._update_view()
            self._model.refresh()

    @property
    def _contest(self) -> Contest:
        return self._model.view.find(Contest)

    @property
    def _turn(self) -> object:
        return self._model.session.turns_seen, self._contest.peeker

    def _begin(self, at_once: bool = False) -> bool:
        model, peeker = self._model, self._contest.peeker
        if peeker is None:
            model.say(self._contest.peek_rule)
        elif not model.session.drops_input():
            self._others = [model.setup.name(seat) for seat in model.setup.people if seat != peeker]
            self.open, self.afterword = True, ""
            self._shown_at = model.session.referee.clock()
            if self._others and not at_once:
                self.wait.start(_LOOK_AWAY_MS if peeker in self._seen_by else _FIRST_LOOK_AWAY_MS)
            self._update_view()
            model.clear_notice()
        return self.open

    def _reveal(self) -> None:
        self._seen_by.add(self._contest.peeker)
        self._shown_at = self._model.session.referee.clock()
        self._model.session.wake()
        self._update_view()
        self._model.refresh()

    def _update_view(self) -> None:
        """Make the session's view include the secret, or not, as the peek now requires."""
        contest = self._contest
        if self.open and not self.wait.isActive():
            self._model.session.look_as(contest.peeker)
        else:
            self._model.session.look_as(contest.open_to if self._in_the_open else None)
