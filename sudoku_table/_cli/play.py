"""`sudoku-table play`: open the window on one game. `simulate` shares its arguments."""

import argparse
from functools import partial
from random import Random
from typing import Any

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import MODES
from sudoku_table._rules.mode import NO_CLOCK, Mode, ModeInfo
from sudoku_table._rules.options import SIZE, Option, Toggle, whole_number
from sudoku_table._rules.preparing import MOST_SECONDS, prepare
from sudoku_table._rules.setup import Choices, Player, Setup
from sudoku_table._sudoku.grid import Geometry, Grid
from sudoku_table._ui.app.launch import open_window


def declare(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(title="games", metavar="MODE", required=True)
    for key, mode in MODES.items():
        game = games.add_parser(key, help=mode.INFO.title, allow_abbrev=False)
        declare_game(game, mode.INFO)
        game.set_defaults(run=partial(_play, mode))


def declare_game(parser: argparse.ArgumentParser, info: ModeInfo) -> None:
    parser.add_argument(
        "--players",
        default=",".join(info.seat_names[: info.seats[0]]),
        metavar="Ann,Bob",
        help="The names. The first starts.",
    )
    if info.timing:
        parser.add_argument(
            "--seconds",
            metavar="N",
            help=f"{info.timing.label}: a number or off, or one for each player.",
        )
    if info.takes_puzzle:
        parser.add_argument(
            "--puzzle", metavar="GRID_OR_FILE", help="Its cells, a link, a file or a picture."
        )
    for option in info.options:
        _declare_option(parser, option)


def _declare_option(parser: argparse.ArgumentParser, option: Option) -> None:
    # The rules check the values, so that a flag and the set-up screen refuse alike.
    action = argparse.BooleanOptionalAction if isinstance(option, Toggle) else "store"
    parser.add_argument(f"--{option.key}", dest=option.key, action=action, help=option.help)


def setup_from(mode: Mode[Any], arguments: argparse.Namespace) -> Setup:
    given = {key: value for key, value in vars(arguments).items() if value is not None}
    if "puzzle" in given and "card" in given:
        raise SudokuTableError("Give --card or --puzzle, not both.")
    choices = Choices(
        _players(arguments.players.split(","), given.get("seconds")),
        options={o.key: given[o.key] for o in mode.INFO.options if o.key in given},
        puzzle=_puzzle(given["puzzle"]) if "puzzle" in given else None,
    )
    check_size(given.get(SIZE), choices.geometry if choices.puzzle else None)
    return prepare(mode, choices, Random())


def check_size(asked: object, own: Geometry | None) -> None:
    if asked and own and str(asked) != str(own.side):
        raise SudokuTableError(f"That puzzle is {own}, and tells its own size. Leave out --size.")


def _puzzle(argument: str) -> Grid:
    from sudoku_table._cli.puzzle_argument import first_puzzle  # The readers are slow to import.

    return first_puzzle(argument).starters


def _players(names: list[str], seconds: str | None) -> tuple[Player, ...]:
    if seconds is None:
        return tuple(map(Player, names))
    parts = seconds.lower().split(",")
    times = [NO_CLOCK if part.strip() == "off" else whole_number(part) or None for part in parts]
    if None in times or len(times) not in (1, len(names)):
        raise SudokuTableError(
            f"--seconds takes a whole number from 1 to {MOST_SECONDS}, or off, "
            f"or one such for each player, not {seconds!r}."
        )
    return tuple(map(Player, names, times * len(names)))


def _play(mode: Mode[Any], arguments: argparse.Namespace) -> int:
    return open_window(setup_from(mode, arguments))
