"""Typing in or checking a puzzle. It is a mode, so that it has the table's large print and zoom."""

from random import Random

from sudoku_table._modes.typing_in.play import TypingState, apply, must_think, think
from sudoku_table._modes.typing_in.showing import view
from sudoku_table._rules.actions import Entry
from sudoku_table._rules.drafts import Transcript
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._text import later

__all__ = ["INFO", "apply", "deadline", "deal", "must_think", "outcome", "start", "think", "view"]

INFO = ModeInfo(
    key="typing",
    title=later("Type it in"),
    credit=later("from a newspaper or a book"),
    blurb=later("Copy its numbers, or use a photo."),
    in_brief=(),
    seats=range(1, 2),
    timing=None,
    options=(),
    help_topic="newspaper",
)


def deal(choices: Choices, rng: Random) -> Deal:
    return Deal(choices.puzzle or choices.geometry.blank, choices.geometry.blank)


def start(setup: Setup) -> TypingState:
    return TypingState(Transcript.of(setup.deal.starters))


def outcome(state: TypingState) -> Outcome | None:
    return None


def deadline(state: TypingState) -> Entry | None:
    return None
