"""The Sudoku engine: solving, grading, generating and explaining. Independent of any game."""
