"""The monitor's notepad."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from sudoku_table._rules.events import Buzzed, Events, Judged
from sudoku_table._rules.pieces import MonitorView
from sudoku_table._text import tr
from sudoku_table._ui.paint.colours import SEAT_PAINTS
from sudoku_table._ui.paint.lettering import (
    BOLD,
    LEFT,
    font,
    write,
    write_wrapped,
)
from sudoku_table._ui.paint.shapes import fill_round, pen
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.words import cells_in_words
from sudoku_table._ui.table.scene.item import Item, on_click
from sudoku_table._ui.table.scene.piece import ContestPiece, DiskSource
from sudoku_table._ui.table.scene.stage import Stage


class Account(Item[tuple[str, ...]]):
    """The notepad. It shows the newest line on top, and as many older ones as fit."""

    def spoken(self) -> str:
        return tr("The monitor’s account: {lines}", lines=" ".join(self.shown[:-4:-1]))

    def command(self) -> Command:
        return Command.SHOW

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        theme.draw_panel(painter, self.box, theme.paper, 8)
        fill_round(painter, QRectF(14, 0, 2, self.box.height()), 0, SEAT_PAINTS[0].lighter(170))
        size = int(self.small)
        room = self.box.adjusted(26, 8, -12, -6)
        for age, line in enumerate(reversed(self.shown)):
            metrics = QFontMetricsF(font(size, not age))
            height = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, line).height() + 1
            if height > room.height():
                break
            box = QRectF(room.left(), room.top(), room.width(), height)
            ink = theme.soft_ink if age else theme.ink
            write_wrapped(painter, box, line, size, ink, LEFT if age else BOLD)
            painter.setPen(pen(theme.dull_paper, 1))
            painter.drawLine(box.bottomLeft() + QPointF(0, 3), box.bottomRight() + QPointF(0, 3))
            room.setTop(box.bottom() + 6)
        if self.shown and room.top() == 8:
            write(painter, room, tr("Notepad"), size, theme.ink)
            return
        # Text that does not fit is drawn as scribbles. Pressing the pad shows it.
        for top in range(int(room.top()) + 26, int(room.bottom()), 34):
            written = bool(self.shown) and theme.sizes.growth > 0
            painter.setPen(pen(theme.soft_ink if written else theme.dull_paper, 1 + 2 * written))
            painter.drawLine(
                QPointF(room.left(), top), QPointF(room.right() - written * top % 90, top)
            )


class Monitor(ContestPiece[MonitorView]):
    """The piece that shows the monitor's notepad, and reports buzzes and wrong moves."""

    shows = MonitorView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.account = Account(stage.scene, (), on_click(self.model.show))

    def show(self) -> None:
        kit = self.stage.layout.kit
        self.account.place(kit.whole if self.stage.view.outcome else kit.spread)
        self.account.display(self.own.account)

    def react(self, events: Events) -> None:
        for event in events:
            if isinstance(event, Buzzed):
                self.stage.sounds.play(Sound.BUZZER)
            elif isinstance(event, Judged) and not event.right:
                name = self.stage.setup.name(event.seat)
                move = cells_in_words(
                    {event.cell: event.digit}, self.stage.view.geometry, self.stage.view.faces
                )
                self.model.announced.emit(tr("Wrong: {move}. {name} is out.", move=move, name=name))

    def source_of(self, cell: int) -> DiskSource | None:
        nobodys = self.stage.view.squares[cell].seat is None
        return DiskSource(self.account.area.center()) if nobodys else None
