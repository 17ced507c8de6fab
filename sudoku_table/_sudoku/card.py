"""The board game's card: one puzzle in two set-ups, with a bonus cell in each box."""

from msgspec import Struct

from sudoku_table._sudoku.grid import Grid, from_text, geometry_for, to_text


class Card(Struct, frozen=True):
    """A puzzle in two versions, with its bonus cells.

    `easy` is `medium` with extra numbers. `bonus` has one blank of `easy` for each box, in order.
    """

    number: int | None
    medium: Grid
    easy: Grid
    bonus: tuple[int, ...]
    solution: Grid


class CardText(Struct, frozen=True):
    """A card whose grids have a character for each cell, in reading order, with `.` for a blank.

    `bonus` holds a cell index, counting from 0, for each box in reading order.
    """

    number: int
    medium: str
    easy: str
    bonus: tuple[int, ...]
    solution: str


def bonus_in_band(bonus: tuple[int, ...], band: int) -> tuple[int, ...]:
    """The bonus cells in one row of boxes. A player buys them together."""
    count = geometry_for(len(bonus)).boxes_in_a_band
    return bonus[band * count :][:count]


def card_to_text(card: Card, number: int) -> CardText:
    medium, easy, solution = map(to_text, (card.medium, card.easy, card.solution))
    return CardText(number, medium, easy, card.bonus, solution)


def card_from_text(text: CardText) -> Card:
    medium, easy, solution = map(from_text, (text.medium, text.easy, text.solution))
    return Card(text.number or None, medium, easy, text.bonus, solution)
