"""What differs from one operating system to another."""

from pathlib import Path

try:
    Path(__file__).with_name("no such file").stat()
except OSError as error:
    NOT_THERE = error.strerror
