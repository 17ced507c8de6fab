"""One game as a JSON file, to be opened elsewhere."""

import json
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.hints import HintGiven
from sudoku_table._rules.solo_actions import (
    CarryOverWithNotes,
    Highlight,
    IgnoreNotes,
    KeepNotes,
    MendNotes,
    NamePuzzle,
    TurnBack,
    WipeHighlights,
)
from sudoku_table._storage.faults import fault_in_words
from sudoku_table._storage.files import write_whole
from sudoku_table._storage.restoring import NEWER
from sudoku_table._storage.stored import StoredGame
from sudoku_table._text import later, sentences, tr

FORMAT = "sudoku-table-game"
VERSION = 3
_SINCE_VERSION_3 = (
    CarryOverWithNotes,
    HintGiven,
    Highlight,
    IgnoreNotes,
    KeepNotes,
    MendNotes,
    NamePuzzle,
    TurnBack,
    WipeHighlights,
)
MOST_MEGABYTES = 10
_NOT_OURS = later("It is not a Sudoku Table game.")


class _Label(Struct):
    version: int


def write_game(path: Path, game: StoredGame) -> None:
    """One field or entry to a line, which is short and can still be read."""
    fields = {"format": FORMAT, "version": _version_of(game), **asdict(game)}
    entries = b",\n".join(b"    " + msgspec.json.encode(entry) for entry in fields.pop("entries"))
    fields["entries"] = msgspec.Raw(b"[\n%b\n  ]" % entries)
    lines = (b'  "%b": %b' % (k.encode(), msgspec.json.encode(v)) for k, v in fields.items())
    try:
        write_whole(path, b"{\n%b\n}\n" % b",\n".join(lines))
    except OSError as error:
        raise SudokuTableError(
            tr("{path} cannot be written ({cause}).", path=path, cause=error.strerror)
        ) from error


def _version_of(game: StoredGame) -> int:
    """The earliest that holds it, so that an older release can open it if it is able to."""
    setup = game.setup
    newer_actions = any(isinstance(entry.action, _SINCE_VERSION_3) for entry in game.entries)
    fractions = any((player.strength or 0) % 1 for player in setup.players)
    newer_rules = len(setup.players) == 1 and setup.rules > 1
    return VERSION if newer_actions or fractions or newer_rules else setup.rules


def is_game(text: str) -> bool:
    return f'"{FORMAT}"' in text


def read_game(text: str) -> StoredGame:
    """The file's shape is checked here, and its moves by `restore`."""
    if len(text) > MOST_MEGABYTES * 1_000_000:
        raise SudokuTableError(
            tr("It is too large. A game file is at most {most} MB.", most=MOST_MEGABYTES)
        )
    try:
        return _decoded(text)
    except (msgspec.DecodeError, UnicodeEncodeError) as error:
        raise SudokuTableError(fault_in_words(error)) from error


def _decoded(text: str) -> StoredGame:
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        if text.count("{") == text.count("}"):
            cause = tr("The file is damaged at line {line}.", line=error.lineno)
        else:
            cause = tr("The file is cut short.")
        raise SudokuTableError(sentences(cause, tr("Try a fresh copy of it."))) from error
    except (ValueError, RecursionError) as error:
        raise SudokuTableError(tr(_NOT_OURS)) from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise SudokuTableError(tr(_NOT_OURS))
    if msgspec.convert(fields, _Label).version > VERSION:
        raise SudokuTableError(tr(NEWER))
    return msgspec.json.decode(msgspec.json.encode(fields), type=StoredGame)
