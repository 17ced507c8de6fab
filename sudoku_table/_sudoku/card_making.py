"""Making a card, afresh or round somebody's own puzzle."""

from collections.abc import Iterator
from random import Random

from sudoku_table._errors import SudokuTableError
from sudoku_table._sudoku.card import Card, CardText, card_to_text
from sudoku_table._sudoku.generator import ORBITS, make_puzzle, needs_only_singles
from sudoku_table._sudoku.grid import BOXES, Grid, with_digit
from sudoku_table._sudoku.levels import Level
from sudoku_table._text import tr

EASY_BLANKS = range(44, 47)


_FEWEST_EXTRAS = 4


def make_card(rng: Random) -> Card:
    while True:
        card = card_for(*make_puzzle(rng, Level.MEDIUM), rng)
        if card and card.easy.count(0) in EASY_BLANKS and needs_only_singles(card.easy):
            return card


def fresh_cards(count: int, seed: int | None = None) -> Iterator[CardText]:
    """`count` new cards, numbered from 1. The same seed gives the same cards."""
    if count < 1:
        raise SudokuTableError(
            tr("The number of fresh cards must be 1 or more, not {count}.", count=count)
        )
    stem = Random().getrandbits(64) if seed is None else seed
    return (card_to_text(make_card(Random(f"{stem}/{n}")), n) for n in range(1, count + 1))


def card_around(puzzle: Grid, solution: Grid, rng: Random) -> Card:
    """The card whose MEDIUM half is somebody's own puzzle."""
    card = card_for(puzzle, solution, rng)
    if card is None:
        raise SudokuTableError(
            tr(
                "This puzzle has too few blanks for the board game: "
                "each box needs one for its bonus."
            )
        )
    return card


def card_for(medium: Grid, solution: Grid, rng: Random, tries: int = 20) -> Card | None:
    """The best of a few choices of bonus cells and extras; None if a box has no blank."""
    open_cells = [[cell for cell in box.cells if not medium[cell]] for box in BOXES]
    if not all(open_cells):
        return None
    cards = []
    for _ in range(tries):
        bonus = tuple(map(rng.choice, open_cells))
        cards.append(Card(None, medium, _easy_half(medium, solution, bonus, rng), bonus, solution))
        if cards[-1].easy.count(0) in EASY_BLANKS:
            break
    return max(cards, key=lambda card: card.easy.count(0))


def _easy_half(medium: Grid, solution: Grid, bonus: tuple[int, ...], rng: Random) -> Grid:
    """Add symmetric extras until about 45 blanks are left and singles are enough."""
    most_blanks = min(EASY_BLANKS[-2], medium.count(0) - _FEWEST_EXTRAS)
    easy = medium
    for orbit in rng.sample(ORBITS, len(ORBITS)):
        if easy.count(0) <= most_blanks and needs_only_singles(easy):
            break
        if not any(cell in bonus for cell in orbit):
            for cell in orbit:
                easy = with_digit(easy, cell, solution[cell])
    return easy
