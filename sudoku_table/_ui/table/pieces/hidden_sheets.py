"""The players' hidden sheets, which are turned over and counted at the end."""

from functools import partial
from math import cos, pi

from PySide6.QtCore import QPointF, QRectF

from sudoku_table._rules.pieces import SheetsView, TimerView
from sudoku_table._rules.series import series_table
from sudoku_table._rules.view import Contest
from sudoku_table._rules.wording import points
from sudoku_table._sudoku.grid import BLANK_GRID
from sudoku_table._text import tr
from sudoku_table._ui.art.shapes import (
    around,
)
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.commands import Command, Key
from sudoku_table._ui.table.items.item import Press, Topic
from sudoku_table._ui.table.items.motion import EASE_BOTH
from sudoku_table._ui.table.items.placard import Placard, Wording
from sudoku_table._ui.table.pieces.caption import Caption
from sudoku_table._ui.table.pieces.hidden_sheet import SheetFace, SheetOfPaper
from sudoku_table._ui.table.pieces.ledger import Ledger, LedgerRow
from sudoku_table._ui.table.pieces.piece import EndingStep, Piece
from sudoku_table._ui.table.stage import Stage

_TURN_OVER = 450
_EACH_MATCH = 70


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


class HiddenSheets(Piece[SheetsView]):
    shows = SheetsView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._setup = setup = stage.setup
        self.papers = [
            SheetOfPaper(stage.scene, SheetFace(s, setup.name(s)), partial(self._pressed, s))
            for s in setup.seats
        ]
        self.ledger = Ledger(stage.scene, [setup.name(seat) for seat in setup.seats])
        self._caption = Caption(stage.scene, "")
        self._round, self._figures = (
            Placard(stage.scene, Topic.TIME),
            Placard(stage.scene, Topic.PIECE),
        )
        stage.scene.keep_for_the_kit(*self.papers, self.ledger, self._caption)
        self._face_up: set[int] = set()
        self._counted: set[int] = set()
        self.laid_over: int | None = None

    def show(self) -> None:
        stage, turned = self.stage, self.own.turned
        view, layout = stage.view, stage.layout
        room = QRectF(layout.beside_glass)
        if turned or not any(isinstance(piece, TimerView) for piece in view.pieces):
            room.setRight(layout.feature.right())
        board = tuple(square.digit for square in view.squares)
        contest = view.find(Contest)
        in_the_open = contest.open_to if contest.secret else None
        reader = contest.peeker if stage.input.peeking else in_the_open
        raised = self.laid_over if reader is None else reader
        for seat, area in enumerate(_spread(room, len(self.papers))):
            grid = turned[seat] if turned and seat in self._face_up else contest.secret
            grid = grid if seat in self._face_up or seat == raised else None
            self.papers[seat].place(area)
            name, under = self._setup.name(seat), board if grid else BLANK_GRID
            self.papers[seat].display(
                SheetFace(seat, name, grid, seat == raised, view.faces, under)
            )
        self.ledger.place(layout.strip)
        self.ledger.display(self._rows())
        self._caption.place(layout.headline)
        self._caption.display("" if turned else self.own.caption)

    def add_aids(self, aids: Aids) -> Aids:
        if self.own.turned and self.laid_over is not None:
            return aids._replace(secret=self.own.turned[self.laid_over])
        return aids

    def placards(self) -> list[Placard]:
        over = self.laid_over
        heading = (
            self._caption.shown
            if over is None
            else tr("On the board: {name}", name=self._setup.name(over))
        )
        placards = [self._round.saying(Wording(detail=heading))] if heading else []
        figures = {figure for row in self.ledger.shown for figure in row.figures}
        if self.own.turned or figures == {points(0)}:
            return placards
        return [*placards, self._figures.saying(Wording(detail=self.ledger.spoken()))]

    def commands(self) -> list[Command]:
        if not self._all_counted:
            return []
        following = ((self.laid_over or 0) + 1) % len(self.papers)
        return [Command(tr("Next sheet"), Key.Key_S, partial(self._lay_over, following))]

    def ending(self) -> list[EndingStep]:
        steps = [EndingStep(self.stage.refresh, 500)]
        for seat in self._setup.seats:
            steps.append(EndingStep(partial(self._turn_over, seat), _TURN_OVER + 250))
            steps += [
                EndingStep(partial(self.stage.count.show_score, seat, n, c), _EACH_MATCH)
                for n, c in enumerate(self._matches(seat), 1)
            ]
            steps.append(EndingStep(partial(self._add_bonus, seat), 900))
        outcome = self.stage.view.outcome
        return [
            *steps,
            EndingStep(partial(self._lay_over, outcome.winners[0] if outcome else 0), 0),
        ]

    @property
    def _all_counted(self) -> bool:
        return len(self._counted) == len(self.papers)

    def _matches(self, seat: int) -> list[int]:
        turned = self.own.turned
        return [cell for cell in range(81) if turned and cell not in turned[seat].lost]

    def _rows(self) -> tuple[LedgerRow, ...]:
        seats, referee = self._setup.seats, self.stage.session.referee
        rows = [LedgerRow(tr("Bonus"), tuple(map(points, self.own.bonuses)))]
        if self.own.turned:
            found = (str(len(self._matches(s))) if s in self._counted else "?" for s in seats)
            rows.insert(0, LedgerRow(tr("Agree"), tuple(found)))
        outcome = self.stage.view.outcome if self._all_counted else None
        if table := series_table(referee.mode.INFO, self._setup, outcome):
            rows.append(LedgerRow(tr("Series"), tuple(map(points, table.totals))))
        return tuple(rows)

    def _turn_over(self, seat: int) -> None:
        def step(share: float) -> None:
            self.papers[seat].squash(abs(cos(share * pi)))
            if share >= 0.5 and seat not in self._face_up:
                self._face_up.add(seat)
                self.laid_over = seat
                self.stage.count.hold_back(self._matches(seat))
                self.stage.count.show_score(seat, 0)

        self.stage.motion.tween(_TURN_OVER, step, curve=EASE_BOTH)

    def _add_bonus(self, seat: int) -> None:
        self._counted.add(seat)
        self.stage.count.show_score(seat, len(self._matches(seat)) + self.own.bonuses[seat])

    def _lay_over(self, seat: int) -> None:
        self.laid_over = seat
        self.stage.refresh()

    def _pressed(self, seat: int, _: Press) -> None:
        if self._all_counted:
            self._lay_over(seat)
        elif not self.own.turned:
            self.stage.say(tr("The sheets stay face down. Hold Peek in your turn to see your own."))
