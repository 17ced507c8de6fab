"""Animates game events as flying disks."""

from functools import partial
from typing import Any

from sudoku_table._rules.events import Dealt, Events, Lifted, Placed
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.scene.disk import FLIGHT_MS
from sudoku_table._ui.table.scene.piece import DiskSource, Piece
from sudoku_table._ui.table.scene.stage import Stage

_DEALING_MS = 650
_COMPUTER_FLIGHT_MS = 620


def animate(stage: Stage, pieces: list[Piece[Any]], events: Events) -> None:
    def source(cell: int) -> DiskSource | None:
        return next(filter(None, (piece.source_of(cell) for piece in pieces)), None)

    for event in events:
        match event:
            case Dealt():
                cells = [cell for cell, square in enumerate(stage.view.squares) if square.digit]
                _deal(stage, {cell: source(cell) for cell in cells})
            case Lifted(cell, digit, seat):
                stage.air.fly(
                    stage.face(digit, seat), stage.board.centre(cell), stage.tray.top_of(digit)
                )
            case Placed(cell, digit) if stage.model.is_computer(stage.view.squares[cell].seat):
                _fly_computer_move(
                    stage, cell, source(cell) or DiskSource(stage.tray.top_of(digit))
                )
            case Placed(cell, digit):
                tray = DiskSource(stage.tray.top_of(digit)) if stage.model.from_the_tray else None
                start = source(cell) or tray
                _fly_to_cell(stage, cell, start, Sound.DISK)


def _fly_computer_move(stage: Stage, cell: int, source: DiskSource) -> None:
    length = FLIGHT_MS if stage.session.computers.skipping else _COMPUTER_FLIGHT_MS
    _fly_to_cell(stage, cell, source, Sound.DISK, length)
    if not stage.model.computer_is_up:
        # The next player's time starts once they can see the move.
        stage.session.hold_clocks(True)
        stage.motion.after(length, partial(stage.session.hold_clocks, False))


def _deal(stage: Stage, sources: dict[int, DiskSource | None]) -> None:
    if not sources:
        return
    pile = DiskSource(stage.layout.kit.whole.center())
    stage.session.hold_clocks(True)
    for number, (cell, source) in enumerate(sources.items()):
        delay = _DEALING_MS * number // len(sources)
        _fly_to_cell(stage, cell, DiskSource((source or pile).point, delay), None)
    stage.motion.after(_DEALING_MS + FLIGHT_MS, partial(stage.session.hold_clocks, False))


def _fly_to_cell(
    stage: Stage, cell: int, source: DiskSource | None, sound: Sound | None, length: int = FLIGHT_MS
) -> None:
    def land() -> None:
        stage.board.settle(cell)
        if cell in stage.board.aids.fresh:
            stage.model.refresh()
        if sound:
            stage.sounds.play(sound)

    if source is None:
        land()
        return
    stage.board.lift(cell)
    face = stage.board.face_of(stage.view.squares[cell], stage.view.faces)
    stage.air.fly(face, source.point, stage.board.centre(cell), source.delay, land, length)
