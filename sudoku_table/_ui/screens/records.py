"""The records, one player at a time."""

from collections.abc import Iterator
from statistics import median

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QListWidget, QWidget

from sudoku_table._modes import MODES
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.setup import Player
from sudoku_table._storage.records import PlayerRecord, Totals, records
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grading import Level
from sudoku_table._text import tr
from sudoku_table._ui.widgets.basics import (
    label,
    let_fingers_scroll,
    row,
    scrolling,
)
from sudoku_table._ui.widgets.screen import PaperScreen, Services

Row = tuple[str, ...]


def tables(record: PlayerRecord) -> Iterator[list[Row]]:
    """The first row of each table is its heading."""
    games = [(mode.INFO, record.games[key]) for key, mode in MODES.items() if key in record.games]
    yield [
        (tr("Games"), tr("Played"), tr("Won"), tr("Right"), tr("Pace")),
        *((tr(info.title), *_figures(totals)) for info, totals in games),
    ]
    for info, _ in games:
        rivals = [
            (_against(record.name, name), *(str(count[each]) for each in ("won", "drawn", "lost")))
            for (mode, name), count in record.against.items()
            if mode == info.key
        ]
        if rivals:
            yield [
                (tr(info.title), tr("Won"), tr("Drawn"), tr("Lost")),
                *rivals,
            ]
    for hinted, heading in ((False, tr("Alone, without hints")), (True, tr("Alone, with hints"))):
        levels = [
            (level.label if level else tr("Other"), str(len(times)), *_best_and_typical(times))
            for level in (*Level, None)
            if (times := record.solved.get((level, hinted)))
        ]
        if levels:
            yield [(heading, tr("Solved"), tr("Best"), tr("Typical")), *levels]


def _against(name: str, rival: str) -> str:
    return tr(
        "{name} against {rival}", name=Player(name).short_name, rival=Player(rival).short_name
    )


def _figures(totals: Totals) -> Row:
    return (
        str(totals.results.total()),
        str(totals.results["won"]),
        f"{totals.right / totals.judged:.0%}" if totals.judged else "–",
        #: Seconds, in a narrow column.
        tr("{seconds} s", seconds=round(totals.time / totals.moves / 1000))
        if totals.moves
        else "–",
    )


def _best_and_typical(times: list[int]) -> Row:
    return minutes_and_seconds(min(times)), minutes_and_seconds(round(median(times)))


def _in_words(table: list[Row]) -> str:
    (heading, *columns), *rows = table
    lines = (f"{name}: {', '.join(map('{} {}'.format, columns, rest))}." for name, *rest in rows)
    return f"{heading}. {' '.join(lines)}"


def _laid_out(figures: list[list[Row]], stacked: bool) -> QWidget:
    """`stacked` puts each row's name above its figures."""
    sheet = QWidget()
    sheet.setObjectName("clear")
    grid = QGridLayout(sheet)
    grid.setSpacing(0)
    grid.setContentsMargins(0, 0, 12, 0)
    grid.setColumnStretch(0, not stacked)
    for table in figures:
        for number, (name, *cells) in enumerate(table):
            line, role = grid.rowCount(), "cell" if number else "column"
            grid.addWidget(label(name, role, wrap=True), line, 0, 1, 1 + stacked * len(cells))
            for column, text in enumerate(cells, 1):
                cell = label(text, role, wrap=stacked)
                cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                grid.addWidget(cell, line + stacked, column)
        grid.setRowMinimumHeight(grid.rowCount(), 18)
    grid.setRowStretch(grid.rowCount(), 1)
    return sheet


class RecordsScreen(PaperScreen):
    def __init__(self, services: Services, games: list[Summary]) -> None:
        super().__init__(services, tr("Records"))
        self._players = players = records(games)
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Players"))
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.addItems([player.name for player in players])
        self.names.currentRowChanged.connect(self._show)
        nothing = tr(
            "No game has been finished yet. Type your names at the set-up to keep records."
        )
        self.figures = scrolling(label(nothing, wrap=True))
        let_fingers_scroll(self.names)
        self.figures.setAccessibleName(tr("Figures"))
        self.figures.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._sides = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._sides.addWidget(self.names, 1)
        self._sides.addWidget(self.figures, 4)
        self.column.addLayout(self._sides, 1)
        self.column.addLayout(row(self.back_button, None))
        self.names.setHidden(not players)
        self.names.setCurrentRow(0)
        self.first_stop = self.names if players else self.back_button

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        direction, upright = QBoxLayout.Direction, self.height() > self.width()
        self._sides.setDirection(direction.TopToBottom if upright else direction.LeftToRight)
        self._sides.setSpacing(self.text_size * self.theme.sizes.columns // 2)
        QTimer.singleShot(0, self, lambda: self._show(self.names.currentRow()))

    def _show(self, number: int) -> None:
        if number < 0:
            return
        figures = list(tables(self._players[number]))
        self.figures.setWidget(sheet := _laid_out(figures, stacked=False))
        if sheet.minimumSizeHint().width() * 1.15 > self.figures.width() - self.theme.sizes.target:
            self.figures.setWidget(_laid_out(figures, stacked=True))
        self.figures.setAccessibleDescription(" ".join(_in_words(table) for table in figures))
