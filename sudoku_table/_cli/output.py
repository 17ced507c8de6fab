"""Writing to standard output safely, in any encoding and to a terminal or a pipe."""

import errno
import io
import os
import sys

from msgspec import json

from sudoku_table._text import isolated


def replace_unencodable_output() -> None:
    """Replace characters that the output's encoding lacks, instead of failing on a name."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def print_json(value: object) -> None:
    """Print one line of JSON as UTF-8, even through a Windows pipe."""
    sys.stdout.buffer.write(json.encode(value) + b"\n")
    sys.stdout.flush()


def for_a_table(text: str) -> str:
    """A user's text for a table: with bidirectional isolation on a terminal, plain in a pipe."""
    return isolated(text) if sys.stdout.isatty() else text


def is_closed_pipe(error: OSError) -> bool:
    """True if the error is a write to a closed pipe, which Windows reports as EINVAL."""
    return error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None


def give_up_writing() -> None:
    """Send standard output to the null device, so that Python's final flush cannot fail."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
