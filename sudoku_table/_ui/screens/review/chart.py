"""The chart of true scores over a game. Each line has its own dashes as well as its own colour."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sudoku_table._review.moments import MoveVerdict, Review
from sudoku_table._rules.setup import scores_in_words
from sudoku_table._rules.wording import points, shorten
from sudoku_table._text import labelled, tr
from sudoku_table._ui.paint.colours import SEAT_PAINTS, faded
from sudoku_table._ui.paint.lettering import BOLD, RIGHT, write
from sudoku_table._ui.paint.shapes import around, draw_verdict, fill_circle, pen, seat_pen
from sudoku_table._ui.widgets.basics import theme_of


class ScoreChart(QWidget):
    picked = Signal(int)

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._setup, self._moments, self._at = review.setup, review.moments, 0
        scores = [score for moment in self._moments for score in moment.scores]
        self._low, self._high = min(scores), max(*scores, 1)
        self.setAccessibleName(tr("The true score"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mark(self, at: int) -> None:
        self._at = at
        self.setAccessibleDescription(scores_in_words(self._setup, self._moments[at].scores))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(self._plot.top() + self._text_size * 3.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self._plot.left()) / self._plot.width()
        self.picked.emit(round(share * (len(self._moments) - 1)))

    def paintEvent(self, event: QPaintEvent) -> None:
        plot, size = self._plot, self._text_size
        with QPainter(self) as painter:
            self._shade_turns(painter, plot)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for score in {self._low if self._low < -self._high / 4 else 0, 0, self._high}:
                y = self._point(plot, 0, float(score)).y()
                painter.setPen(pen(faded(self._ink, 110), 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                figure = QRectF(0, y - size, plot.left() - size / 3, 2 * size)
                write(painter, figure, points(score), size, self._ink, RIGHT)
            x = self._point(plot, self._at, 0).x()
            painter.setPen(pen(self._ink, 2))
            painter.drawLine(QPointF(x, plot.top() - 4), QPointF(x, plot.bottom() + 4))
            for seat in self._setup.seats:
                self._draw_line(painter, plot, seat)
                self._draw_legend(painter, seat)

    @property
    def _ink(self) -> QColor:
        return theme_of(self).ink

    @property
    def _text_size(self) -> int:
        return round(self.font().pixelSize() * (1 if theme_of(self).sizes.columns == 1 else 0.9))

    @property
    def _legend_columns(self) -> int:
        return min(3, len(self._setup.seats))

    @property
    def _plot(self) -> QRectF:
        size, rows = self._text_size, -(-len(self._setup.seats) // self._legend_columns)
        return QRectF(self.rect()).adjusted(
            size * 2, size * (1.3 * rows + 0.7), -size * 0.7, -size * 0.6
        )

    def _point(self, plot: QRectF, at: float, score: float) -> QPointF:
        across = at / max(1, len(self._moments) - 1)
        up = (score - self._low) / (self._high - self._low)
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

    def _pen(self, seat: int) -> QPen:
        theme = theme_of(self)
        colour = theme.seat_ink(seat) if theme.outlined else SEAT_PAINTS[seat]
        return seat_pen(seat, colour, self._text_size / 6)

    def _shade_turns(self, painter: QPainter, plot: QRectF) -> None:
        start = 0
        for number, (_, turn) in enumerate(groupby(m.seat for m in self._moments[1:])):
            end = start + len(list(turn))
            if number % 2:
                left, right = (self._point(plot, at, 0).x() for at in (start, end))
                band = QRectF(left, plot.top(), right - left, plot.height())
                painter.fillRect(band, faded(self._ink, 18))
            start = end

    def _draw_line(self, painter: QPainter, plot: QRectF, seat: int) -> None:
        line = [self._point(plot, n, float(m.scores[seat])) for n, m in enumerate(self._moments)]
        painter.setPen(self._pen(seat))
        painter.drawPolyline(line)
        for point, moment in zip(line, self._moments, strict=True):
            if moment.verdict is MoveVerdict.WRONG and moment.seat == seat:
                draw_verdict(painter, point, self._text_size * 0.3, right=False)
        fill_circle(painter, line[self._at], self._text_size * 0.3, self._pen(seat).color())

    def _draw_legend(self, painter: QPainter, seat: int) -> None:
        size, width = self._text_size, self.width() / self._legend_columns
        row, column = divmod(seat, self._legend_columns)
        sample = around(
            QPointF(column * width + size, size * (0.65 + 1.3 * row)), size * 1.6, size * 1.3
        )
        painter.setPen(self._pen(seat))
        painter.drawLine(
            sample.topLeft() / 2 + sample.bottomLeft() / 2,
            sample.topRight() / 2 + sample.bottomRight() / 2,
        )
        words = QRectF(sample.right() + size / 2, sample.top(), width - size * 2.6, sample.height())
        score = points(self._moments[self._at].scores[seat])
        name = shorten(self._setup.name(seat), 24 // self._legend_columns + 2)
        write(painter, words, labelled(name, score), size, self._ink, BOLD)
