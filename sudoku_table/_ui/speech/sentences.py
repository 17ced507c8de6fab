"""Handing sentences to a speech engine, so that none is lost and a speed is the same on each."""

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
_TIME_TO_ANSWER = 5000


class Utterance(msgspec.Struct, frozen=True):
    """Words to say, at a `speed` where 1 is usual.

    `at_once` drops what is waiting, and cuts off what is being said unless `politely`.
    """

    words: str
    speed: float
    at_once: bool
    politely: bool


def rate_for(engine: str, speed: float) -> float:
    """Qt's rate, from -1 to 1, which each engine takes in its own way."""
    if engine == "sapi":
        rate = log(max(speed, 1 / 3), 3)
    else:
        slowest, fastest = _SLOWEST_AND_FASTEST.get(engine, _SLOWEST_AND_FASTEST["speechd"])
        rate = (speed - 1) / (fastest - 1 if speed > 1 else 1 - slowest)
    return max(-1.0, min(1.0, rate))


class SentenceQueue(QObject):
    """Hands the engine one sentence at a time, so that it can change course between two.

    A sentence is handed only to a silent engine. One that is cut off by a new sentence reports
    Ready at a time of its own, or never, and that cannot be told from the new sentence's end.
    """

    arrived = Signal(object)

    def __init__(self, engine: "QTextToSpeech") -> None:
        super().__init__()
        self._engine = engine
        self._waiting: deque[str] = deque()
        self._busy = self._unwanted = False
        self.patience = QTimer(self, singleShot=True, interval=_TIME_TO_ANSWER)
        self.patience.timeout.connect(self._no_answer)
        self.arrived.connect(self.add)
        engine.stateChanged.connect(self._engine_changed, Qt.ConnectionType.QueuedConnection)

    def add(self, utterance: Utterance) -> None:
        self._engine.setRate(rate_for(self._engine.engine(), utterance.speed))
        if utterance.at_once:
            self._waiting.clear()
        self._waiting += re.split(r"(?<=[.?!]) +", utterance.words)
        # To stop speech-dispatcher is to stop it for every program.
        shared = utterance.politely and self._engine.engine() == "speechd"
        if not self._busy:
            self._say_next()
        elif utterance.at_once and not shared:
            self._unwanted = True
            self._stop_if_unwanted()

    @property
    def _speaking(self) -> bool:
        return self._engine.state() == self._engine.State.Speaking

    def _engine_changed(self, state: "QTextToSpeech.State") -> None:
        if state == self._engine.State.Speaking:
            self._stop_if_unwanted()
        else:
            self._say_next()

    def _stop_if_unwanted(self) -> None:
        """An engine that is stopped before it has begun reports nothing."""
        if self._unwanted and self._speaking:
            self.patience.start()
            self._engine.stop()

    def _no_answer(self) -> None:
        """WinRT reports nothing of a sentence that it fails to say."""
        if self._unwanted or not self._speaking:
            self._say_next()

    def _say_next(self) -> None:
        self._busy, self._unwanted = bool(self._waiting), False
        if self._waiting:
            self.patience.start()
            self._engine.say(self._waiting.popleft())
