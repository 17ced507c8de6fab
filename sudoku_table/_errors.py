"""The error that users are meant to read."""


class SudokuTableError(ValueError):
    """Bad input. The message is one plain line that names the cause."""
