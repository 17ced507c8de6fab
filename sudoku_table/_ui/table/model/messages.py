"""What the message panel says, and the controls that a table offers."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from sudoku_table._text import sentence, sentences, tr
from sudoku_table._ui.table.model.commands import Command, key_in_words

Action = Callable[[], object]
MOST_ANSWERS = 3


class Control(NamedTuple):
    """A command as it is offered now: what it runs, and how its button looks.

    `label` and `own_keys` override the command's. A `dim` control is unavailable, and says why when
    it is run. A `final` one cannot be undone. An `early` answer can be given before the whole
    message has been read.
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
    """The text and the answers for the message panel.

    `title` is the main point. A `question` stays on show until it is answered, even if a notice
    arrives. If `shows_magnifier`, the panel shows the magnifier, with `text` as one line under it.
    An `idle` text is not read aloud, and `spoken` is read in place of `text`.
    """

    text: str = ""
    answers: tuple[Control, ...] = ()
    title: str = ""
    tone: Tone = Tone.PLAIN
    question: bool = False
    shows_magnifier: bool = False
    idle: bool = False
    spoken: str = ""

    @property
    def whole(self) -> str:
        return f"{self.title}\n{self.text}".strip()

    @property
    def in_sentences(self) -> str:
        """The text, with the title as its first sentence."""
        return sentences(self.title and sentence(self.title), self.text)


def question(text: str, yes: Control, no: Action, label: str = "") -> Message:
    """A question with a suggested `yes`, and a cancel answer that runs `no` and shows `label`."""
    return Message(text, (yes._replace(suggested=True), cancel_control(no, label)), question=True)


def cancel_control(run: Action, label: str = "") -> Control:
    """The cancel answer, on Esc."""
    return Control(Command.LEAVE_IT, run, label, early=True)
