"""Queueing sentences for a speech engine, so that none is lost and speeds match across engines."""

import re
from collections import deque
from math import log
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QObject, Qt, QTimer, Signal

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

# The speeds that Qt's rates of -1 and 1 give. Those of speech-dispatcher are eSpeak's.
_SLOWEST_AND_FASTEST = {"winrt": (0.5, 6), "darwin": (0.5, 4), "speechd": (0.47, 2.64)}
_ENGINE_TIMEOUT_MS = 5000


class Utterance(msgspec.Struct, frozen=True):
    """Words to say, at a `speed` where 1 is usual.

    `at_once` drops what is waiting, and cuts off what is being said unless `politely`.
    """

    words: str
    speed: float
    at_once: bool
    politely: bool


def rate_for(engine: str, speed: float) -> float:
    """The Qt rate, from -1 to 1, that gives `speed` on this engine. Each has its own scale."""
    if engine == "sapi":
        rate = log(max(speed, 1 / 3), 3)
    else:
        slowest, fastest = _SLOWEST_AND_FASTEST.get(engine, _SLOWEST_AND_FASTEST["speechd"])
        rate = (speed - 1) / (fastest - 1 if speed > 1 else 1 - slowest)
    return max(-1.0, min(1.0, rate))


class SentenceQueue(QObject):
    """Feeds the engine one sentence at a time, so that the rest can be dropped or replaced.

    A sentence is given only to a silent engine. One that is cut off by a new sentence reports Ready
    late or never, and that looks the same as the end of the new sentence.
    """

    arrived = Signal(object)

    def __init__(self, engine: "QTextToSpeech") -> None:
        super().__init__()
        self._engine = engine
        self._waiting: deque[str] = deque()
        self._busy = self._should_stop = False
        self.time_limit = QTimer(self, singleShot=True, interval=_ENGINE_TIMEOUT_MS)
        self.time_limit.timeout.connect(self._engine_timed_out)
        self.arrived.connect(self.add)
        engine.stateChanged.connect(self._engine_changed, Qt.ConnectionType.QueuedConnection)

    def add(self, utterance: Utterance) -> None:
        self._engine.setRate(rate_for(self._engine.engine(), utterance.speed))
        if utterance.at_once:
            self._waiting.clear()
        self._waiting += re.split(r"(?<=[.?!]) +", utterance.words)
        # Stopping speech-dispatcher stops it for every program.
        shared = utterance.politely and self._engine.engine() == "speechd"
        if not self._busy:
            self._say_next()
        elif utterance.at_once and not shared:
            self._should_stop = True
            self._stop_if_asked()

    @property
    def _speaking(self) -> bool:
        return self._engine.state() == self._engine.State.Speaking

    def _engine_changed(self, state: "QTextToSpeech.State") -> None:
        if state == self._engine.State.Speaking:
            self._stop_if_asked()
        else:
            self._say_next()

    def _stop_if_asked(self) -> None:
        """Stop the engine, but only once it is speaking. Stopped earlier, it reports nothing."""
        if self._should_stop and self._speaking:
            self.time_limit.start()
            self._engine.stop()

    def _engine_timed_out(self) -> None:
        """Move on without a report, since WinRT sends none for a sentence that it fails to say."""
        if self._should_stop or not self._speaking:
            self._say_next()

    def _say_next(self) -> None:
        self._busy, self._should_stop = bool(self._waiting), False
        if self._waiting:
            self.time_limit.start()
            self._engine.say(self._waiting.popleft())
