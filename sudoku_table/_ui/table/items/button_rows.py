"""Laying the table's buttons out in rows."""

from itertools import chain, combinations, pairwise, zip_longest

from PySide6.QtCore import QRectF

from sudoku_table._ui.art.lettering import text_width
from sudoku_table._ui.table.items.buttons import Button, label_size, shows_keys
from sudoku_table._ui.table.items.commands import Command
from sudoku_table._ui.table.items.layout import side_by_side
from sudoku_table._ui.table.items.scene import TableScene
from sudoku_table._ui.theme.sizes import Sizes

_ROW_GAP = 10.0


def _plain_height(sizes: Sizes) -> float:
    return sizes.button + 14 + sizes.smallest * shows_keys(sizes)


class ButtonRows:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._buttons: list[Button] = []
        self._laid_for: object = None
        self._top = 0.0

    def offer(self, area: QRectF, rows: list[list[Command]]) -> float:
        """On a plain table they take only as much of the foot of `area` as they need.

        Returns where they start.
        """
        words = area, [[(command.label, command.key) for command in row] for row in rows]
        if words != self._laid_for:
            self._laid_for = words
            self._lay_out(area, rows)
        for button, command in zip_longest(self._buttons, chain(*rows)):
            button.offer(command)
        return self._top

    def _lay_out(self, area: QRectF, rows: list[list[Command]]) -> None:
        theme = self._scene.theme
        if theme.sizes.plain:
            height = _plain_height(theme.sizes)
            needs = [[_plain_width(theme.sizes, each) for each in row] for row in rows if row]
            kept_apart = [part for row in needs for part in _broken(row, area.width())]
            run_on = (
                _broken(list(chain(*needs)), area.width()) if theme.sizes.growth else kept_apart
            )
            needs = min(kept_apart, run_on, key=len)
        else:
            height = (area.height() - _ROW_GAP * (len(rows) - 1)) / len(rows)
            scale = label_size(theme, height) / 24
            needs = [
                [
                    (text_width(c.label, 24, True) + text_width(c.caption, 17) + 48) * scale
                    for c in row
                ]
                for row in rows
            ]
        self._top = area.bottom() + _ROW_GAP - len(needs) * (height + _ROW_GAP)
        placed: list[QRectF] = []
        for number, row in enumerate(needs):
            line = QRectF(
                area.left(), self._top + number * (height + _ROW_GAP), area.width(), height
            )
            even = (max(row, default=0) + _ROW_GAP) * len(row) <= area.width()
            placed += side_by_side(line, [1.0] * len(row) if even else row, _ROW_GAP)
        while len(self._buttons) < len(placed):
            self._buttons.append(Button(self._scene))
        for button, box in zip(self._buttons, placed, strict=False):
            button.place(box)


def _plain_width(sizes: Sizes, command: Command) -> float:
    key = text_width(command.caption, int(sizes.smallest)) * shows_keys(sizes)
    labels = (command.label, command.room_for)
    return max(key, *(text_width(each, int(sizes.button), True) for each in labels)) + 24


def _broken(needs: list[float], width: float) -> list[list[float]]:
    """Into as few rows as will fit, with the widest as narrow as it can be."""

    def widest(rows: list[list[float]]) -> float:
        return max(sum(row) + _ROW_GAP * (len(row) - 1) for row in rows)

    for breaks in range(len(needs)):
        ways = (
            [needs[start:end] for start, end in pairwise((0, *cuts, len(needs)))]
            for cuts in combinations(range(1, len(needs)), breaks)
        )
        if widest(rows := min(ways, key=widest)) <= width:
            break
    return rows
