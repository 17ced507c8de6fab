"""Direct calls to Windows, for things that Qt has no call for."""

import sys

_ANY_PROCESS = -1
_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000


def let_another_program_come_forward() -> None:
    """Let another process raise its window. On Windows, the program just launched must allow it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def screen_reader_is_running() -> bool:
    """True if Windows has a screen reader on. NVDA and JAWS set a flag; Narrator holds a mutex."""
    if sys.platform == "win32":
        import ctypes

        flag, kernel = ctypes.c_int(), ctypes.windll.kernel32
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        if mutex := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(mutex)
        return bool(flag.value or mutex)
    return False
