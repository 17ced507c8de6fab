"""The system's speech engine, in a process of its own.

Starting an engine, and each call to it, can wait on a stalled server for any length of time.
The process prints one line, which says how the start went, and then speaks each line it reads.
"""

import faulthandler
import os
import sys
from collections.abc import Iterable
from threading import Thread
from typing import TYPE_CHECKING, Literal

import msgspec
from PySide6.QtCore import QCoreApplication, QLocale

from sudoku_table._ui.speech.sentences import SentenceQueue, Utterance

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

# Qt lists its engines in an order that changes from one launch to the next.
_BEST_FIRST = ("speechd", "winrt", "sapi", "darwin", "macos", "flite")
_LONGEST_START_SECONDS = 90
_ENGLISH = QLocale("en_US")


class SpeechStatus(msgspec.Struct, frozen=True):
    """How starting the engine went. `detail` is the engine and locale, or the cause of failure."""

    outcome: Literal["ready", "no library", "no service", "no voice"]
    detail: str = ""


def in_order(engines: Iterable[str]) -> list[str]:
    names = set(engines) - {"mock"}
    return [name for name in _BEST_FIRST if name in names] + sorted(names - set(_BEST_FIRST))


def best_locale(wanted: QLocale, offered: Iterable[QLocale]) -> QLocale | None:
    """The best offered locale in the `wanted` language, preferring the user's own accent."""
    territories = (QLocale.system(), wanted, QLocale(wanted.language()))
    liked = [each.territory() for each in territories]

    def rank(locale: QLocale) -> tuple[int, str]:
        return [*liked, locale.territory()].index(locale.territory()), locale.name()

    return min((o for o in offered if o.language() == wanted.language()), key=rank, default=None)


def serve(language: str, engine_name: str) -> int:
    # Without this, macOS has no run loop in which to report the end of a sentence.
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"
    application = QCoreApplication([])
    # Stuck in a stalled engine, this process would otherwise outlive its window for ever.
    faulthandler.dump_traceback_later(_LONGEST_START_SECONDS, exit=True)
    start, engine = _open(QLocale(language), engine_name)
    faulthandler.cancel_dump_traceback_later()
    os.write(1, msgspec.json.encode(start) + b"\n")
    if engine is None:
        return 1
    queue = SentenceQueue(engine)

    def listen() -> None:
        for line in sys.stdin.buffer:
            queue.arrived.emit(msgspec.json.decode(line, type=Utterance))
        # The window has closed. Exit abruptly: closing the engine would silence other programs.
        os._exit(0)

    Thread(target=listen, daemon=True).start()
    return application.exec()


def _open(wanted: QLocale, only: str) -> "tuple[SpeechStatus, QTextToSpeech | None]":
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError as error:
        return SpeechStatus("no library", str(error)), None
    failure = SpeechStatus("no service")
    for name in [only] if only else in_order(QTextToSpeech.availableEngines()):
        # An engine refuses to start unless it has a voice for the default locale.
        for default in (wanted, _ENGLISH, QLocale.system()):
            QLocale.setDefault(default)
            engine = QTextToSpeech(name)
            if engine.state() == QTextToSpeech.State.Error:
                continue
            if locale := best_locale(wanted, engine.availableLocales()):
                if locale != engine.locale():
                    engine.setLocale(locale)
                return SpeechStatus("ready", f"{name} {engine.locale().name()}"), engine
            failure = SpeechStatus("no voice", QLocale.languageToString(wanted.language()))
            break
    return failure, None
