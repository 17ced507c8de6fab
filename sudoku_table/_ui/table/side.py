"""What lies beside the board: the message, the headline and the buttons."""

from typing import Any, NamedTuple

from PySide6.QtCore import QRectF

from sudoku_table._sudoku.grid import cell_name
from sudoku_table._text import capitalised
from sudoku_table._ui.table.items.board import ZOOMS
from sudoku_table._ui.table.items.button_rows import ButtonRows
from sudoku_table._ui.table.items.commands import Command
from sudoku_table._ui.table.items.item import Layer, Topic
from sudoku_table._ui.table.items.layout import GAP
from sudoku_table._ui.table.items.placard import Placard, Tone, Wording
from sudoku_table._ui.table.items.signs import Banner, Message, MessageStrip
from sudoku_table._ui.table.pieces.piece import Piece
from sudoku_table._ui.table.stage import Stage


class Telling(NamedTuple):
    """`steps` are the rules in brief, where the lid has no room for them."""

    headline: str = ""
    message: Message = Message()
    steps: tuple[str, ...] = ()


class KitSide:
    def __init__(self, stage: Stage, pieces: list[Piece[Any]]) -> None:
        self._stage = stage
        self.message = MessageStrip(stage.scene, Message())
        self.headline = Banner(stage.scene, "")
        self.headline.setZValue(Layer.ON_TABLE)
        self._buttons = ButtonRows(stage.scene)

    def show(self, telling: Telling, message_area: QRectF, rows: list[list[Command]]) -> None:
        self.headline.place(self._stage.layout.headline)
        self.headline.announce(telling.headline)
        self.message.place(message_area)
        self.message.display(telling.message)
        self._buttons.offer(self._stage.layout.buttons, rows)

    def tick(self) -> None:
        """The pieces show the time themselves."""


class PlainSide:
    """Buzzers and the time come before the message. The rest comes after, and may scroll away."""

    def __init__(self, stage: Stage, pieces: list[Piece[Any]]) -> None:
        self._stage, self._pieces = stage, pieces
        self.message, self.headline, self._steps = (
            Placard(stage.scene, Topic.MESSAGE) for _ in range(3)
        )
        self._where = Placard(stage.scene, Topic.PIECE)
        self._buttons = ButtonRows(stage.scene)
        self._telling, self._area = Telling(), QRectF()

    def show(self, telling: Telling, message_area: QRectF, rows: list[list[Command]]) -> None:
        stage, layout = self._stage, self._stage.layout
        extra = [command for piece in self._pieces for command in piece.buttons()]
        rows = [*rows[:-1], [*extra, *rows[-1]]]
        self._area = QRectF(layout.side)
        self._area.setBottom(self._buttons.offer(layout.side, rows) - GAP)
        # Somebody alone has a rosette where the pad was.
        if not stage.tray.away or (stage.setup.alone and stage.view.outcome):
            self._area.setTop(layout.tray.bottom() + GAP)
        if telling != self._telling:
            self._telling = telling
            stage.column.go_to_the_top()
        self.tick()

    def tick(self) -> None:
        stage, (headline, (text, refusal), steps) = self._stage, self._telling
        theirs = [placard for piece in self._pieces for placard in piece.placards()]
        # A player has one placard. A clock or a buzzer takes the place of their plaque.
        placards = {
            placard if placard.shown.seat is None else placard.shown.seat: placard
            for placard in theirs
        }
        urgent = (each for each in placards.values() if each.topic in (Topic.BUTTON, Topic.TIME))
        first = sorted(urgent, key=lambda each: each.topic)
        rest = [placard for placard in placards.values() if placard not in first]
        message = Wording(text, tone=Tone.ALARM) if refusal else Wording(detail=text)
        numbered = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
        lost = stage.input.across < ZOOMS[0] and not stage.layout.magnifies
        ours = (
            (self.headline, Wording(headline, tone=Tone.LIT), headline),
            *((placard, placard.shown, True) for placard in first),
            (self.message, message, True),
            (self._steps, Wording(detail=numbered), steps),
            (self._where, Wording(capitalised(cell_name(stage.input.cursor))), lost),
        )
        shown = [placard.saying(words) for placard, words, wanted in ours if wanted]
        stage.column.lay(self._area, [*shown, *rest], self.message)
