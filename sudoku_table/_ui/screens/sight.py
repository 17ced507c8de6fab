"""Small panels for how things are seen: the text size, and each player's own aids."""

from functools import partial

from sudoku_table._rules.options import Value
from sudoku_table._rules.setup import Setup
from sudoku_table._text import later, tr
from sudoku_table._ui.widgets.basics import label
from sudoku_table._ui.widgets.dialogs import Panel
from sudoku_table._ui.widgets.fields import Field, Segments, TextSizeField, switch
from sudoku_table._ui.widgets.form import Form
from sudoku_table._ui.widgets.screen import Services

_AIDS = {
    "large_print": later("Large print"),
    "highlight_same": later("Pick out the same number"),
    "highlight_lines": later("Tint the row, column and box"),
}


class AidFields(dict[str, Field]):
    """The fields for one person's sight aids and click order. Each is saved when it changes."""

    def __init__(self, services: Services, name: str, alone: bool) -> None:
        super().__init__({key: switch(tr(title), False) for key, title in _AIDS.items()})
        orders: dict[Value, str] = {False: tr("A cell"), True: tr("A number")}
        self["number_first"] = Segments(tr("Click first on"), orders, False)
        self._file, self._themes, self._alone = services.settings, services.themes, alone
        self.show_those_of(name)
        for key, field in self.items():
            field.changed.connect(partial(self._store, key))

    def show_those_of(self, name: str) -> None:
        self._name = name
        for key, value in self._in_use().items():
            self[key].choose(value)

    def _in_use(self) -> dict[str, bool]:
        settings = self._file.settings
        large = settings.person(self._name).large_print
        large = self._themes.is_large_print(self._alone) if large is None else large
        same, lines = settings.highlights(self._name, self._alone)
        first = settings.clicks_number_first(self._name)
        return dict(zip(self, (large, same, lines, first), strict=True))

    def _store(self, key: str) -> None:
        if (value := self[key].value) != self._in_use()[key]:
            self._file.change_people([self._name], **{key: value})


class TextSizePanel(Panel):
    brief = legible = True

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setAccessibleName(tr("Text size"))
        self.close_label = tr("Done")
        self.field = TextSizeField(services.settings)
        self.initial_focus = self.field.buttons[self.field.value]
        form = Form(self)
        form.addWidget(self.field)
        form.addWidget(label(tr("On any screen, F2 makes it smaller and F3 larger."), wrap=True))


class SightPanel(Panel):
    """The panel for changing each player's sight aids during a game."""

    brief = legible = True

    def __init__(self, services: Services, setup: Setup, seat: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("Sight aids"))
        self.close_label = tr("Done")
        self.who = Segments(tr("For"), {each: setup.name(each) for each in setup.people}, seat, 3)
        self.fields = AidFields(services, setup.players[seat].name, alone=False)
        form = Form(self)
        form.addWidget(label(tr("They show only in that player’s turns."), wrap=True))
        for field in (self.who, *self.fields.values()):
            form.add(field)
        self.who.changed.connect(
            lambda: self.fields.show_those_of(setup.players[int(self.who.value or 0)].name)
        )
        self.initial_focus = self.who.buttons[seat]
