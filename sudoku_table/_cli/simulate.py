"""`sudoku-table simulate`: play computers against each other."""

import argparse
from functools import partial
from random import Random
from typing import Any

from msgspec import json
from msgspec.structs import asdict, replace

from sudoku_table._cli.play import declare_game, setup_from
from sudoku_table._cli.progress import with_progress
from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import MODES
from sudoku_table._players.simulation import Tally, result_of, simulate, tally
from sudoku_table._rules.mode import Mode, ModeInfo
from sudoku_table._rules.setup import EVEN_OPPONENT, Setup
from sudoku_table._rules.wording import counted


def declare(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(title="games", metavar="MODE", required=True)
    for key, mode in MODES.items():
        if mode.INFO.has_computer:
            game = games.add_parser(
                key, help=mode.INFO.title, allow_abbrev=False, conflict_handler="resolve"
            )
            _declare_game(game, mode.INFO)
            game.set_defaults(run=partial(_run, mode))


def _declare_game(parser: argparse.ArgumentParser, info: ModeInfo) -> None:
    # Every game counts on its own, so there is no series to ask for.
    options = tuple(option for option in info.options if option.key != info.series_option)
    declare_game(parser, replace(info, options=options))
    parser.add_argument(
        "--players",
        default="computer:3,computer:3",
        metavar="computer:2,computer:4",
        help="The computers, of strength 0.5 to 5. They take turns to start.",
    )
    parser.add_argument("--games", type=int, default=100, metavar="N", help="100 unless given.")
    parser.add_argument("--seed", type=int, metavar="S", help="The same seed plays the same games.")
    parser.add_argument("--json", action="store_true", help="Print one JSON object.")


def _run(mode: Mode[Any], arguments: argparse.Namespace) -> int:
    games = arguments.games
    if games < 1:
        raise SudokuTableError(f"The number of games must be 1 or more, not {games}.")
    setup = setup_from(mode, arguments)
    if setup.people:
        raise SudokuTableError(
            f"Only computers can be simulated, and {setup.name(setup.people[0])} is not one. "
            "Give players such as computer:2,computer:4."
        )
    if any(player.name == EVEN_OPPONENT for player in setup.players):
        raise SudokuTableError("An even game needs a person to be even with. Give a strength.")
    seed = Random().getrandbits(32) if arguments.seed is None else arguments.seed
    verdicts = simulate(setup.mode, setup.choices, games, seed, result_of)
    result = tally(with_progress(verdicts, games, "games"), len(setup.players))
    if arguments.json:
        print(json.encode(asdict(result) | {"seed": seed}).decode())
    else:
        print(f"{mode.INFO.title}: {counted(games, 'game')}, seed {seed}")
        print(_table(setup, result))
    return 0


def _table(setup: Setup, result: Tally) -> str:
    rows = [
        (f"{setup.name(seat)} ({setup.players[seat].strength:g}) won", result.wins[seat])
        for seat in setup.seats
    ]
    rows += [("Drawn or shared", result.draws), ("The starter won", result.starter_wins)]
    return "\n".join(f"{what:<22}{count:>7}{count / result.games:>8.1%}" for what, count in rows)
