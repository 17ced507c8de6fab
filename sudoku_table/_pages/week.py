"""A week's pack: a page for each day, and then the answers.

A week's puzzles follow from its date, so any week can be printed again, and nothing is stored.
"""

from datetime import date, timedelta
from random import Random
from zlib import crc32

from msgspec.structs import replace

from sudoku_table._pages.page import WIDTH, Box, Crease, Mark, Page, PrintedGrid, Words
from sudoku_table._pages.puzzles import PrintedPuzzle, fresh_puzzle, laid_out, with_footers
from sudoku_table._rules.options import Choice, Text
from sudoku_table._sudoku.grid import SIDES, geometry_for, geometry_of
from sudoku_table._sudoku.levels import Level
from sudoku_table._text import date_in_words, isolated, later, tr

WEEK = timedelta(7)
TITLE = Text(key="title", label=later("Title"), default="", longest=60)
MIX = Choice(
    key="mix",
    label=later("For"),
    default="gentle",
    labels={
        "children": later("Children"),
        "gentle": later("Beginners"),
        "family": later("A family"),
    },
)
_G, _E, _M, _H = Level.GENTLE, Level.EASY, Level.MEDIUM, Level.HARD
_DAYS = {
    "children": ((4, _G), (4, _E), (6, _G), (4, _M), (6, _G), (4, _H), (6, _E)),
    "gentle": ((4, _E), (6, _G), (9, _G), (4, _M), (6, _E), (9, _G), (6, _M)),
    "family": ((4, _M), (6, _E), (9, _G), (6, _M), (9, _E), (9, _M), (9, _H)),
}
_WEEKS_WITHOUT_A_REPEAT = 104
_GRID = Box(3, 64, WIDTH - 6, WIDTH - 6)
_WHOLE_DATE, _SHORT_DATE = later("dddd d MMMM yyyy", "a date"), later("ddd d MMM", "a date")


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def week_to_print(today: date) -> date:
    """The Monday of the week to offer: this week's or, from Friday on, next week's."""
    return monday_of(today + timedelta(3))


def puzzles_of(monday: date, mix: str) -> list[PrintedPuzzle]:
    """The seven puzzles of a week.

    There are so few 4×4 puzzles that they are split by hash among the weeks, to avoid repeats.
    Larger puzzles never repeat in practice.
    """
    puzzles: list[PrintedPuzzle] = []
    share = monday.toordinal() // WEEK.days % _WEEKS_WITHOUT_A_REPEAT
    for day, (side, level) in enumerate(_DAYS[mix]):
        rng = Random(f"{monday}/{mix}/{day}")
        while len(puzzles) == day:
            puzzle = fresh_puzzle(rng, level, geometry_for(side))
            ours = crc32(bytes(puzzle.starters)) % _WEEKS_WITHOUT_A_REPEAT == share
            if ours or side > SIDES[0]:
                puzzles.append(puzzle)
    return puzzles


def week_pages(monday: date, mix: str, title: str) -> list[Page]:
    title = isolated(title) or tr("This week’s Sudoku")
    pages, answers = [], []
    for number, puzzle in enumerate(puzzles_of(monday, mix), 1):
        day = monday + timedelta(number - 1)
        pages.append(_day_page(puzzle, number, title, date_in_words(day, _WHOLE_DATE)))
        heading = tr("Answer {number}", number=number)
        answers.append(replace(puzzle, title=f"{heading} · {date_in_words(day, _SHORT_DATE)}"))
    return with_footers([*pages, *laid_out(answers, 4, solved=True)])


def _day_page(puzzle: PrintedPuzzle, number: int, title: str, day: str) -> list[Mark]:
    rule = tr(
        "Fill the empty cells so that each row, column and box has 1 to {most} once.",
        most=geometry_of(puzzle.starters).side,
    )
    which = tr("Puzzle {number}", number=number) + f" · {puzzle.title}"
    left, width = _GRID.left, _GRID.width
    return [
        Words(Box(left, 0, width, 14), title, 10, bold=True),
        Words(Box(left, 15, width * 0.6, 10), day, 6.5),
        Words(Box(left + width * 0.6, 15, width * 0.4, 10), which, 6.5, bold=True, align="right"),
        Words(Box(left, 31, 26, 10), tr("Name"), 6.5),
        Crease((left + 26, 39), (left + width, 39), cut=True),
        Words(Box(left, 44, width, 17), rule, 6, wrapped=True),
        PrintedGrid(_GRID, puzzle.starters),
    ]
