"""How the card and the sleeve behave: tucking, peeking, buying and turning over."""

from typing import Any

from PySide6.QtCore import QRectF

from sudoku_table._rules.actions import Buy
from sudoku_table._rules.events import Bought, Dealt, Events
from sudoku_table._rules.pieces import BANDS, CardView
from sudoku_table._rules.view import Secret
from sudoku_table._sudoku.grid import BLANK_GRID, CELLS
from sudoku_table._text import later, sentences, tr
from sudoku_table._ui.art.shapes import blend, cell_in
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.commands import Command, Key, Question
from sudoku_table._ui.table.items.item import Item, Layer, Press
from sudoku_table._ui.table.items.motion import EASE_BOTH
from sudoku_table._ui.table.items.slides import SLIDE, Slides
from sudoku_table._ui.table.pieces import card_poses as poses
from sudoku_table._ui.table.pieces.card import CardBack, CardFace, CardHalf, grid_on
from sudoku_table._ui.table.pieces.card_drag import CardDrag
from sudoku_table._ui.table.pieces.card_poses import Pose
from sudoku_table._ui.table.pieces.counting import count_disks
from sudoku_table._ui.table.pieces.piece import DiskSource, EndingStep, Piece
from sudoku_table._ui.table.pieces.sleeve import Sleeve, SleeveFace, slot_in, spot_in
from sudoku_table._ui.table.pieces.sleeve_drag import SleeveDrag
from sudoku_table._ui.table.stage import Stage

_TIME_TO_READ = 2000
_TURN_OVER = 600

_BAND_NAMES = (
    later("Top band"),
    later("Middle band"),
    later("Bottom band"),
)
_BUY = (
    later("Buy the top three numbers, for the ringed cells?"),
    later("Buy the middle three numbers, for the ringed cells?"),
    later("Buy the bottom three numbers, for the ringed cells?"),
)


class CardAndSleeve(Piece[CardView]):
    """`laid` is the band under the sleeve; `reading` is the purchase that shows in its slot."""

    shows = CardView

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.easy, self.medium = (
            CardHalf(stage.scene, CardFace(), self._card_pressed) for _ in range(2)
        )
        self.back = CardBack(stage.scene, CardFace(), lambda _: self._show_the_rest())
        self.back.hide()
        self.sleeve = Sleeve(stage.scene, SleeveFace(), self._sleeve_pressed)
        stage.scene.keep_for_the_kit(self.easy, self.medium, self.back, self.sleeve)
        self.laid: int | None = None
        self.reading: Bought | None = None
        self.dragging = False
        self._picked_up = self._sliding = self._all_shown = False
        self._out = not self.own.tucked
        self._opening = not stage.session.referee.entries
        self._dealing = False
        self._slides = Slides(stage.motion)

    @property
    def pose(self) -> Pose:
        if self.stage.view.outcome:
            return Pose.FLAT
        if self.stage.input.peeking or self.dragging or self.laid is not None:
            return Pose.EASY_RAISED
        if self._picked_up:
            return Pose.MEDIUM_RAISED if self.own.tucked else Pose.EASY_RAISED
        return Pose.FLAT if self._out else Pose.TUCKED

    def arrange(self) -> None:
        self.back.place(self.stage.layout.feature)
        self._slides.forget()
        if self._opening and self.stage.view.covered:
            flat = poses.halves(self.stage.layout, Pose.FLAT)
            for half, area in zip((self.easy, self.medium), flat, strict=True):
                self._slide(half, area)

    def show(self) -> None:
        own, layout = self.own, self.stage.layout
        self._print()
        areas = () if self._sliding else poses.halves(layout, self.pose)
        for half, area in zip((self.easy, self.medium), areas, strict=False):
            self._slide(half, area)
        in_use = self.dragging or self.laid is not None
        self.sleeve.setZValue(Layer.IN_HAND if in_use else Layer.ON_TABLE)
        under_the_card = self.pose in (Pose.EASY_RAISED, Pose.MEDIUM_RAISED)
        self.sleeve.setVisible(in_use or not (own.solution or under_the_card))
        self.sleeve.display(self._sleeving())
        if not self.dragging:
            laid = self.laid
            self._slide(
                self.sleeve, layout.strip if laid is None else poses.sleeve_on(layout, laid)
            )

    def add_aids(self, aids: Aids) -> Aids:
        first, solution = self.own.bands_sold * 3, self.own.solution
        if solution and self._all_shown and self.stage.theme.sizes.plain:
            pairs = zip(solution, self.stage.view.squares, strict=True)
            rest = tuple(0 if square.digit else digit for digit, square in pairs)
            return aids._replace(secret=Secret(rest, ""))
        return aids._replace(ringed=self.own.bonus[first : first + 3]) if self.question() else aids

    def react(self, events: Events) -> None:
        self._picked_up = self._opening = False
        self._dealing = Dealt() in events
        self.reading = next((event for event in events if isinstance(event, Bought)), None)
        self.laid = self.reading.band if self.reading and not self.stage.view.outcome else None
        if self.laid is not None:
            self.stage.motion.linger(_TIME_TO_READ + 600, self.put_back)

    def source_of(self, cell: int) -> DiskSource | None:
        if self._dealing:
            half = self.medium if self.own.tucked else self.easy
            return DiskSource(cell_in(grid_on(half.area), cell).center())
        if self.reading and self.laid is not None:
            delay = _TIME_TO_READ + 140 * self.reading.cells.index(cell)
            return DiskSource(spot_in(slot_in(self.sleeve.area), cell), delay)
        return None

    def commands(self) -> list[Command]:
        if self.own.solution:
            return [Command(tr("Show the rest"), Key.Key_S, self._show_the_rest)]
        return [Command(tr("Buy"), Key.Key_B, self.lay)]

    def buttons(self) -> list[Command]:
        if self.own.solution:
            blanks = any(not square.digit for square in self.stage.view.squares)
            return self.commands() if blanks and not self.stage.count.under_way else []
        return [self.commands()[0]._replace(dim=not self._sleeving().usable)]

    def question(self) -> Question | None:
        if self.laid is None or self.reading:
            return None
        return Question(
            sentences(tr(_BUY[self.laid]), tr("It costs the whole of this turn.")),
            [
                Command(tr("Buy them"), Key.Key_Return, self._buy, lit=True),
                Command(tr("Put it back"), Key.Key_Escape, self.put_back),
            ],
        )

    def ending(self) -> list[EndingStep]:
        def turn() -> None:
            self.stage.motion.tween(_TURN_OVER, self._turn_over, curve=EASE_BOTH)

        return [
            EndingStep(lambda: None, SLIDE + 250),
            EndingStep(turn, _TURN_OVER + 300),
            *count_disks(self.stage),
        ]

    def lay(self) -> None:
        if not self.stage.session.explain(Buy()):
            self.laid = self.own.bands_sold
            self.stage.clear_notice()

    def put_back(self) -> None:
        self.laid = self.reading = None
        self.stage.refresh()

    def _set_dragging(self, dragging: bool) -> None:
        self.dragging, self.laid = dragging, None
        self._slides.stop(self.sleeve)
        self.stage.refresh()

    def _buy(self) -> None:
        self.stage.session.act(Buy())

    def _print(self) -> None:
        own = self.own
        corner = tr("Card {number}", number=own.number) if own.number else tr("New card")
        easy = own.easy or own.medium
        extras = frozenset(cell for cell in CELLS if own.tucked and easy[cell] != own.medium[cell])
        band = own.bands_sold if self.dragging else None
        self.easy.display(CardFace(tr("EASY"), "", easy, extras, own.bonus, own.easy is None, band))
        self.medium.display(CardFace(tr("MEDIUM"), corner, own.medium))
        # The blanks may yet be finished together, so their numbers are shown only on request.
        pairs = zip(own.solution or BLANK_GRID, self.stage.view.squares, strict=True)
        back = tuple(digit if square.digit or self._all_shown else 0 for digit, square in pairs)
        more = corner if all(back) else tr("Press for the rest (S)")
        self.back.display(CardFace(corner=more, digits=back))

    def _show_the_rest(self) -> None:
        self._all_shown = not self.stage.count.under_way
        self.stage.refresh()

    def _sleeving(self) -> SleeveFace:
        may_buy = self.own.may_buy and not self.stage.computer_is_up
        if self.reading:
            read = tuple(zip(self.reading.cells, self.reading.digits, strict=True))
            return SleeveFace(tr("Bought"), tr(_BAND_NAMES[self.reading.band]), True, read)
        if self.laid is not None:
            return SleeveFace(tr(_BAND_NAMES[self.laid]), tr("Enter buys"), True)
        if self.own.bands_sold == len(BANDS):
            return SleeveFace(tr("Bonus numbers"), tr("All have been bought"))
        detail = tr("Use this sleeve · key B") if may_buy else tr("Only as a whole turn")
        return SleeveFace(tr("Buy 3 bonus numbers"), detail, may_buy)

    def _slide(self, item: Item[Any], area: QRectF) -> None:
        """The first tuck is slow, so that the players see where the EASY half goes."""
        self._slides.send(item, area, *((900, 500) if self._opening else ()))

    def _turn_over(self, share: float) -> None:
        flat = poses.halves(self.stage.layout, Pose.FLAT)
        for half, area in zip((self.easy, self.medium), flat, strict=True):
            half.setVisible(share < 0.5)
            edge_on = QRectF(self.back.area.center().x(), area.top(), 1, area.height())
            half.stretch_over(blend(area, edge_on, min(1, share * 2)))
        self.back.setVisible(share >= 0.5)
        self.back.squash(share * 2 - 1)

    def _card_pressed(self, press: Press) -> None:
        if press.left and not self.stage.view.covered:
            layout = self.stage.layout
            press.follow(CardDrag(layout, press.position, self._out, self._slid, self._let_go))

    def _slid(self, share: float) -> None:
        if self.pose in (Pose.TUCKED, Pose.FLAT) and not self.stage.view.outcome:
            self._sliding = True
            ends = (poses.halves(self.stage.layout, pose) for pose in (Pose.TUCKED, Pose.FLAT))
            for half, tucked, flat in zip((self.easy, self.medium), *ends, strict=True):
                half.place(blend(tucked, flat, share))
                self._slides.stop(half)

    def _let_go(self, out: bool | None) -> None:
        if self._sliding:
            self._sliding, self._out = False, bool(out)
        else:
            self._picked_up = out is None and not self._picked_up and self.laid is None
        self.stage.refresh()

    def _sleeve_pressed(self, press: Press) -> None:
        if press.left and not self.stage.session.explain(Buy()):
            band, moving = self.own.bands_sold, self._set_dragging
            press.follow(
                SleeveDrag(self.stage, self.sleeve, press.position, band, moving, self.lay)
            )
