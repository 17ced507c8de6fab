"""The card: its two halves and its back, and how it is tucked, bought from and turned."""

from collections import Counter
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from sudoku_table._rules.actions import Buy
from sudoku_table._rules.events import Dealt, Events
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.pieces import CardView
from sudoku_table._rules.view import Kind
from sudoku_table._sudoku.grid import CLASSIC, Geometry, Grid, geometry_of, third_of
from sudoku_table._text import later, plural, tr
from sudoku_table._ui.paint.colours import SEAT_PAINTS, STARTER_GREEN, WHITE, faded
from sudoku_table._ui.paint.lettering import BOLD, BOLD_CENTRE, RIGHT, write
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
from sudoku_table._ui.paint.stamps import stamp
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.words import cells_in_words, rows_in_words
from sudoku_table._ui.table.scene.item import Item, Layer, Press, on_click, on_hold
from sudoku_table._ui.table.scene.motion import EASE_BOTH, SLIDE, Slides
from sudoku_table._ui.table.scene.piece import ContestPiece, DiskSource, EndingStep
from sudoku_table._ui.table.scene.sleeve import (
    BORDER,
    Sleeve,
    SleeveDrag,
    SleeveFace,
    slot_in,
    spot_in,
)
from sudoku_table._ui.table.scene.stage import Stage

_TURN_OVER_MS = 600
_EACH_RIGHT_MS, _EACH_WRONG_MS, _LONGEST_COUNT_MS, _SLOWEST_PACE = 85, 380, 6000, 2.5
_LAY_IT = (
    later("Lay the red slot on the top band."),
    later("Lay the red slot on the middle band."),
    later("Lay the red slot on the bottom band."),
)
_SIDE = 300.0
_GRID = QRectF(24, 38, 252, 252)
_SPOT = 28.0
_SCRAMBLE_INKS = tuple(map(QColor, ("#e02828", "#f07820", "#1c4c8c", "#e83c8c", "#58a8d8")))


def grid_on(half: QRectF) -> QRectF:
    """Where the grid is printed on a half that lies flat in `half`."""
    scale = half.width() / _SIDE
    return QRectF(half.topLeft() + _GRID.topLeft() * scale, _GRID.size() * scale)


def band_on(half: QRectF, geometry: Geometry, band: int) -> QRectF:
    grid = grid_on(half)
    height = grid.height() / geometry.bands
    return QRectF(grid.left(), grid.top() + band * height, grid.width(), height)


class CardFace(NamedTuple):
    """What is printed on one half of the card, or on its back.

    `masked` shades the blanks, some of which hold extras. `band` is where the sleeve goes. Only the
    half that is on top has a `key`.
    """

    title: str = ""
    corner: str = ""
    digits: Grid = CLASSIC.blank
    extras: frozenset[int] = frozenset()
    bonus: tuple[int, ...] = ()
    masked: bool = False
    band: int | None = None
    key: Command | None = None
    faces: Faces = Faces.NUMBERS

    @property
    def geometry(self) -> Geometry:
        return geometry_of(self.digits)


def _draw_grid(
    painter: QPainter, theme: Theme, grid: QRectF, face: CardFace, legible: bool = True
) -> None:
    thin, thick = pen(QColor("#9a9488"), grid.width() / 320), pen(theme.ink, grid.width() / 105)
    draw_grid_lines(painter, grid, face.geometry, thin, thick)
    for cell, digit in enumerate(face.digits):
        spot = cell_in(grid, cell, face.geometry.side)
        if digit and not legible:
            fill_circle(painter, spot.center(), spot.width() * 0.3, theme.card_ink)
        elif digit:
            draw_value(painter, spot.center(), digit, face.faces, spot.width() * 0.64, theme.ink)


def _draw_scramble(painter: QPainter, variety: int) -> None:
    """Draw the scribble over a bonus cell. There is no number in it, so none can be made out."""
    rng, reach = Random(variety), _SPOT / 2 - 2
    painter.fillRect(around(QPointF(), _SPOT, _SPOT), QColor("#ffd9d0"))
    for ink in _SCRAMBLE_INKS:
        painter.setPen(QPen(ink, 1.3))
        painter.drawLines(
            [QLineF(*(rng.uniform(-reach, reach) for _ in range(4))) for _ in range(5)]
        )


class CardHalf(Item[CardFace]):
    """The EASY or the MEDIUM half of the card."""

    layer = Layer.CARD

    def command(self) -> Command | None:
        return self.shown.key

    def spoken(self) -> str:
        if not self.shown.key:
            return ""
        shown = self.shown
        name = tr("The card’s {half} half", half=shown.title)
        digits = {cell: shown.digits[cell] for cell in sorted(shown.extras)}
        extras = cells_in_words(digits, shown.geometry, shown.faces)
        return ". ".join(filter(None, (name, shown.corner, extras)))

    def draw(self, painter: QPainter) -> None:
        theme, shown, geometry = self.theme, self.shown, self.shown.geometry
        theme.draw_panel(painter, self.box, theme.paper, 7)
        scale = self.box.width() / _SIDE
        painter.scale(scale, scale)
        # Small print is left out until the card is picked up.
        legible = 25 * scale >= self.small
        heading = QRectF(_GRID.left(), 6, _GRID.width(), 29)
        if legible:
            write(painter, heading, shown.title, 25, theme.card_ink, BOLD)
            write(painter, heading, shown.corner, 25, theme.soft_ink, RIGHT)
        else:
            fill_round(painter, heading.adjusted(0, 8, -150, -8), 6, theme.card_ink)
        if shown.masked:
            blanks = QPainterPath()
            for cell in (cell for cell, digit in enumerate(shown.digits) if not digit):
                blanks.addRect(cell_in(_GRID, cell, geometry.side))
            painter.fillPath(blanks, theme.dull_paper.lighter(104))
        for cell in (*shown.bonus, *shown.extras):
            spot = cell_in(_GRID, cell, geometry.side)
            if cell in shown.bonus:
                painter.save()
                painter.translate(spot.center())
                painter.scale(spot.width() / _SPOT, spot.width() / _SPOT)
                stamp(painter, _SPOT / 2, _draw_scramble, cell % 2)
                painter.restore()
            else:
                painter.fillRect(spot, faded(SEAT_PAINTS[1], 70))
        _draw_grid(painter, theme, _GRID, shown, legible)
        if shown.band is not None:
            target = inset(band_on(QRectF(0, 0, _SIDE, _SIDE), geometry, shown.band), -3)
            outline_round(painter, target, 4, theme.ink, 8)
            outline_round(painter, target, 4, theme.paper, 3)


class CardBack(Item[CardFace]):
    """The back of the card, which shows the solution."""

    layer = Layer.CARD

    def command(self) -> Command:
        return Command.SHOW

    def spoken(self) -> str:
        if not all(self.shown.digits):
            return tr("The solution, without the empty cells")
        return tr("The solution: {rows}", rows=rows_in_words(self.shown.digits, self.shown.faces))

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        theme.draw_panel(painter, self.box, theme.paper, 9)
        side = min(self.box.height(), self.box.width()) - 24
        grid = QRectF(12, 12, side, side)
        _draw_grid(painter, theme, grid, self.shown)
        spine = QRectF(grid.right() + 12, 12, self.box.width() - side - 36, side)
        if spine.width() > 50:
            fill_round(painter, spine, 6, STARTER_GREEN.darker(125))
            painter.translate(spine.center())
            if spine.height() > spine.width():
                painter.rotate(90)
            line = around(QPointF(), max(side, spine.width()) - 12, 80)
            write(painter, line, tr("Solution"), max(50, self.small), WHITE, BOLD_CENTRE)


class CardAndSleeve(ContestPiece[CardView]):
    """The piece that arranges and animates the card and its sleeve.

    The EASY half is tucked under the board, unless it is in play or has been brought out.
    """

    shows = CardView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._geometry, self._faces = stage.view.geometry, stage.view.faces
        self.easy, self.medium = (
            CardHalf(
                stage.scene, CardFace(), on_hold(self.model.press_card, self.model.peek.finger_up)
            )
            for _ in range(2)
        )
        self.back = CardBack(stage.scene, CardFace(), on_click(self.model.show))
        self.back.hide()
        self.sleeve = Sleeve(stage.scene, SleeveFace(), self._sleeve_pressed)
        self._dragging = self._dealing = False
        self._opening = not stage.session.referee.entries
        self._slides = Slides(stage.motion)

    @property
    def _band(self) -> int | None:
        """The band that the sleeve lies on, if any."""
        if self.model.contest.bought:
            return self.own.bands_sold - 1
        return self.own.bands_sold if self.model.laid else None

    @property
    def _brought_out_area(self) -> QRectF:
        """The EASY half's area when brought out: as large as possible without hiding the timer."""
        kit = self.stage.layout.kit
        side = min(kit.whole.bottom() - kit.card.top(), kit.spread.width())
        return QRectF(kit.card.topLeft(), QSizeF(side, side)) if kit.roomy else kit.card

    def arrange(self) -> None:
        self._slides.forget()
        if self._opening and self.stage.view.covered and self.own.tucked:
            self._slides.send(self.easy, self.stage.layout.kit.card)

    def show(self) -> None:
        own, model, layout, band = self.own, self.model, self.stage.layout, self._band
        card, in_hand = layout.kit.card, inset(layout.board, 30)
        out = self._dragging or band is not None or model.peek.open
        tucked = card if layout.portrait else card.translated(-card.width(), 0)
        top, other = (self.medium, self.easy) if own.tucked else (self.easy, self.medium)
        places = {top: in_hand if model.picked_up and not own.solution else card, other: tucked}
        places |= {self.easy: self._brought_out_area} if out else {}
        for half, area in places.items():
            # The first tuck is slow, so that the players see where the EASY half goes.
            self._slides.send(half, area, *((900, 500) if self._opening else ()))
            above = out and half is self.easy
            half.setZValue(
                Layer.ON_COVER if area is in_hand else Layer.CARD + above + (half is top) / 2 - 1
            )
        self.back.setZValue(Layer.ON_COVER if model.picked_up else Layer.CARD)
        self._slides.send(self.back, in_hand if model.picked_up else layout.kit.whole)
        self._update_faces(top if not out else self.easy)
        in_use = self._dragging or band is not None
        self.sleeve.setZValue(Layer.IN_HAND if in_use else Layer.TABLE)
        self.sleeve.setVisible(not (own.solution or (model.peek.open and layout.kit.roomy)))
        self.sleeve.display(
            self._sleeve_face()._replace(geometry=self._geometry, faces=self._faces)
        )
        if not self._dragging:
            self._slides.send(
                self.sleeve, layout.kit.sleeve if band is None else self._sleeve_area_on(band)
            )

    def react(self, events: Events) -> None:
        self._opening = False
        self._dealing = Dealt() in events

    def source_of(self, cell: int) -> DiskSource | None:
        if self._dealing:
            half = self.medium if self.own.tucked else self.easy
            return DiskSource(cell_in(grid_on(half.area), cell, self._geometry.side).center())
        if self.stage.view.squares[cell].kind is Kind.LOCKED:
            slot = slot_in(self.sleeve.area, self._geometry)
            return DiskSource(spot_in(slot, self._geometry, cell))
        return None

    def ending(self) -> list[EndingStep]:
        def turn() -> None:
            self.stage.motion.tween(_TURN_OVER_MS, self._turn_over, curve=EASE_BOTH)

        return [
            EndingStep(lambda: None, SLIDE),
            EndingStep(turn, _TURN_OVER_MS + 300),
            *self._count(),
        ]

    def _count(self) -> list[EndingStep]:
        """Hide the verdicts now, and return the steps that show them disk by disk."""
        stage, squares = self.stage, self.stage.view.squares
        right = {cell: s.answer == s.digit for cell, s in enumerate(squares) if s.answer}
        running = Counter(dict(enumerate(self.own.head_starts)))

        def judge(cell: int) -> None:
            stage.board.settle(cell)
            if (seat := squares[cell].seat) is not None:
                running[seat] += 1 if right[cell] else -1
                stage.show_score(seat, running[seat], cell)

        stage.hold_back(right)
        for seat in stage.setup.seats:
            stage.show_score(seat, running[seat])
        lengths = {cell: _EACH_RIGHT_MS if right[cell] else _EACH_WRONG_MS for cell in right}
        pace = min(_SLOWEST_PACE, _LONGEST_COUNT_MS / max(1, sum(lengths.values())))
        steps = [EndingStep(partial(judge, c), round(each * pace)) for c, each in lengths.items()]
        return [*steps, EndingStep(stage.model.refresh, 350)]

    def _sleeve_area_on(self, band: int) -> QRectF:
        return inset(band_on(self._brought_out_area, self._geometry, band), -BORDER)

    def _update_faces(self, on_top: CardHalf) -> None:
        own, model = self.own, self.model
        corner = tr("Card {number}", number=own.number) if own.number else tr("New card")
        easy = own.easy or own.medium
        extras = frozenset(
            cell for cell in self._geometry.cells if own.tucked and easy[cell] != own.medium[cell]
        )
        band = own.bands_sold if self._dragging else None
        faces = {
            self.easy: CardFace(tr("EASY"), "", easy, extras, own.bonus, own.easy is None, band),
            self.medium: CardFace(tr("MEDIUM"), "", own.medium),
        }
        key = Command.PEEK if model.contest.peeker is not None else Command.SHOW
        for half, face in faces.items():
            half.display(
                face._replace(corner=corner, faces=self._faces, key=key if half is on_top else None)
            )
        pairs = zip(own.solution or self._geometry.blank, self.stage.view.squares, strict=True)
        back = tuple(digit if square.digit or model.shows_all else 0 for digit, square in pairs)
        self.back.display(CardFace(corner=corner, digits=back, faces=self._faces))

    def _sleeve_face(self) -> SleeveFace:
        own, bought = self.own, self.model.contest.bought
        if self._band is not None:
            return SleeveFace(usable=True, read=tuple((each.cell, each.digit) for each in bought))
        if own.bands_sold == self._geometry.bands:
            return SleeveFace(tr("All are bought"), tr("Sold"))
        may_buy = own.may_buy and not self.model.computer_is_up
        count = self._geometry.boxes_in_a_band
        title = plural("Buy {n} bonus numbers", "", count)
        return SleeveFace(title, plural("Buy {n}", "", count), may_buy)

    def _turn_over(self, share: float) -> None:
        for half in (self.easy, self.medium):
            half.setVisible(share < 0.5)
            half.squash(1 - share * 2)
        self.back.setVisible(share >= 0.5)
        self.back.squash(share * 2 - 1)

    def _sleeve_pressed(self, press: Press) -> None:
        if not press.left or self.model.contest.bought:
            return
        if not self.stage.session.explain(Buy()):
            press.follow(SleeveDrag(self.sleeve, press.position, self._drag, self._dropped))

    def _drag(self, dragging: bool) -> None:
        self._dragging = dragging
        self._slides.stop(self.sleeve)
        self.model.cancel_gesture()
        if dragging:
            self.model.say(self._where_to_lay_it())

    def _dropped(self, aims: tuple[QPointF, ...]) -> None:
        """Lay the sleeve if its slot or the pointer is on the right band, or if it was clicked."""
        hit = [
            band
            for band in range(self._geometry.bands)
            if any(map(self._sleeve_area_on(band).contains, aims))
        ]
        if not aims or self.own.bands_sold in hit:
            self.model.lay_the_sleeve()
        elif hit:
            self.model.refuse(self._where_to_lay_it())

    def _where_to_lay_it(self) -> str:
        return tr(_LAY_IT[third_of(self.own.bands_sold, self._geometry.bands)])
