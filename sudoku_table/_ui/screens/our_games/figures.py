"""Tables of statistics for one person, or for two against each other."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from sudoku_table._modes import MODES
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.preparing import checked
from sudoku_table._rules.setup import EVEN_OPPONENT, Choices, Player, strength_in_words
from sudoku_table._rules.wording import points
from sudoku_table._storage.ratings import with_even_opponents
from sudoku_table._storage.records import PlayerRecord, Totals, records
from sudoku_table._storage.rivalry import Meeting, Rivalry, rivalry_of
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grid import CLASSIC, SIDES, geometry_for
from sudoku_table._sudoku.levels import Level
from sudoku_table._text import labelled, tr, with_decimal_sign
from sudoku_table._ui.paint.lettering import unslash_zeros
from sudoku_table._ui.widgets.basics import button, label, row, scrolling, theme_of
from sudoku_table._ui.widgets.dialogs import Answer, Panel

Row = tuple[str, ...]


def tables(record: PlayerRecord, history: list[Summary]) -> Iterator[list[Row]]:
    """One player's statistics, as tables whose first row is the heading."""
    games = [(mode.INFO, record.games[key]) for key, mode in MODES.items() if key in record.games]
    yield [
        (tr("Games"), tr("Played"), tr("Won"), tr("Right"), tr("Pace")),
        *((tr(info.title), *_totals_row(totals)) for info, totals in games),
    ]
    if even := [
        (labelled(tr(info.title), strength_in_words(each)), with_decimal_sign(f"{each:g}"))
        for info, _ in games
        if info.has_computer
        for each in [_even_strength(info, record.player, history)]
    ]:
        yield [(tr("Strength of {name}", name=Player(EVEN_OPPONENT).shown_name), ""), *even]
    for info, _ in games:
        rivals = [
            (
                _against(record.player, rival),
                *(str(count[each]) for each in ("won", "drawn", "lost")),
            )
            for (mode, rival), count in record.against.items()
            if mode == info.key
        ]
        if rivals:
            yield [
                (tr(info.title), tr("Won"), tr("Drawn"), tr("Lost")),
                *rivals,
            ]
    for hinted, heading in ((False, tr("Alone, without help")), (True, tr("Alone, with help"))):
        levels = [
            (_level_label(side, level), str(len(times)), *_best_and_typical(times))
            for side in SIDES[::-1]
            for level in (*Level, None)
            if (times := record.solved.get((side, level, hinted)))
        ]
        if levels:
            yield [
                (heading, tr("Solved", "a count of puzzles"), tr("Best"), tr("Typical")),
                *levels,
            ]


def head_to_head(rivalry: Rivalry) -> Iterator[list[Row]]:
    def score(meeting: Meeting | None, side: int) -> str:
        if meeting is None:
            return "–"
        own, other = points(meeting.scores[side]), points(meeting.scores[1 - side])
        return tr("{own} to {other}", own=own, other=other)

    names = tuple(player.short_name for player in rivalry.players)
    if rivalry.solved_together:
        yield [
            (tr("Together"), ""),
            (tr("Solved", "a count of puzzles"), str(rivalry.solved_together)),
        ]
    for key, mode in MODES.items():
        if not (at := rivalry.at(key)).meetings:
            continue
        table = [
            (tr(mode.INFO.title), *names),
            (tr("Won"), str(at.wins(0)), str(at.wins(1))),
            (tr("Drawn"), *[str(at.wins(None))] * 2),
            (tr("Won in a row, now"), *(str(at.streaks(side)[0]) for side in (0, 1))),
            (tr("Won in a row, at most"), *(str(at.streaks(side)[1]) for side in (0, 1))),
        ]
        if at.best(0) or at.best(1):
            table.append((tr("Best win"), *(score(at.best(side), side) for side in (0, 1))))
        yield table


def _even_strength(info: ModeInfo, person: Player, history: list[Summary]) -> float:
    """The strength that the even opponent would have against `person`, under default rules."""
    choices = checked(info, Choices((Player(person.name), Player(EVEN_OPPONENT))))
    return with_even_opponents(info, choices, history).players[1].strength or 0


def _level_label(side: int, level: Level | None) -> str:
    name = level.label if level else tr("Other")
    return name if side == CLASSIC.side else f"{name}, {geometry_for(side)}"


def _against(player: Player, rival: Player) -> str:
    return tr("{name} against {rival}", name=player.short_name, rival=rival.short_name)


def _totals_row(totals: Totals) -> Row:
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


def _in_one_column(table: list[Row]) -> list[Row]:
    def figure(column: str, value: str) -> str:
        return unslash_zeros(f"{column} {value}".strip().replace(" ", "\u00a0"))

    (heading, *columns), *rows = table
    lines = (f"{name}\n{', '.join(map(figure, columns, rest))}" for name, *rest in rows)
    return [(each,) for each in (heading, *lines)]


def _laid_out(figures: list[list[Row]], stacked: bool) -> QWidget:
    """A widget that shows the tables. `stacked` gives each row as a wrapped paragraph."""
    sheet = QWidget()
    sheet.setObjectName("clear")
    grid = QGridLayout(sheet)
    grid.setSpacing(0)
    grid.setContentsMargins(0, 0, 12, 0)
    grid.setColumnStretch(0, 1)
    for table in map(_in_one_column, figures) if stacked else figures:
        for number, (name, *cells) in enumerate(table):
            line, role = grid.rowCount(), "cell" if number else "column"
            grid.addWidget(label(name, role, wrap=True), line, 0)
            for column, text in enumerate(cells, 1):
                cell = label(unslash_zeros(text), role)
                cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                grid.addWidget(cell, line, column)
        grid.setRowMinimumHeight(grid.rowCount(), 18)
    grid.setRowStretch(grid.rowCount(), 1)
    return sheet


class FiguresPanel(Panel):
    """The statistics of one player or a pair. `ways` are the buttons along the foot."""

    def __init__(
        self, title: str, players: Sequence[Player], history: list[Summary], ways: list[Answer]
    ) -> None:
        super().__init__()
        self.set_foot(*(button(each.label, partial(self.answered.emit, each.run)) for each in ways))
        self.setAccessibleName(title)
        record = records(history).get(players[0].key) if len(players) == 1 else None
        self._tables = list(
            tables(record, history) if record else head_to_head(rivalry_of(players, history))
        )
        nothing = tr("Figures are kept for each person and each pair, once a game is finished.")
        self.initial_focus = self.figures = scrolling(label(nothing, wrap=True))
        self.figures.setAccessibleName(tr("Figures"))
        self.figures.setAccessibleDescription(" ".join(map(_in_words, self._tables)) or nothing)
        self.figures.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setLayout(row(self.figures))

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._lay_out)

    def _lay_out(self) -> None:
        if self._tables:
            self.figures.setWidget(sheet := _laid_out(self._tables, stacked=False))
            room = self.figures.width() - theme_of(self).sizes.target
            if sheet.minimumSizeHint().width() * 1.15 > room:
                self.figures.setWidget(_laid_out(self._tables, stacked=True))
