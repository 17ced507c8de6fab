"""Descriptions of saved games and drafts, and the button that continues one."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sudoku_table._modes import MODES
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.outcome import Ending
from sudoku_table._rules.setup import Player, full_name
from sudoku_table._rules.wording import points, puzzle_name, round_in_words
from sudoku_table._storage.drafts import StoredDraft
from sudoku_table._storage.library import Listing
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grid import CLASSIC, SIDE_BY_CELLS, from_text
from sudoku_table._sudoku.levels import level_in_words
from sudoku_table._text import date_in_words, later, listed, plural, tr
from sudoku_table._ui.widgets.basics import set_caption, theme_of
from sudoku_table._ui.widgets.cards import (
    RING,
    Line,
    PaintedButton,
    height_of_lines,
    lines_of,
    write_lines,
)

_PADDING = 20
_HOW_IT_WAS_WON = {
    Ending.COMPLETE: later("{name} won when the grid was completed"),
    Ending.TIME: later("{name} won on time"),
    Ending.WRONG: later("{name} won when the other went wrong"),
    Ending.RESIGNED: later("{name} won by resignation"),
}


def title_of(game: Summary) -> str:
    mode = MODES.get(game.mode)
    title = tr(mode.INFO.title) if mode else tr("A game from a newer Sudoku Table")
    if game.series and mode:
        number, games = game.series
        title = tr("{title}, game {number} of {games}", title=title, number=number, games=games)
    if game.level or (mode and mode.INFO.alone):
        unique = bool(game.level) or _is_unique(game.puzzle)
        name = puzzle_name(game.name, game.day) or title
        title = f"{name}, {level_in_words(game.level, unique)}"
    return title if game.geometry is CLASSIC else f"{title}, {game.geometry}"


@lru_cache(256)
def _is_unique(puzzle: str) -> bool:
    from sudoku_table._sudoku.slips import has_unique_solution  # The engine is slow to import.

    return len(puzzle) in SIDE_BY_CELLS and has_unique_solution(from_text(puzzle))


def draft_in_words(draft: StoredDraft) -> str:
    count = sum(map(bool, draft.transcript.starters))
    if draft.transcript.picture:
        return plural("Photo, {n} number", "Photo, {n} numbers", count)
    return plural("Typed, {n} number", "Typed, {n} numbers", count)


def names_in(game: Summary) -> list[str]:
    players = game.seated
    return [Player(full_name(players, seat)).short_name for seat in range(len(players))]


def state_of(game: Summary) -> str:
    names = names_in(game)
    if not game.outcome:
        empty = plural("{n} empty cell", "{n} empty cells", game.board.count("."))
        state = [] if game.round is None else [round_in_words(*game.round)[0]]
        if game.up is not None and 1 < len(names) > game.up:
            state.append(tr("{name}’s turn", name=names[game.up]))
        return " · ".join(state if game.round else [*state, empty])
    if len(names) == 1:
        return _how_it_ended_alone(game)
    figures = game.outcome.restored().scores
    scores = ", ".join(map("{}\u00a0{}".format, names, map(points, figures)))
    if not game.is_contest:
        return tr("Solved together") + f" · {scores}" if game.winners else tr("stopped")
    winners = [names[seat] for seat in game.winners]
    how = _HOW_IT_WAS_WON.get(game.outcome.reason)
    if how and len(winners) == 1 and not game.on_points:
        return tr(how, name=winners[0])
    result = (
        plural("{names} won", "", len(winners), names=listed(winners)) if winners else tr("A draw")
    )
    return f"{result} · {scores}" if game.on_points else result


def _how_it_ended_alone(game: Summary) -> str:
    if not game.winners:
        return tr("stopped")
    time = minutes_and_seconds(game.time)
    if not game.hints:
        return tr("solved in {time}, with no hints", time=time)
    return plural(
        "solved in {time}, with {n} hint", "solved in {time}, with {n} hints", game.hints, time=time
    )


def day_in_words(played: int, today: date) -> str:
    day = date.fromtimestamp(played // 1000)
    ago = (today - day).days
    if ago in (0, 1):
        return tr("Yesterday") if ago else tr("Today")
    return date_in_words(
        day, "dddd" if 0 < ago < 7 else later("d MMM", "a date") if ago < 300 else "MMM yyyy"
    )


class ContinueButton(PaintedButton):
    def __init__(self, unfinished: Listing | StoredDraft, run: Callable[[], object]) -> None:
        super().__init__(run)
        if isinstance(unfinished, StoredDraft):
            picture = unfinished.transcript.picture
            what = tr("Checking a picture") if picture else tr("Typing in a puzzle")
            self._words = draft_in_words(unfinished)
        else:
            game = unfinished.summary
            assert game, "a damaged game is not offered"
            what, self._words = title_of(game), f"{listed(names_in(game))} · {state_of(game)}"
        self._title = tr("Continue: {title}", title=what)
        set_caption(self, self._title)
        self.setAccessibleDescription(self._words)

    def least_width(self) -> float:
        return 6 * self.em

    def heightForWidth(self, width: int) -> int:
        return round(height_of_lines(self._lines(width - 2 * RING)) + self.em / 2 + 2 * RING)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, lines = theme_of(self), self._lines(box.width())
        theme.draw_panel(painter, box, theme.accent.darker(107 if self.underMouse() else 100))
        room = box.adjusted(_PADDING, (box.height() - height_of_lines(lines)) / 2, -_PADDING, 0)
        write_lines(painter, room, lines, theme.accent_ink)

    def _lines(self, width: float) -> list[Line]:
        sizes = theme_of(self).sizes
        title = Line(self._title, round(self.em * sizes.heading(1.15)), True)
        words = Line("" if sizes.growth else self._words, self.em)
        return lines_of(width - 2 * _PADDING, title, words)
