"""Playing the real window through real mouse and key events, on fake time."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QPushButton, QScrollArea

from sudoku_table._storage.library import Library
from sudoku_table._ui.app.contents import Contents
from sudoku_table._ui.app.navigator import Navigator
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.table.items.buttons import Button
from sudoku_table._ui.table.pieces.plaques import Plaques
from sudoku_table._ui.widgets.file_list import FileList
from tests.support.games import FakeClock

Key = Qt.Key
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class Seated:
    """A person at the window."""

    def __init__(self, settings, library):
        self.window, self.clock = Window(), FakeClock()
        self.contents = Contents(self.window, settings)
        self.navigator = Navigator(self.contents, Library(library), self.clock, self.clock)
        self.heard = []
        self.hasty = False
        """Unless hasty, nobody presses anything just as a turn ends, or twice in one second."""
        self.contents.services.sounds.play = self.heard.append

    @property
    def screen(self):
        return self.contents.front

    @property
    def plaques(self):
        return self.piece(Plaques).each

    @property
    def thinking(self):
        return self.screen.referee.slow_work() is not None

    @property
    def table(self):
        return self.screen.table

    @property
    def stage(self):
        return self.table.stage

    @property
    def view(self):
        return self.stage.view

    @property
    def setup(self):
        return self.screen.referee.setup

    @property
    def says(self):
        return self.table.side.message.spoken()

    def piece(self, kind):
        return next(piece for piece in self.table.pieces if isinstance(piece, kind))

    def disk(self, cell):
        """The digit and seat that the scene shows in a well."""
        self.settle()
        disk = self.stage.board.disks[cell]
        return (disk.shown.digit, disk.shown.seat) if disk.isVisible() else None

    def cell(self, cell):
        return self.stage.board.centre(cell)

    def stack(self, digit):
        return self.stage.tray.top_of(digit)

    def button(self, label):
        buttons = (i for i in self.stage.scene.items() if isinstance(i, Button) and i.isVisible())
        return next(b for b in buttons if b.shown.label.startswith(label)).area.center()

    def settle(self):
        self.stage.motion.skip()

    def run_animation(self):
        """Frame by frame, without waiting."""
        motion = self.stage.motion
        while motion.state() != motion.State.Stopped:
            motion.setCurrentTime(motion.currentTime() + 50)
            QApplication.processEvents()

    def look_away(self):
        """The second that the others are given has gone by."""
        wait = self.table.controls.peek.wait
        assert wait.isActive()
        wait.stop()
        wait.timeout.emit()

    def await_work(self):
        """Until the puzzle has been made, or the file read."""
        self.contents.dialogs.task.finish(None)
        QApplication.processEvents()

    def wait(self, seconds):
        self.settle()
        self.let_time_pass(seconds)
        self.table.session.wake()

    def let_time_pass(self, seconds):
        """The clock is read on the way, since a gap between readings would be sleep."""
        whole, part = divmod(seconds, 1)
        for step in [1] * int(whole) + [part]:
            self.clock.advance(step)
            self.navigator.clock()

    def pixel(self, point):
        canvas = self.screen.canvas
        return canvas.viewport().mapTo(self.window, canvas.mapFromScene(point))

    def take_a_moment(self):
        session = getattr(self.screen, "session", None)
        if session and session.too_soon and not self.hasty:
            self.wait((session.hands_off_until - session.referee.now()) / 1000)

    def press(self, point, button=LEFT):
        self.take_a_moment()
        self.press_at(self.pixel(point), button)

    def press_at(self, pixel, button=LEFT, after=1000):
        """`after` is in milliseconds of the events' own time, which nobody waits for."""
        QTest.mousePress(self.window.windowHandle(), button, pos=pixel, delay=after)

    def click_at(self, pixel, after=1000):
        self.press_at(pixel, after=after)
        self.release_at(pixel)
        QApplication.processEvents()

    def place(self, cell, digit):
        """By mouse, in the usual order, confirming where the table asks."""
        self.click(self.cell(cell), self.stack(digit))
        if self.table.hand.question:
            self.click(self.button("Play it"))

    def move(self, point):
        QTest.mouseMove(self.window.windowHandle(), self.pixel(point))

    def wheel(self, point, notches):
        QTest.wheelEvent(self.window.windowHandle(), self.pixel(point), QPoint(0, 120 * notches))

    def release(self, point, button=LEFT):
        self.release_at(self.pixel(point), button)

    def release_at(self, pixel, button=LEFT):
        QTest.mouseRelease(self.window.windowHandle(), button, pos=pixel, delay=1)

    def click(self, *points, button=LEFT):
        for point in points:
            pixel = self.pixel(point)
            self.press(point, button)
            self.release_at(pixel, button)

    def drag(self, start, end):
        self.press(start)
        self.move((start + end) / 2)
        self.move(end)
        self.release(end)

    def keys(self, *keys):
        for key in keys:
            self.take_a_moment()
            QTest.keyClick(self.window.windowHandle(), key)

    def hold(self, key):
        self.take_a_moment()
        QTest.keyPress(self.window.windowHandle(), key)

    def let_go(self, key):
        QTest.keyRelease(self.window.windowHandle(), key)

    def go_to(self, cell):
        (row, column), (from_row, from_column) = divmod(cell, 9), divmod(self.stage.input.cursor, 9)
        self.keys(*[Key.Key_Down if row > from_row else Key.Key_Up] * abs(row - from_row))
        across = Key.Key_Right if column > from_column else Key.Key_Left
        self.keys(*[across] * abs(column - from_column))

    def type_in(self, cell, digit):
        self.go_to(cell)
        self.keys(str(digit))

    def push(self, widget):
        """Click a widget, or the button on top whose text starts so."""
        QApplication.processEvents()
        if isinstance(widget, str):
            buttons = (self.contents.dialogs.current or self.screen).findChildren(QPushButton)
            widget = next(b for b in buttons if b.isVisible() and b.text().startswith(widget))
        self.click_at(self.find(widget))

    def find(self, widget):
        """Scroll to it, and give its middle."""
        for area in self.window.findChildren(QScrollArea):
            area.ensureWidgetVisible(widget)
        return widget.mapTo(self.window, QPoint(widget.width() // 2, widget.height() // 2))

    @property
    def dialog_says(self):
        QApplication.processEvents()
        return " ".join(
            label.text() for label in self.contents.dialogs.current.findChildren(QLabel)
        )

    def choose_file(self, path):
        if self.contents.dialogs.current and self.contents.dialogs.current.findChild(FileList):
            self.push("Another folder…")
        dialog = next(d for d in self.window.findChildren(QFileDialog) if d.isVisible())
        dialog.findChild(QLineEdit).setText(str(path))
        QTest.keyClick(dialog.findChild(QLineEdit), Key.Key_Return)
        self.window.activateWindow()
        QApplication.processEvents()

    def ctrl(self, key):
        QTest.keyClick(self.window.windowHandle(), key, Qt.KeyboardModifier.ControlModifier)
