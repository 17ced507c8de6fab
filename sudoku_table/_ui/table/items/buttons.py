"""Buttons that show their keys."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sudoku_table._text import tr
from sudoku_table._ui.art.lettering import BOLD, BOLD_CENTRE, CENTRE, text_width, write
from sudoku_table._ui.art.shapes import fill_round, inset, outline_round, pen
from sudoku_table._ui.system.clicks import Target
from sudoku_table._ui.table.items.commands import Command
from sudoku_table._ui.table.items.item import Drag, Item, Layer, Press, Topic
from sudoku_table._ui.table.items.scene import TableScene
from sudoku_table._ui.theme.colours import faded, shade
from sudoku_table._ui.theme.sizes import Sizes
from sudoku_table._ui.theme.theme import Theme


def label_size(theme: Theme, height: float) -> float:
    sizes = theme.sizes
    return sizes.button if sizes.plain else min(sizes.button, height * 0.43)


def shows_keys(sizes: Sizes) -> bool:
    """The largest text leaves no room for them."""
    return sizes.growth <= 0.5


class ButtonFace(NamedTuple):
    label: str = ""
    caption: str = ""
    lit: bool = False
    dim: bool = False
    down: bool = False


class Button(Item[ButtonFace]):
    topic = Topic.BUTTON

    def __init__(self, scene: TableScene, layer: Layer = Layer.ON_TABLE) -> None:
        super().__init__(scene, ButtonFace(), self._pressed)
        self.command: Command | None = None
        self.setZValue(layer)
        self.hide()

    def offer(self, command: Command | None) -> None:
        self.command = command
        self.setVisible(command is not None)
        if command:
            face = ButtonFace(command.label, command.caption, command.lit, command.dim)
            self.display(face._replace(down=self.shown.down))

    def spoken(self) -> str:
        return self.shown.label

    def target(self) -> Target:
        return Target((self, self.shown.label), bool(self.command and self.command.repeats))

    def about(self) -> str:
        key = tr("Key: {key}", key=self.shown.caption)
        state = tr("not now") if self.shown.dim else tr("lit") if self.shown.lit else ""
        return ", ".join(filter(None, (key, state)))

    def activate(self) -> None:
        """A screen reader cannot hold a button down, so a second press lets it go."""
        if command := self.command:
            (command.release if command.release and command.lit else command.run)()

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        label, caption, lit, dim, down = self.shown
        box = self.box.translated(0, 2 if down else 0)
        colour = (
            theme.accent if lit else theme.dull_paper if dim and not theme.dark else theme.paper
        )
        ink = theme.accent_ink if lit else theme.soft_ink if dim else theme.ink
        if dim and theme.outlined:
            # Its words must stay as clear as any, so a broken outline tells it apart.
            fill_round(painter, box, 10, colour)
            dashes = pen(faded(theme.ink, 170), 2)
            dashes.setDashPattern([2, 5])
            painter.setPen(dashes)
            painter.drawRoundedRect(inset(box, 1.5), 10, 10)
        else:
            theme.draw_panel(painter, box, colour.darker(112) if down else colour, 10)
        if lit:
            outline_round(painter, inset(box, 4), 7, ink, 2)
        size = label_size(theme, box.height())
        if not shows_keys(theme.sizes):
            write(painter, inset(box, 4), label, size, ink, BOLD_CENTRE)
            return
        cap_size = int(max(size * 0.72, theme.sizes.smallest))
        cap_width = max(size * 1.15, text_width(caption, cap_size) + 12)
        words = box.adjusted(size - 12, 0, 11 - size - cap_width, 0)
        if theme.sizes.plain or text_width(label, int(size * 0.8), True) > words.width():
            # There is no room for the key beside the words, so it goes under them.
            upper = box.adjusted(7, 3, -7, -box.height() * 0.38)
            write(painter, upper, label, size, ink, BOLD_CENTRE)
            lower = box.adjusted(7, box.height() * 0.56, -7, -4)
            write(painter, lower, caption, cap_size, ink, CENTRE)
            return
        cap = QRectF(words.right() + 4, box.center().y() - size * 0.6, cap_width, size * 1.2)
        fill_round(painter, cap, 5, shade(14))
        outline_round(painter, cap, 5, faded(ink, 90), 1)
        write(painter, cap, caption, cap_size, ink, CENTRE)
        write(painter, words, label, size, ink, BOLD)

    def _pressed(self, press: Press) -> None:
        if self.command and press.left:
            press.follow(_Push(self, self.command))


class _Push(Drag):
    def __init__(self, button: Button, command: Command) -> None:
        self._button, self._command = button, command
        button.display(button.shown._replace(down=True))
        if command.release:
            command.run()

    def release(self, position: QPointF) -> None:
        self.cancel()
        if not self._command.release and self._button.area.contains(position):
            self._command.run()

    def cancel(self) -> None:
        self._button.display(self._button.shown._replace(down=False))
        if self._command.release:
            self._command.release()
