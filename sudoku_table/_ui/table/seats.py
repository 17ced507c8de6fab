"""Showing what each seat is doing: on its plaque and, for a computer, on the board."""

from msgspec.structs import replace

from sudoku_table._rules.events import Events, Placed
from sudoku_table._rules.view import Standing
from sudoku_table._text import tr
from sudoku_table._ui.table.items.plaque import PlaqueFace
from sudoku_table._ui.table.stage import Stage

_EACH_DOT = 500


def show_plaques(stage: Stage, counting: bool) -> None:
    for seat, player in enumerate(stage.view.seats):
        if counting:
            player = replace(player, standing=Standing.WAITING, status=tr("Counting…"))
        score = stage.scores.get(seat, "")
        stage.plaques[seat].display(PlaqueFace(seat, player, score, _dots(stage, seat)))


def show_thinking(stage: Stage) -> None:
    for seat, plaque in enumerate(stage.plaques):
        plaque.display(plaque.shown._replace(dots=_dots(stage, seat)))


def note_fresh_cells(stage: Stage, events: Events, last_up: int | None) -> None:
    """A computer's moves stay ringed until a person has had a turn."""
    view = stage.view
    if view.outcome or (stage.computer_is_up and not stage.is_computer(last_up)):
        stage.board.fresh.clear()
    placed = (event.cell for event in events if isinstance(event, Placed))
    if not view.outcome:
        stage.board.fresh |= {c for c in placed if stage.is_computer(view.squares[c].seat)}


def _dots(stage: Stage, seat: int) -> int:
    if not (stage.computer_is_up and stage.view.seat == seat):
        return 0
    return 3 if stage.motion.reduced else stage.session.referee.now() // _EACH_DOT % 3 + 1
