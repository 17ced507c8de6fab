"""The score pad: a page for each person and each pair, with a line for each game."""

from datetime import date
from functools import partial
from itertools import chain, pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from sudoku_table._rules.setup import Player, is_unnamed
from sudoku_table._rules.wording import shorten
from sudoku_table._storage.library import Listing
from sudoku_table._storage.rivalry import rivalry_of
from sudoku_table._text import sentences, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.our_games.figures import FiguresPanel
from sudoku_table._ui.screens.our_games.pad import PadLine, PadPage, ScoreHeading, pages_of
from sudoku_table._ui.widgets.basics import button, label, on_key, paper, row, rule, scrolling
from sudoku_table._ui.widgets.cards import LidCard, LidCardText
from sudoku_table._ui.widgets.dialogs import Answer
from sudoku_table._ui.widgets.open_box import OpenBox
from sudoku_table._ui.widgets.screen import BoxScreen, Services

_LINES_AT_A_TIME, _MOST_TABS = 20, 6


class OurGamesScreen(BoxScreen):
    """The saved games, which must be given newest first.

    Each signal carries a game's key, except `rename_wanted`, which has the old and new names.
    """

    help_page = "looking-back"
    resume_wanted = Signal(str)
    review_wanted = Signal(str)
    export_wanted = Signal(str)
    delete_wanted = Signal(str)
    rename_wanted = Signal(str, str)

    def __init__(self, services: Services, games: list[Listing], today: date) -> None:
        super().__init__(services, OpenBox(tr("Our games"), on_paper=False))
        self._today, self.page = today, PadPage((), [])
        self.tabs = [LidCard(partial(self._turn_to_tab, number)) for number in range(_MOST_TABS)]
        self._tabs = QWidget()
        tabs = QVBoxLayout(self._tabs)
        tabs.setContentsMargins(0, 0, 0, 0)
        tabs.setSpacing(0)
        for tab in self.tabs:
            tab.setCheckable(True)
            tabs.addWidget(tab)
        tabs.addStretch()
        self._sheet, pad = scrolling(QWidget()), paper()
        QVBoxLayout(pad).addWidget(self._sheet)
        self._side = scrolling(self._tabs)
        self._sides = QHBoxLayout()
        self._sides.addWidget(self._side, 1)
        self._sides.addWidget(pad, 3)
        self.column.addLayout(self._sides)
        self._others = button(tr("Other players"), self._ask_whose)
        self.box.set_foot([self.back_button, self._others, button(tr("More"), self._show_more)])
        self.show_games(games)

    def show_games(self, games: list[Listing]) -> None:
        """Show a new list of games, staying on the same page if it still exists."""
        self._history = [each.summary for each in games if each.summary and each.summary.outcome]
        pages = pages_of(games)
        self._pages = list(pages.values())
        keys = frozenset(each.key for each in self.page.players)
        first = next(iter(self._pages), PadPage((), []))
        self._turn_to(pages.get(keys, first) if self.page.games else first)

    def leave(self) -> None:
        """Remember the focus, to restore it on coming back from a review."""
        self.initial_focus = self.focusWidget() or self.initial_focus

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_the_tabs()

    def _show_the_tabs(self) -> None:
        """Show the tabs if there is room beside the pad. "Other players" reaches the rest."""
        roomy = self.width() > self.height() and not self.theme.sizes.growth
        for number, tab in enumerate(self.tabs):
            tab.setVisible(number < len(self._pages))
            if number < len(self._pages):
                chosen = self._pages[number] is self.page
                tab.display(LidCardText(self._pages[number].title, face_up=chosen))
                tab.setChecked(chosen)
        self._side.setVisible(roomy and bool(self._pages))
        self._others.setVisible(len(self._pages) > (_MOST_TABS if roomy else 1))

    def _turn_to_tab(self, number: int) -> None:
        self._turn_to(self._pages[number])

    def _turn_to(self, page: PadPage) -> None:
        self.page, self.lines, self._buttons = page, list[PadLine](), list[QPushButton]()
        self._lines = QVBoxLayout(sheet := QWidget())
        self._lines.setSpacing(2)
        rivalry = rivalry_of(page.players, self._history)
        if not page.games:
            nothing = tr("There are no games yet. Each is saved as you play, and shows here.")
            self._lines.addWidget(label(nothing, wrap=True))
        elif len(rivalry.players) == 2:
            self._lines.addWidget(ScoreHeading(rivalry))
            self._lines.addWidget(news := label(rivalry.news, wrap=True))
            news.setAlignment(Qt.AlignmentFlag.AlignCenter)
            news.setVisible(bool(rivalry.news))
        else:
            self._lines.addWidget(label(page.title, "title", wrap=True))
        self._earlier = button(tr("Earlier games"), self._add_lines)
        self._lines.addWidget(self._earlier)
        self._lines.addStretch()
        self._sheet.setWidget(sheet)
        sheet.setAutoFillBackground(False)
        self._show_the_tabs()
        self._add_lines()

    def _add_lines(self) -> None:
        """Add the next batch of lines to the page, unfinished games first."""
        start = len(self.lines)
        games = sorted(self.page.games, key=lambda each: not each.goes_on)
        for game in games[start : start + _LINES_AT_A_TIME]:
            line = PadLine(
                game, self.page, self._today, partial(self._offer, game, len(self.lines))
            )
            on_key(line, Qt.Key.Key_Delete, partial(self._delete, game, line.words))
            words, wanted = (
                (tr("Continue"), self.resume_wanted)
                if game.goes_on
                else (tr("Review"), self.review_wanted)
            )
            go = button(words, partial(wanted.emit, game.key), game.goes_on and not self.lines)
            go.setAccessibleName(f"{words}: {line.accessibleName()}")
            self._lines.insertWidget(self._lines.count() - 2, rule())
            self._lines.insertLayout(self._lines.count() - 2, both := row(line, go))
            both.setStretch(0, 1)
            self.lines.append(line)
            self._buttons.append(go)
        self._earlier.setVisible(len(self.lines) < len(games))
        order = [*self.tabs, *chain(*zip(self._buttons, self.lines, strict=True)), self._earlier]
        for before, after in pairwise(order):
            self.setTabOrder(before, after)
        self.initial_focus = self._buttons[start] if self._buttons else self.back_button
        self.initial_focus.setFocus()

    def _ask_whose(self) -> None:
        back = Answer(tr("Back"))
        answers = [Answer(shorten(p.title, 22), partial(self._turn_to, p)) for p in self._pages]
        self._dialogs.ask(tr("Whose games?"), "", [*answers, back], back)

    def _offer(self, game: Listing, number: int) -> None:
        back, words = Answer(tr("Back")), self.lines[number].words
        answers = [back, Answer(tr("Export"), partial(self.export_wanted.emit, game.key))]
        if game.summary and game.summary.outcome and game.goes_on:
            answers.append(Answer(tr("Review"), partial(self.review_wanted.emit, game.key)))
        answers.append(Answer(tr("Delete"), partial(self._delete, game, words)))
        self._dialogs.ask(tr("This game"), words, answers)

    def _delete(self, game: Listing, words: str) -> None:
        over = bool(game.summary and game.summary.outcome)
        counted = tr("It will no longer count in the records.") if over else ""
        delete = Answer(tr("Delete"), partial(self.delete_wanted.emit, game.key))
        warning = sentences(tr("This cannot be undone."), counted)
        self._dialogs.ask(
            tr("Delete this game?"), f"{words}\n{warning}", [Answer(tr("Back")), delete]
        )

    def _show_more(self) -> None:
        players = self.page.players
        ways = [Answer(tr("Back")), Answer(tr("Back up or restore"), self.ask_for(Request.BACKUPS))]
        for person in [each for each in players if not each.strength][:2]:
            words = tr("Rename {name}", name=shorten(person.shown_name, 10))
            ways.append(Answer(words, partial(self._ask_for_a_name, person.name)))
        title = self.page.title if players else tr("Our games")
        self._dialogs.show(FiguresPanel(title, players, self._history, ways))

    def _ask_for_a_name(self, old: str) -> None:
        def rename() -> None:
            new = " ".join(box.text().split())
            people = (each for page in self._pages for each in page.players if not each.strength)
            others = {each.key: each.name for each in people if each.key != old.casefold()}
            if same := others.get(new.casefold()):
                both = tr(
                    "{old} and {new} will be one player, with all their games. "
                    "This cannot be undone.",
                    old=shorten(Player(old).shown_name),
                    new=shorten(same),
                )
                merge = Answer(tr("Merge them"), partial(self.rename_wanted.emit, old, same))
                self._dialogs.ask(tr("Merge these two?"), both, [back, merge])
            else:
                self.rename_wanted.emit(old, new)

        back, box = Answer(tr("Back")), QLineEdit("" if is_unnamed(old) else old)
        box.setAccessibleName(tr("New name"))
        box.selectAll()
        text = tr("Type the new name. To merge two spellings of one person, type the other one.")
        title = tr("Rename {name}", name=shorten(Player(old).shown_name))
        self._dialogs.ask(title, text, [Answer(tr("Rename"), rename), back], back, box)
