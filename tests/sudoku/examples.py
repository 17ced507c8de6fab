"""A position for each technique, with nothing on it but the pattern."""

from typing import NamedTuple

from sudoku_table._sudoku.grid import CLASSIC
from sudoku_table._sudoku.techniques.step import Position, Technique, bit

ROW_1 = range(9)
BOX_1 = (0, 1, 2, 9, 10, 11, 18, 19, 20)


def position(only=None, confined=None):
    """An empty board where some cells have `only` some digits, and digits are `confined`."""
    board = Position(CLASSIC.blank)
    for cell, digits in (only or {}).items():
        board.masks[cell] = sum(map(bit, digits))
    for digit, (unit, cells) in (confined or {}).items():
        for cell in set(unit) - set(cells):
            board.masks[cell] &= ~bit(digit)
    return board


def pairs(cells, digits):
    return {(cell, digit) for cell in cells for digit in digits}


def at(*places):
    """Cells written as row and column: 47 is row 4, column 7."""
    return [(place // 10 - 1) * 9 + place % 10 - 1 for place in places]


def notes(digits_by_place):
    """Cells that hold only some digits: {47: "12"} is 1 or 2 in row 4, column 7."""
    return position(only={at(p)[0]: map(int, digits) for p, digits in digits_by_place.items()})


def fives(*confinements, board=None):
    """Each confinement is a unit and then the only places in it for a 5."""
    board = board or position()
    for unit, *places in confinements:
        for cell in set(unit.cells) - set(at(*places)):
            board.masks[cell] &= ~bit(5)
    return board


def fish(*lines):
    return Example(
        fives(*((ROW[row], *(10 * row + column for column in lines)) for row in lines)),
        pairs(at(*(10 * row + column for row in ROW if row not in lines for column in lines)), [5]),
    )


def naked(digits_by_place):
    digits = range(1, len(digits_by_place) + 1)
    return Example(notes(digits_by_place), pairs(set(ROW_1) - set(at(*digits_by_place)), digits))


def hidden(*places):
    board = position(confined=dict.fromkeys(range(1, len(places) + 1), (ROW_1, at(*places))))
    return Example(board, pairs(at(*places), range(len(places) + 1, 10)))


class Example(NamedTuple):
    """`conclusions` holds the candidate that is placed, or those that are removed."""

    board: Position
    conclusions: set[tuple[int, int]]


def example(board, digit, *places):
    return Example(board, pairs(at(*places), [digit]))


ROW, COLUMN, BOX = (
    dict(enumerate(units, 1)) for units in (CLASSIC.rows, CLASSIC.columns, CLASSIC.boxes)
)

EXAMPLES = {
    Technique.HIDDEN_SINGLE: example(fives((ROW[1], 15)), 5, 15),
    Technique.NAKED_SINGLE: example(notes({55: "3"}), 3, 55),
    Technique.POINTING: example(fives((BOX[1], 11, 12)), 5, 14, 15, 16, 17, 18, 19),
    Technique.CLAIMING: example(fives((ROW[1], 11, 12)), 5, 21, 22, 23, 31, 32, 33),
    Technique.NAKED_PAIR: naked({11: "12", 19: "12"}),
    Technique.HIDDEN_PAIR: hidden(11, 19),
    Technique.NAKED_TRIPLE: naked({11: "12", 15: "23", 19: "13"}),
    Technique.HIDDEN_TRIPLE: hidden(11, 15, 19),
    Technique.X_WING: fish(1, 5),
    Technique.SWORDFISH: fish(1, 5, 9),
    Technique.SKYSCRAPER: example(fives((ROW[1], 11, 15), (ROW[5], 51, 56)), 5, 26, 36, 45, 65),
    Technique.TWO_STRING_KITE: example(fives((ROW[1], 12, 17), (COLUMN[1], 21, 71)), 5, 77),
    Technique.TURBOT_FISH: example(fives((BOX[1], 11, 33), (ROW[7], 73, 78)), 5, 18),
    Technique.XY_WING: example(notes({11: "12", 15: "13", 51: "23"}), 3, 55),
    Technique.FINNED_X_WING: example(fives((ROW[1], 11, 15), (ROW[5], 51, 55, 56)), 5, 45, 65),
    Technique.EMPTY_RECTANGLE: example(fives((BOX[1], 12, 13, 21, 31), (COLUMN[7], 17, 77)), 5, 71),
    Technique.XYZ_WING: example(notes({11: "123", 15: "13", 22: "23"}), 3, 12, 13),
    Technique.W_WING: example(
        fives((ROW[9], 91, 95), board=notes({11: "35", 55: "35"})), 3, 15, 51
    ),
    Technique.NAKED_QUAD: naked({11: "12", 14: "23", 17: "34", 19: "14"}),
    Technique.JELLYFISH: fish(1, 3, 5, 9),
    Technique.HIDDEN_QUAD: hidden(11, 14, 17, 19),
    Technique.FINNED_SWORDFISH: example(
        fives((ROW[1], 11, 15), (ROW[5], 55, 59), (ROW[9], 91, 98, 99)), 5, 79, 89
    ),
    Technique.X_CHAIN: example(
        fives((ROW[1], 11, 15), (ROW[5], 55, 59), (ROW[9], 99, 92)), 5, 22, 32, 71, 81
    ),
    Technique.XY_CHAIN: example(notes({11: "12", 15: "23", 55: "34", 59: "14"}), 1, 19, 51),
    Technique.ALTERNATING_CHAIN: example(
        fives((ROW[9], 91, 95), board=notes({11: "35", 55: "45", 59: "34"})), 3, 19, 51
    ),
    Technique.GROUPED_CHAIN: example(fives((ROW[1], 12, 13, 17), (COLUMN[1], 21, 31, 71)), 5, 77),
}
