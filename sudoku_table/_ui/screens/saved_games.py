"""The screen of saved games: those to continue, and those to look back on."""

from contextlib import suppress
from functools import lru_cache, partial

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QResizeEvent

from sudoku_table._errors import SudokuTableError
from sudoku_table._storage.library import Library, Listing, Shelf
from sudoku_table._text import later, sentences, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.widgets.basics import button, label, on_key, set_caption
from sudoku_table._ui.widgets.dialogs import Answer
from sudoku_table._ui.widgets.fields import Segments
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.game_tile import tile_for
from sudoku_table._ui.widgets.screen import PaperScreen, Services
from sudoku_table._ui.widgets.tile_list import TileList

_SHELVES = {Shelf.UNFINISHED: later("Unfinished"), Shelf.FINISHED: later("Finished")}
_NONE_YET = {
    Shelf.UNFINISHED: later("No game is waiting. Every game is saved as you play, and waits here."),
    Shelf.FINISHED: later("No game has been finished yet. When one is, you can replay it here."),
}


class SavedGamesScreen(PaperScreen):
    """Each signal gives a game's key."""

    help_page = "saving"
    resume_wanted = Signal(str)
    review_wanted = Signal(str)
    export_wanted = Signal(str)

    def __init__(self, services: Services, library: Library, shelf: Shelf) -> None:
        super().__init__(services, tr("Saved games"))
        self._library = library
        self._tabs = Segments(
            tr("Show"), {each.name: tr(name) for each, name in _SHELVES.items()}, shelf.name
        )
        self._tabs.changed.connect(self._fill)
        self.top.addWidget(self._tabs)
        self._numbers: list[int] = []
        self._listing = lru_cache(256)(self._read)
        self.list = TileList(tr("Games"), lambda row: tile_for(self._listing(row)), self._open)
        self.nothing = label("", wrap=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._go = button("", self._open, primary=True)
        self._buttons = [
            self.back_button,
            button(tr("Back up or restore"), self.ask_for(Request.BACKUPS)),
            button(tr("Delete"), self._delete),
            button(tr("Export"), partial(self._with_chosen, self.export_wanted)),
            self._go,
        ]
        self.column.addWidget(self.list, 1)
        self.column.addWidget(self.nothing, 1)
        self.column.addLayout(Flow(self._buttons))
        on_key(self, Qt.Key.Key_Left, partial(self._tabs.choose, Shelf.UNFINISHED.name))
        on_key(self, Qt.Key.Key_Right, partial(self._tabs.choose, Shelf.FINISHED.name))
        on_key(self.list, Qt.Key.Key_Delete, self._delete)
        self._fill()

    @property
    def shelf(self) -> Shelf:
        return Shelf[str(self._tabs.value)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        upright = self.height() > self.width()
        self.column.insertWidget(1, self._tabs) if upright else self.top.addWidget(self._tabs)

    def _fill(self, row: int = 0) -> None:
        try:
            numbers = self._library.numbers(self.shelf)
            self.nothing.setText(tr(_NONE_YET[self.shelf]))
        except SudokuTableError as error:
            numbers = []
            self.nothing.setText(tr("The games cannot be listed, because {cause}.", cause=error))
        self._numbers = numbers
        self._listing.cache_clear()
        self.list.start_again(len(numbers), row)
        for widget in (self.list, *self._buttons[2:]):
            widget.setHidden(not numbers)
        self.nothing.setHidden(bool(numbers))
        unfinished = self.shelf is Shelf.UNFINISHED
        set_caption(self._go, tr("Continue (Enter)") if unfinished else tr("Review (Enter)"))
        self.first_stop = self.list if numbers else self._buttons[0]
        self.first_stop.setFocus()

    @property
    def _chosen(self) -> Listing | None:
        return self._listing(self.list.row) if self._numbers else None

    def _read(self, row: int) -> Listing | None:
        with suppress(SudokuTableError):
            return self._library.listing(self._numbers[row])
        return None

    def _with_chosen(self, wanted: SignalInstance) -> None:
        if chosen := self._chosen:
            wanted.emit(chosen.key)

    def _open(self) -> None:
        unfinished = self.shelf is Shelf.UNFINISHED
        self._with_chosen(self.resume_wanted if unfinished else self.review_wanted)

    def _delete(self) -> None:
        def delete(key: str) -> None:
            try:
                self._library.delete(key)
            except SudokuTableError as error:
                self._dialogs.tell(
                    tr("It was not deleted"), tr("It cannot be, because {cause}.", cause=error)
                )
            else:
                self._fill(self.list.row)

        if chosen := self._chosen:
            tile = tile_for(chosen)
            counted = (
                tr("It will no longer count in the records.")
                if chosen.summary and chosen.summary.outcome
                else ""
            )
            warning = sentences(tr("This cannot be undone."), counted)
            self._dialogs.ask(
                tr("Delete this game?"),
                f"{tile.title}. {tile.detail}.\n{warning}",
                [Answer(tr("Keep it")), Answer(tr("Delete it"), partial(delete, chosen.key))],
            )
