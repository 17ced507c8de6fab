"""Large, plain controls for choosing a value."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QFormLayout,
    QLabel,
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from sudoku_table._rules import options
from sudoku_table._rules.mode import Timing
from sudoku_table._rules.options import Value
from sudoku_table._rules.wording import duration, points
from sudoku_table._sudoku.pack import PACK_SIZE
from sudoku_table._text import later, tr
from sudoku_table._ui.speech.voice import announce
from sudoku_table._ui.widgets.basics import choice_button, label, repeating, row, set_caption
from sudoku_table._ui.widgets.flow import Flow

_BESIDE, _MOST_SEGMENTS = 18, 8
_CARDS: dict[Value, str] = {options.ANY_CARD: later("Any"), options.FRESH_CARD: later("Fresh")}


class Field(QWidget):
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
    """All the choices side by side, with the chosen one dark."""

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


class Form(QFormLayout):
    """Fields beside their names or, where any is too wide for that, all under them."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._rows: list[tuple[QLabel, QWidget]] = []
        self.setContentsMargins(0, 0, 6, 0)
        self.setHorizontalSpacing(_BESIDE)
        self.setVerticalSpacing(10)
        self.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)

    def add(self, field: QWidget, name: str = "") -> None:
        caption = label(name or field.accessibleName(), "label")
        caption.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        field.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._rows.append((caption, field))
        self.addRow(caption, field)

    def setGeometry(self, area: QRect) -> None:
        shown = [row for row in self._rows if not row[1].isHidden()]
        widths = [name.fontMetrics().size(0, name.text()).width() for name, _ in shown]
        for (name, _), width in zip(shown, widths, strict=True):
            # Setting it asks for another layout, even when nothing changes.
            if name.wordWrap() != (too_wide := width > 0.8 * name.window().width()):
                name.setWordWrap(too_wide)
        names = max(widths, default=0)
        # A field may break into two rows, but not into a column.
        least = (max(f.sizeHint().width() * 0.62, f.minimumSizeHint().width()) for _, f in shown)
        needs = names + max(least, default=0)
        policy = QFormLayout.RowWrapPolicy
        self.setRowWrapPolicy(
            policy.WrapAllRows if needs + _BESIDE > area.width() else policy.WrapLongRows
        )
        # Qt remembers two widths but one set of row heights, so it may use another width's.
        # This makes it forget, where `invalidate` would ask for layouts without end.
        for wider in (2, 1):
            self.heightForWidth(area.width() + wider)
        super().setGeometry(area)


def field_for(option: options.Option, value: Value, seats: int = 0) -> Field:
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
        case options.CardOption():
            cards: list[Value] = [options.ANY_CARD, options.FRESH_CARD, *range(1, PACK_SIZE + 1)]
            return Stepper(title, cards, value, lambda card: tr(_CARDS.get(card, str(card))))
        case options.SeatOption():
            return Segments(title, {None: tr("Nobody"), **dict.fromkeys(range(seats), "")}, value)
    return switch(title, bool(value))


def time_field(title: str, timing: Timing, seconds: int | None) -> Stepper:
    def in_words(seconds: Value) -> str:
        return duration(seconds) if isinstance(seconds, int) and seconds else tr("No clock")

    return Stepper(title, timing.presets, seconds, in_words, typed=False)
