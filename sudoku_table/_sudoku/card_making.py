"""Making a card, from scratch or from a player's own puzzle."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._sudoku.card import Card, CardText, card_from_text, card_to_text
from sudoku_table._sudoku.generator import (
    BLANKS_FOR_SINGLES,
    make_puzzle,
    needs_only_singles,
    orbits_of,
)
from sudoku_table._sudoku.grid import (
    CLASSIC,
    SIDES,
    Geometry,
    Grid,
    geometry_for,
    geometry_of,
    with_digit,
)
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.pack import pack_card
from sudoku_table._text import tr

_FEWEST_EXTRAS = {4: 2, 6: 4, 9: 4}


def make_card(rng: Random, geometry: Geometry = CLASSIC) -> Card:
    while True:
        card = card_for(*make_puzzle(rng, Level.MEDIUM, geometry), rng)
        if card and _has_the_usual_blanks(card.easy) and needs_only_singles(card.easy):
            return card


def numbered_card(number: int, geometry: Geometry) -> Card:
    """The card with this number: from the pack if 9×9, otherwise regenerated, which is quick."""
    if geometry is CLASSIC:
        return card_from_text(pack_card(number))
    return replace(make_card(Random(f"{geometry}/{number}"), geometry), number=number)


def fresh_cards(count: int, seed: int | None = None, size: int = 9) -> Iterator[CardText]:
    """`count` new cards with `size` cells in a row, numbered from 1.

    The same seed gives the same cards.
    """
    if count < 1:
        raise SudokuTableError(f"The number of fresh cards must be 1 or more, not {count}.")
    if size not in SIDES:
        raise SudokuTableError(f"A board’s size is 4, 6 or 9, not {size!r}.")
    base_seed, geometry = Random().getrandbits(64) if seed is None else seed, geometry_for(size)
    return (
        card_to_text(make_card(Random(f"{base_seed}/{n}"), geometry), n)
        for n in range(1, count + 1)
    )


def card_around(puzzle: Grid, solution: Grid, rng: Random) -> Card:
    """A card whose MEDIUM half is the given puzzle."""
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
    open_cells = [
        [cell for cell in box.cells if not medium[cell]] for box in geometry_of(medium).boxes
    ]
    if not all(open_cells):
        return None
    cards = []
    for _ in range(tries):
        bonus = tuple(map(rng.choice, open_cells))
        cards.append(Card(None, medium, _easy_half(medium, solution, bonus, rng), bonus, solution))
        if _has_the_usual_blanks(cards[-1].easy):
            break
    return max(cards, key=lambda card: card.easy.count(0))


def _easy_blanks(grid: Grid) -> int:
    return BLANKS_FOR_SINGLES[geometry_of(grid).side][Level.EASY]


def _has_the_usual_blanks(easy: Grid) -> bool:
    return abs(easy.count(0) - _easy_blanks(easy)) <= 1


def _easy_half(medium: Grid, solution: Grid, bonus: tuple[int, ...], rng: Random) -> Grid:
    """Add symmetric extras until an Easy puzzle's blanks are left and singles are enough."""
    geometry = geometry_of(medium)
    most_blanks = min(_easy_blanks(medium), medium.count(0) - _FEWEST_EXTRAS[geometry.side])
    easy, orbits = medium, orbits_of(geometry)
    for orbit in rng.sample(orbits, len(orbits)):
        if easy.count(0) <= most_blanks and needs_only_singles(easy):
            break
        if not any(cell in bonus for cell in orbit):
            for cell in orbit:
                easy = with_digit(easy, cell, solution[cell])
    return easy
