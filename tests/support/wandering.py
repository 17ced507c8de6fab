"""Somebody who presses anything, anywhere in the window."""

from collections import Counter
from contextlib import closing
from functools import partial
from shutil import copyfile

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from sudoku_table import pack_card
from sudoku_table._modes import MODES
from sudoku_table._modes.lessons import LESSONS
from sudoku_table._rules.actions import Begin, Call, Clear, CountUp, EndTurn, Place, PutDown
from sudoku_table._rules.clocks import TIME_OUT_GRACE_MS
from sudoku_table._rules.solo_actions import AskHint, Restart
from sudoku_table._rules.view import Kind, Practising
from sudoku_table._storage.library import Library, Shelf
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.summary import summarise
from sudoku_table._sudoku.course import PATH
from sudoku_table._text import tr
from sudoku_table._ui.screens.home import HomeScreen
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.widgets.dialogs import Panel
from tests.support.camera import MadeUpCamera
from tests.support.games import FakeClock, make_setup
from tests.support.library import RELEASE, as_stored_of_old
from tests.support.photos import page, saved, some_answers, written_on
from tests.support.screens import widgets_on_top
from tests.support.table import LEFT, RIGHT, Key

KEYS = [*"0123456789ffneepbqlxhhhskurzvmadogwiyjt+-", *[Key.Key_Return, Key.Key_Space] * 5]
KEYS += [Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Delete, Key.Key_Escape]
KEYS += [Key.Key_Tab, Key.Key_F1, Key.Key_PageDown, Key.Key_End, Key.Key_Insert]
SIZES = [(720, 1100), (1280, 720), (700, 520), (1600, 900)]
INPUT = {QEvent.Type.KeyPress, QEvent.Type.KeyRelease, QEvent.Type.Wheel, QEvent.Type.MouseMove}
INPUT |= {QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease}
MODIFIERS = [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]
TABLES = {
    "together": [{}, {"players": 6}, {"players": 3, "turns": False}],
    "solo": [{"level": "medium"}, {"level": "easy"}],
    "vorderman": [
        {"handicap": 0, "rounds": 4},
        {"players": ("computer:3", "Ann"), "rounds": 3, "match": True},
    ],
    "green": [
        {"players": 4, "level": "easy"},
        {"players": ("Ann", "computer:1", "Cat"), "level": "medium", "seconds": 0},
    ],
    "kling": [{"faces": "colours"}, {"players": ("Ann", "computer:4")}],
    "hidden": [
        {"players": 3, "rounds": 5, "seconds": 20, "faces": "both"},
        {"players": ("Ann", "computer:5"), "rounds": 8, "series": 1},
    ],
}


def at_the_table(we, rng):
    whole = we.stage.layout.whole.adjusted(0, 0, -3, -3)
    buttons = [each for each in we.side.parts if each.isVisible()]
    here, there = (
        QPointF(rng.random() * whole.width(), rng.random() * whole.height()) for _ in "ab"
    )
    board = we.stage.board
    cell = rng.choice(
        [cell for cell in we.view.geometry.cells if board.place.contains(board.centre(cell))]
    )
    digit = we.setup.deal.solution[cell] or rng.choice(we.view.geometry.digits)

    def interrupted_drag(interruption):
        end = we.pixel(there)
        we.press(here)
        we.move(there)
        interruption()
        we.release_at(end)

    return [
        *[lambda: we.keys(rng.choice(KEYS))] * 9,
        *[lambda: we.drag(we.stack(digit), we.cell(cell))] * 3,
        *[lambda: we.push(rng.choice(buttons))] * 3,
        lambda: we.click(here, button=rng.choice([LEFT, LEFT, RIGHT])),
        lambda: double_click(we, we.pixel(here), rng),
        lambda: we.click(we.cell(cell), we.stack(digit)),
        lambda: QTest.keyClick(we.window.windowHandle(), str(digit), rng.choice(MODIFIERS)),
        lambda: we.wheel(here, rng.choice([-1, 1])),
        lambda: we.drag(here, there),
        lambda: interrupted_drag(lambda: we.wait(30)),
        lambda: interrupted_drag(lambda: we.keys(rng.choice(KEYS))),
        lambda: rng.choice([we.hold, we.let_go])(Key.Key_C),
        *[lambda: we.wait(rng.choice([1, 6, 25]))] * 2,
        lambda: we.stage.motion.setCurrentTime(we.stage.motion.currentTime() + 150),
    ]


def elsewhere(we, rng):
    buttons = [each for each in widgets_on_top(we) if isinstance(each, QPushButton)]
    here = QPoint(rng.randrange(we.window.width()), rng.randrange(we.window.height()))
    presses = []
    if buttons:
        button = rng.choice(buttons)
        presses = [*[lambda: we.push(button)] * 3, lambda: double_click(we, we.find(button), rng)]
    if camera := we.window.findChild(MadeUpCamera):
        presses.append(lambda: camera.show(page()))
    return [
        *presses,
        *[lambda: we.keys(rng.choice(KEYS))] * 4,
        lambda: we.click_at(here),
        lambda: double_click(we, here, rng),
        lambda: QTest.wheelEvent(we.window.windowHandle(), here, QPoint(0, -120)),
    ]


def anywhere(we, rng):
    services = we.window.services

    def change_theme():
        services.settings.change(theme=rng.choice(["paper", "dark", "yellow"]))
        services.themes.set_large_print(we.screen.alone, not we.screen.large_print)

    return [
        change_theme,
        lambda: services.settings.change(text_size=rng.choice([100, 100, 125, 150, 175, 200])),
        lambda: we.keys(rng.choice([Key.Key_F2, Key.Key_F3])),
        lambda: we.window.resize(*rng.choice(SIZES)),
        lambda: we.clock.advance(3600),
        lambda: we.ctrl(rng.choice("cvnpzo")),
    ]


def double_click(we, pixel, rng):
    we.click_at(pixel)
    we.click_at(pixel, after=rng.choice([120, 450, 800]))


def write_files(folder):
    """What is in the downloads folder."""
    folder.mkdir()
    easy = pack_card(3).easy
    (folder / "one.sdk").write_text(easy)
    (folder / "several.txt").write_text("." * 30 + easy[30:])
    (folder / "clash.txt").write_text("77" + easy[2:])
    (folder / "week.sdm").write_text("\n".join(pack_card(n).medium for n in range(1, 8)) + "\n123")
    (folder / "letter.txt").write_text("Dear <b>Al & Jo")
    (folder / "photo.jpg").write_bytes(saved(written_on(page(), some_answers(7))))
    (folder / "cut-off.jpg").write_bytes(saved(page().crop((0, 0, 570, 656))))
    (folder / "all.sudoku-backup").write_bytes((RELEASE / "games.sqlite3").read_bytes())


def deal(we, rng, mode):
    choices = rng.choice(TABLES.get(mode, [{}]))
    if "puzzle" not in choices and "card" not in choices:
        choices = choices | {"size": rng.choice([4, 6, 9, 9])}
    if mode in TABLES and rng.random() < 0.25:
        choices = choices | {"faces": "pictures"}
    we.navigator.play(make_setup(mode, seed=rng.random(), **choices))


def ways_in(we, rng, folder):
    """Each starts at the home screen."""

    def push(*labels):
        for label in labels:
            we.push(tr(label))
            we.await_work()

    def practise(technique):
        we.navigator.practise(technique, worked=rng.random() < 0.5)
        we.await_work()

    def drop(files):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(rng.choice(sorted(files)))])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPoint(300, 300), Qt.DropAction.CopyAction, data, LEFT, Qt.NoModifier)
            QApplication.sendEvent(we.window.windowHandle(), event)

    def paste():
        file = rng.choice(sorted(folder.iterdir()))
        if file.suffix == ".jpg":
            QApplication.clipboard().setImage(QImage(file))
        else:
            QApplication.clipboard().setText(file.read_text("latin-1"))
        we.ctrl("v")

    contests = [mode.INFO.title for mode in MODES.values() if not mode.INFO.alone]
    boxes = [*contests, "Another Puzzle"]
    return [
        *(partial(deal, we, rng, mode) for mode in [*MODES] * 2),
        *(
            partial(push, each)
            for each in ("Our games", "Print Puzzles", "Help", "Settings", "Today’s Puzzle")
        ),
        *[partial(push, rng.choice(boxes))] * 3,
        partial(push, rng.choice(boxes), "Play"),
        partial(push, rng.choice(boxes), "Change the rules"),
        partial(push, "Our games", "More"),
        partial(push, MODES[rng.choice([*LESSONS])].INFO.title, "Teach me"),
        partial(push, "Learn"),
        partial(practise, rng.choice(PATH)),
        partial(push, "Another Puzzle", "Calendar"),
        partial(push, "From the Paper"),
        partial(push, "From the Paper", "Type it in"),
        partial(push, "From the Paper", "Camera"),
        partial(we.keys, Key.Key_Return),
        partial(we.navigator.show_settings, brief=True),
        *[partial(drop, folder.iterdir()), partial(drop, RELEASE.glob("*.json")), paste] * 2,
    ]


def go_home(we):
    """Whatever has happened, there is a way out."""
    we.let_go(Key.Key_C)
    we.ctrl("n")
    QApplication.processEvents()
    assert isinstance(we.screen, HomeScreen)
    assert not we.window.dialogs.busy


class Tally(QObject):
    """Counts the mouse and key events that reach the window, by the screen or panel in front."""

    def __init__(self, we):
        super().__init__(we.window)
        self._we, self.events = we, Counter()
        we.window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() in INPUT:
            dialog = self._we.window.dialogs.current
            front = (dialog.findChild(Panel) or dialog) if dialog else self._we.screen
            self.events[type(front).__name__] += 1
        return False


def wander(we, rng, gestures):
    for event in range(gestures):
        dialog = we.window.dialogs.current
        seated = isinstance(we.screen, TableScreen) and not dialog
        # A dialog is soon answered, so changes under one would otherwise hardly be tried.
        upset = rng.random() < (0.1 if dialog else 0.02)
        kind = anywhere if upset else at_the_table if seated else elsewhere
        we.hasty = rng.random() < 0.1
        rng.choice(kind(we, rng))()
        we.await_work()
        # The system's own dialogs would wait for ever.
        for top in QApplication.topLevelWidgets():
            if isinstance(top, QDialog) and top.isVisible():
                top.reject()
                we.window.activateWindow()
            elif top is QApplication.activePopupWidget():
                top.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if isinstance(we.screen, TableScreen):
            check_the_panel(we)
        if isinstance(we.screen, TableScreen) and (event % 3 == 0 or we.view.outcome):
            check_the_table(we)
            check_the_panel(we)


def check_the_panel(we):
    """No fixed button has moved or changed its word, and the message is whole."""
    side, stage = we.side, we.stage
    fixed = [(each.geometry(), each.text(), each.isVisible()) for each in side.fixed.values()]
    look = we.screen.size().toTuple(), stage.theme
    assert we.screen.__dict__.setdefault("seen_fixed", {}).setdefault(look, fixed) == fixed
    answers = [each for each in side.answers if each.isVisible()]
    assert [each.control.word for each in answers] == [each.word for each in we.model.step.answers]
    for answer in answers:
        assert side.message.geometry().contains(answer.geometry())
        assert not any(answer.geometry().intersects(place) for place, *_ in fixed)
    assert side.fits(we.model.step), we.model.step
    words, press = (
        [each.text() for each in answers],
        we.screen.canvas.mapFromScene(side._last_press),
    )
    if words != we.screen.__dict__.get("seen_answers", words):
        final = (each for each in answers if each.control.final)
        assert not any(each.geometry().contains(press) for each in final), we.model.step
    we.screen.seen_answers = words
    keys = Counter(key for each in we.model.controls().values() for key in each.keys)
    assert max(keys.values()) == 1, keys.most_common(1)


def check_the_table(we):
    if we.screen.referee.waits_under_cover:
        we.session.wake()
    we.settle()
    referee, view = we.screen.referee, we.screen.referee.view()
    disks = we.stage.board.disks
    for disk, square in zip(disks, view.squares, strict=True):
        assert disk.isVisible() == bool(square.digit)
        if square.digit:
            face = disk.shown
            assert (face.digit, face.seat, face.faces) == (square.digit, square.seat, view.faces)
            assert face.locked == (square.kind is Kind.LOCKED)
    assert [note.shown.notes for note in we.stage.board.writing] == [s.notes for s in view.squares]
    if view.outcome or view.covered:
        return
    assert not we.stage.session.referee._time.halted_for, "an animation is still holding the clocks"
    if isinstance(view.part, Practising) and view.part.done:
        return
    if referee.until_deadline() is None:
        # After a time-out, the next player is kept waiting for a moment. The clock is read
        # first, or that moment could be taken for part of a sleep.
        referee.now()
        we.let_time_pass(TIME_OUT_GRACE_MS / 1000)
    tries = [
        Begin(),
        EndTurn(),
        Call(),
        Restart(),
        AskHint(),
        CountUp(),
        PutDown(),
        *(Place(cell, digit) for digit in range(1, 10) for cell in range(81)),
    ]
    tries += map(Clear, range(81))
    can_act = (not referee.objection(seat, a) for a in tries for seat in referee.setup.people)
    waiting = referee.planning or referee.until_deadline() is not None
    assert waiting or any(can_act), f"{referee.setup.mode} is stuck: {we.says}"


def check_the_library(we):
    library = we.navigator.library
    copy = library.path.with_name("released.sqlite3")
    with closing(Library(copyfile(RELEASE / "games.sqlite3", copy), read_only=True)) as release:
        as_released = {each.key: each.summary for each in release.listings(Shelf.ALL)}
    for listing in library.listings(Shelf.ALL):
        replayed = summarise(restore(library.load(listing.key), FakeClock()))
        if listing.key in as_released and not listing.summary.seconds:
            # Even if renamed, it keeps the summary that it came with.
            replayed = as_stored_of_old(replayed, listing.summary)
        assert listing.summary == replayed, (listing.summary, replayed)
