"""The `sudoku-table` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from sudoku_table._cli import cards, play, simulate
from sudoku_table._errors import SudokuTableError

_PROGRAM = "sudoku-table"


class _OneLineParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SudokuTableError(f"{message} (see {self.prog} --help)")


def _parser() -> argparse.ArgumentParser:
    parser = _OneLineParser(
        prog=_PROGRAM,
        description="Tabletop Sudoku games for one screen. With no command, opens the window.",
    )
    parser.add_argument("--version", action="store_const", const=_print_version, dest="run")
    parser.set_defaults(run=play.open_home)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    play.declare(commands.add_parser("play", help="open the table, set up for one game"))
    cards.declare(commands.add_parser("cards", help="list the pack, or make fresh cards"))
    simulate.declare(commands.add_parser("simulate", help="play computers against each other"))
    return parser


def _print_version(_: argparse.Namespace) -> int:
    from importlib.metadata import version  # Slow to import, and needed only here.

    print(_PROGRAM, version(_PROGRAM))
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = _parser().parse_args(argv)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except SudokuTableError as error:
        print(f"{_PROGRAM}: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has all that it wants. Keep Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
