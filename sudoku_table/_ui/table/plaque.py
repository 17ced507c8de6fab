"""A player's plaque: name, colour and state."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sudoku_table._rules.view import SeatView, Standing
from sudoku_table._ui.art.disks import Face, draw_disk
from sudoku_table._ui.art.lettering import CENTRE, write, write_wrapped
from sudoku_table._ui.art.look import LOOK, SEAT_PAINTS, WHITE, faded
from sudoku_table._ui.art.shapes import (
    around,
    draw_panel,
    draw_verdict,
    fill_circle,
    inset,
    outline_round,
)
from sudoku_table._ui.table.item import Item


class Engraving(NamedTuple):
    """`score` appears on the plaque's disk once there is one."""

    seat: int
    player: SeatView
    score: str = ""


class Plaque(Item[Engraving]):
    def draw(self, painter: QPainter) -> None:
        seat, player, score = self.shown
        lit = player.standing in (Standing.UP, Standing.WINNER)
        if player.standing is Standing.OUT:
            painter.setOpacity(0.72)
        draw_panel(painter, self.box, SEAT_PAINTS[seat] if lit else LOOK.dull_paper, 14)
        if lit:
            outline_round(painter, self.box, 14, faded(LOOK.accent, 70), 13)
            outline_round(painter, self.box, 14, LOOK.accent, 6)
        height = self.box.height()
        radius = height * (0.42 if score else 0.33)
        centre = QPointF(radius + 11, height / 2 - 1)
        if lit:
            fill_circle(painter, centre + QPointF(0, 1), radius + 3.5, WHITE)
        draw_disk(painter, centre, Face(0, seat), radius)
        painter.setOpacity(1)
        if player.standing is Standing.OUT and not score:
            draw_verdict(painter, centre, radius * 0.62, right=False)
        if score:
            figures = around(centre, radius * 1.5, radius * 1.5)
            write_wrapped(painter, figures, score, radius * 1.1, WHITE, bold=True, align=CENTRE)
        words = inset(self.box, 8).adjusted(2 * radius + 14, 0, 0, 0)
        name = QRectF(words.left(), words.top(), words.width(), words.height() * 0.58)
        write(painter, name, player.name, height * 0.4, WHITE if lit else LOOK.ink, bold=True)
        words.setTop(name.bottom())
        write(painter, words, player.status, 22, WHITE if lit else LOOK.ink)
