"""The panel for holding a puzzle up to the camera. It gives aiming advice and takes the picture."""

from functools import partial

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QImage, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from sudoku_table._formats.found import Found
from sudoku_table._storage.opening import puzzles_in_picture
from sudoku_table._sudoku.grid import Grid
from sudoku_table._sudoku.slips import has_unique_solution
from sudoku_table._text import sentence, tr
from sudoku_table._ui.speech.voice import say_aloud
from sudoku_table._ui.system.background import BackgroundTask
from sudoku_table._ui.system.camera import Camera, as_bitmap
from sudoku_table._ui.widgets.basics import button, label
from sudoku_table._ui.widgets.dialogs import Panel

ADVICE_INTERVAL_MS = 4000
_DOUBTS_PER_EXTRA_FRAME = 2
_FRAME_TIMEOUT_MS = 4000


class Viewfinder(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._image = QImage()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def display(self, image: QImage) -> None:
        self._image = image
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        place = QRect()
        place.setSize(self._image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.drawImage(place, self._image)


class CameraPanel(Panel):
    """The live camera view, which takes the picture once successive frames show the same puzzle.

    The more cells are in doubt, the more frames must agree.
    """

    taken = Signal(list)
    photo_wanted = Signal()
    legible = True

    def __init__(self, camera: Camera) -> None:
        super().__init__()
        self.setAccessibleName(tr("Camera"))
        self._camera, self._number = camera, 0
        camera.setParent(self)
        self.reader = BackgroundTask(self)
        self._last: Grid | None = None
        self._matching_frames = 0
        self._next_advice = tr("Hold the puzzle up to the camera, about a hand’s length away.")
        self.advice = label("", "heading", wrap=True)
        self._viewfinder = Viewfinder()
        self.initial_focus = close = button(tr("Back"), self.done.emit)
        others = [button(tr("Another camera"), self._switch)] if camera.count() > 1 else []
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.advice)
        column.addWidget(self._viewfinder, 1)
        photo = button(tr("Use a photo"), self.photo_wanted.emit)
        self.set_foot(close, *others, photo)
        self.lid = "paper"
        # Advice that changed with every frame could be neither read nor heard.
        self.pace = QTimer(self, interval=ADVICE_INTERVAL_MS)
        self.pace.timeout.connect(self._advise)
        # A camera that is busy or forbidden often reports nothing at all.
        self.time_limit = QTimer(self, interval=_FRAME_TIMEOUT_MS, singleShot=True)
        self.time_limit.timeout.connect(self._failed)
        camera.frame.connect(self._frame_arrived)
        camera.failed.connect(self._failed)

    def showEvent(self, event: QShowEvent) -> None:
        self._advise()
        self.pace.start()
        self.time_limit.start()
        self._camera.start(self._number)

    def hideEvent(self, event: QHideEvent) -> None:
        self._camera.stop()
        self.pace.stop()
        self.time_limit.stop()
        self.reader.abandon()

    def _switch(self) -> None:
        self._number += 1
        self.time_limit.start()
        self._camera.start(self._number)

    def _advise(self) -> None:
        if self._next_advice != self.advice.text():
            self.advice.setText(self._next_advice)
            say_aloud(self, self._next_advice)

    def _failed(self) -> None:
        self.time_limit.stop()
        self._next_advice = tr(
            "The camera shows nothing. Another program may be using it, or the computer’s "
            "privacy settings may forbid it."
        )
        self._advise()

    def _frame_arrived(self, image: QImage) -> None:
        self.time_limit.start()
        self._viewfinder.display(image)
        if self.isVisible() and not self.reader.busy:
            self.reader.run(partial(_first_puzzle, image), self._read, self._not_read)

    def _not_read(self, cause: str) -> None:
        self._next_advice = sentence(cause)

    def _read(self, found: Found) -> None:
        self._matching_frames = self._matching_frames + 1 if found.starters == self._last else 1
        self._last = found.starters
        doubts = len(found.doubtful) + (0 if has_unique_solution(found.starters) else 20)
        self._next_advice = (
            found.remark if found.remark and found.doubtful else tr("Nearly there. Keep still.")
        )
        if self._matching_frames >= 2 + doubts / _DOUBTS_PER_EXTRA_FRAME:
            say_aloud(self, tr("The picture is taken."))
            self.taken.emit([found])


def _first_puzzle(image: QImage) -> Found:
    items = puzzles_in_picture(as_bitmap(image), lambda page, pages: None)
    return next(item for item in items if isinstance(item, Found))
