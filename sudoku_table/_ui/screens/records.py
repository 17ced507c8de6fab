"""The records: of one player at a time, or of two against each other."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLineEdit, QListWidget, QWidget

from sudoku_table._modes import MODES
from sudoku_table._players.wording import strength_in_a_word
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.setup import Player
from sudoku_table._rules.wording import points, shorten
from sudoku_table._storage.ratings import Ratings
from sudoku_table._storage.records import PlayerRecord, Totals, records
from sudoku_table._storage.rivalry import Meeting, Rivalry, rivalries
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grading import Level
from sudoku_table._text import tr
from sudoku_table._ui.widgets.basics import (
    button,
    label,
    let_fingers_scroll,
    scrolling,
)
from sudoku_table._ui.widgets.dialogs import Answer
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.screen import PaperScreen, Services

Row = tuple[str, ...]
_LATEST = 10


def tables(record: PlayerRecord, ratings: dict[str, Ratings]) -> Iterator[list[Row]]:
    """The first row of each table is its heading."""
    games = [(mode.INFO, record.games[key]) for key, mode in MODES.items() if key in record.games]
    yield [
        (tr("Games"), tr("Played"), tr("Won"), tr("Right"), tr("Pace")),
        *((tr(info.title), *_figures(totals)) for info, totals in games),
    ]
    person = [Player(record.name)]
    if even := [
        (f"{tr(info.title)}: {strength_in_a_word(each)}", f"{each:g}")
        for info, _ in games
        if info.has_computer
        for each in [ratings[info.key].even_strength(person)]
    ]:
        yield [(tr("Strength of an even computer"), ""), *even]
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
    for hinted, heading in ((False, tr("Alone, without help")), (True, tr("Alone, with help"))):
        levels = [
            (level.label if level else tr("Other"), str(len(times)), *_best_and_typical(times))
            for level in (*Level, None)
            if (times := record.solved.get((level, hinted)))
        ]
        if levels:
            yield [(heading, tr("Solved"), tr("Best"), tr("Typical")), *levels]


def head_to_head(rivalry: Rivalry) -> Iterator[list[Row]]:
    def score(meeting: Meeting | None, side: int) -> str:
        if meeting is None:
            return "–"
        own, other = points(meeting.scores[side]), points(meeting.scores[1 - side])
        return tr("{own} to {other}", own=own, other=other)

    names = tuple(Player(name).short_name for name in rivalry.names)
    for key, mode in MODES.items():
        if not (at := rivalry.at(key)).meetings:
            continue
        yield [
            (tr(mode.INFO.title), *names),
            (tr("Won"), str(at.wins(0)), str(at.wins(1))),
            (tr("Drawn"), *[str(at.wins(None))] * 2),
            (tr("Won in a row, now"), *(str(at.streaks(side)[0]) for side in (0, 1))),
            (tr("Won in a row, at most"), *(str(at.streaks(side)[1]) for side in (0, 1))),
            (tr("Best win"), *(score(at.best(side), side) for side in (0, 1))),
        ]
        results = {
            0: tr("{name} won", name=names[0]),
            1: tr("{name} won", name=names[1]),
            None: tr("A draw"),
        }
        latest = ((results[m.winner], *map(points, m.scores)) for m in at.meetings[:_LATEST])
        yield [(tr("Latest scores"), *names), *latest]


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
    across = max((len(table[0]) for table in figures), default=1)
    for table in figures:
        for number, (name, *cells) in enumerate(table):
            line, role = grid.rowCount(), "cell" if number else "column"
            grid.addWidget(label(name, role, wrap=True), line, 0, 1, across if stacked else 1)
            for column, text in enumerate(cells, 1):
                cell = label(text, role, wrap=stacked)
                cell.setIndent(0 if stacked else -1)
                cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                grid.addWidget(cell, line + stacked, column)
        grid.setRowMinimumHeight(grid.rowCount(), 18)
    grid.setRowStretch(grid.rowCount(), 1)
    return sheet


class RecordsScreen(PaperScreen):
    help_page = "looking-back"
    rename_wanted = Signal(str, str)

    def __init__(self, services: Services, games: list[Summary]) -> None:
        super().__init__(services, tr("Records"))
        self._players = players = records(games)
        self._ratings = {
            key: Ratings(games, key) for key, mode in MODES.items() if mode.INFO.has_computer
        }
        self._rivalries = list(rivalries(games).values())
        self._rename = button(tr("Rename or merge"), self._ask_for_a_name)
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Players"))
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.addItems([player.name for player in players])
        for first, second in (map(Player, rivalry.names) for rivalry in self._rivalries):
            #: "v" is short for "against".
            self.names.addItem(tr("{one} v {other}", one=first.short_name, other=second.short_name))
        self.names.setWordWrap(True)
        self.names.currentRowChanged.connect(self._show)
        nothing = tr(
            "No game has been finished yet. Type your names at the set-up to keep records."
        )
        self.figures = scrolling(label(nothing, wrap=True))
        let_fingers_scroll(self.names)
        self.figures.setAccessibleName(tr("Figures"))
        self.figures.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._sides = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._sides.addWidget(self.names, 2)
        self._sides.addWidget(self.figures, 5)
        self.column.addLayout(self._sides, 1)
        self.column.addLayout(Flow([self.back_button, self._rename]))
        self._rename.setVisible(bool(players))
        self.names.setHidden(not self.names.count())
        self.names.setCurrentRow(0)
        self.first_stop = self.names if players else self.back_button

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        direction, upright = QBoxLayout.Direction, self.height() > self.width()
        self._sides.setDirection(direction.TopToBottom if upright else direction.LeftToRight)
        self._sides.setSpacing(self.space * self.theme.sizes.columns // 2)
        QTimer.singleShot(0, self, lambda: self._show(self.names.currentRow()))

    def _ask_for_a_name(self) -> None:
        def rename() -> None:
            new = " ".join(box.text().split())
            others = {each.name.casefold(): each.name for each in self._players if each.name != old}
            if same := others.get(new.casefold()):
                both = tr(
                    "{old} and {new} will be one player, with all their games. "
                    "This cannot be undone.",
                    old=shorten(old),
                    new=shorten(same),
                )
                merge = Answer(tr("Merge them"), partial(self.rename_wanted.emit, old, same))
                self._dialogs.ask(tr("Merge these two?"), both, [back, merge])
            else:
                self.rename_wanted.emit(old, new)

        old, back = self._players[self.names.currentRow()].name, Answer(tr("Back"))
        box = QLineEdit(old)
        box.setAccessibleName(tr("New name"))
        box.selectAll()
        text = tr("Type the new name. To merge two spellings of one person, type the other one.")
        title = tr("Rename {name}", name=shorten(old))
        self._dialogs.ask(title, text, [Answer(tr("Rename"), rename), back], back, box)

    def _show(self, number: int) -> None:
        if number < 0:
            return
        pair = number - len(self._players)
        self._rename.setVisible(pair < 0)
        figures = list(
            tables(self._players[number], self._ratings)
            if pair < 0
            else head_to_head(self._rivalries[pair])
        )
        self.figures.setWidget(sheet := _laid_out(figures, stacked=False))
        if sheet.minimumSizeHint().width() * 1.15 > self.figures.width() - self.theme.sizes.target:
            self.figures.setWidget(_laid_out(figures, stacked=True))
        self.figures.setAccessibleDescription(" ".join(_in_words(table) for table in figures))
