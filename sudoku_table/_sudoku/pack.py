"""The numbered cards that ship with the game. They never change."""

from functools import cache

from msgspec import json

from sudoku_table._errors import SudokuTableError
from sudoku_table._resources import RESOURCES
from sudoku_table._sudoku.card import CardText
from sudoku_table._text import tr

PACK_SIZE = 500


@cache
def _lines() -> list[bytes]:
    return (RESOURCES / "cards.jsonl").read_bytes().splitlines()


def pack_card(number: int) -> CardText:
    """Card `number` of the pack, from 1 to 500."""
    if not 1 <= number <= PACK_SIZE:
        raise SudokuTableError(
            tr(
                "There is no card {number}: the pack runs from 1 to {most}.",
                number=number,
                most=PACK_SIZE,
            )
        )
    return json.decode(_lines()[number - 1], type=CardText)
