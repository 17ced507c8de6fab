"""`sudoku-table cards`: list the pack, or make fresh cards."""

import argparse
from collections.abc import Iterable

from msgspec import json

from sudoku_table._errors import SudokuTableError
from sudoku_table._sudoku.card import CardText, card_to_text
from sudoku_table._sudoku.card_making import fresh_cards, numbered_card
from sudoku_table._sudoku.grid import CLASSIC, SIDES, geometry_for
from sudoku_table._sudoku.pack import PACK_SIZE


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--new", type=int, metavar="N", help="make N fresh cards instead")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed makes the same cards")
    parser.add_argument("--size", type=int, choices=SIDES, help="cells in a row; the default is 9")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    cards: Iterable[CardText]
    geometry = geometry_for(arguments.size or CLASSIC.side)
    if arguments.new is not None:
        cards = fresh_cards(arguments.new, arguments.seed, geometry.side)
    elif arguments.seed is not None:
        raise SudokuTableError("--seed is for fresh cards: add --new N.")
    else:
        cards = (card_to_text(numbered_card(n, geometry), n) for n in range(1, PACK_SIZE + 1))
    if not arguments.json:
        print("Card  EASY blanks  MEDIUM blanks  MEDIUM grid")
    for card in cards:
        print(json.encode(card).decode() if arguments.json else _row(card))
    return 0


def _row(card: CardText) -> str:
    easy, medium = card.easy.count("."), card.medium.count(".")
    return f"{card.number:>4}  {easy:>11}  {medium:>13}  {card.medium}"
