"""Making keys work on any layout: a non-Latin letter acts as the Latin one on the same key."""

import sys

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

_US_KEYS = "1234567890QWERTYUIOPASDFGHJKLZXCVBNM"
_SCAN_CODES = (*range(2, 12), *range(16, 26), *range(30, 39), *range(44, 51))
_MAC_CODES = (
    "18 19 20 21 23 22 26 28 25 29  12 13 14 15 17 16 32 34 31 35 "
    "0 1 2 3 5 4 38 40 37  6 7 8 9 11 45 46"
)
CODES: dict[str, int] = dict(
    zip(
        _US_KEYS,
        {
            "darwin": tuple(map(int, _MAC_CODES.split())),
            "win32": _SCAN_CODES,
        }.get(sys.platform, tuple(code + 8 for code in _SCAN_CODES)),
        strict=True,
    )
)
"""The system's code for each key of a US keyboard, whatever is printed on it."""
_BY_CODE = {code: key for key, code in CODES.items()}
_BEYOND_LATIN = range(0x370, 0x1E00)
# Hebrew and Greek have signs on two of the letter keys, and Arabic has a ligature on one.
_SIGNS_ON_LETTER_KEYS = {("Q", "/"), ("Q", ";"), ("W", "'"), ("B", "\ufefb")}


def place_of(event: QKeyEvent) -> str:
    """The digit or letter that a US keyboard has on this key, if any."""
    return _BY_CODE.get(
        event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode(), ""
    )


class LatinKeys(QObject):
    """An event filter that makes letter keys Latin. Their text stays, so names type as usual."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.ShortcutOverride:
            return False
        letter = place_of(event)
        foreign = event.key() in _BEYOND_LATIN or any(
            (letter, event.key()) == (place, ord(sign)) for place, sign in _SIGNS_ON_LETTER_KEYS
        )
        if not (letter.isalpha() and foreign):
            return False
        if event.type() == QEvent.Type.KeyRelease or not self._press_shortcut(event, letter):
            QApplication.sendEvent(watched, _as_latin(event, event.type(), letter))
        return True

    def _press_shortcut(self, event: QKeyEvent, letter: str) -> bool:
        """Trigger the shortcut for `letter`, and return True if there is one.

        Qt matches shortcuts only against the system's own events, so its search is repeated here.
        """
        focus = self._window.focusWidget() or self._window
        override = _as_latin(event, QEvent.Type.ShortcutOverride, letter)
        override.ignore()
        if QApplication.sendEvent(focus, override) and override.isAccepted():
            return False
        keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(letter))))
        for shortcut in self._window.findChildren(QShortcut):
            anywhere = shortcut.context() == Qt.ShortcutContext.WindowShortcut
            owner = self._window if anywhere else shortcut.parent()
            if keys in shortcut.keys() and isinstance(owner, QWidget) and owner.isAncestorOf(focus):  # noqa: SIM118
                if not event.isAutoRepeat():
                    shortcut.activated.emit()
                return True
        return False


def _as_latin(event: QKeyEvent, kind: QEvent.Type, letter: str) -> QKeyEvent:
    latin = QKeyEvent(kind, ord(letter), event.modifiers(), event.text(), event.isAutoRepeat())
    latin.setTimestamp(event.timestamp())
    return latin
