"""The error that users are meant to read."""

import errno

from sudoku_table._text import later, tr

# Python words these in English on every system.
_USUAL_CAUSES = {
    errno.ENOENT: later("No such file or directory"),
    errno.EACCES: later("Permission denied"),
    errno.ENOSPC: later("No space left on device"),
    errno.EROFS: later("Read-only file system"),
}


class SudokuTableError(ValueError):
    """Bad input. The message is one plain line that names the cause."""


def cause_of(error: OSError) -> str:
    """What the system says of a failure, in the players' language if it is a usual one."""
    usual = _USUAL_CAUSES.get(error.errno or 0)
    return tr(usual) if usual else error.strerror or str(error)
