"""Keeping to one window per data folder. A second launch passes its request on, and exits.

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

_TIMEOUT_SECONDS, _RETRY_SECONDS = 20, 0.05


class Errand(msgspec.Struct, frozen=True):
    """What a launch was asked to open: a game, a file, piped input, or nothing."""

    setup: StoredSetup | None = None
    file: bytes = b""
    piped: bytes = b""

    @property
    def path(self) -> Path | None:
        return Path(os.fsdecode(self.file)) if self.file else None


class OneWindow(QObject):
    """The lock that picks which launch owns the window, and the socket that reaches it."""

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
        """True if this launch should open the window. False if an open one took the errand."""
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not self._lock.tryLock(0):
            if self._hand_over(errand):
                return False
            # A folder that cannot be written to has no lock, and must not stop play.
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                break
            if time.monotonic() > deadline:
                raise SudokuTableError("Sudoku Table is already open, but does not answer.")
            time.sleep(_RETRY_SECONDS)
        return True

    def listen(self) -> None:
        """Accept errands. This can wait until the window is painted, as other launches retry."""
        from PySide6.QtNetwork import QLocalServer

        QLocalServer.removeServer(self._name)
        self._server = server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(partial(self._accept, server))
        server.listen(self._name)

    def stop_listening(self) -> None:
        """Stop accepting errands. A new launch waits for `release`, then opens its own window."""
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
        return socket.waitForReadyRead(_TIMEOUT_SECONDS * 1000)

    def _accept(self, server: "QLocalServer") -> None:
        while socket := server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))

    def _read(self, socket: "QLocalSocket") -> None:
        if socket.canReadLine():
            line = socket.readLine().data()
            socket.write(b"\n")
            socket.flush()
            # Another version may use another format. An empty errand still raises the window.
            errand = Errand()
            with suppress(msgspec.DecodeError):
                errand = msgspec.json.decode(line, type=Errand)
            self.arrived.emit(errand)
