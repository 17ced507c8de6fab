"""The players' hidden sheets, which are turned over and counted at the end."""

from functools import partial
from math import cos, pi
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.pieces import SheetsView, TimerView
from sudoku_table._rules.view import Secret
from sudoku_table._rules.wording import points
from sudoku_table._sudoku.grid import Grid, geometry_of
from sudoku_table._text import sentences, tr
from sudoku_table._ui.paint.colours import NINE_COLOURS, SEAT_PAINTS, WHITE, faded
from sudoku_table._ui.paint.disks import draw_disk
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.lettering import BOLD_CENTRE, write
from sudoku_table._ui.paint.pictures import draw_value
from sudoku_table._ui.paint.shapes import (
    around,
    cell_in,
    draw_grid_lines,
    fill_circle,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.words import rows_in_words
from sudoku_table._ui.table.scene.item import Item, on_hold
from sudoku_table._ui.table.scene.motion import EASE_BOTH
from sudoku_table._ui.table.scene.piece import ContestPiece, EndingStep
from sudoku_table._ui.table.scene.stage import Stage

_TURN_OVER_MS = 450
_EACH_MATCH_MS = 70
_MIN_LEGIBLE_CELL = 19


class SheetFace(NamedTuple):
    """What one player's sheet shows.

    `grid` is None while it lies face down. `raised` marks the sheet that is shown over the board.
    """

    seat: int
    name: str
    grid: Secret | None = None
    raised: bool = False
    faces: Faces = Faces.NUMBERS
    board: Grid = ()
    bonus: str = ""
    key: Command | None = None


class SheetOfPaper(Item[SheetFace]):
    def spoken(self) -> str:
        name, grid = self.shown.name, self.shown.grid
        bonus = self.shown.bonus and tr("Bonus {points}.", points=self.shown.bonus)
        if grid is None:
            return sentences(tr("The sheet of {name}, face down.", name=name), bonus)
        rows = rows_in_words(grid.digits, self.shown.faces)
        return tr("The sheet of {name}: {rows}", name=name, rows=rows)

    def command(self) -> Command | None:
        return self.shown.key

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        seat, name, grid, raised, *_ = self.shown
        bonus = self.shown.bonus and f"+{self.shown.bonus}"
        side = self.box.width()
        theme.draw_panel(painter, self.box, theme.paper, 6)
        if raised:
            outline_round(painter, self.box, 6, SEAT_PAINTS[seat].lighter(130), 8)
        foot = QRectF(6, side * 0.95, side - 12, self.box.height() - side * 0.95)
        # A small sheet has no room for a name, so only its disk identifies it.
        if named := foot.height() >= self.small:
            write(
                painter,
                foot,
                f"{name} {bonus}".strip(),
                max(self.small, 28),
                theme.ink,
                BOLD_CENTRE,
            )
        face = inset(QRectF(0, 0, side, side), side * 0.05)
        if grid:
            self._draw_grid(painter, face, grid)
        else:
            fill_round(painter, face, 4, SEAT_PAINTS[seat].darker(125))
            painter.fillRect(face, QBrush(faded(WHITE, 60), Qt.BrushStyle.DiagCrossPattern))
            fill_circle(painter, face.center() + QPointF(0, 1), side * 0.245, theme.paper)
            draw_disk(painter, theme, face.center(), Face(0, seat), side * 0.22)
            if bonus and not named:
                theme.draw_panel(
                    painter, slip := around(face.center(), side, self.small), theme.paper, 4
                )
                write(painter, slip, bonus, self.small, theme.ink, BOLD_CENTRE)

    def _draw_grid(self, painter: QPainter, face: QRectF, grid: Secret) -> None:
        theme, geometry, faces = self.theme, geometry_of(grid.digits), self.shown.faces
        for cell, digit in enumerate(grid.digits):
            spot, agrees = cell_in(face, cell, geometry.side), digit == self.shown.board[cell]
            if faces.are_colours:
                radius = spot.width() * (0.46 if agrees else 0.17)
                fill_circle(painter, spot.center(), radius + 0.7, theme.ink)
                fill_circle(painter, spot.center(), radius, NINE_COLOURS[digit - 1])
                continue
            if agrees:
                painter.fillRect(spot, SEAT_PAINTS[self.shown.seat])
            if spot.width() > _MIN_LEGIBLE_CELL:
                ink = WHITE if agrees else theme.soft_ink
                draw_value(painter, spot.center(), digit, faces, spot.width() * 0.62, ink)
        draw_grid_lines(painter, face, geometry, pen(theme.dull_paper, 0.8), pen(theme.ink, 1.6))


def _spread(room: QRectF, count: int) -> list[QRectF]:
    """The areas for `count` upright sheets, as large as `room` allows."""

    def width(across: int) -> float:
        return min(room.width() / across - 14, (room.height() / -(-count // across) - 10) / 1.2)

    across = max(range(1, count + 1), key=width)
    step = QPointF(room.width() / across, room.height() / -(-count // across))
    centres = (
        room.topLeft() + QPointF((n % across + 0.5) * step.x(), (n // across + 0.5) * step.y())
        for n in range(count)
    )
    return [around(centre, width(across), width(across) * 1.2) for centre in centres]


class HiddenSheets(ContestPiece[SheetsView]):
    """The piece that lays out the sheets, and turns over and scores each at the end."""

    shows = SheetsView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.papers = [
            SheetOfPaper(
                stage.scene,
                SheetFace(s, ""),
                on_hold(partial(self.model.press_sheet, s), self.model.peek.finger_up),
            )
            for s in stage.setup.seats
        ]
        self._face_up: set[int] = set()

    def show(self) -> None:
        stage, model, turned = self.stage, self.model, self.own.turned
        view, kit, contest = stage.view, stage.layout.kit, model.contest
        room = QRectF(kit.whole if turned else kit.spread)
        if not view.find(TimerView).have_glass:
            room.setRight(kit.whole.right())
        board = tuple(square.digit for square in view.squares)
        mine = contest.peeker if contest.open_to is None else contest.open_to
        raised = model.laid_over if turned else mine if contest.secret else None
        for seat, area in enumerate(_spread(room, len(self.papers))):
            grid = turned[seat] if turned and seat in self._face_up else None
            grid = contest.secret if seat == raised and not turned else grid
            bonus = points(self.own.bonuses[seat]) if self.own.bonuses[seat] else ""
            key = Command.SHOW if turned else Command.PEEK if seat == mine else None
            name, under = stage.setup.name(seat), board if grid else ()
            self.papers[seat].place(area)
            self.papers[seat].display(
                SheetFace(seat, name, grid, seat == raised, view.faces, under, bonus, key)
            )

    def ending(self) -> list[EndingStep]:
        stage, steps = self.stage, [EndingStep(self.model.refresh, 500)]
        for seat in stage.setup.seats:
            matches = self._matches(seat)
            steps.append(EndingStep(partial(self._turn_over, seat), _TURN_OVER_MS + 250))
            steps += [
                EndingStep(partial(stage.show_score, seat, n, cell), _EACH_MATCH_MS)
                for n, cell in enumerate(matches, 1)
            ]
            total = len(matches) + self.own.bonuses[seat]
            steps.append(EndingStep(partial(stage.show_score, seat, total), 900))
        winner = stage.view.outcome.winners[0] if stage.view.outcome else 0
        last = winner if self.model.laid_over is None else self.model.laid_over
        return [*steps, EndingStep(partial(self.model.lay_over, last), 0)]

    def _matches(self, seat: int) -> list[int]:
        turned = self.own.turned
        cells = range(len(self.stage.view.squares))
        return [cell for cell in cells if turned and cell not in turned[seat].lost]

    def _turn_over(self, seat: int) -> None:
        def step(share: float) -> None:
            self.papers[seat].squash(abs(cos(share * pi)))
            if share >= 0.5 and seat not in self._face_up:
                self._face_up.add(seat)
                self.stage.hold_back(self._matches(seat))
                self.model.lay_over(seat)
                self.stage.show_score(seat, 0)

        self.stage.motion.tween(_TURN_OVER_MS, step, curve=EASE_BOTH)
