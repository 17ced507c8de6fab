import hashlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_table import SudokuTableError, fresh_cards, pack_card, solve
from sudoku_table._resources import RESOURCES
from sudoku_table._sudoku.card_making import card_around
from sudoku_table._sudoku.grading import grade
from sudoku_table._sudoku.grid import CLASSIC, from_text
from sudoku_table._sudoku.levels import Level


def check(card):
    for grid in (card.easy, card.medium):
        assert solve(grid) == ("one", card.solution)
        shape = [mark == "." for mark in grid]
        assert shape == shape[::-1]
    assert all(m in (".", e) for m, e in zip(card.medium, card.easy, strict=True))
    assert 44 <= card.easy.count(".") <= 46
    assert 50 <= card.medium.count(".") <= 56
    assert grade(from_text(card.easy)) is Level.EASY
    assert grade(from_text(card.medium)) is Level.MEDIUM
    assert [CLASSIC.box_of(cell) for cell in card.bonus] == list(range(9))
    assert all(card.easy[cell] == "." for cell in card.bonus)


def test_every_card_of_the_pack_is_sound_and_different():
    cards = [pack_card(number) for number in range(1, 501)]
    for card in cards:
        check(card)
    assert [card.number for card in cards] == list(range(1, 501))
    assert len({card.solution for card in cards}) == 500


@settings(max_examples=10)
@given(st.integers())
def test_fresh_cards_are_sound(seed):
    check(next(fresh_cards(1, seed)))


def test_the_pack_is_what_its_seed_makes():
    assert list(fresh_cards(3, seed=2005)) == [pack_card(n) for n in (1, 2, 3)]


def test_the_pack_never_changes():
    digest = hashlib.sha256((RESOURCES / "cards.jsonl").read_bytes()).hexdigest()
    assert digest == "e1c7e7987a1c80e4d3a6ebc7ff1c16e7eed57e56241b17ce7ef5161dfdeef38e"


@pytest.mark.parametrize("number", [0, -1, 501])
def test_a_card_outside_the_pack_is_refused(number):
    with pytest.raises(SudokuTableError, match="1 to 500"):
        pack_card(number)


def test_a_card_is_made_around_somebodys_own_puzzle():
    puzzle, solution = from_text(pack_card(9).easy), from_text(pack_card(9).solution)
    card = card_around(puzzle, solution, Random(1))
    assert card.medium == puzzle
    assert card.easy.count(0) < puzzle.count(0)
    assert [(CLASSIC.box_of(cell), card.easy[cell]) for cell in card.bonus] == [
        (n, 0) for n in range(9)
    ]


def test_a_puzzle_with_a_full_box_cannot_be_a_card():
    solution = from_text(pack_card(9).solution)
    with pytest.raises(SudokuTableError, match="too few blanks"):
        card_around((0, *solution[1:]), solution, Random(1))
