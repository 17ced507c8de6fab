"""What the message panel says, and the controls that a table offers."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from sudoku_table._text import tr
from sudoku_table._ui.table.model.commands import Command, key_in_words

Action = Callable[[], object]
MOST_ANSWERS = 3


class Control(NamedTuple):
    """A command as it can be used just now, with a `label` or `own_keys` in place of its own.

    One that is `dim` says why when it is run. A `final` one cannot be undone. An `early` answer
    can be given before the whole message has been read.
    """

    command: Command
    run: Action
    label: str = ""
    dim: bool = False
    on: bool = False
    suggested: bool = False
    final: bool = False
    early: bool = False
    own_keys: tuple[str, ...] | None = None

    @property
    def word(self) -> str:
        return self.label or tr(self.command.word)

    @property
    def keys(self) -> tuple[str, ...]:
        keys = self.command.keys if self.own_keys is None else self.own_keys
        return (*keys, "Enter") if self.suggested and "Enter" not in keys else keys

    @property
    def shown_key(self) -> str:
        return key_in_words(self.keys[0]) if self.keys else ""


class Tone(Enum):
    PLAIN = auto()
    REFUSAL = auto()


class Message(NamedTuple):
    """The `title` is its point. A `question` waits for its answer, and other things wait for it.

    A message `at_rest` has the magnifier in its place, and its `text` is one line under that.
    An `idle` line is not worth saying aloud, and `spoken` words are said in place of the text.
    """

    text: str = ""
    answers: tuple[Control, ...] = ()
    title: str = ""
    tone: Tone = Tone.PLAIN
    question: bool = False
    at_rest: bool = False
    idle: bool = False
    spoken: str = ""

    @property
    def whole(self) -> str:
        return f"{self.title}\n{self.text}".strip()


def question(text: str, yes: Control, no: Action, label: str = "") -> Message:
    """`label` is for the way out."""
    return Message(text, (yes._replace(suggested=True), way_out(no, label)), question=True)


def way_out(run: Action, label: str = "") -> Control:
    return Control(Command.LEAVE_IT, run, label, early=True)
