"""What every contest has: a plaque for each player, and rings round the last turn's moves."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sudoku_table._rules.actions import Begin
from sudoku_table._rules.events import Events, Placed
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.view import Contest, SeatView, Standing
from sudoku_table._text import tr
from sudoku_table._ui.art.lettering import BOLD, BOLD_CENTRE, open_zeros, write, write_wrapped
from sudoku_table._ui.art.shapes import (
    around,
    draw_verdict,
    fill_circle,
    inset,
)
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.item import Item, Press, Topic
from sudoku_table._ui.table.items.placard import Placard, Wording
from sudoku_table._ui.table.pieces.gaze import Gaze, unit_looked_at
from sudoku_table._ui.table.pieces.piece import Piece
from sudoku_table._ui.table.stage import Stage

_EACH_DOT = 500


class PlaqueFace(NamedTuple):
    """`score` is on the plaque's disk once there is one, and `dots` while a computer thinks."""

    seat: int
    player: SeatView
    score: str = ""
    dots: int = 0
    looking_at: str = ""


class Plaque(Item[PlaqueFace]):
    topic = Topic.PLAYER

    def spoken(self) -> str:
        _, player, score, *_ = self.shown
        parts = [player.name, tr("score {score}", score=score) if score else "", self._status]
        parts += [tr("winner")] if player.standing is Standing.WINNER else []
        return ", ".join(filter(None, parts)).replace(" ·", ",")

    @property
    def in_words(self) -> Wording:
        """Larger text leaves room for the name alone, until there is a score to explain."""
        seat, player, score, *_ = self.shown
        status = self._status if score or not self.theme.sizes.growth else ""
        return Wording(
            player.name,
            status,
            score,
            seat=seat,
            standing=player.standing,
            spoken=self.spoken(),
        )

    @property
    def _status(self) -> str:
        if self.shown.looking_at:
            return tr("Looking at {unit}", unit=self.shown.looking_at)
        return tr("Thinking…") if self.shown.dots else self.shown.player.status

    def draw(self, painter: QPainter) -> None:
        seat, player, score, dots, _ = self.shown
        theme, height = self.theme, self.box.height()
        radius = height * (0.42 if score else 0.33)
        centre = QPointF(radius + 11, height / 2 - 1)
        token = around(centre, 2 * radius, 2 * radius)
        ink, on_token = theme.draw_plaque(painter, self.box, token, seat, player.standing)
        if player.standing is Standing.OUT and not score:
            draw_verdict(painter, centre, radius * 0.62, right=False)
        for dot in range(dots):
            place = centre + QPointF((dot - 1) * radius * 0.44, 0)
            fill_circle(painter, place, radius * 0.15, on_token)
        figures = around(centre, radius * 1.5, radius * 1.5)
        write_wrapped(painter, figures, open_zeros(score), radius * 1.1, on_token, BOLD_CENTRE)
        words = inset(self.box, 8).adjusted(2 * radius + 10, 0, 3, 0)
        name = QRectF(words.left(), words.top(), words.width(), words.height() * 0.58)
        write(painter, name, player.name, height * 0.4, ink, BOLD)
        words.setTop(name.bottom())
        write(painter, words, self._status, theme.sizes.plaque_status, ink)


class Plaques(Piece[Contest]):
    shows = Contest

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.each = [
            Plaque(stage.scene, PlaqueFace(seat, player), partial(self._pressed, seat))
            for seat, player in enumerate(self.own.seats)
        ]
        self._placards = [Placard(stage.scene, Topic.PLAYER, each.on_press) for each in self.each]
        stage.scene.keep_for_the_kit(*self.each)
        self.gaze = stage.board.put(Gaze(stage.scene, 0))
        self._fresh: frozenset[int] = frozenset()
        self._last_up = stage.view.seat

    def arrange(self) -> None:
        for plaque, area in zip(self.each, self.stage.layout.plaques, strict=True):
            plaque.place(area)

    def show(self) -> None:
        nobody_plays = self.stage.view.outcome or self.own.callers
        self.stage.tray.put_away(self.stage.theme.sizes.plain and bool(nobody_plays))

    def placards(self) -> list[Placard]:
        return [
            placard.saying(each.in_words)
            for placard, each in zip(self._placards, self.each, strict=True)
        ]

    def react(self, events: Events) -> None:
        """A computer's moves stay ringed until a person has had a turn."""
        stage, view = self.stage, self.stage.view
        if stage.computer_is_up and not stage.is_computer(self._last_up):
            self._fresh = frozenset()
        cells = self._fresh | {event.cell for event in events if isinstance(event, Placed)}
        squares = stage.session.referee.open_view.squares
        self._fresh = frozenset(cell for cell in cells if stage.is_computer(squares[cell].seat))
        self._last_up = view.seat

    def add_aids(self, aids: Aids) -> Aids:
        own, view = self.own, self.stage.view
        fresh = frozenset() if view.covered or view.outcome else self._fresh | {*own.last_turn}
        stays = own.secret is not None and own.open_to is not None
        return aids._replace(secret=own.secret, stays=stays, fresh=fresh)

    def tick(self, now: int) -> None:
        stage = self.stage
        dots = 3 if stage.motion.reduced else now // _EACH_DOT % 3 + 1
        unit = self._look(now)
        for seat, player in enumerate(self.own.seats):
            if stage.count.under_way:
                player = replace(player, standing=Standing.WAITING, status=tr("Counting…"))
            thinking = stage.computer_is_up and stage.view.seat == seat
            score = stage.count.scores.get(seat, "")
            self.each[seat].display(
                PlaqueFace(seat, player, score, dots * thinking, unit * thinking)
            )

    def _look(self, now: int) -> str:
        stage, seat = self.stage, self.stage.view.seat
        at_work = stage.computer_is_up and not self.own.hand_over
        unit = unit_looked_at(stage.view, now) if at_work else None
        self.gaze.setVisible(unit is not None)
        if unit is None or seat is None:
            return ""
        self.gaze.display(seat)
        self.gaze.place(stage.board.well(unit.cells[0]).united(stage.board.well(unit.cells[-1])))
        return str(unit)

    def result_told(self, outcome: Outcome) -> None:
        for seat, player in enumerate(self.own.seats):
            total = player.series_total
            self.stage.count.show_score(seat, outcome.scores[seat] if total is None else total)

    def _pressed(self, seat: int, press: Press) -> None:
        """Their own plaque takes the turn for a player."""
        view = self.stage.view
        if press.left and seat == view.seat and not (view.live or self.stage.computer_is_up):
            self.stage.session.act(Begin())
