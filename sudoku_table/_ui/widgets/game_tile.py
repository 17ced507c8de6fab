"""A saved game as a small picture and two lines of words."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QDateTime, QLocale, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from sudoku_table._modes import MODES
from sudoku_table._modes.patience import round_in_words
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.outcome import Ending, top_seats
from sudoku_table._rules.setup import Player, full_name
from sudoku_table._rules.wording import points, shorten
from sudoku_table._storage.drafts import StoredDraft
from sudoku_table._storage.library import Listing
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grading import level_in_words
from sudoku_table._sudoku.grid import from_text, to_text
from sudoku_table._sudoku.slips import is_sound
from sudoku_table._text import isolated, later, listed, plural, tr
from sudoku_table._ui.art.shapes import (
    inset,
)
from sudoku_table._ui.system.language import translated_locale
from sudoku_table._ui.widgets.tiles import Tile, draw_tile, tile_height

_HOW_IT_WAS_WON = {
    Ending.COMPLETE: later("{name} won when the grid was completed"),
    Ending.TIME: later("{name} won on time"),
    Ending.WRONG: later("{name} won when the other went wrong"),
    Ending.RESIGNED: later("{name} won by resignation"),
}


def tile_for(listing: Listing | None) -> Tile:
    game = listing.summary if listing else None
    if not (listing and game):
        return Tile(tr("A damaged game"), tr("Try opening it, or delete it"))
    mode = MODES.get(game.mode)
    title = tr(mode.INFO.title) if mode else tr("A game from a newer Sudoku Table")
    if game.series and mode:
        number, games = game.series
        title = tr("{title}, game {number} of {games}", title=title, number=number, games=games)
    if game.level or (mode and mode.INFO.alone):
        unique = bool(game.level) or _is_unique(game.puzzle)
        title = f"{isolated(shorten(game.name)) or title}, {level_in_words(game.level, unique)}"
    return Tile(title, _detail(game), _when(listing.played), game.board, game.owners)


@lru_cache(256)
def _is_unique(puzzle: str) -> bool:
    return len(puzzle) == 81 and is_sound(from_text(puzzle))


def draft_in_words(draft: StoredDraft) -> str:
    count = 81 - draft.transcript.starters.count(0)
    if draft.transcript.picture:
        return plural("Photo, {n} number", "Photo, {n} numbers", count)
    return plural("Typed, {n} number", "Typed, {n} numbers", count)


def _draft_tile(draft: StoredDraft) -> Tile:
    board = to_text(draft.transcript.starters)
    title = tr("Checking a picture") if draft.transcript.picture else tr("Typing in a puzzle")
    numbers = plural("{n} number", "{n} numbers", 81 - board.count("."))
    return Tile(title, numbers, _when(draft.played), board)


def _detail(game: Summary) -> str:
    players = list(map(Player, game.players))
    names = [Player(full_name(players, seat)).short_name for seat in range(len(players))]
    if not game.outcome:
        empty = plural("{n} empty cell", "{n} empty cells", game.board.count("."))
        state = [] if game.round is None else [round_in_words(*game.round)[0]]
        if game.up is not None and game.up < len(names):
            state.append(tr("{name}’s turn", name=names[game.up]))
        return " · ".join([*state, listed(names)] if game.round else [*state, listed(names), empty])
    if len(names) == 1:
        return f"{names[0]} · {_how_it_ended_alone(game)}"
    figures = game.outcome.restored().scores
    scores = ", ".join(map("{} {}".format, names, map(points, figures)))
    winners = [names[seat] for seat in game.winners]
    # The figures would only puzzle where they did not decide it.
    how = _HOW_IT_WAS_WON.get(game.outcome.reason)
    on_points = game.outcome.reason is Ending.COMPLETE and game.winners == top_seats(figures)
    if how and len(winners) == 1 and not on_points:
        return f"{tr(how, name=winners[0])} · {listed(names)}"
    result = (
        plural("{names} won", "", len(winners), names=listed(winners)) if winners else tr("A draw")
    )
    return f"{result} · {scores}"


def _how_it_ended_alone(game: Summary) -> str:
    if not game.winners:
        return tr("stopped")
    time = minutes_and_seconds(game.time)
    if not game.hints:
        return tr("solved in {time}, with no hints", time=time)
    return plural(
        "solved in {time}, with {n} hint", "solved in {time}, with {n} hints", game.hints, time=time
    )


def _when(played: int) -> str:
    then = QDateTime.fromMSecsSinceEpoch(played)
    if locale := translated_locale():
        short = QLocale.FormatType.ShortFormat
        date, time = locale.toString(then.date(), short), locale.toString(then.time(), short)
    else:
        english = QLocale(QLocale.Language.English)
        date, time = english.toString(then, "d MMM yyyy"), english.toString(then, "H:mm")
    days = then.daysTo(QDateTime.currentDateTime())
    if days in (0, 1):
        return tr("Yesterday {time}", time=time) if days else tr("Today {time}", time=time)
    return date


class ContinueButton(QPushButton):
    def __init__(self, unfinished: Listing | StoredDraft, run: Callable[[], object]) -> None:
        super().__init__(autoDefault=True)
        tile = tile_for(unfinished) if isinstance(unfinished, Listing) else _draft_tile(unfinished)
        self.tile = tile._replace(title=tr("Continue: {title}", title=tile.title))
        self.setObjectName("primary")
        self.setAccessibleName(self.tile.in_words)
        self.clicked.connect(lambda: run())

    def sizeHint(self) -> QSize:
        return QSize(0, tile_height(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            box = inset(QRectF(self.rect()), 10)
            draw_tile(painter, self, box, self.tile, chosen=True)
