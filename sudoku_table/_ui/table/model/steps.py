"""A message that is too long for the panel comes in steps."""

import re
from collections.abc import Callable
from functools import partial

from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.messages import MOST_ANSWERS, Control, Message

# The best places for a break: after a sentence, after a clause, after a word, anywhere.
_BREAKS = tuple(map(re.compile, (r"[.?!…]”?\s+", r"[,:;]\s+", r" +", r".")))
_LEAST_SHARE = 0.4


class Reading:
    """How far the message has been read. The panel says what `fits`.

    The place is a place in the text, so that it is kept when the text grows or shrinks.
    """

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._words, self._place = "", 0
        self._fits: Callable[[Message], bool] = lambda _: True
        self._starts: dict[object, list[int]] = {}

    def measure_with(self, fits: Callable[[Message], bool]) -> None:
        self._fits, self._starts = fits, {}

    @property
    def has_begun(self) -> bool:
        return self._place > 0

    def start_again(self) -> None:
        self._place = 0

    def step_of(self, message: Message) -> Message:
        starts, number = self._where_in(message)
        return self._step(message, starts[number], [*starts, None][number + 1], starts)

    def keys_for(self, message: Message) -> list[Control]:
        """Page Up and Page Down, which work whether or not they have a button."""
        starts, number = self._where_in(message)
        ways = ((Command.PREVIOUS, number - 1), (Command.NEXT, number + 1))
        return [
            Control(command, partial(self._go_to, starts[to]))
            for command, to in ways
            if 0 <= to < len(starts)
        ]

    def _where_in(self, message: Message) -> tuple[list[int], int]:
        if message.whole != self._words:
            self._words, self._place, self._starts = message.whole, 0, {}
        labels = (message.at_rest, *(each.word for each in message.answers))
        if labels not in self._starts:
            self._starts[labels] = self._break_up(message)
        starts = self._starts[labels]
        return starts, sum(start <= self._place for start in starts) - 1

    def _break_up(self, message: Message) -> list[int]:
        starts, text = [0], message.text
        while not (message.at_rest or self._fits(self._step(message, starts[-1], None, starts))):
            start, ends = starts[-1], []
            for pattern in _BREAKS:
                places = [each.end() for each in pattern.finditer(text, start, len(text) - 1)]
                ends.append(self._last_that_fits(message, places, starts))
                if len(ends) > 2 and any(ends):
                    break
            # A short sentence stands alone, but a break at a comma must be worth its room.
            least = start + (max(ends) - start) * _LEAST_SHARE
            if not (end := ends[0] or next((each for each in ends if each and each >= least), 0)):
                break
            starts.append(end)
        return starts

    def _last_that_fits(self, message: Message, ends: list[int], starts: list[int]) -> int:
        best = 0
        for end in ends:
            if not self._fits(self._step(message, starts[-1], end, starts)):
                break
            best = end
        return best

    def _step(self, message: Message, start: int, end: int | None, starts: list[int]) -> Message:
        answers = list(message.answers)
        text = message.text[start:end].strip()
        if end is not None:
            text += "" if text.endswith((*".?!…", "”")) else "…"
            onward = Control(Command.NEXT, partial(self._go_to, end))
            # The key that would give the suggested answer leads to it first.
            if led := next((each for each in answers if each.suggested and not each.early), None):
                onward = onward._replace(
                    command=led.command, label=onward.word, suggested=True, own_keys=led.keys
                )
            early = [each for each in answers if each.early and not (start and each.final)]
            answers = [onward, *early] if led else [*early[: MOST_ANSWERS - 1], onward]
        if start:
            answers = [each for each in answers if each.command is not Command.STEP_BACK]
            before = max(each for each in starts if each < start)
            back = Control(Command.PREVIOUS, partial(self._go_to, before))
            if len(answers) < MOST_ANSWERS:
                answers.insert(1, back)
        title = "" if start else message.title
        return message._replace(text=text, title=title, answers=tuple(answers[:MOST_ANSWERS]))

    def _go_to(self, place: int) -> None:
        self._place = place
        self._changed()
