"""A theme: its colours, its sizes, and the painting that differs from one kind to the other."""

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
    """In a `still` one nothing moves. A `flat` one is quicker to paint afresh than to cache."""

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
        """Whether edges are shown by lines, there being no shadow to see."""
        return self.flat or self.dark

    @property
    def pointer(self) -> QColor:
        """For the cursor and rings, which must not be taken for the lines of the board."""
        return WHITE if self.accent == self.ink else self.accent

    @property
    def under_on_table(self) -> QColor:
        """For writing on a patch of `on_table`."""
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
        """The paper of something that cannot be used just now."""

    @abstractmethod
    def on_the_board(self, face: Face, same: bool, marked: bool) -> tuple[Face, bool]:
        """A number as its cell shows it, and whether a ring picks it out as the `same` one."""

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
        """In `CELL`."""

    @abstractmethod
    def draw_lifted(self, painter: QPainter, face: Face) -> None:
        """About the origin."""

    @abstractmethod
    def draw_lid(self, painter: QPainter, box: QRectF) -> None: ...

    @abstractmethod
    def draw_tray(self, painter: QPainter, box: QRectF) -> None: ...

    @abstractmethod
    def draw_plaque(
        self, painter: QPainter, box: QRectF, token: QRectF, seat: int, standing: Standing
    ) -> tuple[QColor, QColor]:
        """Returns the inks for writing on the plaque, and on its token."""

    @abstractmethod
    def draw_box(self, painter: QPainter, lid: QRectF, colour: QColor, lifted: bool) -> None:
        """The lid of a game's box, to be written on in `on_table`."""

    @abstractmethod
    def draw_thumbnail(
        self, painter: QPainter, box: QRectF, geometry: Geometry, owners: Owners
    ) -> None: ...
