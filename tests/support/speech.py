"""Speech that starts no process."""

from PySide6.QtCore import QObject, Signal


class StandInSpeaker(QObject):
    changed = Signal()
    trouble = ""

    def __init__(self, parent):
        super().__init__(parent)
        self.said = []

    def say(self, utterance):
        self.said.append(utterance)

    def close(self):
        pass
