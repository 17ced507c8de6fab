"""The system's speech engine."""

import os
from typing import TYPE_CHECKING

from PySide6.QtCore import Q_ARG, QCoreApplication, QLoggingCategory, QMetaObject, QThread

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_TIME_TO_FINISH = 2000


class Speaker:
    """An engine kept `apart` has a thread of its own, so that it can never hold up the window."""

    def __init__(self, engine: "QTextToSpeech", apart: bool) -> None:
        self._engine, self._thread = engine, QThread()
        if apart:
            engine.moveToThread(self._thread)
            self._thread.start()

    def say(self, words: str, rate: float, at_once: bool) -> None:
        """By name, so that no Python runs on that thread while the engine waits."""
        QMetaObject.invokeMethod(self._engine, "setRate", Q_ARG(float, max(-1.0, min(1.0, rate))))
        QMetaObject.invokeMethod(self._engine, "say" if at_once else "enqueue", Q_ARG(str, words))

    def close(self) -> None:
        """For the very end, when all has been saved. A stuck engine would never let go."""
        self._engine.deleteLater()
        self._thread.quit()
        if not self._thread.wait(_TIME_TO_FINISH):
            os._exit(0)


def find_speaker() -> Speaker | None:
    QLoggingCategory.setFilterRules("qt.multimedia.*=false\nqt.speech.*=false")
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:
        return None
    names = (name for name in QTextToSpeech.availableEngines() if name != "mock")
    for engine in map(QTextToSpeech, names):
        if engine.state() != QTextToSpeech.State.Error:
            # Each call waits for speech-dispatcher, which can stop answering if it has no audio.
            speaker = Speaker(engine, apart=engine.engine() == "speechd")
            if application := QCoreApplication.instance():
                application.aboutToQuit.connect(speaker.close)
            return speaker
    return None
