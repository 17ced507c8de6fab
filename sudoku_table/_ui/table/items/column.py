"""A plain table's placards, one under another. If they are too many, they scroll."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from sudoku_table._ui.art.shapes import inset, pen
from sudoku_table._ui.table.items.item import Item
from sudoku_table._ui.table.items.layout import side_by_side
from sudoku_table._ui.table.items.placard import Placard
from sudoku_table._ui.table.items.scene import TableScene

_GAP = 8.0
_BAR = 60.0


class ArrowFace(NamedTuple):
    down: bool
    usable: bool = False


class ScrollArrow(Item[ArrowFace]):
    """It says nothing, because a screen reader has all the words anyway."""

    def draw(self, painter: QPainter) -> None:
        theme, (down, usable) = self.theme, self.shown
        theme.draw_panel(painter, self.box, theme.paper if usable else theme.dull_paper, 10)
        painter.setPen(pen(theme.ink, 2))
        painter.setBrush(theme.ink if usable else Qt.BrushStyle.NoBrush)
        tip = 18 if down else -18
        corners = (QPointF(-19, -tip), QPointF(19, -tip), QPointF(0, tip))
        painter.drawPolygon([self.box.center() + corner for corner in corners])


class Column:
    def __init__(self, scene: TableScene) -> None:
        self._frame = QGraphicsRectItem()
        self._frame.setPen(Qt.PenStyle.NoPen)
        self._frame.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        scene.addItem(self._frame)
        self._line_height = scene.theme.sizes.message * 1.2
        self.arrows = [
            ScrollArrow(scene, ArrowFace(by > 0), partial(lambda by, _: self.turn_page(by), by))
            for by in (-1, 1)
        ]
        self.area = QRectF()
        self._places: dict[Placard, QRectF] = {}
        self._laid_for: object = None
        self._scrolled = self._furthest = 0.0
        self._place()

    def lay(self, area: QRectF, placards: list[Placard], roomy: Placard) -> None:
        """The `roomy` placard has whatever height is left over."""
        words = (
            area,
            [
                (placard, placard.shown._replace(figure=""), len(placard.shown.figure))
                for placard in placards
            ],
        )
        if words == self._laid_for:
            return
        self._laid_for, self.area = words, area
        self._frame.setRect(inset(area, -4))
        places = _stacked(area.width(), placards, roomy, area.height())
        if _foot(places) > area.height() + 0.5:
            places = _stacked(area.width() - _BAR - _GAP, placards, roomy, 0)
        for placard in self._places.keys() - places.keys():
            placard.hide()
        self._places, self._furthest = places, max(0, _foot(places) - area.height())
        for placard in places:
            placard.setParentItem(self._frame)
            placard.show()
        self.scroll_by(0)

    def turn_page(self, by: int) -> None:
        lines = max(1, self.area.height() // self._line_height - 1)
        self.scroll_by(by * lines)

    def scroll_by(self, lines: float) -> None:
        self._scrolled = min(self._furthest, max(0, self._scrolled + lines * self._line_height))
        self._place()

    def go_to_the_top(self) -> None:
        self._scrolled = 0
        self._place()

    def bring_into_view(self, item: object) -> None:
        if isinstance(item, Placard) and (place := self._places.get(item)):
            self._scrolled = min(
                place.top(), max(self._scrolled, place.bottom() - self.area.height())
            )
            self._place()

    def nearest_in_view(self, item: Item[object]) -> QRectF:
        """Where an item is or, if it has scrolled away, where it would come back."""
        area = item.area
        if item in self._places:
            area.setHeight(min(area.height(), self.area.height()))
            area.moveTop(min(max(area.top(), self.area.top()), self.area.bottom() - area.height()))
        return area

    def _place(self) -> None:
        for placard, place in self._places.items():
            placard.place(place.translated(self.area.left(), self.area.top() - self._scrolled))
        height = (self.area.height() - _GAP) / 2
        for down, arrow in enumerate(self.arrows):
            top = self.area.top() + down * (height + _GAP)
            arrow.place(QRectF(self.area.right() - _BAR, top, _BAR, height))
            usable = self._scrolled < self._furthest if down else self._scrolled > 0
            arrow.display(ArrowFace(bool(down), usable))
            arrow.setVisible(self._furthest > 0.5)


def _foot(places: dict[Placard, QRectF]) -> float:
    return max((place.bottom() for place in places.values()), default=0)


def _stacked(
    width: float, placards: list[Placard], roomy: Placard, height: float
) -> dict[Placard, QRectF]:
    """Plaques go two abreast if they all can."""
    half = (width - _GAP) / 2
    paired = all(placard.fits_in(half) for placard in placards if placard.shown.seat is not None)
    rows: list[list[Placard]] = []
    for placard in placards:
        last = rows[-1] if rows else []
        if paired and len(last) == 1 and None not in (placard.shown.seat, last[0].shown.seat):
            last.append(placard)
        else:
            rows.append([placard])
    across = [2 if paired and row[0].shown.seat is not None else 1 for row in rows]
    heights = [
        max(placard.height_in(half if count == 2 else width) for placard in row)
        for row, count in zip(rows, across, strict=True)
    ]
    spare = max(0, height - sum(heights) - _GAP * (len(rows) - 1))
    places: dict[Placard, QRectF] = {}
    top = 0.0
    for row, count, needed in zip(rows, across, heights, strict=True):
        whole = QRectF(0, top, width, needed + spare * (roomy in row))
        places |= dict(zip(row, side_by_side(whole, [1] * count, _GAP), strict=False))
        top = whole.bottom() + _GAP
    return places
