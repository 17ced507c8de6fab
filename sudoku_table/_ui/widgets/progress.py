"""The progress bar for slow work."""

from PySide6.QtWidgets import QProgressBar


class ProgressBar(QProgressBar):
    """A bar that only shows activity, until it is told that the work has several steps."""

    def __init__(self) -> None:
        super().__init__(maximum=0, textVisible=False)

    def reach(self, step: int, steps: int) -> None:
        self.setMaximum(steps if steps > 1 else 0)
        self.setValue(step - 1)
