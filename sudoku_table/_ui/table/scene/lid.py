"""The baize lid that hides the board before the start, during a pause, and while a turn waits."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from sudoku_table._rules.series import series_table
from sudoku_table._text import sentence, tr
from sudoku_table._ui.paint.disks import draw_disk
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.lettering import TextStyle, write_wrapped
from sudoku_table._ui.paint.shapes import inset
from sudoku_table._ui.table.model.table import TableModel
from sudoku_table._ui.table.scene.item import Item, Layer, TableScene, Topic, on_click
from sudoku_table._ui.table.scene.motion import STEADY, Motion

# Qt asks for a little more than the strip that has changed.
_SPILL = 8
_UNCOVER_MS = 240


class LidText(NamedTuple):
    title: str = ""
    subtitle: str = ""
    steps: tuple[str, ...] = ()


def label_for(model: TableModel) -> LidText:
    referee = model.session.referee
    if referee.left_alone:
        return LidText(tr("Paused"), tr("Nobody seemed to be here, so the game is waiting."))
    if referee.paused:
        return LidText(tr("Paused"), tr("The board is covered until you continue."))
    if referee.waits_under_cover and (seat := referee.open_view.seat) is not None:
        turn = tr("{name}’s turn", name=referee.setup.name(seat))
        return LidText(turn, tr("There is no hurry. Your time starts when you do."))
    info = referee.mode.INFO
    subtitle = model.rivalry.removesuffix(".") or tr(info.credit)
    if table := series_table(info, referee.setup, None):
        subtitle = tr("Game {number} of {games}", number=table.played + 1, games=table.length)
    return LidText(tr(info.title), subtitle, tuple(map(tr, info.in_brief)))


class Lid(Item[LidText]):
    """The lid itself, with the game's title and rules, or the reason for the wait."""

    layer = Layer.COVER
    topic = Topic.LID
    _uncovered = 0.0

    def draw_back(self, share: float) -> None:
        """Uncover `share` of the board, from the top. Only the new strip is repainted."""
        whole, before = self.rect(), self._uncovered
        self._uncovered = whole.height() * share
        if self._uncovered < before:
            self.update()
        elif self._uncovered > before:
            self.update(whole.adjusted(0, before - 1, 0, self._uncovered - whole.height()))

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        left = self.rect().adjusted(0, self._uncovered, 0, 0)
        if option.exposedRect.bottom() > left.top() + _SPILL:
            painter.setClipRect(left, Qt.ClipOperation.IntersectClip)
            super().paint(painter, option, widget)

    def spoken(self) -> str:
        return " ".join(map(sentence, (*self.shown[:2], *self.shown.steps)))

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        title, subtitle, steps = self.shown
        theme.draw_lid(painter, self.box)
        # With larger text, the rules come in steps in the message panel.
        steps = () if theme.sizes.growth else steps
        width = self.box.width() - 120
        top, tall = (66, 84) if steps else (130, 260)
        line = QRectF(60, top, width, tall)
        low = TextStyle(True, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        write_wrapped(
            painter,
            line.adjusted(0, -8, 0, 0),
            title,
            max(68, self.small * 1.4),
            theme.on_table,
            low,
        )
        line = QRectF(60, line.bottom(), width, 70 if steps else 300)
        high = TextStyle(False, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        write_wrapped(painter, line, subtitle, max(36, self.small), theme.on_lid, high)
        pitch = (self.box.height() - 280) / max(3, len(steps))
        for number, step in enumerate(steps):
            row = QRectF(170, 226 + number * pitch, self.box.width() - 230, pitch - 8)
            draw_disk(
                painter, theme, QPointF(110, row.center().y()), Face(number + 1, number % 2), 35
            )
            write_wrapped(painter, row, step, theme.sizes.reading, theme.on_table)


class BoardCover:
    """Puts the lid on the board, and slides it off."""

    def __init__(self, scene: TableScene, motion: Motion, pressed: Callable[[], None]) -> None:
        self._motion = motion
        self.lid = Lid(scene, LidText(), on_click(pressed))
        self._on = True

    def arrange(self, board: QRectF) -> None:
        self.lid.place(inset(board, self.lid.theme.sizes.lid_inset))

    def put_on(self, label: LidText) -> None:
        self._on = True
        self.lid.display(label)
        self.lid.draw_back(0)
        self.lid.show()

    def take_off(self) -> None:
        if self._on:
            self._on = False
            self._motion.tween(_UNCOVER_MS, self.lid.draw_back, done=self._gone, curve=STEADY)

    def _gone(self) -> None:
        self.lid.setVisible(self._on)
        self.lid.draw_back(0)
