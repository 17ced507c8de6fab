"""A player's plaque: name, colour and state."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sudoku_table._rules.view import SeatView, Standing
from sudoku_table._text import tr
from sudoku_table._ui.art.disks import Face, draw_disk
from sudoku_table._ui.art.lettering import CENTRE, write, write_wrapped
from sudoku_table._ui.art.look import LOOK, SEAT_PAINTS, WHITE, faded
from sudoku_table._ui.art.shapes import (
    around,
    draw_panel,
    draw_verdict,
    fill_circle,
    fill_round,
    inset,
    outline_round,
)
from sudoku_table._ui.art.tiles import draw_seat_frame
from sudoku_table._ui.table.items.item import Item, Topic


class PlaqueFace(NamedTuple):
    """`score` is on the plaque's disk once there is one, and `dots` while a computer thinks."""

    seat: int
    player: SeatView
    score: str = ""
    dots: int = 0


class Plaque(Item[PlaqueFace]):
    topic = Topic.PLAYER

    def spoken(self) -> str:
        _, player, score, _ = self.shown
        parts = [player.name, tr("score {score}", score=score) if score else "", self._status]
        parts += [tr("winner")] if player.standing is Standing.WINNER else []
        return ", ".join(filter(None, parts)).replace(" ·", ",")

    @property
    def _status(self) -> str:
        return tr("Thinking…") if self.shown.dots else self.shown.player.status

    def draw(self, painter: QPainter) -> None:
        seat, player, score, dots = self.shown
        lit = player.standing in (Standing.UP, Standing.WINNER)
        if player.standing is Standing.OUT and not LOOK.large:
            painter.setOpacity(0.72)
        paper, ink = (LOOK.accent, LOOK.accent_ink) if LOOK.large else (SEAT_PAINTS[seat], WHITE)
        ink = ink if lit else LOOK.ink
        draw_panel(painter, self.box, paper if lit else LOOK.dull_paper, 14)
        if lit and not LOOK.large:
            outline_round(painter, self.box, 14, faded(LOOK.accent, 70), 13)
            outline_round(painter, self.box, 14, LOOK.accent, 6)
        height = self.box.height()
        radius = height * (0.42 if score else 0.33)
        centre = QPointF(radius + 11, height / 2 - 1)
        if LOOK.large:
            token = around(centre, 2 * radius, 2 * radius)
            fill_round(painter, inset(token, -4), 14, LOOK.paper)
            draw_seat_frame(painter, token, seat)
        else:
            fill_circle(painter, centre + QPointF(0, 1), radius + 3.5 * lit, WHITE)
            draw_disk(painter, centre, Face(0, seat), radius)
        painter.setOpacity(1)
        if player.standing is Standing.OUT and not score:
            draw_verdict(painter, centre, radius * 0.62, right=False)
        for dot in range(dots):
            place = centre + QPointF((dot - 1) * radius * 0.44, 0)
            fill_circle(painter, place, radius * 0.15, LOOK.ink if LOOK.large else WHITE)
        if score:
            figures = around(centre, radius * 1.5, radius * 1.5)
            write_wrapped(
                painter,
                figures,
                score,
                radius * 1.1,
                LOOK.ink if LOOK.large else WHITE,
                bold=True,
                align=CENTRE,
            )
        words = inset(self.box, 8).adjusted(2 * radius + 10, 0, 3, 0)
        name = QRectF(words.left(), words.top(), words.width(), words.height() * 0.58)
        write(painter, name, player.name, height * 0.4, ink, bold=True)
        words.setTop(name.bottom())
        write(painter, words, self._status, 26 if LOOK.large else 22, ink)
