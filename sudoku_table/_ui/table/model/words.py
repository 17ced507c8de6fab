"""What is on the table, in words that can be spoken."""

from sudoku_table._rules.faces import Faces
from sudoku_table._sudoku.grid import Geometry, Grid, geometry_of
from sudoku_table._text import plural, tr


def value_in_words(digit: int, faces: Faces) -> str:
    """A value in words. A colour or a picture is followed by its number, which is its key."""
    return str(digit) if faces is Faces.NUMBERS else f"{faces.name_of(digit)} {digit}"


def cells_in_words(digits: dict[int, int], geometry: Geometry, faces: Faces) -> str:
    return "; ".join(
        tr("{value} in {cell}", value=value_in_words(digit, faces), cell=geometry.cell_name(cell))
        for cell, digit in digits.items()
    )


def rows_in_words(grid: Grid, faces: Faces) -> str:
    return ". ".join(
        f"{row}: {', '.join(value_in_words(grid[cell], faces) for cell in row.cells)}"
        for row in geometry_of(grid).rows
    )


def time_in_words(figures: str) -> str:
    """Spell out "m:ss", because speech would read 1:05 as a time of day."""
    minutes, seconds = map(int, figures.split(":"))
    parts = [plural("{n} minute", "{n} minutes", minutes)] if minutes else []
    parts += [plural("{n} second", "{n} seconds", seconds)] if seconds or not minutes else []
    return " ".join(parts)
