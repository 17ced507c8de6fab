"""The pieces that games bring to the table, by the view that each one shows."""

from typing import Any

from sudoku_table._ui.table.pieces.card_and_sleeve import CardAndSleeve
from sudoku_table._ui.table.pieces.desk import Desk
from sudoku_table._ui.table.pieces.flip_timer import FlipTimer
from sudoku_table._ui.table.pieces.game_clock import GameClock
from sudoku_table._ui.table.pieces.hidden_sheets import HiddenSheets
from sudoku_table._ui.table.pieces.monitor import Monitor
from sudoku_table._ui.table.pieces.photo import Photo
from sudoku_table._ui.table.pieces.piece import Piece
from sudoku_table._ui.table.pieces.plaques import Plaques

_ALL = (Plaques, FlipTimer, CardAndSleeve, Monitor, GameClock, HiddenSheets, Desk, Photo)
PIECES: dict[type, type[Piece[Any]]] = {piece.shows: piece for piece in _ALL}
