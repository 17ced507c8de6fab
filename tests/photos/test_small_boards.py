from random import Random

import pytest
from PIL import ImageOps

from sudoku_table import SudokuTableError
from sudoku_table._pictures.reading import read_picture
from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grid import geometry_for
from sudoku_table._sudoku.levels import Level
from tests.support.photos import APP, BORDER, DARK_APP, PITCH, page, photo, saved, side_by_side

TAKEN = {
    "scan": lambda grid, side: page(grid, side=side),
    "screenshot": lambda grid, side: page(grid, APP, side=side),
    "dark screenshot": lambda grid, side: page(grid, DARK_APP._replace(framed=True), side=side),
    "photo": lambda grid, side: photo(page(grid, side=side)),
    "on its side": lambda grid, side: photo(page(grid, side=side), degrees=95),
    "upside down": lambda grid, side: photo(page(grid, side=side), degrees=172, zoom=0.6),
}


def puzzle(side, seed=0):
    return make_puzzle(Random(seed), Level.MEDIUM, geometry_for(side))[0]


@pytest.mark.parametrize("how", TAKEN)
@pytest.mark.parametrize("side", [4, 6])
def test_a_small_board_is_read_from_a_picture(side, how):
    (found,) = read_picture(saved(TAKEN[how](puzzle(side), side)))
    assert (found.starters, found.entries) == (puzzle(side), (0,) * side**2)


def test_a_6x6_with_tall_boxes_is_refused_by_cause():
    with pytest.raises(SudokuTableError, match="tall boxes"):
        read_picture(saved(page(puzzle(6), side=6, box=(2, 3))))


@pytest.mark.parametrize("cells", [4, 6])
def test_the_corner_of_a_large_grid_is_no_small_board(cells):
    far = BORDER + cells * PITCH + 4
    with pytest.raises(SudokuTableError):
        read_picture(saved(page().crop((0, 0, far, far))))


@pytest.mark.parametrize("side", [4, 6])
def test_small_boards_side_by_side_are_read_one_by_one(side):
    puzzles = [puzzle(side, seed) for seed in range(3)]
    sheet = side_by_side(*(ImageOps.crop(page(each, side=side), 24) for each in puzzles))
    assert [each.starters for each in read_picture(saved(sheet))] == puzzles
