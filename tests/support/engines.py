"""Speech engines whose changes of state follow the source of Qt Speech's plug-ins.

Each `tick` is one thing that the system does later, on its own.
"""

from collections import deque

from PySide6.QtCore import QCoreApplication, QObject, Signal


class State:
    Ready, Speaking = "Ready", "Speaking"


class Engine(QObject):
    """As in qtexttospeech.cpp, a state is reported only when it differs from the last."""

    stateChanged = Signal(str)
    State = State

    def __init__(self):
        super().__init__()
        self.heard, self.cut_off = [], []
        self._state, self._queue, self._playing = State.Ready, deque(), None

    def engine(self):
        return type(self).__name__.lower()

    def state(self):
        return self._state

    def setRate(self, rate):
        self.rate = rate

    def tick(self):
        self.step()
        QCoreApplication.processEvents()

    def step(self):
        if self._playing:
            self.heard.append(self._playing)
            self._playing = None
            self._report(State.Ready)
        elif self._queue:
            self._playing = self._queue.popleft()
            self._report(State.Speaking)

    def say(self, words):
        self.stop()
        self._queue.append(words)

    def stop(self):
        self.cut_off += filter(None, (self._playing, *self._queue))
        self._playing = None
        self._queue.clear()

    def _report(self, state):
        if state != self._state:
            self._state = state
            self.stateChanged.emit(state)


class WinRT(Engine):
    """qtexttospeech_winrt.cpp: stopping closes the audio sink, which reports Ready at once."""

    def stop(self):
        super().stop()
        self._report(State.Ready)

    def speed(self):
        return 1 + self.rate * (5 if self.rate > 0 else 0.5)


class Darwin(Engine):
    """qtexttospeech_darwin.mm: the delegate hears of a cancelled sentence later."""

    def step(self):
        if self._state == State.Speaking and not self._playing:
            self._report(State.Ready)
        else:
            super().step()

    def speed(self):
        """Apple's own Speak Screen runs from half speed to four times."""
        return 1 + self.rate * (3 if self.rate > 0 else 0.5)


class Speechd(Darwin):
    """qtexttospeech_speechd.cpp: its callbacks come later too. The speeds are eSpeak's."""

    def speed(self):
        return (170 + self.rate * (449 - 170 if self.rate > 0 else 170 - 80)) / 170


class SAPI(Engine):
    """qtexttospeech_sapi.cpp: each notification asks whether the voice is speaking just then.

    So a sentence that replaces another may bring no change of state.
    """

    def step(self):
        super().step()
        self._report(State.Speaking if self._playing else State.Ready)

    def speed(self):
        return 3 ** (int(self.rate * 10) / 10)
