import re
from random import Random

import pytest

from sudoku_table._sudoku.course import PATH, next_lesson
from sudoku_table._sudoku.explaining.explain import explain
from sudoku_table._sudoku.explaining.lessons import IN_BRIEF
from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grid import CLASSIC, from_text
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.practice import banked, position_for
from sudoku_table._sudoku.techniques.finders import HINT_FINDERS, steps
from sudoku_table._sudoku.techniques.names import NAMES
from sudoku_table._sudoku.techniques.step import Position, Technique
from tests.sudoku.examples import EXAMPLES, at


def explained(technique, board=None):
    board = board or EXAMPLES[technique].board
    return explain(HINT_FINDERS[technique](board), board)


def board_of(*rows):
    return Position(from_text("".join(rows).ljust(81, ".")))


def cells_named(text):
    """Read back as a listener would: "row 2, columns 4 and 6", or "column 4, rows 2 or 3"."""
    named = set()
    for kind, line, others in re.findall(
        r"(row|column) (\d), (?:row|column)s? (\d(?:(?:, | and | or )\d\b)*)", text
    ):
        for other in map(int, re.findall(r"\d", others)):
            row, column = (int(line), other) if kind == "row" else (other, int(line))
            named.add(9 * row + column - 10)
    return named


def check_words(words, board, step):
    assert len(words.where) <= 90
    letters = {}
    for page in words.pages:
        letters |= {letter: cell for cell, letter in page.letters}
        assert page.words.index(".") == len(page.words) - 1 < 130
        assert not cells_named(page.words)
        called = {letters[each] for each in re.findall(r"\b[A-Z]\b", page.words)}
        assert called == set(page.focus) <= cells_named(page.spoken)
        assert not re.search(r"\b[B-Z]\b|candidate|digit|box \d|marked|ringed", page.spoken)
        assert all(board.digits[cell] for cell in page.witnesses)
    changed = {cell for cell, _ in filter(None, (step.places, *step.removes))}
    last = words.pages[-1]
    assert changed <= cells_named(last.spoken)
    assert re.fullmatch(r"(Put|Cross out) .+(: |, as ).+", last.words)
    assert words.region


@pytest.mark.parametrize("technique", Technique)
def test_every_page_is_one_sentence_with_letters_for_the_eye_and_places_for_the_ear(technique):
    for puzzle in banked(technique)[:3]:
        board = position_for(puzzle, technique)
        check_words(explained(technique, board), board, HINT_FINDERS[technique](board))


def test_every_technique_has_its_own_name_and_lesson():
    assert len(set(NAMES.values())) == len(set(IN_BRIEF.values())) == len(Technique)


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_puzzle_is_explained_truthfully(seed):
    puzzle, _ = make_puzzle(Random(seed), Level.EXPERT)
    before = Position(puzzle)
    for step in steps(Position(puzzle)):
        words = explain(step, before)
        check_words(words, before, step)
        witnesses = words.pages[-1].witnesses
        if step.places:
            cell, digit = step.places
            if step.technique is Technique.HIDDEN_SINGLE:
                rivals = {c for c in words.region if not before.digits[c]} - {cell}
                seen = all(CLASSIC.peers[rival] & set(witnesses) for rival in rivals)
                assert not rivals or {before.digits[c] for c in witnesses} <= {digit}
            else:
                seen = len({before.digits[c] for c in CLASSIC.peers[cell] & set(witnesses)}) == 8
            assert seen != ("earlier" in words.why.lower())
        before.apply(step)


def test_a_hidden_single_rings_its_blockers_and_keeps_its_answer_back():
    words = explained(Technique.HIDDEN_SINGLE, board_of(".12......", "...5.....", "......5.."))
    assert words.pages[0].witnesses == tuple(at(24, 37))
    assert words.where == "Hidden single. One number has only one place in the top-left box."
    assert words.done == f"Placed 5 in {CLASSIC.cell_name(0)}."


@pytest.mark.parametrize("technique", [Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE])
def test_a_single_that_rests_on_removed_notes_says_so(technique):
    words = explained(technique)
    assert "earlier" in words.why.lower()


def test_a_chain_is_walked_a_link_at_a_time_and_names_its_groups():
    pages = explained(Technique.GROUPED_CHAIN).pages
    assert [page.links for page in pages] == [0, 1, 2, 3, None, None]
    assert cells_named(pages[2].spoken) == {1, 2, 9, 18}
    assert pages[-1].spoken.startswith("Cross out the 5 in row 7, column 7,")
    assert (pages[-1].supposed, pages[-1].denied) == ((), ())


def test_a_last_step_names_the_lines_by_which_it_follows():
    assert explained(Technique.XY_WING).pages[-1].words == (
        "Cross out the 3 in D, as B or C is 3, and D shares column 5 with B and row 5 with C."
    )


def test_removals_are_spoken_by_line():
    last = explained(Technique.NAKED_PAIR).pages[-1]
    assert "the 1 and 2 in row 1, columns 2, 3, 4, 5, 6, 7 and 8," in last.spoken


def test_the_path_has_every_lesson_once_and_comes_back_for_skipped_ones():
    keys = [each.key for each in PATH]
    assert sorted(PATH) == sorted(Technique)
    assert [next_lesson(keys[:2]), next_lesson(keys[4:5])] == [PATH[2], PATH[5]]
    assert [next_lesson([]), next_lesson(keys[1:]), next_lesson(keys)] == [PATH[0], PATH[0], None]


def test_the_names_are_in_the_order_that_hints_try_the_techniques():
    assert list(NAMES) == list(HINT_FINDERS)
