"""A game as a file: our own format, which holds all of it, and ipuz, which holds the board."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct, json

from sudoku_table._errors import SudokuTableError, cause_of
from sudoku_table._storage.files import write_atomically
from sudoku_table._storage.restoring import NEWER
from sudoku_table._storage.stored import StoredGame, fault_in_words, sealed
from sudoku_table._sudoku.grid import Grid, geometry_of
from sudoku_table._text import tr

FORMAT = "sudoku-table-game"
VERSION = 4
MOST_MEGABYTES = 20


class _Header(Struct):
    version: int


def write_game(path: Path, game: StoredGame) -> None:
    fields = {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(game)}
    text = json.format(json.encode(fields | {"setup": sealed(fields["setup"])}), indent=1)
    try:
        write_atomically(path, text + b"\n")
    except OSError as error:
        raise SudokuTableError(
            tr("{path} cannot be written ({cause}).", path=path, cause=cause_of(error))
        ) from error


def is_game(text: str) -> bool:
    return f'"{FORMAT}"' in text


def read_game(text: str) -> StoredGame:
    """Parse a game file and check its structure. `restore` checks the moves."""
    from sudoku_table._storage.upgrades import game_from  # Not needed at launch.

    if len(text) > MOST_MEGABYTES * 1_000_000:
        raise SudokuTableError(
            tr("It is too large. A game file is at most {most} MB.", most=MOST_MEGABYTES)
        )
    try:
        fields = json.decode(text)
    except (msgspec.DecodeError, UnicodeEncodeError, RecursionError) as error:
        raise SudokuTableError(
            tr("The file is damaged or cut short. Try a fresh copy of it.")
        ) from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise SudokuTableError(tr("It is not a Sudoku Table game."))
    try:
        if msgspec.convert(fields, _Header).version > VERSION:
            raise SudokuTableError(tr(NEWER))
        return game_from(fields)
    except msgspec.DecodeError as error:
        raise SudokuTableError(fault_in_words(error)) from error


def ipuz_of(starters: Grid, position: Grid, notes: Sequence[frozenset[int]]) -> str:
    side = geometry_of(starters).side

    def in_rows(cells: Sequence[object]) -> list[Sequence[object]]:
        return [cells[at : at + side] for at in range(0, len(cells), side)]

    pairs = zip(position, notes, strict=True)
    saved = [str(digit) if digit else list(map(str, sorted(noted))) or 0 for digit, noted in pairs]
    fields = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "boxes": True,
        "charset": "123456789"[:side],
        "puzzle": in_rows([str(digit) if digit else 0 for digit in starters]),
        "saved": in_rows(saved),
    }
    return json.format(json.encode(fields), indent=0).decode() + "\n"
