"""One window for each data folder. A second start hands its errand to the first, and ends.

The two talk through a local socket, or on Windows a named pipe, which only this user can open.
"""

import os
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

import msgspec
from PySide6.QtCore import QLockFile, QObject, Signal

from sudoku_table._errors import SudokuTableError
from sudoku_table._storage.stored import StoredSetup
from sudoku_table._ui.system.windows import let_another_program_come_forward

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_LONGEST_WAIT, _BETWEEN_TRIES = 20, 0.05


class Errand(msgspec.Struct, frozen=True):
    """What a start was asked to open: a game, a `file`, what was `piped` in, or nothing."""

    setup: StoredSetup | None = None
    file: bytes = b""
    piped: bytes = b""

    @property
    def path(self) -> Path | None:
        return Path(os.fsdecode(self.file)) if self.file else None


class OneWindow(QObject):
    arrived = Signal(Errand)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        place = os.fsencode(os.path.normcase(os.path.realpath(folder)))
        self._name = f"sudoku-table-{crc32(place):08x}"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)
        self._server: QLocalServer | None = None

    def claim(self, errand: Errand) -> bool:
        """True if this start is to be the window. Otherwise the window has taken the errand."""
        give_up = time.monotonic() + _LONGEST_WAIT
        while not self._lock.tryLock(0):
            if self._hand_over(errand):
                return False
            # A folder that cannot be written to has no lock, and must not stop play.
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                break
            if time.monotonic() > give_up:
                raise SudokuTableError("Sudoku Table is already open, but does not answer.")
            time.sleep(_BETWEEN_TRIES)
        return True

    def listen(self) -> None:
        """This can wait until the window is painted, for another start goes on trying."""
        from PySide6.QtNetwork import QLocalServer

        QLocalServer.removeServer(self._name)
        self._server = server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(partial(self._accept, server))
        server.listen(self._name)

    def stop_listening(self) -> None:
        """The window is closing. A new start waits for `release`, and then opens its own."""
        if self._server:
            self._server.close()

    def release(self) -> None:
        self._lock.unlock()

    def _hand_over(self, errand: Errand) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(1000):
            return False
        let_another_program_come_forward()
        socket.write(msgspec.json.encode(errand) + b"\n")
        return socket.waitForReadyRead(_LONGEST_WAIT * 1000)

    def _accept(self, server: "QLocalServer") -> None:
        while socket := server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))

    def _read(self, socket: "QLocalSocket") -> None:
        if socket.canReadLine():
            line = socket.readLine().data()
            socket.write(b"\n")
            socket.flush()
            # Another version of the program may word it differently. The window still comes up.
            errand = Errand()
            with suppress(msgspec.DecodeError):
                errand = msgspec.json.decode(line, type=Errand)
            self.arrived.emit(errand)
