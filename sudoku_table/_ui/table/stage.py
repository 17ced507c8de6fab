"""The furniture that every game shares, which its own pieces work with."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF, QTimer

from sudoku_table._rules.setup import Setup
from sudoku_table._rules.view import View
from sudoku_table._storage.settings import Settings
from sudoku_table._ui.art.disks import Face
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.system.sounds import Sounds
from sudoku_table._ui.table.items.board import ZOOMS, Board
from sudoku_table._ui.table.items.disk import FlyingDisks
from sudoku_table._ui.table.items.layout import lay_out
from sudoku_table._ui.table.items.motion import Motion
from sudoku_table._ui.table.items.plaque import Plaque, PlaqueFace
from sudoku_table._ui.table.items.scene import TableScene
from sudoku_table._ui.table.items.signs import Message
from sudoku_table._ui.table.items.tray import Tray
from sudoku_table._ui.table.session import Session

_NOTICE_TIME = 7000


class Stage:
    """`scores` are the totals counted so far. `notice` stands in for the prompt for a while.

    `announce` tells someone who cannot see the table.
    """

    def __init__(
        self, session: Session, settings: Settings, sounds: Sounds, refresh: Callable[[], None]
    ) -> None:
        self.session, self.settings, self.sounds, self.refresh = session, settings, sounds, refresh
        self.motion = motion = Motion(session, lambda: LOOK.still)
        view = session.view
        self.scene = TableScene(session, self.skip_ahead)
        self.layout = lay_out(QSizeF(16, 9), len(view.seats))
        self.air = FlyingDisks(self.scene, motion)
        self.board = Board(self.scene, motion)
        self.tray = Tray(self.scene, motion, view)
        self.plaques = [self.scene.put(Plaque(PlaqueFace(*seat))) for seat in enumerate(view.seats)]
        self.scores: dict[int, str] = {}
        self.cursor = 0
        self.across = ZOOMS[0]
        self.pencil = False
        self.toggle_pencil: Callable[[], None]
        self.peeking = False
        self.announce: Callable[[str], None] = lambda _: None
        self.notice: Message | None = None
        self._notice_timer = QTimer(session, singleShot=True, interval=_NOTICE_TIME)
        self._notice_timer.timeout.connect(self._notice_read)

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def setup(self) -> Setup:
        return self.session.referee.setup

    @property
    def computer_is_up(self) -> bool:
        return self.is_computer(self.view.seat) and not (self.view.covered or self.view.outcome)

    def is_computer(self, seat: int | None) -> bool:
        return seat is not None and self.setup.is_computer(seat)

    def face(self, digit: int, seat: int | None) -> Face:
        return Face(digit, seat, faces=self.view.faces, alone=not self.view.seats)

    def arrange(self, window: QSizeF) -> None:
        self.layout = lay_out(window, len(self.plaques))
        self.scene.setSceneRect(self.layout.whole)
        self.place_board()
        self.tray.arrange(self.layout.tray)
        for plaque, area in zip(self.plaques, self.layout.plaques, strict=True):
            plaque.place(area)

    def place_board(self) -> None:
        self.board.arrange(self.layout.board, self.across, self.cursor)

    def say(self, text: str, refusal: bool = False) -> None:
        self.notice = Message(text, refusal)
        self.announce(text)
        self._notice_timer.start()
        self.refresh()

    def refuse(self, reason: str) -> None:
        self.say(reason, refusal=True)

    def skip_ahead(self) -> None:
        """Input cuts animation short, but a late press must not cut the scoring short."""
        if not self.view.outcome:
            self.motion.skip()

    def _notice_read(self) -> None:
        self.notice = None
        self.refresh()
