"""Large, plain controls for choosing a value."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QSizePolicy, QWidget

from sudoku_table._rules import options
from sudoku_table._rules.mode import Timing
from sudoku_table._rules.options import Value
from sudoku_table._rules.wording import duration, points
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._sudoku.pack import PACK_SIZE
from sudoku_table._text import labelled, later, tr
from sudoku_table._ui.paint.sizes import TEXT_SIZES
from sudoku_table._ui.speech.voice import announce
from sudoku_table._ui.widgets.basics import choice_button, repeating, row, set_caption
from sudoku_table._ui.widgets.flow import Flow

_MOST_SEGMENTS = 8
_CARDS: dict[Value, str] = {options.ANY_CARD: later("Any"), options.FRESH_CARD: later("Fresh")}


class Field(QWidget):
    """The base of controls that hold one value, and signal when it changes."""

    changed = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)

    @property
    def value(self) -> Value:
        raise NotImplementedError

    def choose(self, value: Value) -> None:
        raise NotImplementedError


class Segments(Field):
    """A row of radio buttons, with the chosen one dark."""

    def __init__(
        self, title: str, captions: dict[Value, str], chosen: Value, across: int = 6
    ) -> None:
        super().__init__(title)
        self._chosen = chosen
        self._group = QButtonGroup(self)
        self.buttons = {
            v: choice_button(text, partial(self.choose, v)) for v, text in captions.items()
        }
        for value, each in self.buttons.items():
            each.setCheckable(True)
            # This makes it a radio button to screen readers.
            each.setAutoExclusive(True)
            each.setChecked(value == chosen)
            each.toggled.connect(partial(self._toggled, value))
            self._group.addButton(each)
            self.rename(value, captions[value])
            if value != chosen and chosen in captions:
                each.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setLayout(Flow(list(self.buttons.values()), across))

    @property
    def value(self) -> Value:
        return self._chosen

    def choose(self, value: Value) -> None:
        self.buttons[value].setChecked(True)

    def rename(self, value: Value, caption: str) -> None:
        set_caption(self.buttons[value], caption)
        self.buttons[value].setAccessibleName(f"{self.accessibleName()}: {caption}")
        self.updateGeometry()

    def _toggled(self, value: Value, chosen: bool) -> None:
        # Tab stops on the chosen one, and the arrows choose another.
        policy = Qt.FocusPolicy
        self.buttons[value].setFocusPolicy(policy.StrongFocus if chosen else policy.ClickFocus)
        if chosen:
            self._chosen = value
            self.changed.emit()


def switch(title: str, on: bool) -> Segments:
    return Segments(title, {False: tr("Off"), True: tr("On")}, on)


class Stepper(Field):
    """A value between − and + buttons. Text typed over it is handed on for the rules to check."""

    def __init__(
        self,
        title: str,
        values: Sequence[Value],
        chosen: Value,
        describe: Callable[[Value], str] = str,
        typed: bool = True,
    ) -> None:
        super().__init__(title)
        self._values = list(values)
        self._by_text = {describe(value).casefold(): value for value in (*values, chosen)}
        self._describe = describe
        self.text = QLineEdit(describe(chosen), readOnly=not typed)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.text.setAccessibleName(title)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.text.setFocusPolicy(Qt.FocusPolicy.StrongFocus if typed else Qt.FocusPolicy.ClickFocus)
        self.text.textChanged.connect(self.changed)
        self.less = repeating(choice_button("−", partial(self._step, -1)))
        self.more = repeating(choice_button("+", partial(self._step, 1)))
        self.less.setAccessibleName(tr("{field}: less", field=title))
        self.more.setAccessibleName(tr("{field}: more", field=title))
        line = row(self.less, self.text, self.more)
        line.setStretch(1, 1)
        self.setLayout(line)

    @property
    def value(self) -> Value:
        typed = self.text.text().strip()
        return self._by_text.get(typed.casefold(), typed)

    def choose(self, value: Value) -> None:
        self.text.setText(self._describe(value))

    def _step(self, by: int) -> None:
        place = self._values.index(self.value) + by if self.value in self._values else 0
        self.choose(self._values[min(len(self._values) - 1, max(0, place))])
        announce(self, self.text.text())


class TextField(Field):
    def __init__(self, title: str, text: str, longest: int) -> None:
        super().__init__(title)
        self.text = QLineEdit(text, maxLength=longest)
        self.text.setAccessibleName(title)
        self.text.textChanged.connect(self.changed)
        self.setLayout(row(self.text))

    @property
    def value(self) -> Value:
        return self.text.text()

    def choose(self, value: Value) -> None:
        self.text.setText(str(value))


def field_for(option: options.Option, value: Value) -> Field:
    title = tr(option.label)
    if option.house_rule:
        title += "\n" + tr("(house rule)")
    match option:
        case options.Choice(labels=labels) if len(labels) > _MOST_SEGMENTS:
            return Stepper(
                title, list(labels), value, lambda key: tr(labels[str(key)]), typed=False
            )
        case options.Choice():
            return Segments(title, {key: tr(text) for key, text in option.labels.items()}, value)
        case options.Number(low=low, high=high):
            return Stepper(title, range(low, high + 1), value, option.in_words)
        case options.Amount(presets=presets):
            return Stepper(title, presets, value, lambda amount: points(Fraction(str(amount))))
        case options.Text(longest=longest):
            return TextField(title, str(value), longest)
        case options.CardOption():
            cards: list[Value] = [options.ANY_CARD, options.FRESH_CARD, *range(1, PACK_SIZE + 1)]
            return Stepper(title, cards, value, lambda card: tr(_CARDS.get(card, str(card))))
    return switch(title, bool(value))


def option_in_words(option: options.Option, value: Value) -> str:
    match option:
        case options.Choice(labels=labels):
            chosen = tr(labels[str(value)])
        case options.Number():
            chosen = option.in_words(value)
        case options.Amount():
            chosen = points(Fraction(str(value)))
        case options.CardOption():
            chosen = tr(_CARDS.get(value, str(value)))
        case _ if value:
            return tr(option.label)
        case _:
            chosen = tr("Off")
    return labelled(tr(option.label), chosen)


def time_field(title: str, timing: Timing, seconds: int | None) -> Stepper:
    def in_words(seconds: Value) -> str:
        return duration(seconds) if isinstance(seconds, int) and seconds else tr("No clock")

    return Stepper(title, timing.presets, seconds, in_words, typed=False)


class TextSizeField(Segments):
    def __init__(self, file: SettingsFile) -> None:
        self._file = file
        super().__init__(tr("Text size"), {size: f"{size}%" for size in TEXT_SIZES}, self._in_use())
        self.changed.connect(lambda: file.change(text_size=self.value))

    def changeEvent(self, event: QEvent) -> None:
        """Follow a size set with F2 or F3, which arrives as a change of font."""
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self.choose(self._in_use())
        super().changeEvent(event)

    def _in_use(self) -> int:
        return min(TEXT_SIZES, key=lambda size: abs(size - self._file.settings.text_size))
