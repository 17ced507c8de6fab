"""Using the board in a contest, where a move is either final or a disk that can be lifted again."""

from functools import partial

from sudoku_table._rules.actions import Action, Clear, Place
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.view import Contest
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._text import tr
from sudoku_table._ui.table.input.drag import DiskDrag
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.input.hover import Hover
from sudoku_table._ui.table.items.commands import Command, Question, Standard
from sudoku_table._ui.table.items.item import Press
from sudoku_table._ui.table.stage import Stage

# A cell that was chosen longer ago may only have been pointed at while thinking.
_CHOICE_LASTS = 5000


class ContestHand(Hand):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.hover = Hover(stage)
        self._final = stage.view.find(Contest).moves_are_final
        self._chosen_at = 0

    @property
    def prompt(self) -> str:
        if (usual := super().prompt) or not (self.cell_chosen and self._final):
            return usual
        cell = cell_name(self._input.cursor)
        if self._stage.view.faces is Faces.NUMBERS:
            return tr(
                "You have chosen {cell}. The next number that you pick goes there.", cell=cell
            )
        return tr("You have chosen {cell}. The next colour that you pick goes there.", cell=cell)

    @property
    def question(self) -> Question | None:
        return self.hover.question

    def show(self) -> None:
        super().show()
        self.hover.show()

    def buttons(self) -> list[Command]:
        clear, *rest = super().buttons()
        label = self._stage.view.find(Contest).clear_label
        return [clear._replace(label=label, standard=None if self._final else Standard.Undo), *rest]

    def drop_everything(self) -> None:
        super().drop_everything()
        self.hover.put_back()

    def toggle_pencil(self) -> None:
        self.hover.put_back()
        super().toggle_pencil()

    def clear(self) -> None:
        if self.hover.move:
            self.hover.put_back()
        elif self._final and self._stage.view.squares[self._input.cursor].digit:
            self.hover.begin(Clear(self._input.cursor))
        else:
            super().clear()

    def _choose(self, cell: int) -> None:
        if cell != self._input.cursor:
            self.hover.put_back()
        self._chosen_at = self._stage.session.referee.now()
        super()._choose(cell)

    def _submit(self, move: Action, ask: bool) -> bool:
        self.hover.put_back()
        if isinstance(move, Place) and self._final and (ask or self._stage.settings.confirm_clicks):
            self.cell_chosen = self.hover.begin(move)
            return self.cell_chosen
        return super()._submit(move, ask)

    def _cell_pressed(self, cell: int, press: Press) -> None:
        digit = self._stage.view.squares[cell].digit
        if digit and not (self.held or self._final):
            moved = partial(self._move_disk, cell)
            press.follow(DiskDrag(self._stage, press.position, digit, moved, origin=cell))
        super()._cell_pressed(cell, press)

    def _stack_clicked(self, digit: int, ask: bool = False) -> None:
        stale = self._stage.session.referee.now() - self._chosen_at > _CHOICE_LASTS
        super()._stack_clicked(digit, stale)
        if self._final:
            self._just_filled = None

    def _move_disk(self, origin: int, cell: int | None) -> bool:
        """Off the board takes a disk back. On to another cell plays it there instead."""
        digit = self._stage.view.squares[origin].digit
        if cell == origin or (cell is not None and not self._stage.session.act(Place(cell, digit))):
            return False
        self.cell_chosen = False
        self._input.move_to(origin if cell is None else cell)
        return self._stage.session.act(Clear(origin))
