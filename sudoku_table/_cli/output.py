"""Standard output, whatever its encoding and wherever it leads."""

import errno
import io
import os
import sys

from msgspec import json

from sudoku_table._text import isolated


def tolerate_any_letter() -> None:
    """A name may hold letters that the encoding of a pipe or a terminal lacks."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def print_json(value: object) -> None:
    """JSON is UTF-8, even through a Windows pipe."""
    sys.stdout.buffer.write(json.encode(value) + b"\n")
    sys.stdout.flush()


def for_a_table(text: str) -> str:
    """A program that reads the table gets a user's text with no marks of direction round it."""
    return isolated(text) if sys.stdout.isatty() else text


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    return error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None


def give_up_writing() -> None:
    """Keep Python's last flush from complaining."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
