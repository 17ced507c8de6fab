"""Splits a message that is too long for the panel into steps."""

import re
from collections.abc import Callable
from functools import partial

from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.messages import MOST_ANSWERS, Control, Message

# Places to break, best first: after a sentence, after a clause, after a word, anywhere.
_BREAKS = tuple(map(re.compile, (r"[.?!…]”?\s+", r"[,:;]\s+", r" +", r".")))
_MIN_STEP_FILL = 0.4


class MessagePager:
    """Splits the message into steps that fit, and tracks which one is on show.

    The panel supplies the `fits` test. The position is an offset into the text, so it survives a
    change of text size.
    """

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._words, self._place = "", 0
        self._fits: Callable[[Message], bool] = lambda _: True
        self._splits: dict[object, tuple[str, str, list[int]]] = {}

    def measure_with(self, fits: Callable[[Message], bool]) -> None:
        self._fits, self._splits = fits, {}

    @property
    def has_begun(self) -> bool:
        return self._place > 0

    def start_again(self) -> None:
        self._place = 0

    def step_of(self, message: Message) -> Message:
        message, starts, number = self._where_in(message)
        return self._step(message, starts[number], [*starts, None][number + 1], starts)

    def keys_for(self, message: Message) -> list[Control]:
        """The Page Up and Page Down controls, which work even when they have no button."""
        _, starts, number = self._where_in(message)
        ways = ((Command.PREVIOUS, number - 1), (Command.NEXT, number + 1))
        return [
            Control(command, partial(self._go_to, starts[to]))
            for command, to in ways
            if 0 <= to < len(starts)
        ]

    def _where_in(self, message: Message) -> tuple[Message, list[int], int]:
        if message.whole != self._words:
            self._words, self._place, self._splits = message.whole, 0, {}
        labels = (message.shows_magnifier, *(each.word for each in message.answers))
        if labels not in self._splits:
            paged = self._with_room_for_text(message)
            self._splits[labels] = paged.title, paged.text, self._break_up(paged)
        title, text, starts = self._splits[labels]
        number = sum(start <= self._place for start in starts) - 1
        return message._replace(title=title, text=text), starts, number

    def _with_room_for_text(self, message: Message) -> Message:
        """A title that leaves no room for the first word becomes the first sentence."""
        first_word = self._step(message, 0, len(message.text.partition(" ")[0]), [0])
        if not message.title or self._fits(message) or self._fits(first_word):
            return message
        return message._replace(title="", text=message.in_sentences)

    def _break_up(self, message: Message) -> list[int]:
        starts, text = [0], message.text
        while not (
            message.shows_magnifier or self._fits(self._step(message, starts[-1], None, starts))
        ):
            start, ends = starts[-1], []
            for pattern in _BREAKS:
                places = [each.end() for each in pattern.finditer(text, start, len(text) - 1)]
                ends.append(self._last_that_fits(message, places, starts))
                if len(ends) > 2 and any(ends):
                    break
            # Always prefer a sentence's end. Any other break must fill enough of the step.
            least = start + (max(ends) - start) * _MIN_STEP_FILL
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
            # The suggested answer's key pages forward until that answer is reached.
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
