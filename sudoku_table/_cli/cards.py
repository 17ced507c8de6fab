"""`sudoku-table cards`."""

import argparse
from collections.abc import Iterable

from msgspec import json

from sudoku_table._errors import SudokuTableError
from sudoku_table._sudoku.card import CardText
from sudoku_table._sudoku.card_making import fresh_cards
from sudoku_table._sudoku.pack import PACK_SIZE, pack_card


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--new", type=int, metavar="N", help="make N fresh cards instead")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed makes the same cards")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    cards: Iterable[CardText]
    if arguments.new is not None:
        cards = fresh_cards(arguments.new, arguments.seed)
    elif arguments.seed is not None:
        raise SudokuTableError("--seed is for fresh cards: add --new N.")
    else:
        cards = map(pack_card, range(1, PACK_SIZE + 1))
    if not arguments.json:
        print("Card  EASY blanks  MEDIUM blanks  MEDIUM grid")
    for card in cards:
        print(json.encode(card).decode() if arguments.json else _row(card))
    return 0


def _row(card: CardText) -> str:
    easy, medium = card.easy.count("."), card.medium.count(".")
    return f"{card.number:>4}  {easy:>11}  {medium:>13}  {card.medium}"
