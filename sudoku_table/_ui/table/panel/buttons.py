"""The table's buttons, how they share a row, and the base class of the panel's widgets."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from sudoku_table._text import tr
from sudoku_table._ui.paint.colours import faded
from sudoku_table._ui.paint.lettering import BOLD_CENTRE, CENTRE, text_width, write
from sudoku_table._ui.paint.shapes import fill_round, inset, outline_round, pen
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.system.clicks import REPEATS
from sudoku_table._ui.table.layout import GAP, TextSizes, side_by_side
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.messages import Control

_PADDING = 18.0
if TYPE_CHECKING:
    _Widget = QWidget
else:
    # A class can inherit from only one Qt class.
    _Widget = object


class PanelPart(_Widget):
    """A mixin for a widget that lies over the table and paints in scene units."""

    theme: Theme
    lettering: TextSizes
    box = QRectF()
    _scale = 1.0

    def dress(self, theme: Theme, lettering: TextSizes) -> None:
        self.theme, self.lettering = theme, lettering
        self.update()

    def lie_on(self, area: QRectF, place: Callable[[QRectF], QRect]) -> None:
        self.setGeometry(pixels := place(area))
        self._scale = pixels.width() / max(1.0, area.width())
        self.box = QRectF(0, 0, area.width(), pixels.height() / max(1e-9, self._scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            self.draw(painter)
            if self.hasFocus():
                outline_round(painter, inset(self.box, 5), 9, self.theme.paper, 10)
                outline_round(painter, inset(self.box, 4), 9, self.theme.ink, 6)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class TableButton(PanelPart, QPushButton):
    """A button for one `Control`, painted by the theme. A click does not take the focus."""

    def __init__(self, parent: QWidget, pressed: Callable[[Control], None]) -> None:
        super().__init__(parent)
        self.control: Control | None = None
        self._look: object = None
        self._shows_key = True
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: self.control and pressed(self.control))
        self.hide()

    def show_key(self, shown: bool) -> None:
        self._shows_key = shown
        self.update()

    def offer(self, control: Control) -> None:
        self.control = control
        look = (control.word, control.keys, control.dim, control.on, control.suggested)
        if look == self._look:
            return
        if control.word != self.accessibleName():
            # A press that began on another answer must not end on this one.
            self.setDown(False)
            self.setText(control.word.replace("&", "&&"))
            self.setAccessibleName(control.word)
        self._look = look
        self.setProperty(REPEATS, control.command.repeats)
        key = tr("Key: {key}", key=control.shown_key) if control.keys else ""
        state = tr("not now") if control.dim else tr("on") if control.on else ""
        self.setAccessibleDescription(", ".join(filter(None, (key, state))))
        self.update()

    def draw(self, painter: QPainter) -> None:
        if not (control := self.control):
            return
        theme, box = self.theme, self.box
        paper, ink = theme.paper, theme.ink
        if control.suggested:
            paper, ink = theme.accent, theme.accent_ink
        elif control.on:
            paper, ink = theme.pressed
        elif control.dim and not theme.outlined:
            paper, ink = theme.dull_paper, theme.soft_ink
        fill_round(painter, box, 10, paper.darker(114) if self.isDown() else paper)
        if theme.outlined:
            # Mark a dim button with a dashed outline, so that its text keeps full contrast.
            line = pen(theme.ink, 2 if control.dim else 3)
            if control.dim:
                line.setDashPattern([2, 5])
            painter.setPen(line)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(inset(box, 1.5), 10, 10)
        words, size = inset(box, 4), self.lettering.button
        if self._shows_key and control.keys:
            width = _key_width(control, self.lettering)
            spare = (words.width() - width - word_width(control, self.lettering)) / 2
            words.adjust(spare, 0, -spare - width, 0)
            cap = QRectF(words.right(), box.center().y() - size * 0.6, width - 8, size * 1.2)
            outline_round(painter, cap, 6, faded(ink, 110), 1.2)
            write(painter, cap, control.shown_key, self.lettering.small, ink, CENTRE)
        write(painter, words, control.word, size, ink, BOLD_CENTRE)


def rows_for(controls: Sequence[Control], width: float, lettering: TextSizes) -> list[list[int]]:
    """The controls' indexes by row: one row if they fit, or else the two most even rows."""
    places = list(range(len(controls)))
    if len(places) < 2 or _row_width(controls, lettering) <= width:
        return [places] if places else []
    cut = min(
        places[1:],
        key=lambda at: max(
            _row_width(controls[:at], lettering), _row_width(controls[at:], lettering)
        ),
    )
    return [places[start:end] for start, end in pairwise((0, cut, len(places)))]


def share_out(
    row: QRectF, controls: Sequence[Control], lettering: TextSizes, keys: bool
) -> list[QRectF]:
    """Divide `row` among the controls' buttons. `keys` leaves room to show their keys."""
    if len(controls) == 2 and controls[0].word == tr(Command.NEXT.word):
        # Leave a gap for Reread, so that it does not appear under a pointer resting on Next.
        three = [controls[0], Control(Command.PREVIOUS, str), controls[1]]
        with_keys = keys_fit(three, row.width(), lettering)
        if with_keys or (not keys and _row_width(three, lettering) <= row.width()):
            return share_out(row, three, lettering, keys)[::2]
    needs = [word_width(c, lettering) + keys * _key_width(c, lettering) for c in controls]
    even = (max(needs) + GAP) * len(needs) <= row.width()
    return side_by_side(row, [1.0] * len(needs) if even else needs, GAP * 0.8)


def keys_fit(controls: Sequence[Control], width: float, lettering: TextSizes) -> bool:
    keys = sum(_key_width(each, lettering) for each in controls)
    return lettering.shows_keys and _row_width(controls, lettering) + keys <= width


def _row_width(controls: Sequence[Control], lettering: TextSizes) -> float:
    return sum(word_width(each, lettering) + GAP * 0.8 for each in controls) - GAP * 0.8


def word_width(control: Control, lettering: TextSizes) -> float:
    return text_width(control.word, int(lettering.button), True) + _PADDING


def _key_width(control: Control, lettering: TextSizes) -> float:
    return max(22, text_width(control.shown_key, int(lettering.small))) + 22 if control.keys else 0
