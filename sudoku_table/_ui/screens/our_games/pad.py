"""The score pad's pages, and the painted parts of one: its heading and its lines."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_table._rules.setup import Player
from sudoku_table._rules.wording import points
from sudoku_table._storage.library import Listing
from sudoku_table._storage.rivalry import Rivalry
from sudoku_table._storage.summary import Summary
from sudoku_table._text import listed, tr
from sudoku_table._ui.paint.colours import faded
from sudoku_table._ui.paint.disks import draw_disk
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.lettering import BOLD, BOLD_CENTRE, BOLD_RIGHT, text_width, write
from sudoku_table._ui.paint.shapes import around, fill_circle, fill_round
from sudoku_table._ui.widgets.basics import set_caption, theme_of
from sudoku_table._ui.widgets.cards import (
    RING,
    Line,
    PaintedButton,
    height_of_lines,
    lines_of,
    write_lines,
)
from sudoku_table._ui.widgets.game_tile import day_in_words, names_in, state_of, title_of

# Widths, in multiples of the text size.
_DAY_WIDTH, _SCORE_WIDTH, _DOTS_WIDTH, _WIDE = 6, 3.4, 1, 24


class PadPage(NamedTuple):
    """The games of one person or one exact group. Damaged games go on a page with no players."""

    players: tuple[Player, ...]
    games: list[Listing]

    @property
    def title(self) -> str:
        return listed(each.short_name for each in self.players) if self.players else tr("Damaged")


def pages_of(games: Sequence[Listing]) -> dict[frozenset[str], PadPage]:
    """Group games into pages, keyed by their players. Both input and result are newest first."""
    pages: dict[frozenset[str], PadPage] = {}
    for game in games:
        seated = game.summary.seated if game.summary else ()
        groups = {frozenset(each.key for each in seated): seated}
        groups |= {frozenset([each.key]): (each,) for each in seated if not each.strength}
        for keys, players in groups.items():
            pages.setdefault(keys, PadPage(players, [])).games.append(game)
    return pages


class ScoreHeading(QWidget):
    """Two players' disks and names, either side of their wins against each other."""

    def __init__(self, rivalry: Rivalry) -> None:
        super().__init__()
        self._rivalry = rivalry
        self.setAccessibleName(rivalry.standing)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        sizes = theme_of(self).sizes
        tall = sizes.heading(4 if sizes.asides else 1.8)
        return QSize(0, round(self.font().pixelSize() * tall * 1.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, rivalry = theme_of(self), QRectF(self.rect()), self._rivalry
        size, tall = self.font().pixelSize(), box.height()
        score = f"{rivalry.wins(0)} – {rivalry.wins(1)}" if rivalry.standing else ""
        figures = max(size, round(tall * 0.72))
        middle = around(box.center(), text_width(score, figures, True) + size, tall)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            write(painter, middle, score, figures, theme.ink, BOLD_CENTRE)
            room = QRectF(tall * 1.05, 0, middle.left() - tall * 1.05, tall)
            for seat, player in enumerate(rivalry.players):
                disk = QPointF(box.right() - tall / 2 if seat else tall / 2, tall / 2)
                draw_disk(painter, theme, disk, Face(0, seat), tall * 0.43)
                name, style = player.short_name, BOLD_RIGHT if seat else BOLD
                write(painter, room, name, max(size, tall * 0.38), theme.ink, style)
                room.moveLeft(middle.right())


class PadLine(PaintedButton):
    """The line for one game. Where there is room, a pair's scores are in columns."""

    def __init__(
        self, game: Listing, page: PadPage, today: date, run: Callable[[], object]
    ) -> None:
        super().__init__(run)
        summary, keys = game.summary, [each.key for each in page.players]
        self._day, self._title = "", tr("A damaged game")
        self._state, self._scores = tr("Try opening it, or delete it"), list[str]()
        if summary:
            self._day, self._title = day_in_words(game.played, today), title_of(summary)
            self._state, self._scores = _state(summary, keys), _scores(summary, keys)
        self.words = f"{self._title}. {self._state}."
        set_caption(self, self._title)
        self.setAccessibleName(f"{self._day}. {self.words}")
        self.setAccessibleDescription(tr("Export or delete"))

    def least_width(self) -> float:
        return 5 * self.em

    def heightForWidth(self, width: int) -> int:
        return round(max(self.em * 2.4, height_of_lines(self._lines(width - 2 * RING))) + 2 * RING)

    def ring_colour(self) -> QColor:
        return theme_of(self).ink

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, em, lines = theme_of(self), self.em, self._lines(box.width())
        if self.underMouse():
            fill_round(painter, box, 8, faded(theme.dull_paper, 110))
        room = box.adjusted(RING, (box.height() - height_of_lines(lines)) / 2, 0, 0)
        # Three dots show that the line can be pressed.
        for dot in (-1, 0, 1):
            centre = QPointF(box.right() - em * _DOTS_WIDTH / 2, box.center().y() + dot * em * 0.36)
            fill_circle(painter, centre, em * 0.11, theme.ink)
        if self._is_wide(box.width()):
            day = QRectF(room.left(), box.top(), (_DAY_WIDTH - 0.3) * em, box.height())
            write(painter, day, self._day, em, theme.ink)
            room.setLeft(room.left() + _DAY_WIDTH * em)
            for seat, score in enumerate(self._scores):
                left = box.right() - (_DOTS_WIDTH + (2 - seat) * _SCORE_WIDTH) * em
                cell = QRectF(left, box.top(), _SCORE_WIDTH * em, box.height())
                write(painter, cell, score, em * 1.25, theme.seat_ink(seat), BOLD_CENTRE)
        write_lines(painter, room, lines, theme.ink)

    def _is_wide(self, width: float) -> bool:
        return width >= _WIDE * self.em

    def _lines(self, width: float) -> list[Line]:
        title, em = Line(self._title, self.em, True), self.em
        room = width - RING - _DOTS_WIDTH * em
        if not self._is_wide(width):
            words = " · ".join(filter(None, (self._day, self._state)))
            return lines_of(room, title, Line(words, em))
        room -= (_DAY_WIDTH + len(self._scores) * _SCORE_WIDTH) * em
        return lines_of(room, title, Line("" if self._scores else self._state, em))


def _is_uncounted(game: Summary) -> bool:
    return game.stopped and not game.equal_turns and len(game.players) > 1


def _state(game: Summary, keys: list[str]) -> str:
    """A game's state in words, naming any of its players who are not in `keys`."""
    others = [n for n, p in zip(names_in(game), game.seated, strict=True) if p.key not in keys]
    state = tr("Stopped, and not counted") if _is_uncounted(game) else state_of(game)
    return tr("With {names}", names=listed(others)) + f" · {state}" if others else state


def _scores(game: Summary, keys: list[str]) -> list[str]:
    """A pair's scores, in the order of `keys`. If points did not decide it, a word says who won."""
    seated = [each.key for each in game.seated]
    if not game.outcome or _is_uncounted(game) or not len(keys) == len(seated) == 2:
        return []
    if game.on_points or not game.is_contest:
        shown = list(map(points, game.outcome.restored().scores))
    elif game.winners:
        shown = [tr("won") if seat in game.winners else "" for seat in (0, 1)]
    else:
        shown = [tr("draw"), tr("draw")]
    return shown if seated == keys else shown[::-1]
