"""A saved game as a small picture and two lines of words."""

from collections.abc import Callable

from PySide6.QtCore import QDateTime, QLocale, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from sudoku_table._modes import MODES
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.setup import Player, full_name
from sudoku_table._rules.wording import counted, listed, points
from sudoku_table._storage.library import Listing
from sudoku_table._storage.summary import Summary
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.art.shapes import (
    inset,
)
from sudoku_table._ui.screens.tiles import Tile, draw_tile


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
    return Tile(title, _detail(game), _when(listing.played), game.board, game.owners)


def _detail(game: Summary) -> str:
    players = list(map(Player, game.players))
    names = [Player(full_name(players, seat)).short_name for seat in range(len(players))]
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
