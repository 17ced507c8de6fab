"""Lays out the message panel, its answers and the fixed buttons, and keeps them up to date."""

from collections.abc import Callable, Sequence
from itertools import permutations, product
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QTimer, Signal
from PySide6.QtWidgets import QWidget

from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.pieces import DeskView
from sudoku_table._text import capitalised
from sudoku_table._ui.paint.shapes import around
from sudoku_table._ui.table.layout import GAP, LINE
from sudoku_table._ui.table.model.drafting import TypingModel
from sudoku_table._ui.table.model.messages import MOST_ANSWERS, Control, Message
from sudoku_table._ui.table.model.table import TableModel
from sudoku_table._ui.table.panel.buttons import (
    PanelPart,
    TableButton,
    keys_fit,
    rows_for,
    share_out,
    word_width,
)
from sudoku_table._ui.table.panel.message import Enlarged, Legend, Magnifier, MessageLabel, lines_of
from sudoku_table._ui.table.scene.stage import Stage

_SHAKE_DISTANCE = 24.0


class _Arrangement(NamedTuple):
    """One way to place the answer buttons. The one with the lowest `cost` is used."""

    cost: tuple[float, ...]
    raised: float
    places: dict[Control, tuple[QRectF, bool]]


def _clear_of(press: QPointF, area: QRectF) -> QRectF:
    """`area`, cut back to its longer end if a shaky repeat of `press` could land on it."""
    if not area.adjusted(-_SHAKE_DISTANCE, -GAP / 2, _SHAKE_DISTANCE, GAP / 2).contains(press):
        return area
    clear = QRectF(area)
    if press.x() < area.center().x():
        clear.setLeft(press.x() + _SHAKE_DISTANCE)
    else:
        clear.setRight(press.x() - _SHAKE_DISTANCE)
    return clear


class Side(QObject):
    """Owns the widgets beside the board: the message, answers, magnifier and fixed buttons."""

    focus_lost = Signal()
    """Emitted just before the widget that has the keyboard focus is hidden."""

    _stage: Stage
    _place: Callable[[QRectF], QRect]

    def __init__(self, parent: QWidget, model: TableModel) -> None:
        super().__init__(parent)
        self._model = model
        self.message = MessageLabel(parent)
        self.magnifier = Magnifier(parent, model.zoom)
        self.answers = [TableButton(parent, model.use) for _ in range(MOST_ANSWERS)]
        self.fixed = {
            command: TableButton(parent, lambda control: model.press(control.command))
            for row in model.fixed
            for command in row
        }
        self._last_press = QPointF()
        self._laid_for: object = None
        self._raised = 0.0
        self._next_second = QTimer(parent, singleShot=True)
        self._next_second.timeout.connect(model.session.wake)

    @property
    def parts(self) -> list[PanelPart]:
        """All the widgets, in Tab order."""
        return [self.message, *self.answers, self.magnifier, *self.fixed.values()]

    def arrange(self, stage: Stage, place: Callable[[QRectF], QRect]) -> None:
        """Apply the stage's theme and layout. Only this method moves the fixed buttons."""
        self._stage, self._place, self._laid_for = stage, place, None
        layout, controls = stage.layout, self._model.controls()
        lettering, row = layout.lettering, QRectF(layout.buttons)
        for part in self.parts:
            part.dress(stage.theme, lettering)
        self.message.lie_on(layout.panel, place)
        row.setHeight(lettering.button_height)
        rows = [[controls[command] for command in each] for each in self._model.fixed]
        keys = all(keys_fit(each, row.width(), lettering) for each in rows)
        for each in rows:
            for control, area in zip(each, share_out(row, each, lettering, keys), strict=True):
                button = self.fixed[control.command]
                button.show_key(keys)
                button.lie_on(area, place)
                button.show()
            row.translate(0, row.height() + GAP)
        self._model.reading.measure_with(self.fits)

    def pressed_at(self, point: QPointF) -> None:
        self._last_press = point

    def fits(self, message: Message, raised: float = 0) -> bool:
        lettering, room = self._stage.layout.lettering, self._above(message.answers)
        lines = [] if message.shows_magnifier else lines_of(message, room.width(), lettering)
        return len(lines) * LINE * lettering.message <= room.height() - raised - GAP - 4

    def show(self) -> None:
        model, step = self._model, self._model.step
        controls = model.controls()
        for command, button in self.fixed.items():
            button.offer(controls[command])
        self.message.display(step)
        laid_for = [(each.word, each.final, each.keys) for each in step.answers]
        # Lower raised answers again if the text needs the room.
        raised = self._raised and not self.fits(step, self._raised)
        if laid_for != self._laid_for or raised:
            self._laid_for = laid_for
            self._lay_answers(step)
        for number, button in enumerate(self.answers):
            if number < len(step.answers):
                button.offer(step.answers[number])
            elif button.hasFocus():
                self.focus_lost.emit()
            button.setVisible(number < len(step.answers))
        if isinstance(model, TypingModel):
            self.magnifier.lie_on(self._stage.layout.feature, self._place)
        else:
            self.magnifier.lie_on(self._above(step.answers), self._place)
        wanted = step.shows_magnifier or isinstance(model, TypingModel)
        if self.magnifier.hasFocus() and not wanted:
            self.focus_lost.emit()
        self.magnifier.setVisible(wanted)
        self.tick(model.session.referee.now())

    def tick(self, now: int) -> None:
        model, board, cell = self._model, self._stage.board, self._model.cursor
        desk = next((each for each in model.view.pieces if isinstance(each, DeskView)), None)
        if desk is None:
            return
        typing = isinstance(model, TypingModel)
        if typing and cell and not model.view.squares[cell].digit:
            cell -= 1
        _, row, column = model.view.geometry.units_of[cell]
        place = (capitalised(str(row)), capitalised(str(column)))
        timed = desk.timed and model.settings.show_timer
        # Leave out the marks that only distinguish this cell from the others.
        self.magnifier.display(
            Enlarged(
                board.disks[cell].shown,
                board.writing[cell].shown._replace(washed=False, same=0, twin=False),
                board.markings[cell].shown._replace(ringed=False, selected=False),
            ),
            Legend(
                () if typing else place,
                desk.title,
                minutes_and_seconds(desk.finished_at or now) if timed else "",
                self.message.message.text if self.message.message.shows_magnifier else "",
            ),
        )
        if timed and model.view.live:
            self._next_second.start(1001 - now % 1000)

    def _above(self, answers: tuple[Control, ...]) -> QRectF:
        """The part of the panel above the answers."""
        layout = self._stage.layout
        rows = len(self._rows_for(answers))
        return layout.panel.adjusted(0, 0, 0, -rows * (layout.lettering.button_height + GAP))

    def _rows_for(self, answers: Sequence[Control]) -> list[list[int]]:
        """Two rows only if they leave a line for the message. In one, the words shrink."""
        panel, lettering = self._stage.layout.panel, self._stage.layout.lettering
        rows = rows_for(answers, panel.width() - 2 * GAP, lettering)
        left = panel.height() - len(rows) * (lettering.button_height + GAP) - GAP - 4
        return rows if left >= LINE * lettering.message else [list(range(len(answers)))]

    def _lay_answers(self, step: Message) -> None:
        """Place the answers, keeping any that cannot be undone away from the last press.

        Such an answer is moved along if that is enough, or else shortened, or else the row is
        raised. An answer that was just pressed and is offered again, such as Next, stays under the
        pointer.
        """
        lettering, press = self._stage.layout.lettering, self._last_press
        shown = (each for each in self.answers if each.isVisible())
        under = (b for b in shown if b.geometry().contains(self._place(around(press, 1, 1))))
        pressed = next((each.accessibleName() for each in under), "")

        def arrangement(order: tuple[Control, ...], raised: float) -> _Arrangement:
            places, squeezed, shortened, stays = {}, 0.0, False, False
            for answer, (whole, keys) in self._places(list(order)).items():
                whole.translate(0, -raised)
                area = _clear_of(press, whole) if answer.final else whole
                if area != whole:
                    keys, shortened = False, True
                    squeezed = max(squeezed, word_width(answer, lettering) - area.width())
                stays |= answer.word == pressed and area.contains(press)
                places[answer] = area, keys
            return _Arrangement((squeezed, raised, shortened, not stays), raised, places)

        row = lettering.button_height + GAP
        heights = (0.0, row) if self.fits(step, row) else (0.0,)
        ways = (arrangement(*each) for each in product(permutations(step.answers), heights))
        _, self._raised, places = min(ways, key=lambda way: way.cost)
        for answer, button in zip(step.answers, self.answers, strict=False):
            area, keys = places[answer]
            button.show_key(keys)
            button.lie_on(area, self._place)

    def _places(self, answers: list[Control]) -> dict[Control, tuple[QRectF, bool]]:
        """Each answer's area, and whether there is room to show its key."""
        layout, places = self._stage.layout, {}
        lettering, width = layout.lettering, layout.panel.width() - 2 * GAP
        rows = [[answers[at] for at in row] for row in self._rows_for(answers)]
        keys = all(keys_fit(each, width, lettering) for each in rows)
        top = self._above(tuple(answers)).bottom()
        for each in rows:
            row = QRectF(layout.panel.left() + GAP, top, width, lettering.button_height)
            for answer, area in zip(each, share_out(row, each, lettering, keys), strict=True):
                places[answer] = area, keys
            top += lettering.button_height + GAP
        return places
