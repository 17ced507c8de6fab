"""What Windows must be asked directly, because Qt has no call for it."""

import sys

_ANY_PROCESS = -1
_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000


def let_another_program_come_forward() -> None:
    """Windows lets a window rise only if the program that the user has just started allows it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def screen_reader_is_running() -> bool:
    """NVDA and JAWS set a flag of the system's. Narrator holds a mutex instead."""
    if sys.platform == "win32":
        import ctypes

        flag, kernel = ctypes.c_int(), ctypes.windll.kernel32
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        if mutex := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(mutex)
        return bool(flag.value or mutex)
    return False
