"""The end of a game: each piece's closing animation, the result, and the celebration of a win."""

from functools import partial
from math import cos, sin, tau
from random import Random
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from sudoku_table._rules.view import Standing
from sudoku_table._ui.paint.colours import NINE_COLOURS, SEAT_PAINTS, STARTER_GREEN, WHITE
from sudoku_table._ui.paint.shapes import around, draw_verdict, fill_circle, pen
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.scene.item import Item, Layer, TableScene
from sudoku_table._ui.table.scene.motion import STEADY
from sudoku_table._ui.table.scene.piece import EndingStep, Piece
from sudoku_table._ui.table.scene.stage import Stage

_CONFETTI_COUNT, _CONFETTI_FALL_MS = 110, 2600


class Rosette(Item[float]):
    """A winner's rosette. `shown` is how far it has opened. A wide one has stars on each side."""

    layer = Layer.ON_TABLE

    def __init__(self, scene: TableScene, colour: QColor) -> None:
        super().__init__(scene, 0.0)
        self.colour = colour

    def draw(self, painter: QPainter) -> None:
        radius, middle = self.box.height() / 2 * self.shown, self.box.center()
        painter.setPen(pen(self.theme.on_table, 3))
        painter.setBrush(self.colour)
        stars = (-2.2, -1.45, 1.45, 2.2) if self.box.width() > 2.6 * self.box.height() else ()
        _draw_star(painter, middle, radius, 16, 0.84)
        for offset in stars:
            _draw_star(painter, middle + QPointF(offset * radius, 0), radius * 0.3, 5, 0.45)
        if stars:
            draw_verdict(painter, middle, radius * 0.62, right=True)
        else:
            fill_circle(painter, middle, radius * 0.66, WHITE)
            painter.setBrush(self.colour)
            _draw_star(painter, middle, radius * 0.58, 5, 0.45)


def _draw_star(painter: QPainter, centre: QPointF, radius: float, points: int, dip: float) -> None:
    turns = ((tau * n / (2 * points), dip if n % 2 else 1) for n in range(2 * points))
    painter.drawPolygon([centre + QPointF(sin(a), -cos(a)) * radius * r for a, r in turns])


class Confetti(Item[float]):
    """Confetti over the board. `shown` is how far it has fallen, from 0 to 1."""

    layer = Layer.IN_HAND
    overhang = 0.0
    cache = QGraphicsItem.CacheMode.NoCache

    def __init__(self, scene: TableScene, colours: list[QColor]) -> None:
        super().__init__(scene, 0.0)
        self.colours = colours

    def draw(self, painter: QPainter) -> None:
        rng, box = Random(0), self.box
        painter.setClipRect(box)
        for number in range(_CONFETTI_COUNT):
            across, start, speed, spin = (rng.random() for _ in range(4))
            down = (self.shown * (1.8 + speed) - start * 0.75 - 0.03) * box.height()
            turn = (spin + self.shown * 3) * tau
            painter.save()
            painter.translate(across * box.width() + 24 * sin(turn), down)
            painter.rotate(spin * 360 + self.shown * 300)
            paint = self.colours[number % len(self.colours)]
            painter.fillRect(around(QPointF(), 26, 4 + 12 * abs(cos(turn))), paint)
            painter.restore()


class Ceremony:
    """Plays each piece's ending steps, then shows the scores and the winners' rosettes.

    `celebrated` is False for a result that has been seen before.
    """

    def __init__(self, stage: Stage, pieces: list[Piece[Any]], celebrated: bool) -> None:
        self._stage, self._celebrated = stage, celebrated
        self.rosettes: dict[int, Rosette] = {}
        self.confetti: Confetti | None = None
        delay, steps = 0, [step for piece in pieces for step in piece.ending()]
        for step in (*steps, EndingStep(self._finish, 0)):
            stage.motion.after(delay, step.play)
            delay += step.length

    def show(self) -> None:
        layout = self._stage.layout
        for seat, rosette in self.rosettes.items():
            if self._stage.setup.alone:
                rosette.place(layout.tray)
            else:
                plaque = layout.plaques[seat]
                side = min(plaque.height() * 0.7, plaque.width() / 5)
                rosette.place(QRectF(plaque.right() - side + 6, plaque.top() - 8, side, side))

    def _finish(self) -> None:
        stage, view = self._stage, self._stage.view
        winners = view.outcome.winners if view.outcome else ()
        if view.outcome and view.seats:
            seats = list(enumerate(view.seats))
            winners = tuple(seat for seat, each in seats if each.standing is Standing.WINNER)
            for seat, each in seats:
                total = each.series_total
                stage.show_score(seat, view.outcome.scores[seat] if total is None else total)
        for seat in winners:
            colour = STARTER_GREEN if stage.setup.alone else SEAT_PAINTS[seat]
            self.rosettes[seat] = rosette = Rosette(stage.scene, colour)
            stage.motion.tween(700, rosette.display)
        if stage.setup.alone and winners:
            stage.tray.put_away()
        if self._celebrated:
            self._celebrate(winners)
        if stage.model.counting:
            stage.model.tell_the_result()
        else:
            stage.model.refresh()

    def _celebrate(self, winners: tuple[int, ...]) -> None:
        stage = self._stage
        stage.sounds.play(Sound.RESULT)
        # Bounce disks in a wave from the corner: all on a full board, or else the winners'.
        full = all(square.digit for square in stage.view.squares)
        for cell, square in enumerate(stage.view.squares):
            if full or square.seat in winners:
                delay = sum(divmod(cell, stage.view.geometry.side)) * 45
                stage.motion.after(delay, partial(stage.board.settle, cell))
        if set(winners) & set(stage.setup.people):
            own = [SEAT_PAINTS[seat].lighter(light) for seat in winners for light in (100, 150)]
            self.confetti = Confetti(stage.scene, [*own, *own, *NINE_COLOURS[1:5]])
            self.confetti.place(stage.layout.board)
            stage.motion.tween(
                _CONFETTI_FALL_MS, self.confetti.display, done=self.confetti.hide, curve=STEADY
            )
