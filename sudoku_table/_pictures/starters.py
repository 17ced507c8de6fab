"""Telling a puzzle's starters from the numbers that a player has added."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from sudoku_table._pictures.arrays import Array
from sudoku_table._pictures.looks import Looks, alike, mismatch
from sudoku_table._pictures.model import Guesses
from sudoku_table._sudoku.grid import CLASSIC, Grid, geometry_of
from sudoku_table._sudoku.slips import FEWEST_STARTERS, has_unique_solution, unmatched

_SURE, _UNSURE, _UNKNOWN = 9.0, 0.5, 0.1
_FEW = 2


class Authors(NamedTuple):
    """Which numbers are a player's. `added` is the log-odds of that for each cell.

    `by_look` is True if colour or weight decided it, as on a screen, and False if handwriting did.
    The cells `in_question` look alike, and it is not clear whose they are.
    """

    added: Array
    by_look: bool
    in_question: set[int]


class Division(NamedTuple):
    """The numbers grouped by one feature, and how `unlike` a starter each is by that feature."""

    groups: list[list[int]]
    unlike: Array


def without_pencil_marks(guesses: Guesses, looks: Looks) -> Guesses:
    """The guesses with small typed digits made blank. Only size reveals a note in mid-cell."""
    heights, typed = np.diff(looks.extent)[:, 0], guesses.written < 0
    digits = guesses.digits.copy()
    if (numbers := typed & (digits.argmax(axis=1) > 0)).any():
        small = heights < min(0.36, 0.68 * np.median(heights[numbers]))
        digits[small & typed] = np.log([0.991] + [0.001] * 9)
    return guesses._replace(digits=digits)


def authors(guesses: Guesses, looks: Looks) -> Authors:
    digits = tuple(guesses.digits.argmax(axis=1).tolist())
    numbers = [cell for cell in range(len(digits)) if digits[cell]]
    fewest = FEWEST_STARTERS[geometry_of(digits).side]
    added = _handwritten(guesses.written, digits, looks, fewest)
    printed = [cell for cell in numbers if added[cell] < 0]
    if len(printed) < fewest:
        return Authors(added, False, set())
    divisions = (
        _by_ink(numbers, looks),
        _by_paper(digits, printed, looks),
        _by_weight(digits, printed, looks),
    )
    odds = max(
        (_odds_around_a_highlight(digits, each) for each in divisions),
        key=lambda odds: sum(o > 0 for o in odds.values()),
    )
    by_look = any(each > 0 > added[cell] for cell, each in odds.items())
    if starters := [cell for cell in odds if odds[cell] == -_SURE]:
        # The model takes some typefaces for handwriting. What is left over may be a black pen.
        added[starters] -= max(0, np.median(added[starters]) + 6)
    for cell in odds.keys() - set(starters):
        added[cell] = max(added[cell], odds[cell])
    unsure = (
        {cell for cell in odds if odds[cell] == added[cell] == way * _UNSURE} for way in (1, -1)
    )
    by_look = bool(by_look and np.median(guesses.written[added > 0]) < 0)
    return Authors(added, by_look, max(unsure, key=len))


def _handwritten(odds: Array, digits: Grid, looks: Looks, fewest: int) -> Array:
    """Refine the log-odds that each number is handwritten, by comparing the numbers.

    The model sees each one alone, but print is uniform, and so is the ink of one pen.
    """
    numbers = np.flatnonzero(digits).tolist()
    plainly_written, odds = odds > _SURE, np.clip(odds, -8, 8)
    if not (odds[numbers] > 0).any():
        return odds - 3
    clearest_print = sorted(numbers, key=odds.__getitem__)[:fewest]
    features = np.column_stack([looks.ink, looks.weight, looks.extent / 0.08])
    usual = np.median(features[clearest_print], axis=0)
    spread = 1.5 * np.median(np.abs(features[clearest_print] - usual), axis=0) + 0.4
    unlike = np.linalg.norm((features - usual) / spread, axis=1)
    odds = odds + np.clip(2.5 * (unlike - 3), -4, 7)
    # Poor light breaks a printed number up, but does not make it taller.
    heights = np.diff(looks.extent)[:, 0]
    odds += np.clip(20 * (heights / np.median(heights[clearest_print]) - 1.15), -2, 5)
    odds += _unlike_its_twins(digits, [cell for cell in numbers if odds[cell] < -3], looks)
    # A few odd numbers in the printer's own colour are as likely to be smudged as written.
    if (odds[numbers] > 0).sum() <= _FEW:
        same_colour = np.linalg.norm((features - usual)[:, :3], axis=1) < 1.5
        odds = np.where(same_colour & ~plainly_written, np.minimum(odds, -_UNSURE), odds)
    return np.asarray(odds)


def _unlike_its_twins(digits: Grid, printed: list[int], looks: Looks) -> Array:
    """The log-odds that each number is handwritten, judged by its shape.

    A printed 5 matches the other printed 5s, and even neat handwriting does not.
    """
    gaps = np.full(len(digits), np.nan)
    for cell in np.flatnonzero(digits):
        twins = [other for other in printed if other != cell and digits[other] == digits[cell]]
        if twins:
            gaps[cell] = min(mismatch(looks.shape[cell], looks.shape[twin]) for twin in twins)
    if np.isnan(gaps[printed]).all():
        return np.zeros(len(digits))
    return np.asarray(
        np.nan_to_num(np.clip(4 * np.log(gaps / np.nanmedian(gaps[printed]) / 3), -5, 5))
    )


def _by_ink(numbers: list[int], looks: Looks) -> Division:
    """Group by ink colour. Starters are in the plainer and stronger one."""
    return Division(
        alike(looks.ink, numbers), 2 * np.linalg.norm(looks.ink[:, 1:], axis=1) - looks.contrast
    )


def _by_paper(digits: Grid, printed: list[int], looks: Looks) -> Division:
    """Group by background. Some programs shade the starters, and no empty cell has that shade."""
    papers = alike(looks.paper, list(range(len(digits))))
    full = {cell for paper in papers if all(digits[cell] for cell in paper) for cell in paper}
    groups = [[cell for cell in printed if cell in paper] for paper in papers]
    return Division(
        sorted(filter(None, groups), key=len, reverse=True),
        np.array([0 if cell in full else np.inf for cell in range(len(digits))]),
    )


def _by_weight(digits: Grid, printed: list[int], looks: Looks) -> Division:
    """Group by stroke weight. That varies with the digit, so a group needs several digits."""
    first, *others = alike(looks.weight, printed)
    apart = [group for group in others if _is_varied(digits, group)]
    first += [cell for group in others if group not in apart for cell in group]
    return Division([first, *apart], -2 * looks.weight[:, 0])


def _is_varied(digits: Grid, cells: list[int]) -> bool:
    return len({digits[cell] for cell in cells}) > _FEW


def _odds_around_a_highlight(digits: Grid, division: Division) -> dict[int, float]:
    """The log-odds that each number is a player's, allowing for a highlighted digit.

    A program may highlight one digit everywhere, whoever put it there. Only the pattern of the
    other starters can then tell whose each is.
    """
    lit = next((group for group in division.groups if _is_one_number(digits, group)), [])
    others = [group for group in division.groups if group is not lit]
    odds = _odds(digits, division._replace(groups=others), lit)
    if not (lit and odds):
        return odds
    starters = [cell for cell in odds if odds[cell] < 0]
    parts = (part for count in range(len(lit) + 1) for part in combinations(lit, count))
    grids = (_only(digits, [*starters, *part]) for part in parts)
    fitting = [grid for grid in grids if not unmatched(grid) and has_unique_solution(grid)]
    for cell in lit:
        ways = [-1 if grid[cell] else 1 for grid in fitting] or [-1, 1]
        odds[cell] = ways[0] * (_SURE if len({*ways}) == 1 else _UNKNOWN)
    return odds


def _is_one_number(digits: Grid, cells: list[int]) -> bool:
    """True if `cells` are all the places of one digit, or all but the selected one."""
    number, *others = {digits[cell] for cell in cells}
    return not others and max(2, digits.count(number) - 1) <= len(cells) <= geometry_of(digits).side


def _odds(digits: Grid, division: Division, lit: list[int]) -> dict[int, float]:
    """The log-odds that each number is a player's. Empty if no group can be the starters.

    The starters are a group that makes a valid puzzle together with the highlighted cells, `lit`.
    """
    groups, unlike = division
    whole = _only(digits, [cell for group in (*groups, lit) for cell in group])
    puzzles = [
        group
        for group in groups
        if np.isfinite(unlike[group]).all() and has_unique_solution(_only(digits, group + lit))
    ]
    if not puzzles or len(groups) + bool(lit) == 1:
        return {}
    starters, *rivals = sorted(puzzles, key=lambda group: unlike[group].mean())
    symmetric = not unmatched(_only(digits, starters))
    if has_unique_solution(whole) and not unmatched(whole) and not symmetric:
        return {}
    clear = all(unlike[rival].mean() - unlike[starters].mean() > 1 for rival in rivals)
    others = [group for group in groups if group is not starters]

    def odds(group: list[int]) -> float:
        if group is starters:
            return -_SURE if clear else -_UNSURE
        # A few numbers that look different may be smudged or highlighted starters.
        several = _is_varied(digits, group) and group is others[0]
        plainly_other = unlike[group].mean() - unlike[starters].mean() > 3.5
        # A few of a small board's starters are often a symmetric puzzle by themselves.
        if (symmetric or several) and (plainly_other or geometry_of(digits) is CLASSIC):
            return _SURE
        return _UNSURE if plainly_other else -_UNSURE

    return {cell: odds(group) for group in groups for cell in group}


def _only(digits: Grid, cells: list[int]) -> Grid:
    return tuple(digits[cell] if cell in cells else 0 for cell in range(len(digits)))
