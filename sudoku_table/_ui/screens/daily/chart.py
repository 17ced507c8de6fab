"""The latest solving times, as bars."""

from statistics import median

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._storage.summary import Summary
from sudoku_table._text import plural, tr
from sudoku_table._ui.paint.lettering import RIGHT, text_width, write
from sudoku_table._ui.paint.shapes import pen
from sudoku_table._ui.widgets.basics import theme_of

MOST_BARS = 20


def times_in_words(games: list[Summary]) -> str:
    """A sentence with the latest, best and typical times. `games` must be newest first."""
    if not games:
        return tr("Your times at this level will show here.")
    times = [game.time for game in games]
    latest, best, typical = (
        minutes_and_seconds(round(each)) for each in (times[0], min(times), median(times))
    )
    return plural(
        "{n} solved. Latest {latest}, best {best}, typical {typical}.",
        "",
        len(games),
        latest=latest,
        best=best,
        typical=typical,
    )


class TimesChart(QWidget):
    """A bar chart of solving times, newest on the right. A striped bar means solved with help."""

    def __init__(self) -> None:
        super().__init__()
        self._games: list[Summary] = []
        self.setAccessibleName(tr("Your times, oldest first"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_games(self, games: list[Summary]) -> None:
        self._games = games[:MOST_BARS][::-1]
        self.setAccessibleDescription(
            ", ".join(minutes_and_seconds(game.time) for game in self._games)
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if games else Qt.FocusPolicy.NoFocus)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 5 * self.font().pixelSize())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._games:
            return
        theme, size = theme_of(self), self.font().pixelSize()
        minutes = 2 * (max(game.time for game in self._games) // 120_000 + 1)
        marks = {share: minutes_and_seconds(int(share * minutes * 60_000)) for share in (0, 0.5, 1)}
        left = text_width(marks[1], size) + size / 2
        plot = QRectF(self.rect()).adjusted(left, size * 0.7, -2, -size * 0.7)
        step = plot.width() / max(8, len(self._games))
        with QPainter(self) as painter:
            for share, words in marks.items():
                y = plot.bottom() - share * plot.height()
                painter.setPen(pen(theme.soft_ink, 1 if share else 3))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                write(
                    painter,
                    QRectF(0, y - size * 0.7, left - size / 3, size * 1.4),
                    words,
                    size,
                    theme.ink,
                    RIGHT,
                )
            painter.setPen(pen(theme.ink, 2))
            for number, game in enumerate(self._games):
                height = plot.height() * game.time / (minutes * 60_000)
                helped = game.hints or game.head_start
                painter.setBrush(
                    QBrush(
                        theme.ink,
                        Qt.BrushStyle.BDiagPattern if helped else Qt.BrushStyle.SolidPattern,
                    )
                )
                painter.drawRect(
                    QRectF(
                        plot.left() + (number + 0.15) * step,
                        plot.bottom() - height,
                        step * 0.7,
                        height,
                    )
                )
