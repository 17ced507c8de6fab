import re
from random import Random

import pytest

from sudoku_table._sudoku.explaining import explain
from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grading import Level
from sudoku_table._sudoku.grid import PEERS, cell_name, from_text
from sudoku_table._sudoku.techniques import FINDERS, steps
from sudoku_table._sudoku.techniques.step import Position, Technique
from tests.sudoku.examples import EXAMPLES, at


def explained(technique, board=None):
    board = board or EXAMPLES[technique].board
    return explain(FINDERS[technique](board), board)


def board_of(*rows):
    return Position(from_text("".join(rows).ljust(81, ".")))


def check_words(words, board):
    for text, limit in ((words.where, 90), (words.why, 330), (words.done, 110)):
        assert len(text) <= limit
        assert text.endswith(".")
        assert not re.search(r"candidate|digit|r\dc\d|box \d", text)
    assert words.region
    assert all(board.digits[cell] for cell in words.witnesses)


@pytest.mark.parametrize("technique", Technique)
def test_every_technique_is_put_briefly_and_plainly(technique):
    check_words(explained(technique), EXAMPLES[technique].board)


def test_every_technique_has_its_own_name():
    assert len({explained(technique).name for technique in Technique}) == len(Technique)


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_puzzle_is_explained_truthfully(seed):
    puzzle, _ = make_puzzle(Random(seed), Level.EXPERT)
    before = Position(puzzle)
    for step in steps(Position(puzzle)):
        words = explain(step, before)
        check_words(words, before)
        if step.places:
            cell, digit = step.places
            if step.technique is Technique.HIDDEN_SINGLE:
                rivals = {c for c in words.region if not before.digits[c]} - {cell}
                seen = all(PEERS[rival] & set(words.witnesses) for rival in rivals)
                assert not rivals or {before.digits[c] for c in words.witnesses} <= {digit}
            else:
                seen = len({before.digits[c] for c in PEERS[cell] & set(words.witnesses)}) == 8
            assert seen != ("earlier" in words.why.lower())
        before.apply(step)


def test_a_hidden_single_rings_its_blockers_and_keeps_its_answer_back():
    words = explained(Technique.HIDDEN_SINGLE, board_of(".12......", "...5.....", "......5.."))
    assert words.witnesses == tuple(at(24, 37))
    assert words.where == "Look at the top-left box. One missing number has only one place to go."
    assert words.done == f"Placed 5 in {cell_name(0)}."


@pytest.mark.parametrize("technique", [Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE])
def test_a_single_that_rests_on_removed_notes_says_so(technique):
    words = explained(technique)
    assert "Earlier reasoning removed" in words.why
    assert "ringed" not in words.why


def test_a_grouped_chain_names_its_group():
    assert "5s in row 1 of the top-left box as one" in explained(Technique.GROUPED_CHAIN).why


@pytest.mark.parametrize(
    ("technique", "done"),
    [
        (Technique.XY_WING, "Removed the note 3 from row 5, column 5."),
        (Technique.X_WING, "Removed the note 5 from 14 cells."),
        (Technique.NAKED_PAIR, "Removed the notes 1 and 2 from 7 cells."),
    ],
)
def test_removals_are_listed_when_few_and_counted_when_many(technique, done):
    assert explained(technique).done == done
