"""Small panels for how things are seen: the text size, and each player's own aids."""

from functools import partial

from msgspec.structs import replace

from sudoku_table._rules.setup import Setup
from sudoku_table._text import later, tr
from sudoku_table._ui.widgets.basics import label
from sudoku_table._ui.widgets.dialogs import Panel
from sudoku_table._ui.widgets.fields import Segments, switch
from sudoku_table._ui.widgets.form import Form
from sudoku_table._ui.widgets.screen import Services
from sudoku_table._ui.widgets.text_size import TextSizeField

_AIDS = {
    "large_print": later("Large print"),
    "highlight_same": later("Pick out the same number"),
    "highlight_lines": later("Tint the row, column and box"),
}


class TextSizePanel(Panel):
    brief = legible = True

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setAccessibleName(tr("Text size"))
        self.close_label = tr("Done (Enter)")
        self.field = TextSizeField(services.settings)
        self.first_stop = self.field.buttons[self.field.value]
        form = Form(self)
        form.addWidget(self.field)
        form.addWidget(label(tr("On any screen, F2 makes it smaller and F3 larger."), wrap=True))


class SightPanel(Panel):
    brief = legible = True

    def __init__(self, services: Services, setup: Setup, seat: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("Sight aids"))
        self.close_label = tr("Done (Enter)")
        self._file, self._themes, self._players = services.settings, services.themes, setup.players
        self.who = Segments(tr("For"), {each: setup.name(each) for each in setup.people}, seat, 3)
        self.fields = {key: switch(tr(title), False) for key, title in _AIDS.items()}
        form = Form(self)
        form.addWidget(label(tr("They show only in that player’s turns."), wrap=True))
        for field in (self.who, *self.fields.values()):
            form.add(field)
        self._show()
        self.who.changed.connect(self._show)
        for key, field in self.fields.items():
            field.changed.connect(partial(self._store, key))
        self.first_stop = self.who.buttons[seat]

    def _stored(self, key: str) -> bool:
        value = getattr(self._file.settings.sight_of(self._players[int(self.who.value or 0)]), key)
        return self._themes.is_large_print(False) if value is None else bool(value)

    def _show(self) -> None:
        for key, field in self.fields.items():
            field.choose(self._stored(key))

    def _store(self, key: str) -> None:
        settings, value = self._file.settings, self.fields[key].value
        if value != self._stored(key):
            player = self._players[int(self.who.value or 0)]
            self._file.keep_sight({player: replace(settings.sight_of(player), **{key: value})})
