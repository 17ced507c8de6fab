"""A plaque for each player, and where a computer is looking."""

from functools import partial
from random import Random
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sudoku_table._rules.view import Contest, SeatView, SolvingTogether, Standing, View
from sudoku_table._sudoku.grid import Unit
from sudoku_table._text import tr
from sudoku_table._ui.paint.lettering import (
    BOLD,
    BOLD_CENTRE,
    text_width,
    write,
)
from sudoku_table._ui.paint.shapes import (
    around,
    draw_verdict,
    fill_circle,
    fill_round,
    inset,
    outline_round,
)
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.solving import TogetherModel
from sudoku_table._ui.table.scene.item import Item, Layer, Topic, on_click
from sudoku_table._ui.table.scene.piece import ContestPiece, Piece
from sudoku_table._ui.table.scene.stage import Stage

_EACH_DOT_MS, _GLANCE_MS = 500, 3000


def unit_looked_at(view: View, now: int) -> Unit | None:
    """The row, column or box that a thinking computer appears to look at.

    The choice is random, and favours fuller units. It uses only the open board, so it gives nothing
    away.
    """
    filled = {
        unit: sum(bool(view.squares[cell].digit) for cell in unit.cells)
        for unit in view.geometry.units
    }
    weights = {unit: (1 + count) ** 2 for unit, count in filled.items() if count < len(unit.cells)}
    return (
        Random(now // _GLANCE_MS).choices([*weights], [*weights.values()])[0] if weights else None
    )


class Gaze(Item[int]):
    """A frame round the unit that a computer is looking at, in the colour of the seat `shown`."""

    layer = Layer.CURSOR

    def draw(self, painter: QPainter) -> None:
        frame = inset(self.box, 1)
        outline_round(painter, frame, 12, self.theme.paper, 11)
        outline_round(painter, frame, 12, self.theme.seat_ink(self.shown), 7)


class PlaqueFace(NamedTuple):
    """What one plaque shows.

    Its disk shows `score` once there is one, and `dots` while a computer thinks. `buzzer` is set
    while the player may call, and the plaque then acts as that buzzer.
    """

    seat: int
    player: SeatView
    score: str = ""
    dots: int = 0
    looking_at: str = ""
    buzzer: Command | None = None


class Plaque(Item[PlaqueFace]):
    """One player's name, status and score."""

    topic = Topic.PLAYER

    def spoken(self) -> str:
        _, player, score, *_ = self.shown
        if self.shown.buzzer:
            return tr("New Round for {name}", name=player.name)
        parts = [player.name, tr("score {score}", score=score) if score else "", self._status]
        parts += [tr("winner")] if player.standing is Standing.WINNER else []
        return ", ".join(filter(None, parts)).replace(" ·", ",")

    def command(self) -> Command | None:
        return self.shown.buzzer

    @property
    def _status(self) -> str:
        if self.shown.buzzer:
            return tr(self.shown.buzzer.word)
        if self.shown.looking_at:
            return tr("Looking at {unit}", unit=self.shown.looking_at)
        return tr("Thinking…") if self.shown.dots else self.shown.player.status

    def draw(self, painter: QPainter) -> None:
        seat, player, score, dots, _, buzzer = self.shown
        theme, height, small = self.theme, self.box.height(), self.small
        size, width = max(small, height * 0.39), self.box.width()
        radius = min(height * (0.42 if score else 0.33), width * (0.17 if score else 0.11))
        centre = QPointF(radius + 9, height / 2 - 1)
        token = around(centre, 2 * radius, 2 * radius)
        # Text never shrinks below the minimum size. If it is too large for the disk, a key is
        # left out and a score replaces the disk.
        mark, on_disk = buzzer.keys[0] if buzzer else score, max(small, radius * 1.3)
        fits = on_disk <= radius * 1.6 and text_width(mark, int(on_disk), True) <= radius * 1.9
        disk = token if fits or not score else QRectF()
        standing = Standing.UP if buzzer else player.standing
        ink, on_token = theme.draw_plaque(painter, self.box, disk, seat, standing)
        if standing is Standing.OUT and not score:
            draw_verdict(painter, centre, radius * 0.62, right=False)
        for dot in range(dots):
            place = centre + QPointF((dot - 1) * radius * 0.44, 0)
            fill_circle(painter, place, radius * 0.15, on_token)
        words = inset(self.box, 4).adjusted(disk.width() + 14, 0, -2, 0)
        if fits:
            write(painter, token, mark, on_disk, on_token, BOLD_CENTRE)
        elif score:
            patch = inset(self.box, 8)
            patch.setWidth(text_width(score, int(size), True) + 10)
            fill_round(painter, patch, 10, theme.paper)
            write(painter, patch, score, size, theme.ink, BOLD_CENTRE)
            words.setLeft(patch.right() + 5)
        statuses = (self._status, self._status.split(" · ")[-1])
        status = next((s for s in statuses if text_width(s, int(small)) < words.width()), "")
        if status and size + small <= words.height():
            foot = words.adjusted(0, words.height() * 0.55, 0, 0)
            write(painter, foot, status, small, ink)
            words.setBottom(foot.top() + 4)
        write(painter, words, player.name, size, ink, BOLD)


class Plaques(ContestPiece[Contest]):
    """The piece that shows the players' plaques in a contest."""

    shows = Contest

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.each = [
            Plaque(
                stage.scene, PlaqueFace(n, player), on_click(partial(self.model.press_plaque, n))
            )
            for n, player in enumerate(self.own.seats)
        ]
        self.gaze = stage.board.put(Gaze(stage.scene, 0))

    def arrange(self) -> None:
        for plaque, area in zip(self.each, self.stage.layout.plaques, strict=True):
            plaque.place(area)

    def tick(self, now: int) -> None:
        stage, model = self.stage, self.model
        dots = 3 if stage.motion.reduced else now // _EACH_DOT_MS % 3 + 1
        unit, buzzers = self._move_gaze(now), model.buzzers
        for seat, player in enumerate(self.own.seats):
            if model.counting:
                player = replace(player, standing=Standing.WAITING, status=tr("Counting…"))
            thinking = model.computer_is_up and stage.view.seat == seat
            may_call = buzzers and seat in self.own.callers and not model.is_computer(seat)
            score, buzzer = stage.scores.get(seat, ""), buzzers[seat] if may_call else None
            face = PlaqueFace(seat, player, score, buzzer=buzzer)
            self.each[seat].display(face._replace(dots=dots, looking_at=unit) if thinking else face)

    def _move_gaze(self, now: int) -> str:
        stage, seat = self.stage, self.stage.view.seat
        at_work = self.model.computer_is_up and not self.own.hand_over
        unit = unit_looked_at(stage.view, now) if at_work else None
        self.gaze.setVisible(unit is not None)
        if unit is None or seat is None:
            return ""
        self.gaze.display(seat)
        self.gaze.place(stage.board.well(unit.cells[0]).united(stage.board.well(unit.cells[-1])))
        return str(unit)


class SolversPlaques(Piece[SolvingTogether]):
    """The plaques of people solving together. Pressing one gives that player the next number."""

    shows = SolvingTogether

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        assert isinstance(stage.model, TogetherModel)
        self.each = [
            Plaque(stage.scene, PlaqueFace(n, player), on_click(partial(stage.model.hand_to, n)))
            for n, player in enumerate(self.own.seats)
        ]

    def arrange(self) -> None:
        for plaque, area in zip(self.each, self.stage.layout.plaques, strict=True):
            plaque.place(area)

    def show(self) -> None:
        for seat, player in enumerate(self.own.seats):
            self.each[seat].display(PlaqueFace(seat, player, self.stage.scores.get(seat, "")))
