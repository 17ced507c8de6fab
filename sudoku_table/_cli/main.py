"""The `sudoku-table` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from sudoku_table._cli.output import give_up_writing, is_closed_pipe, replace_unencodable_output
from sudoku_table._errors import SudokuTableError
from sudoku_table._ui.app.launch import open_window, run_speech
from sudoku_table._ui.speech import SPEECH_FLAG

_PROGRAM = "sudoku-table"
# Each command, with its module. Only the module of the one that is asked for is imported.
_COMMANDS = {
    "play": ("play", "open the table, set up for one game"),
    "cards": ("cards", "list the pack, or make fresh cards"),
    "games": ("games", "list saved games, newest first"),
    "puzzles": ("puzzles", "check and grade the puzzles in a file"),
    "print": ("printing", "write puzzles or a card as a PDF"),
    "simulate": ("simulate", "play computers against each other"),
}


class _OneLineParser(argparse.ArgumentParser):
    """A parser that raises a one-line error instead of printing the usage."""

    def error(self, message: str) -> NoReturn:
        raise SudokuTableError(f"{message} (see {self.prog} --help)")


def _parser(words: list[str]) -> argparse.ArgumentParser:
    parser = _OneLineParser(
        prog=_PROGRAM,
        description="Tabletop Sudoku games for one screen. With no command, opens the window.",
        epilog=f"{_PROGRAM} FILE opens a puzzle, a collection or an exported game.",
    )
    parser.add_argument("--version", action="store_const", const=_print_version, dest="run")
    parser.add_argument(
        "--open",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="open FILE, and tell of any fault in the window",
    )
    parser.set_defaults(run=lambda given: open_window(None, file=given.open))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (module, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if name in words:
            import_module(f"{__package__}.{module}").declare(command)
    return parser


def _print_version(_: argparse.Namespace) -> int:
    from importlib.metadata import version  # Slow to import, and needed only here.

    print(_PROGRAM, version(_PROGRAM))
    return 0


def _run(words: list[str]) -> int:
    if not words:
        return open_window(None)
    if words[:1] == [SPEECH_FLAG]:
        return run_speech(*words[1:])
    if len(words) == 1 and _names_a_file(words[0]):
        from sudoku_table._cli.opening import open_file

        return open_file(words[0])
    arguments = _parser(words).parse_args(words)
    status: int = arguments.run(arguments)
    return status


def _names_a_file(word: str) -> bool:
    """True if `word` should be opened as a file.

    A word of only letters that names no file is treated as a mistyped command.
    """
    if word in _COMMANDS or (word.startswith("-") and word != "-"):
        return False
    return not word.isalpha() or Path(word).exists()


def main(argv: Sequence[str] | None = None) -> int:
    replace_unencodable_output()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except SudokuTableError as error:
        print(f"{_PROGRAM}: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        give_up_writing()
        if is_closed_pipe(error):
            return 0  # The reader has all that it wants.
        print(f"{_PROGRAM}: {error.strerror or error}.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
