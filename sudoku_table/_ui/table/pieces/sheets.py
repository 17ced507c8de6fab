"""The players' hidden sheets, which are turned over and counted at the end."""

from functools import partial
from math import cos, pi
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.pieces import SheetsView, TimerView
from sudoku_table._rules.series import series_table
from sudoku_table._rules.view import Secret
from sudoku_table._rules.wording import points
from sudoku_table._sudoku.grid import BLANK_GRID, Grid
from sudoku_table._text import tr
from sudoku_table._ui.art.colours import NINE_COLOURS
from sudoku_table._ui.art.disks import Face, draw_disk
from sudoku_table._ui.art.lettering import CENTRE, draw_digit, write
from sudoku_table._ui.art.look import LOOK, SEAT_PAINTS, WHITE, faded
from sudoku_table._ui.art.shapes import (
    around,
    cell_in,
    draw_grid_lines,
    draw_panel,
    fill_circle,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.table.commands import Command, Key
from sudoku_table._ui.table.item import Item
from sudoku_table._ui.table.motion import EASE_BOTH
from sudoku_table._ui.table.piece import Beat, Piece
from sudoku_table._ui.table.pieces.caption import Caption
from sudoku_table._ui.table.pieces.ledger import Ledger, Row
from sudoku_table._ui.table.stage import Stage
from sudoku_table._ui.table.words import rows_in_words

_TURN_OVER = 450
_EACH_MATCH = 70
_LEGIBLE = 170
_ROOM_FOR_A_NAME = 90


class Page(NamedTuple):
    """`grid` is None while the sheet lies face down. A `raised` one is laid over the board."""

    seat: int
    name: str
    grid: Secret | None = None
    raised: bool = False
    faces: Faces = Faces.NUMBERS
    board: Grid = BLANK_GRID


class SheetOfPaper(Item[Page]):
    def spoken(self) -> str:
        name, grid = self.shown.name, self.shown.grid
        if grid is None:
            return tr("The sheet of {name}, face down", name=name)
        rows = rows_in_words(grid.digits, self.shown.faces)
        return tr("The sheet of {name}: {rows}", name=name, rows=rows)

    def draw(self, painter: QPainter) -> None:
        seat, name, grid, raised, *_ = self.shown
        side = self.box.width()
        draw_panel(painter, self.box, LOOK.paper, 6)
        if raised:
            outline_round(painter, self.box, 6, LOOK.accent, 7)
        foot = QRectF(6, side * 0.95, side - 12, self.box.height() - side * 0.95)
        # A small sheet is known by its disk alone.
        if side > _ROOM_FOR_A_NAME:
            size = min(30, foot.height() * 0.8)
            write(painter, foot, name, size, LOOK.ink, bold=True, align=CENTRE)
        face = inset(QRectF(0, 0, side, side), side * 0.05)
        if grid:
            self._draw_grid(painter, face, grid)
        else:
            fill_round(painter, face, 4, SEAT_PAINTS[seat].darker(125))
            painter.fillRect(face, QBrush(faded(WHITE, 60), Qt.BrushStyle.DiagCrossPattern))
            fill_circle(painter, face.center() + QPointF(0, 1), side * 0.245, LOOK.paper)
            draw_disk(painter, face.center(), Face(0, seat), side * 0.22)

    def _draw_grid(self, painter: QPainter, face: QRectF, grid: Secret) -> None:
        for cell, digit in enumerate(grid.digits):
            spot, agrees = cell_in(face, cell), digit == self.shown.board[cell]
            if self.shown.faces is not Faces.NUMBERS:
                radius = spot.width() * (0.46 if agrees else 0.17)
                fill_circle(painter, spot.center(), radius + 0.7, LOOK.ink)
                fill_circle(painter, spot.center(), radius, NINE_COLOURS[digit - 1])
                continue
            if agrees:
                painter.fillRect(spot, SEAT_PAINTS[self.shown.seat])
            if face.width() > _LEGIBLE:
                ink = WHITE if agrees else LOOK.soft_ink
                draw_digit(painter, spot.center(), digit, spot.width() * 0.62, ink, agrees)
        draw_grid_lines(painter, face, pen(LOOK.dull_paper, 0.8), pen(LOOK.ink, 1.6))


def _spread(room: QRectF, count: int) -> list[QRectF]:
    """`count` upright sheets, as large as `room` allows."""

    def width(across: int) -> float:
        return min(room.width() / across - 14, (room.height() / -(-count // across) - 10) / 1.2)

    across = max(range(1, count + 1), key=width)
    step = QPointF(room.width() / across, room.height() / -(-count // across))
    centres = (
        room.topLeft() + QPointF((n % across + 0.5) * step.x(), (n // across + 0.5) * step.y())
        for n in range(count)
    )
    return [around(centre, width(across), width(across) * 1.2) for centre in centres]


class Sheets(Piece[SheetsView]):
    def __init__(self, stage: Stage, own: SheetsView) -> None:
        super().__init__(stage, own)
        self._setup = setup = stage.session.referee.setup
        self.papers = [stage.scene.put(SheetOfPaper(Page(s, setup.name(s)))) for s in setup.seats]
        self.ledger = stage.scene.put(Ledger(()))
        self.ledger.names = [setup.name(seat) for seat in setup.seats]
        self._caption = stage.scene.put(Caption(""))
        self._face_up: set[int] = set()
        self._counted: set[int] = set()
        self.laid_over: int | None = None
        for seat, paper in enumerate(self.papers):
            paper.take_presses(partial(self._pressed, seat))

    def show(self) -> None:
        stage, turned = self.stage, self.own.turned
        view, layout = stage.view, stage.layout
        room = QRectF(layout.beside_glass)
        if turned or not any(isinstance(piece, TimerView) for piece in view.pieces):
            room.setRight(layout.feature.right())
        board = tuple(square.digit for square in view.squares)
        reader = view.peeker if stage.peeking else view.open_to if view.secret else None
        raised = self.laid_over if reader is None else reader
        for seat, area in enumerate(_spread(room, len(self.papers))):
            grid = turned[seat] if turned and seat in self._face_up else view.secret
            grid = grid if seat in self._face_up or seat == raised else None
            self.papers[seat].place(area)
            self.papers[seat].display(
                Page(
                    seat,
                    self._setup.name(seat),
                    grid,
                    seat == raised,
                    view.faces,
                    board if grid else BLANK_GRID,
                )
            )
        self.ledger.place(layout.strip)
        self.ledger.display(self._rows())
        self._caption.place(layout.headline)
        self._caption.display("" if turned else self.own.caption)
        stage.board.overlay = (
            turned[self.laid_over] if turned and self.laid_over is not None else None
        )

    def commands(self) -> list[Command]:
        if not self._all_counted:
            return []
        following = ((self.laid_over or 0) + 1) % len(self.papers)
        return [Command("Next sheet", Key.Key_S, partial(self._lay_over, following))]

    def ending(self) -> list[Beat]:
        beats = [Beat(self.stage.refresh, 500)]
        for seat in self._setup.seats:
            beats.append(Beat(partial(self._turn_over, seat), _TURN_OVER + 250))
            beats += [
                Beat(partial(self._count, seat, n, c), _EACH_MATCH)
                for n, c in enumerate(self._matches(seat), 1)
            ]
            beats.append(Beat(partial(self._add_bonus, seat), 900))
        outcome = self.stage.view.outcome
        return [*beats, Beat(partial(self._lay_over, outcome.winners[0] if outcome else 0), 0)]

    @property
    def _all_counted(self) -> bool:
        return len(self._counted) == len(self.papers)

    def _matches(self, seat: int) -> list[int]:
        turned = self.own.turned
        return [cell for cell in range(81) if turned and cell not in turned[seat].lost]

    def _rows(self) -> tuple[Row, ...]:
        seats, referee = self._setup.seats, self.stage.session.referee
        rows = [Row("Bonus", tuple(map(points, self.own.bonuses)))]
        if self.own.turned:
            found = (str(len(self._matches(s))) if s in self._counted else "?" for s in seats)
            rows.insert(0, Row("Agree", tuple(found)))
        outcome = self.stage.view.outcome if self._all_counted else None
        if table := series_table(referee.mode.INFO, self._setup, outcome):
            rows.append(Row("Series", tuple(map(points, table.totals))))
        return tuple(rows)

    def _turn_over(self, seat: int) -> None:
        def step(share: float) -> None:
            self.papers[seat].squash(abs(cos(share * pi)))
            if share >= 0.5 and seat not in self._face_up:
                self._face_up.add(seat)
                self.stage.board.not_yet_judged = set(self._matches(seat))
                self.stage.scores[seat] = "0"
                self._lay_over(seat)

        self.stage.motion.tween(_TURN_OVER, step, curve=EASE_BOTH)

    def _count(self, seat: int, so_far: int, cell: int) -> None:
        self.stage.board.not_yet_judged.discard(cell)
        self.stage.scores[seat] = str(so_far)
        self.stage.refresh()

    def _add_bonus(self, seat: int) -> None:
        self._counted.add(seat)
        self.stage.scores[seat] = points(len(self._matches(seat)) + self.own.bonuses[seat])
        self.stage.refresh()

    def _lay_over(self, seat: int) -> None:
        self.laid_over = seat
        self.stage.refresh()

    def _pressed(self, seat: int, _: QPointF, button: Qt.MouseButton) -> None:
        if self._all_counted:
            self._lay_over(seat)
        elif not self.own.turned:
            self.stage.say("The sheets stay face down. Hold Peek in your turn to see your own.")
