"""A grid as text that other programs read."""

from sudoku_table._sudoku.grid import Grid, to_text


def as_line(grid: Grid) -> str:
    return to_text(grid)


def as_grid(grid: Grid) -> str:
    """Nine rows with bars and rules, as Simple Sudoku and the forums write them."""
    text = to_text(grid)
    threes = [text[at : at + 3] for at in range(0, 81, 3)]
    rows = ["|".join(threes[at : at + 3]) + "\n" for at in range(0, 27, 3)]
    return "---+---+---\n".join("".join(rows[at : at + 3]) for at in (0, 3, 6))
