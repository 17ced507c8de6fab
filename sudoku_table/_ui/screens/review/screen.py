"""The review: the board beside a chart, a slider, and the words for one moment."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QRegion, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSlider, QVBoxLayout, QWidget

from sudoku_table._review.lessons import Lesson, lessons
from sudoku_table._review.moments import Moment, MoveVerdict, Review
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Setup
from sudoku_table._rules.view import View
from sudoku_table._text import later, plural, sentences, tr
from sudoku_table._ui.access.board import AccessibleBoard
from sudoku_table._ui.access.cells import cell_in_words
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.review.board import ReviewBoard
from sudoku_table._ui.screens.review.chart import ScoreChart
from sudoku_table._ui.speech.voice import announce
from sudoku_table._ui.system.background import BackgroundTask
from sudoku_table._ui.widgets.basics import (
    button,
    fill_with_scrolling,
    label,
    on_key,
    repeating,
    row,
    scrolling,
)
from sudoku_table._ui.widgets.open_box import OpenBox
from sudoku_table._ui.widgets.screen import Services, TabletopScreen

Key = Qt.Key
_LONG_THINK_MS = 5000
_HOW_TO = later(
    "Step through the game with the slider or the arrow keys. “Next mistake” goes to each wrong "
    "move, and shows what was there to find."
)
_WORKING = later("Working out what was there to find…")
_OF_A_CONTEST = later("It stops at turns with nothing placed too. The chart shows the true score.")
_NUMBERED = later("Here each colour carries a number, which the explanations call it by.")


class ReviewScreen(TabletopScreen):
    help_page = "looking-back"

    def __init__(self, services: Services, referee: Referee[Any]) -> None:
        super().__init__(services, referee.setup.alone)
        self.review = review = Review(referee)
        back = self.ask_for(Request.BACK)
        self.setAccessibleName(tr("Review"))
        self._lessons: list[Lesson] = []
        self._step = 0
        self._tutor = BackgroundTask(self)
        self.board, self.chart = ReviewBoard(review, self.theme), ScoreChart(review)
        self.accessible = AccessibleBoard(
            self, review.final.geometry.side, partial(cell_in_words, self.board)
        )
        # It is only for screen readers, and must neither cover the board nor take its clicks.
        self.accessible.setMask(QRegion(0, 0, 1, 1))
        self.heading, self.words = label("", "heading", wrap=True), label("", "label", wrap=True)
        self.lesson = label("", wrap=True)
        self.lesson.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(review.moments) - 1)
        self.slider.setAccessibleName(tr("Move"))
        self.slider.valueChanged.connect(self._show_moment)
        self.chart.picked.connect(self.slider.setValue)
        self._more = button(tr("More"), self._next_step)
        # Keep its space when hidden, or Back would slide under a pointer on Next mistake.
        policy = self._more.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._more.setSizePolicy(policy)
        earlier, onward = (partial(self._move_by, step) for step in (-1, 1))
        slide = row(
            repeating(button(tr("Earlier"), earlier)),
            self.slider,
            repeating(button(tr("Later"), onward, primary=True)),
        )
        slide.setStretch(1, 1)
        self._box = OpenBox(tr("Review"), tr(review.mode.INFO.title), review.setup.mode)
        fill_with_scrolling(panel := QWidget(), self._box)
        self._column = self._box.column
        self._column.addLayout(slide)
        self._column.addWidget(self.chart, 4)
        told = QVBoxLayout(page := QWidget())
        told.setContentsMargins(0, 0, 0, 0)
        for part in (self.heading, self.words, self.lesson):
            told.addWidget(part, part is self.lesson)
        self._column.addWidget(scrolling(page), 7)
        mistake = button(tr("Next mistake"), self._next_mistake)
        zoom, leave = button(tr("Zoom"), self._zoom), button(tr("Back"), back)
        self._box.set_foot([leave, zoom, self._more, mistake])
        self._sides = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._sides.setSpacing(0)
        self._sides.addWidget(self.board)
        self._sides.addWidget(panel, 1)
        self.initial_focus = self.slider
        on_key(self, Key.Key_Escape, back)
        on_key(self, Key.Key_S, self._next_mistake)
        on_key(self, Key.Key_Z, self._zoom)
        on_key(self, Key.Key_M, self._next_step)
        for key, run in ((Key.Key_Left, earlier), (Key.Key_Right, onward)):
            on_key(self, key, run).setAutoRepeat(True)
        for key, end in ((Key.Key_Home, 0), (Key.Key_End, self.slider.maximum())):
            on_key(self, key, partial(self.slider.setValue, end))
        self._show_moment()

    @property
    def moment(self) -> Moment:
        return self.review.moments[self.slider.value()]

    def resizeEvent(self, event: QResizeEvent) -> None:
        size, upright = self.space, self.height() > self.width()
        direction, edge = QBoxLayout.Direction, size // 2
        self._sides.setDirection(direction.TopToBottom if upright else direction.LeftToRight)
        self._sides.setContentsMargins(edge * upright, edge * (not upright), edge, edge)
        across, along = sorted((self.width(), self.height()))
        side = min(across - 2 * edge, round(along * 0.52))
        self.board.setFixedSize(side, side)
        self._sides.setAlignment(self.board, Qt.AlignmentFlag.AlignCenter)
        self._box.fit(size * 2 // 3)
        self._box.title.setVisible(not self.theme.sizes.growth)
        self._sides.activate()
        self.accessible.lie_over(self.board.grid_in_parent)

    def restyle(self) -> None:
        super().restyle()
        self._show_lesson()

    def printable(self) -> tuple[ModeInfo, Setup, View]:
        return self.review.mode.INFO, self.review.setup, self.board.view

    def _zoom(self) -> None:
        self.board.zoom()
        self._show_lesson()

    def _move_by(self, step: int) -> None:
        self.slider.setValue(self.slider.value() + step)

    def _next_mistake(self) -> None:
        found = [n for n, moment in enumerate(self.review.moments) if moment.is_a_mistake]
        if found:
            self.slider.setValue(next((n for n in found if n > self.slider.value()), found[0]))
        else:
            self.lesson.setText(tr("There was no wrong move, and no turn with nothing placed."))

    def _next_step(self) -> None:
        self._step += 1
        self._show_lesson()

    def _show_moment(self) -> None:
        moment, review, at = self.moment, self.review, self.slider.value()
        self.chart.mark(at)
        verdict = _verdict(moment, review.has_solution)
        place = tr("{move} of {moves}", move=at, moves=self.slider.maximum())
        self.heading.setText(": ".join(filter(None, (place, verdict))) if at else tr("The start"))
        self.words.setText(_what_happened(moment) if at else review.final.headline)
        self._tutor.abandon()
        if moment.is_a_mistake:
            self._teach([Lesson(tr(_WORKING))])
            work = partial(lessons, review, moment)
            self._tutor.run(work, self._teach)
        elif at == self.slider.maximum():
            self._teach([Lesson(sentences(tr("That was the end."), review.final.headline))])
        else:
            colours = tr(_NUMBERED) if review.final.faces.are_colours else ""
            contest = tr(_OF_A_CONTEST) if review.mode.INFO.contest else ""
            self._teach(
                [
                    Lesson(
                        ""
                        if at
                        else sentences(self._slowest_move_in_words(), tr(_HOW_TO), contest, colours)
                    )
                ]
            )

    def _slowest_move_in_words(self) -> str:
        """A sentence on the right number that a solo player took longest to find, if any."""
        right = (each for each in self.review.moments if each.verdict is MoveVerdict.RIGHT)
        moment = max(right, key=lambda each: each.took or 0, default=None)
        if not (self.alone and moment and moment.move and (moment.took or 0) >= _LONG_THINK_MS):
            return ""
        return tr(
            "You took longest over the {digit} in {cell}: {time}.",
            digit=self.review.final.faces.name_of(moment.move.digit),
            cell=self.review.setup.geometry.cell_name(moment.move.cell),
            time=minutes_and_seconds(moment.took or 0),
        )

    def _teach(self, told: list[Lesson]) -> None:
        self._lessons, self._step = told, 0
        self._show_lesson()

    def _show_lesson(self) -> None:
        told = self._lessons
        lesson = told[self._step % len(told)]
        self.lesson.setText(lesson.words)
        opening = "" if self._step else f"{self.heading.text()}. {self.words.text()} "
        if lesson.words != tr(_WORKING):
            announce(self, opening + lesson.words)
        self._more.setHidden(len(told) < 2)
        # One column has no room for both the chart and a lesson.
        sizes = self.theme.sizes
        crowded = sizes.columns == 1 and bool(lesson.drawing or (sizes.growth and lesson.words))
        self.chart.setHidden(crowded or self.alone)
        self.board.display(self.review.view(self.moment), self.moment.cell, lesson)
        self.accessible.lie_over(self.board.grid_in_parent)
        self.accessible.rename()


def _verdict(moment: Moment, has_solution: bool) -> str:
    if moment.verdict is MoveVerdict.RIGHT:
        return tr("right") if has_solution else tr("a point")
    if moment.verdict is MoveVerdict.WRONG:
        return tr("wrong") if has_solution else tr("no point")
    return tr("nothing placed") if moment.verdict else ""


def _what_happened(moment: Moment) -> str:
    if moment.took is None:
        return f"{moment.words}."
    seconds = max(1, round(moment.took / 1000))
    in_seconds = plural("{n} second", "{n} seconds", seconds)
    time = in_seconds if seconds < 100 else minutes_and_seconds(moment.took)
    #: As in "Ann put 4 in row 1, column 3, after 12 seconds."
    return tr("{move}, after {time}.", move=moment.words, time=time)
