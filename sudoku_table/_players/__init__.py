"""Computer players, and games played among them."""

from sudoku_table._players.computers import Computers

__all__ = ["Computers"]
