"""Playing the real window through real mouse and key events, on fake time."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QPushButton, QScrollArea

from sudoku_table._storage.library import Library
from sudoku_table._text import tr
from sudoku_table._ui.app.navigator import Navigator
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.paint.shapes import CELL
from sudoku_table._ui.screens.files import FilesPanel
from sudoku_table._ui.table.scene.plaques import Plaques
from sudoku_table._ui.widgets.dialogs import Panel
from tests.support.games import FakeClock

Key = Qt.Key
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class Seated:
    """A person at the window."""

    def __init__(self, settings, library):
        self.window, self.clock = Window(settings), FakeClock()
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.navigator = Navigator(self.window, Library(library), self.clock, self.clock)
        self.heard, self._key_time = [], 0
        self.hasty = False
        """Unless hasty, nobody presses anything just as a turn ends, or twice in one second."""
        self.window.services.sounds.play = self.heard.append

    @property
    def screen(self):
        return self.window.front

    @property
    def plaques(self):
        return self.piece(Plaques).each

    @property
    def thinking(self):
        return self.screen.referee.slow_work() is not None

    @property
    def model(self):
        return self.screen.model

    @property
    def session(self):
        return self.screen.session

    @property
    def side(self):
        return self.screen.canvas.side

    @property
    def stage(self):
        return self.screen.canvas.stage

    @property
    def view(self):
        return self.stage.view

    @property
    def setup(self):
        return self.screen.referee.setup

    @property
    def says(self):
        """The whole message, in however many steps it is shown."""
        return self.model.message.text

    @property
    def lid(self):
        return self.screen.canvas.tabletop.cover.lid

    @property
    def headline(self):
        return self.model.message.title

    @property
    def answers(self):
        return [each.accessibleName() for each in self.side.answers if each.isVisible()]

    def piece(self, kind):
        return next(
            piece for piece in self.screen.canvas.tabletop.pieces if isinstance(piece, kind)
        )

    def disk(self, cell):
        """The digit and seat that the scene shows in a well."""
        self.settle()
        disk = self.stage.board.disks[cell]
        return (disk.shown.digit, disk.shown.seat) if disk.isVisible() else None

    def cell(self, cell):
        return self.stage.board.centre(cell)

    def note(self, cell, digit):
        well, place = (
            self.stage.board.well(cell),
            self.stage.board.writing[cell].shown.place_of(digit),
        )
        return well.topLeft() + place * well.width() / CELL.width()

    def stack(self, digit):
        return self.stage.tray.top_of(digit)

    def control(self, name):
        """The button or piece whose name, as a screen reader has it, starts so."""
        QApplication.processEvents()
        buttons = self.screen.findChildren(QPushButton)
        found = [b for b in buttons if b.isVisible() and b.accessibleName().startswith(name)]
        return min(found, key=lambda each: each.accessibleName() != name)

    def button(self, name):
        widget = self.control(name)
        return self.screen.canvas.mapToScene(widget.mapTo(self.screen, widget.rect().center()))

    def menu(self, *entries):
        self.click(self.button(tr("Menu")))
        for entry in entries:
            self.push(tr(entry))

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
        wait = self.model.peek.wait
        assert wait.isActive()
        wait.stop()
        wait.timeout.emit()

    def await_work(self):
        """Until the puzzle has been made, or the file read."""
        self.window.dialogs.task.finish(None)
        QApplication.processEvents()

    def wait(self, seconds):
        self.settle()
        self.let_time_pass(seconds)
        self.session.wake()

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
            self.wait((session.hands_off_until - session.referee.clock()) / 1000)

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
        if self.model.prompt.question:
            self.click(self.button(tr("Play it")))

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
            if key in ("c", Key.Key_C):
                self.hold(key), self.let_go(key)
            else:
                QTest.keyClick(self.window.windowHandle(), key)

    def hold(self, key):
        self.take_a_moment()
        self.send_key(QEvent.Type.KeyPress, key)

    def let_go(self, key):
        self.send_key(QEvent.Type.KeyRelease, key)

    def send_key(self, kind, key, after=1000, repeat=False):
        """`after` is in milliseconds of the events' own time."""
        code = ord(key.upper()) if isinstance(key, str) else key
        event = QKeyEvent(kind, code, Qt.KeyboardModifier.NoModifier, "", repeat)
        self._key_time += after
        event.setTimestamp(self._key_time)
        QApplication.sendEvent(self.window.windowHandle(), event)

    def go_to(self, cell):
        side = self.view.geometry.side
        (row, column), (from_row, from_column) = divmod(cell, side), divmod(self.model.cursor, side)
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
            buttons = (self.window.dialogs.current or self.screen).findChildren(QPushButton)
            found = [b for b in buttons if b.isVisible() and b.text().startswith(widget)]
            widget = next(iter(sorted(found, key=lambda each: each.text() != widget)))
        lists_files = getattr(widget, "text", str)() in (tr("From the Paper"), tr("Use a photo"))
        self.click_at(self.find(widget))
        if lists_files:
            self.await_work()

    @property
    def panel(self):
        return self.window.dialogs.current.findChild(Panel)

    def seat(self, seat, name):
        """At the set-up, type a name for a seat."""
        self.push(self.screen.seats[seat])
        self.panel.name.setText(name)
        self.keys(Key.Key_Return)

    def start_typing(self):
        self.push("From the Paper")
        self.push("Type it in")

    def find(self, widget):
        """Scroll to it, and give its middle."""
        for area in self.window.findChildren(QScrollArea):
            area.ensureWidgetVisible(widget)
        return widget.mapTo(self.window, QPoint(widget.width() // 2, widget.height() // 2))

    @property
    def dialog_says(self):
        QApplication.processEvents()
        return " ".join(label.text() for label in self.window.dialogs.current.findChildren(QLabel))

    def choose_file(self, path):
        if self.window.dialogs.current and self.window.dialogs.current.findChild(FilesPanel):
            self.push("Other files")
        dialog = next(d for d in self.window.findChildren(QFileDialog) if d.isVisible())
        dialog.findChild(QLineEdit).setText(str(path))
        QTest.keyClick(dialog.findChild(QLineEdit), Key.Key_Return)
        self.window.activateWindow()
        QApplication.processEvents()

    def ctrl(self, key):
        QTest.keyClick(self.window.windowHandle(), key, Qt.KeyboardModifier.ControlModifier)
