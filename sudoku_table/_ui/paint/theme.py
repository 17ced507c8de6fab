"""The base class of the kit and large-print themes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._rules.view import Standing
from sudoku_table._sudoku.grid import Geometry
from sudoku_table._ui.paint.colours import SEAT_PAINTS, WHITE
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.sizes import Sizes

Owners = dict[int, int | None]
"""The seat of each filled cell, or None for a starter."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Theme(ABC):
    """Colours, sizes, and the drawing that differs between the kit and large print.

    A `still` theme has no animation. A `flat` theme is quicker to repaint than to cache.
    """

    usual_sizes: ClassVar[Sizes]
    flat: ClassVar[bool]

    sizes: Sizes

    paper: QColor
    dull_paper: QColor
    starter_paper: QColor
    message_paper: QColor
    alarm_paper: QColor
    ink: QColor
    soft_ink: QColor
    entry_ink: QColor
    note_ink: QColor
    card_ink: QColor
    on_table: QColor
    on_lid: QColor
    pick: QColor
    hint_ink: QColor
    mistake: QColor
    alarm: QColor
    accent: QColor
    accent_edge: QColor
    accent_ink: QColor
    still: bool

    @property
    def dark(self) -> bool:
        return self.paper.lightness() < 128

    @property
    def outlined(self) -> bool:
        """True if edges need outlines, because the theme has no visible shadows."""
        return self.flat or self.dark

    @property
    def pointer(self) -> QColor:
        """The colour of the cursor and rings, which must differ from the board's lines."""
        return WHITE if self.accent == self.ink else self.accent

    @property
    def under_on_table(self) -> QColor:
        """The ink for text on a background of `on_table`."""
        return self.paper if self.flat else self.accent_ink

    @property
    def pressed(self) -> tuple[QColor, QColor]:
        """The paper and the ink of a button that is switched on."""
        return (self.ink, self.paper) if self.outlined else (SEAT_PAINTS[4], WHITE)

    def seat_ink(self, seat: int) -> QColor:
        """A seat's colour, made dark or light enough to write with on the paper."""
        hue, saturation = SEAT_PAINTS[seat].hslHueF(), SEAT_PAINTS[seat].hslSaturationF()
        return QColor.fromHslF(hue, saturation, 0.82 if self.dark else 0.19 + 0.1 * (seat < 2))

    @abstractmethod
    def dimmed(self, paper: QColor) -> QColor:
        """The background colour for something that is disabled."""

    @abstractmethod
    def on_the_board(self, face: Face, same: bool, marked: bool) -> tuple[Face, bool]:
        """The face to draw in a cell, and whether to ring it for being the `same` number."""

    @abstractmethod
    def draw_table_top(self, painter: QPainter, box: QRectF) -> None: ...

    @abstractmethod
    def draw_panel(
        self, painter: QPainter, box: QRectF, fill: QColor, radius: float = 12
    ) -> None: ...

    @abstractmethod
    def draw_board(self, painter: QPainter, box: QRectF, geometry: Geometry) -> None: ...

    @abstractmethod
    def draw_over_cells(self, painter: QPainter, box: QRectF, geometry: Geometry) -> None: ...

    @abstractmethod
    def draw_number(self, painter: QPainter, face: Face) -> None:
        """Draw a number or its disk in `CELL`."""

    @abstractmethod
    def draw_lifted(self, painter: QPainter, face: Face) -> None:
        """Draw a disk that has been picked up, centred on the origin."""

    @abstractmethod
    def draw_lid(self, painter: QPainter, box: QRectF) -> None: ...

    @abstractmethod
    def draw_tray(self, painter: QPainter, box: QRectF) -> None: ...

    @abstractmethod
    def draw_plaque(
        self, painter: QPainter, box: QRectF, token: QRectF, seat: int, standing: Standing
    ) -> tuple[QColor, QColor]:
        """Draw a player's plaque. Return the inks for text on it and on its token."""

    @abstractmethod
    def draw_box(self, painter: QPainter, lid: QRectF, colour: QColor, lifted: bool) -> None:
        """Draw the lid of a game's box. Text on it should use `on_table`."""

    @abstractmethod
    def draw_thumbnail(
        self, painter: QPainter, box: QRectF, geometry: Geometry, owners: Owners
    ) -> None: ...
