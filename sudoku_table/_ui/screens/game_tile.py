"""A saved game as a small picture and two lines of words."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from sudoku_table._modes import MODES
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.setup import Player
from sudoku_table._rules.wording import counted, listed, points
from sudoku_table._storage.library import Listing
from sudoku_table._storage.summary import Summary
from sudoku_table._ui.art.lettering import RIGHT, text_width, write
from sudoku_table._ui.art.look import KIT, LOOK, SEAT_PAINTS, STARTER_GREEN, WHITE
from sudoku_table._ui.art.shapes import (
    cell_in,
    draw_grid_lines,
    fill_circle,
    fill_round,
    inset,
    pen,
)


class Tile(NamedTuple):
    title: str
    detail: str
    when: str = ""
    game: Summary | None = None

    @property
    def in_words(self) -> str:
        return f"{self.title}. {self.detail}. {self.when}"


def tile_for(listing: Listing | None) -> Tile:
    game = listing.summary if listing else None
    if not (listing and game):
        return Tile("A damaged game", "Try opening it, or delete it")
    mode = MODES.get(game.mode)
    title = mode.INFO.title if mode else "A game from a newer Sudoku Table"
    if game.series and mode:
        title += f", game {game.series[0]} of {game.series[1]}"
    if game.level:
        title += f", {game.level.title()}"
    return Tile(title, _detail(game), _when(listing.played), game)


def _detail(game: Summary) -> str:
    names = [Player(name).short_name for name in game.players]
    if not game.outcome:
        return f"{listed(names)} · {counted(game.board.count('.'), 'empty cell')}"
    if len(names) == 1:
        hints = counted(game.hints, "hint") if game.hints else "no hints"
        solved = f"solved in {minutes_and_seconds(game.time)}, with {hints}"
        return f"{names[0]} · {solved if game.winners else 'stopped'}"
    scores = ", ".join(map("{} {}".format, names, map(points, game.outcome.restored().scores)))
    return (
        f"{listed(names[s] for s in game.winners)} won · {scores}"
        if game.winners
        else f"A draw · {scores}"
    )


def _when(played: int) -> str:
    then, locale = QDateTime.fromMSecsSinceEpoch(played), QLocale(QLocale.Language.English)
    days = then.daysTo(QDateTime.currentDateTime())
    if days in (0, 1):
        return f"{'Yesterday' if days else 'Today'} {locale.toString(then, 'H:mm')}"
    return locale.toString(then, "d MMM yyyy")


def draw_tile(painter: QPainter, box: QRectF, tile: Tile, size: int, ink: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    picture = QRectF(box.left(), box.top(), box.height(), box.height())
    if tile.game:
        _draw_picture(painter, picture, tile.game)
    line = QRectF(picture.right() + size * 0.7, box.center().y() - size * 1.4, 0, size * 1.4)
    line.setRight(box.right() - size / 2)
    when = text_width(tile.when, size) + size
    if when < line.width() - text_width(tile.title, size, bold=True):
        write(painter, line, tile.when, size, ink, align=RIGHT)
        write(painter, line.adjusted(0, 0, -when, 0), tile.title, size * 1.15, ink, bold=True)
    else:
        write(painter, line, tile.title, size * 1.15, ink, bold=True)
    write(painter, line.translated(0, line.height()), tile.detail, size, ink)


def _draw_picture(painter: QPainter, box: QRectF, game: Summary) -> None:
    """It shows no numbers, so nobody can think for free."""
    fill_round(painter, box, 3, WHITE)
    grid = inset(box, 1)
    for cell, (digit, owner) in enumerate(zip(game.board, game.owners, strict=True)):
        if digit != ".":
            paint = STARTER_GREEN if owner == "." else SEAT_PAINTS[int(owner) % len(SEAT_PAINTS)]
            fill_circle(painter, cell_in(grid, cell).center(), grid.width() / 21, paint)
    draw_grid_lines(painter, grid, pen(KIT.dull_paper, 0.7), pen(KIT.ink, 1.4))


class ContinueButton(QPushButton):
    def __init__(self, listing: Listing, run: Callable[[], object]) -> None:
        super().__init__(autoDefault=True)
        tile = tile_for(listing)
        self.tile = tile._replace(title=f"Continue: {tile.title}")
        self.setObjectName("primary")
        self.setAccessibleName(self.tile.in_words)
        self.clicked.connect(lambda: run())

    def sizeHint(self) -> QSize:
        return QSize(0, self.font().pixelSize() * (7 if LOOK.large else 9) // 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            box = inset(QRectF(self.rect()), 10)
            draw_tile(painter, box, self.tile, self.font().pixelSize(), LOOK.accent_ink)
