"""What every table has, and what the hand and a game's own pieces work with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, QSizeF, QTimer, Signal

from sudoku_table._rules.view import View
from sudoku_table._storage.settings import Settings
from sudoku_table._text import tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.system.sounds import Sounds
from sudoku_table._ui.table.items.board import Board
from sudoku_table._ui.table.items.column import Column
from sudoku_table._ui.table.items.commands import Command, Key
from sudoku_table._ui.table.items.disk import FlyingDisks
from sudoku_table._ui.table.items.layout import lay_out
from sudoku_table._ui.table.items.motion import Motion
from sudoku_table._ui.table.items.scene import TableScene
from sudoku_table._ui.table.items.signs import Message
from sudoku_table._ui.table.items.tray import Tray
from sudoku_table._ui.table.session import Session
from sudoku_table._ui.table.state import InputState, ScoreCount
from sudoku_table._ui.theme.faces import Face
from sudoku_table._ui.theme.theme import Theme

_NOTICE_TIME = 7000


class Stage(QObject):
    """`changed` asks for the table to be shown again. `announced` is for those who cannot see it.

    A `notice` stands in for the prompt for a while.
    """

    changed = Signal()
    announced = Signal(str)
    requested = Signal(Request)
    pencil_pressed = Signal()

    def __init__(self, session: Session, theme: Theme, settings: Settings, sounds: Sounds) -> None:
        super().__init__(session)
        self.session, self.theme, self.settings, self.sounds = session, theme, settings, sounds
        self.setup = session.referee.setup
        self.motion = motion = Motion(session, theme.still)
        self.scene = TableScene(session, theme)
        self.layout = lay_out(QSizeF(16, 9), len(self.setup.players), theme.sizes)
        self.air = FlyingDisks(self.scene, motion)
        self.board = Board(self.scene, motion, self.setup.alone)
        self.tray = Tray(self.scene, motion, session.view, self.setup.alone)
        self.column = Column(self.scene)
        zooms = {
            seat: settings.zoom_of(self.setup.players[seat])
            for seat in self.setup.people
            if not self.setup.alone
        }
        self.input, self.count = InputState(self, zooms, self.viewer), ScoreCount(self)
        self.notice: Message | None = None
        self._batches = 0
        self._stale = False
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_TIME)
        self._notice_timer.timeout.connect(self.clear_notice)
        self.input.changed.connect(self.refresh)
        self.count.changed.connect(self.refresh)
        self.scene.about_to_press.connect(self.skip_ahead)

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def computer_is_up(self) -> bool:
        return self.is_computer(self.view.seat) and not (self.view.covered or self.view.outcome)

    @property
    def viewer(self) -> int | None:
        """The one person whom the table is set for just now, if there is one."""
        people, view = self.setup.people, self.view
        if view.outcome:
            return None
        return people[0] if len(people) == 1 else view.seat if view.seat in people else None

    def is_computer(self, seat: int | None) -> bool:
        return seat is not None and self.setup.is_computer(seat)

    def face(self, digit: int, seat: int | None) -> Face:
        return Face(digit, seat, faces=self.view.faces, alone=self.setup.alone)

    def ask_for(self, request: Request) -> Callable[[], None]:
        return partial(self.requested.emit, request)

    def pause_command(self) -> Command:
        paused = self.session.referee.paused
        toggle = partial(self.session.set_paused, not paused)
        return Command(
            tr("Resume") if paused else tr("Pause"),
            Key.Key_P,
            toggle,
            lit=paused,
            room_for=tr("Resume"),
        )

    def arrange(self, window: QSizeF) -> None:
        self.layout = lay_out(window, len(self.setup.players), self.theme.sizes)
        self.scene.setSceneRect(self.layout.whole)
        self.place_board()
        self.tray.arrange(self.layout.tray)

    def place_board(self) -> None:
        state = self.input
        self.board.arrange(self.layout.board, state.across, state.cursor, state.corner)

    def refresh(self) -> None:
        self._stale = self._batches > 0
        if not self._stale:
            self.changed.emit()

    @contextmanager
    def batch(self) -> Iterator[None]:
        """However much changes inside this, the table is shown once, at the end."""
        self._batches += 1
        try:
            yield
        finally:
            self._batches -= 1
        if self._stale:
            self.refresh()

    def say(self, text: str, refusal: bool = False) -> None:
        self.notice = Message(text, refusal)
        self.announced.emit(text)
        self._notice_timer.start()
        self.refresh()

    def refuse(self, reason: str) -> None:
        self.say(reason, refusal=True)

    def clear_notice(self) -> None:
        self.notice = None
        self.refresh()

    def skip_ahead(self) -> None:
        """Input cuts animation short, but a late press must not cut the scoring short."""
        if not self.view.outcome:
            self.motion.skip()
