"""Using the board in a contest, where a move is either final or a disk that can be lifted again."""

from functools import partial

from sudoku_table._rules.actions import Action, Clear, Place
from sudoku_table._rules.view import Contest
from sudoku_table._ui.table.input.drag import DiskDrag
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.input.hover import Hover
from sudoku_table._ui.table.items.board import Aids
from sudoku_table._ui.table.items.commands import Command, Question, Standard
from sudoku_table._ui.table.items.item import Press
from sudoku_table._ui.table.stage import Stage


class ContestHand(Hand):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.hover = Hover(stage)
        self._final = stage.view.find(Contest).moves_are_final

    @property
    def question(self) -> Question | None:
        return self.hover.question

    @property
    def aids(self) -> Aids:
        stage = self._stage
        if stage.viewer is None or not stage.view.live:
            return Aids()
        sight = stage.settings.sight_of(stage.setup.players[stage.viewer])
        return self._highlights(sight.highlight_same, sight.highlight_lines)

    def show(self) -> None:
        super().show()
        self.hover.show()

    def drop_everything(self) -> None:
        super().drop_everything()
        self.hover.put_back()

    def toggle_pencil(self) -> None:
        self.hover.put_back()
        super().toggle_pencil()

    def clear(self) -> None:
        """The last disk comes back, unless the cursor is on another that can, or on notes."""
        view, cursor = self._stage.view, self._input.cursor
        square, last = view.squares[cursor], view.find(Contest).last_disk
        if self.hover.move:
            self.hover.put_back()
        elif self._final and square.digit:
            self.hover.begin(Clear(cursor))
        elif last is None or square.loose or self._input.pencil:
            super().clear()
        else:
            self._stage.session.act(Clear(last))

    def _clear_command(self) -> Command:
        usual = super()._clear_command()
        if self._input.pencil:
            return usual
        label = self._stage.view.find(Contest).clear_label
        return usual._replace(label=label, standard=None if self._final else Standard.Undo)

    def _choose(self, cell: int) -> None:
        if cell != self._input.cursor:
            self.hover.put_back()
        super()._choose(cell)

    def _submit(self, move: Action, confirm: bool) -> bool:
        self.hover.put_back()
        if isinstance(move, Place) and self._final and confirm:
            return self.hover.begin(move)
        return super()._submit(move, confirm)

    def _cell_pressed(self, cell: int, press: Press) -> None:
        digit = self._stage.view.squares[cell].digit
        if digit and not (self.held or self._final):
            moved = partial(self._move_disk, cell)
            press.follow(DiskDrag(self._stage, press.position, digit, moved, origin=cell))
        super()._cell_pressed(cell, press)

    def _stack_clicked(self, digit: int) -> None:
        self.hover.put_back()
        super()._stack_clicked(digit)

    def _move_disk(self, origin: int, cell: int | None) -> bool:
        """Off the board takes a disk back. On to another cell plays it there instead."""
        digit = self._stage.view.squares[origin].digit
        if cell == origin or (cell is not None and not self._stage.session.act(Place(cell, digit))):
            return False
        self._input.move_to(origin if cell is None else cell)
        return self._stage.session.act(Clear(origin))
