"""The Sudoku engine. It knows no game."""
