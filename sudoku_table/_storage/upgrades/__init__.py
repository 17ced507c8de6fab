"""Upgrading a stored game of any version to the current rules. Each `from_…` file is one step."""

from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.record import against_the_rules
from sudoku_table._storage.restoring import NEWER, checked_setup
from sudoku_table._storage.stored import (
    RULES,
    StoredAction,
    StoredEntry,
    StoredGame,
    StoredSetup,
    stored_entries,
    unsealed,
)
from sudoku_table._storage.upgrades import from_1, from_2
from sudoku_table._storage.upgrades.replay import Replay
from sudoku_table._text import tr

if TYPE_CHECKING:
    _OldAction = StoredAction
else:
    _OldAction = (
        StoredAction
        | from_2.GoBack
        | from_2.HintFound
        | from_2.CarryOverWithNotes
        | from_2.IgnoreNotes
    )


class _Rules(Struct):
    rules: int


class _WithRules(Struct):
    setup: _Rules


class _OldEntry(StoredEntry, frozen=True):
    action: _OldAction


class _OldGame(StoredGame, frozen=True, kw_only=True):
    entries: tuple[_OldEntry, ...]


def game_from(fields: dict[str, Any]) -> StoredGame:
    """Build a game from decoded JSON, upgrading it. Raises `msgspec.DecodeError` if malformed."""
    rules = msgspec.convert(fields, _WithRules).setup.rules
    if rules > RULES:
        raise SudokuTableError(tr(NEWER))
    fields = fields | {"setup": unsealed(fields["setup"])}
    if rules == RULES:
        return msgspec.convert(fields, StoredGame)
    return _upgraded(msgspec.convert(fields, _OldGame))


def _upgraded(game: StoredGame) -> StoredGame:
    mode, setup = checked_setup(game.setup)
    if game.setup.rules == 1:
        setup = from_1.setup_of(setup)
    replay = Replay(mode, setup)
    step = from_2.upgrade_for(replay)
    if game.setup.rules == 1:
        step = from_1.upgrade_for(step)
    for number, entry in enumerate(game.entries, 1):
        try:
            step.enter(entry.restored())
        except SudokuTableError as refusal:
            raise against_the_rules(number, refusal) from refusal
    step.finish()
    return StoredGame(
        key=game.key,
        started=game.started,
        played=game.played,
        time=max(0, game.time - replay.time_cut),
        setup=StoredSetup.of(setup),
        entries=stored_entries(replay.entries),
    )
