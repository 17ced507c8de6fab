"""A walk through every screen of the window, and what is out of place on one."""

from functools import partial
from itertools import islice, product
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import (
    QAbstractSlider,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QTableView,
    QTextBrowser,
    QWidget,
)

from sudoku_table import pack_card
from sudoku_table._formats.collection import Collection
from sudoku_table._modes import MODES
from sudoku_table._modes.lessons import LESSONS
from sudoku_table._rules.actions import Call, Place, Stop
from sudoku_table._rules.drafts import Transcript
from sudoku_table._storage.seating import Seating
from sudoku_table._sudoku.grid import from_text
from sudoku_table._sudoku.techniques.step import Technique
from sudoku_table._text import tr
from sudoku_table._ui.access.table import AccessibleTable
from sudoku_table._ui.paint.lettering import text_width
from sudoku_table._ui.screens.help import HelpPanel
from sudoku_table._ui.screens.our_games.figures import FiguresPanel
from sudoku_table._ui.screens.printing import PrintPanel
from sudoku_table._ui.screens.settings import SettingsPanel
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.system import camera
from sudoku_table._ui.table.panel.buttons import PanelPart, TableButton
from sudoku_table._ui.table.panel.message import MessageLabel
from sudoku_table._ui.widgets.cards import PaintedButton
from tests.support.camera import MadeUpCamera
from tests.support.games import make_setup
from tests.support.library import board_game_won_by
from tests.support.photos import PUZZLE, doubted, page
from tests.support.table import Key

TABLES = {
    "vorderman": {"handicap": 0, "card": 17},
    "green": {"players": 6, "card": 17},
    "kling": {"card": 17},
    "hidden": {"players": 6, "seconds": 60, "series": 1},
    "solo": {"card": 17, "level": "medium"},
}


def with_its_own_pieces(we, mode):
    session = we.session
    if mode == "hidden":
        we.hold("c"), we.look_away()
        yield "peeking"
        we.let_go("c")
    if mode == "solo":
        we.keys("k")
        yield "checked"
        we.keys("h")
        session.finish_thinking()
        we.keys("h")
        yield "hint"
        we.keys(Key.Key_Escape, "m", Key.Key_Space)
        yield "highlighting"
        we.keys("m")
    if mode == "vorderman":
        we.keys("e")
        yield "handover"
        we.wait(6)
        yield "waiting"
        we.keys(Key.Key_Space, "b")
        yield "buying"
        we.keys(Key.Key_Escape)
    if mode == "green":
        for _ in range(6):
            we.keys(*[Key.Key_Space] * (not we.view.live), "e")
        yield "floor"
        session.act(Call(), 1)


def at_the_table(we, mode):
    we.navigator.play(make_setup(mode, **TABLES.get(mode, {})))
    QApplication.processEvents()
    yield "covered"
    if mode == "hidden":
        we.keys("k")
        yield "sheets"
        we.push(tr("Show {name}’s", name="Ann"))
        we.push(tr("Show it"))
        yield "sheet"
        we.keys(Key.Key_Escape, Key.Key_Escape)
    we.keys(Key.Key_Space)
    session, deal = we.session, we.setup.deal
    for cell in (0, 20, 30, 36):
        if not we.view.squares[cell].digit:
            we.take_a_moment()
            session.act(Place(cell, deal.solution[cell] or deal.sheets[0][cell]))
    we.type_in(2, 4)
    yield "playing"
    if we.model.prompt.question:
        we.keys(Key.Key_Escape)
    yield from with_its_own_pieces(we, mode)
    we.keys(Key.Key_Escape)
    yield "menu"
    if mode == "vorderman":
        for answer in ("Text size", "Sight aids"):
            we.push(tr("Bigger or plainer"))
            we.push(tr(answer))
            yield answer.lower().replace(" ", "-")
            we.keys(Key.Key_Escape, Key.Key_Escape)
    if mode in ("vorderman", "hidden"):
        we.push(tr("This game"))
        yield "this-game"
        we.push(tr("Turn length"))
        yield "turn-length"
        we.keys(Key.Key_Escape, "f")
        yield "slip"
    we.keys(Key.Key_Escape)
    we.take_a_moment()
    session.act(Place(2, 4) if mode == "kling" else Stop())
    yield "result"
    we.settle()
    we.keys("v", "s")
    assert we.screen.review
    we.screen._tutor.finish(None)
    yield "review"


def away_from_the_table(we):
    window, navigator = we.window, we.navigator
    for _ in range(3):
        navigator.saver.begin(board_game_won_by("Red", ("Red", "Blue")).referee)
    navigator.play(make_setup("solo"))
    navigator.go_home()
    yield "home"
    navigator.show_settings(brief=True)
    yield "welcome"
    navigator.show_settings()
    yield "settings"
    for name, section in list(
        window.dialogs.current.findChild(SettingsPanel).section.buttons.items()
    )[1:]:
        section.click()
        yield f"settings-{name.lower()}"
    navigator.show_help()
    yield "topics"
    we.window.dialogs.current.findChild(HelpPanel).initial_focus.click()
    yield "guide"
    navigator.offer_files()
    we.await_work()
    yield "files"
    navigator.offer_printing()
    we.window.dialogs.current.findChild(PrintPanel).maker.finish(None)
    yield "print"
    with patch.object(QPrinterInfo, "availablePrinterNames", lambda: ["1000", "2000"]):
        we.window.dialogs.current.findChild(PrintPanel).initial_focus.click()
    yield "print-where"
    navigator.show_games()
    yield "games"
    we.screen.lines[0].click()
    yield "one-game"
    we.keys(Key.Key_Escape)
    we.screen._ask_whose()
    yield "whose-games"
    we.keys(Key.Key_Escape)
    we.screen._turn_to_tab(1)
    yield "a-pair"
    we.push(tr("More"))
    yield "head-to-head"
    we.push(we.window.dialogs.current.findChild(FiguresPanel).foot[-1])
    yield "rename"
    we.keys(Key.Key_Escape)
    we.screen._turn_to_tab(2)
    we.push(tr("More"))
    yield "figures"
    for key in LESSONS:
        navigator.teach(MODES[key])
        yield f"lesson-{key}"
    navigator.play(make_setup("vorderman", rounds=1, handicap=0))
    we.keys(Key.Key_Space, "e", Key.Key_Space, "e")
    yield "last-round"
    navigator.opener.open_text(f"{pack_card(1).easy}\n{pack_card(2).easy}\n{'1.' * 40}")
    we.await_work()
    yield "collection"
    navigator.type_in(Transcript(from_text(pack_card(1).easy)))
    we.session.finish_thinking()
    yield "preview"
    we.keys(Key.Key_Return)
    yield "play-it-how"
    navigator.type_in()
    yield "typing"
    we.keys(Key.Key_Return)
    we.await_work()
    yield "use-a-photo"
    with patch.object(camera, "Camera", MadeUpCamera):
        navigator.opener.use_the_camera()
    window.findChild(MadeUpCamera).show(page())
    yield "camera"
    navigator.opener.arrived(Collection([doubted((13, 30, 41))]))
    we.session.finish_thinking()
    yield "checking"
    navigator.go_home()
    we.push(tr("From the Paper"))
    yield "drafts"
    navigator.drafts.forget(PUZZLE)
    navigator.show_techniques()
    yield "learn"
    we.push(we.screen.stages["Rare patterns"])
    yield "stage"
    navigator.practise(Technique.XY_CHAIN, worked=True)
    we.await_work()
    yield "lesson"
    we.keys("h", "h")
    yield "example"
    navigator.show_calendar()
    yield "calendar"
    for key, mode in MODES.items():
        seating = Seating(window.services.settings, mode.INFO)
        seating.seat(0, "Margaret Wilhelmina")
        if key in ("green", "hidden"):
            seating.seat(2, "computer:even")
            seating.change_rules({"most-wins": True} if key == "green" else {"rounds": 7})
        navigator.set_up(mode)
        yield f"set-up-{key}"
        we.push(tr("Change the rules"))
        yield f"rules-{key}"
        we.keys(Key.Key_Escape)
    navigator.set_up(MODES["vorderman"])
    we.push(we.screen.seats[1])
    yield "who"
    we.push(tr("Time and aids"))
    yield "own"
    we.keys(Key.Key_Escape)
    we.screen.seating.seat(1, "computer:3")
    we.push(we.screen.seats[1])
    we.push(tr("Time and aids"))
    yield "a-computers-own"
    we.keys(Key.Key_Escape)
    we.screen.seating.seat(1, "Bob")


def every_screen(we):
    """Yield the name of each screen once it has settled."""
    walks = [("", away_from_the_table(we)), *((f"{m}-", at_the_table(we, m)) for m in MODES)]
    for prefix, walk in walks:
        for name in walk:
            for _ in range(5):
                QApplication.processEvents()
            if isinstance(we.screen, TableScreen):
                we.settle()
            assert QApplication.activeWindow() is we.window, f"{name} showed a stray window"
            yield prefix + name


def widgets_on_top(we):
    top = we.window.dialogs.current or we.screen
    return [widget for widget in top.findChildren(QWidget) if widget.isVisible()]


def words_in_widgets(we):
    """All that widgets show or tell a screen reader, apart from the help pages."""
    for widget in (we.window.dialogs.current or we.screen, *widgets_on_top(we)):
        # A help page's description is its first paragraph.
        described = [] if isinstance(widget, QTextBrowser) else ["accessibleDescription"]
        for kind in ("text", "placeholderText", "accessibleName", *described):
            yield widget.property(kind) or ""
        if isinstance(widget, QTableView):
            model = widget.model()
            for row, column in product(
                range(model.rowCount()), range(widget.horizontalHeader().count())
            ):
                yield model.index(row, column).data(Qt.ItemDataRole.AccessibleTextRole)


def misfits(we):
    """Each widget that is cut short, out of the window, or too small to press."""
    for widget in widgets_on_top(we):
        name = widget.accessibleName() or widget.property("text") or type(widget).__name__
        pressed = isinstance(widget, QPushButton | QLineEdit | QAbstractSlider)
        if pressed and min(widget.width(), widget.height()) < 44:
            yield f"{name}: only {widget.size().toTuple()}"
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            yield f"{name}: runs off to the side"
        if not (pressed or isinstance(widget, QLabel)):
            continue
        if not isinstance(widget.parent(), AccessibleTable) and _is_cut_short(widget, we):
            yield f"{name}: cut short"
        parent = widget.parentWidget()
        while parent and not isinstance(parent.parentWidget(), QScrollArea):
            if not parent.rect().contains(QRect(widget.mapTo(parent, QPoint()), widget.size())):
                yield f"{name}: out of its {type(parent).__name__}"
            parent = parent.parentWidget()


def _is_cut_short(widget, we):
    if isinstance(widget, MessageLabel):
        return not we.side.fits(we.model.step)
    if isinstance(widget, TableButton):
        # Its word may shrink a little.
        needs = text_width(widget.control.word, int(widget.lettering.button), True)
        return needs * 0.7 > widget.box.width() - 9
    if isinstance(widget, PanelPart):
        return False
    if isinstance(widget, PaintedButton):
        return widget.heightForWidth(widget.width()) > widget.height() + 1
    if isinstance(widget, QLineEdit):
        shown = widget.text() if widget.isReadOnly() else ""
        return widget.fontMetrics().horizontalAdvance(shown) > widget.width() - 8
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    if isinstance(widget, QLabel | QPushButton) and widget.text():
        needs = widget.sizeHint()
        return needs.width() > widget.width() + 1 or needs.height() > widget.height() + 1
    return False


def each_screen_afresh(we, first, step):
    """Like a slice of `every_screen`, for a test that wanders off from each one."""
    number, file = 0, we.window.services.settings
    usual = file.as_text()
    for walk in (away_from_the_table, *(partial(at_the_table, mode=mode) for mode in MODES)):
        for place in range(len(list(walk(we)))):
            if (number := number + 1) % step == first:
                name = next(islice(walk(we), place, None))
                QApplication.processEvents()
                yield name
                file.restore_from(usual)
                for left_open in we.window.findChildren(QFileDialog):
                    left_open.reject()
                we.window.activateWindow()
