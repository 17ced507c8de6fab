"""The things that the window offers to print, each with its options."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, lru_cache, partial
from random import Random
from typing import NamedTuple, cast

from msgspec.structs import replace

from sudoku_table._formats.collection import Collection
from sudoku_table._formats.found import Found
from sudoku_table._modes.common_options import BOARD, CARD, PICTURES, level_option
from sudoku_table._modes.dealing import chosen_card
from sudoku_table._pages import week
from sudoku_table._pages.card import card_pages, own_card
from sudoku_table._pages.page import Page
from sudoku_table._pages.puzzles import (
    PerPage,
    PrintedPuzzle,
    booklet_pages,
    fresh_puzzle,
    handout_page,
    puzzle_pages,
)
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.notes import Notes
from sudoku_table._rules.options import Choice, Number, Option, Toggle, Value
from sudoku_table._rules.setup import Choices, Setup
from sudoku_table._rules.view import Draft, View
from sudoku_table._sudoku.assessment import assess
from sudoku_table._sudoku.grid import Geometry, Grid
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import solve
from sudoku_table._text import date_in_words, later, tr

Values = dict[str, Value]
Printable = Draft | tuple[ModeInfo, Setup, View] | tuple[Collection, int] | None
_MOST_PUZZLES, _WEEKS_AHEAD = 60, 53

_PER_PAGE = Choice(
    key="per-page", label=later("To a page"), default="1", labels={n: n for n in "1246"}
)
_COPIES = replace(_PER_PAGE, label=later("Copies on the page"))
_COUNT = Number(key="count", label=later("Puzzles"), default=6, low=1, high=_MOST_PUZZLES)
_ENTRIES = Toggle(key="entries", label=later("Numbers played"), default=False)
_NOTES = Toggle(key="notes", label=later("Pencil notes"), default=False)
_SOLUTIONS = Toggle(key="solutions", label=later("Solutions"), default=False)


class Job(NamedTuple):
    """One thing that can be printed, with its options.

    `pages` may be slow, and is run on another thread. `secret` pages are not previewed. If there is
    a `key`, the chosen options are remembered under it. `afterwards` gives the values to remember
    once the job has been printed.
    """

    title: str
    options: tuple[Option, ...]
    pages: Callable[[Values], list[Page]]
    secret: bool = False
    key: str = ""
    afterwards: Callable[[Values], Values] = lambda _: {}
    file_name: Callable[[Values], str] = lambda _: "Sudoku"


def jobs_for(printable: Printable, level: str, today: date) -> list[Job]:
    """The print jobs on offer for `printable`. `level` is the default for fresh puzzles."""
    match printable:
        case Draft(grid=grid):
            return jobs_for_a_draft(grid)
        case (puzzles, first):
            return [job_for_a_collection(puzzles, first)]
        case (info, setup, view) if jobs := jobs_at_the_table(info, setup, view):
            return jobs
    return [*jobs_anywhere(level), job_for_a_week(today)]


def jobs_anywhere(usual_level: str) -> list[Job]:
    """The jobs that need no open puzzle: fresh puzzles, and a card.

    They keep one seed, so that changing an option does not change the puzzles.
    """
    seed = Random().getrandbits(64)

    @cache
    def fresh(level: Level, geometry: Geometry, number: int) -> PrintedPuzzle:
        return fresh_puzzle(Random(f"{seed}/{number}"), level, geometry)

    def booklet(values: Values) -> list[Page]:
        level, count = Level(str(values["level"])), int(values["count"] or 1)
        geometry, faces = Choices((), options=values).geometry, Faces(str(values[PICTURES.key]))
        puzzles = [replace(fresh(level, geometry, n), faces=faces) for n in range(count)]
        return booklet_pages(puzzles, _per_page(values))

    def card(values: Values) -> list[Page]:
        return card_pages(chosen_card(Choices((), options=values), Random(seed)))

    return [
        Job(
            tr("Fresh puzzles"),
            (BOARD, PICTURES, level_option(usual_level), _COUNT, _PER_PAGE),
            booklet,
            key="fresh",
        ),
        Job(tr("A card"), (BOARD, CARD), card),
    ]


def job_for_a_week(today: date) -> Job:
    mondays = [week.monday_of(today) + n * week.WEEK for n in range(_WEEKS_AHEAD)]
    which = Choice(
        key="week",
        label=later("Week from"),
        default=week.week_to_print(today).isoformat(),
        labels={
            each.isoformat(): date_in_words(each, later("d MMM yyyy", "a date")) for each in mondays
        },
    )

    def pages(values: Values) -> list[Page]:
        monday, mix = date.fromisoformat(str(values[which.key])), str(values[week.MIX.key])
        return week.week_pages(monday, mix, str(values[week.TITLE.key]))

    def following(values: Values) -> Values:
        return {which.key: (date.fromisoformat(str(values[which.key])) + week.WEEK).isoformat()}

    return Job(
        tr("A week’s pack"),
        (which, week.MIX, week.TITLE),
        pages,
        key="week",
        afterwards=following,
        file_name=lambda values: f"Sudoku {values[which.key]}",
    )


def jobs_for_a_draft(grid: Grid) -> list[Job]:
    card = Job(tr("As a card"), (), lambda _: card_pages(own_card(grid, Random(0))))
    return [
        Job(tr("This puzzle"), (_COPIES,), partial(_pages_of_a_puzzle, grid, None), key="this"),
        card,
    ]


def jobs_at_the_table(info: ModeInfo, setup: Setup, view: View) -> list[Job]:
    pages = partial(_pages_of_a_puzzle, setup.deal.starters, view)
    # A covered puzzle is not previewed, so that nobody can study it before the start.
    puzzle = Job(tr("This puzzle"), (_COPIES, _ENTRIES, _NOTES), pages, view.covered, "this")
    return [*_handouts(info, setup), *([puzzle] if info.takes_puzzle else [])]


def job_for_a_collection(puzzles: Collection, first: int) -> Job:
    chosen = [puzzles[n] for n in range(first, min(len(puzzles), first + _MOST_PUZZLES))]
    count = replace(
        _COUNT,
        label=tr("How many, from no. {number:,} on", number=first + 1),
        default=1,
        high=len(chosen),
    )
    return Job(
        tr("Puzzles"),
        (count, _PER_PAGE, _SOLUTIONS),
        partial(_pages_of_a_collection, chosen, first + 1),
    )


def _handouts(info: ModeInfo, setup: Setup) -> list[Job]:
    own = (each for each in info.deal_rules.handouts(setup) if each.seat in setup.people)
    pages = [handout_page(each, setup.full_name(each.seat)) for each in own]
    return [Job(tr(info.deal_rules.handout_title), (), lambda _: pages, True)] if pages else []


def _pages_of_a_puzzle(starters: Grid, view: View | None, values: Values) -> list[Page]:
    entries: Grid = ()
    notes: Notes = ()
    if view and values[_ENTRIES.key]:
        pairs = zip(view.squares, starters, strict=True)
        entries = tuple(0 if starter else square.digit for square, starter in pairs)
    if view and values[_NOTES.key]:
        notes = tuple(square.notes for square in view.squares)
    copies = _per_page(values)
    level = assess(starters).level
    title = level.label if level else ""
    faces = Faces.PICTURES if view and view.faces is Faces.PICTURES else Faces.NUMBERS
    puzzle = PrintedPuzzle(starters, title, entries, notes, faces=faces)
    return puzzle_pages([puzzle] * copies, copies)


def _pages_of_a_collection(chosen: Sequence[Found], first: int, values: Values) -> list[Page]:
    """A booklet of a collection's puzzles, numbered as they are in its list."""
    puzzles = [_graded(found.starters) for found in chosen[: int(values["count"] or 1)]]
    if not values[_SOLUTIONS.key]:
        # A booklet prints every solution that it is given.
        puzzles = [replace(puzzle, solution=None) for puzzle in puzzles]
    return booklet_pages(puzzles, _per_page(values), first)


@lru_cache(_MOST_PUZZLES)
def _graded(starters: Grid) -> PrintedPuzzle:
    verdict = assess(starters)
    grade = verdict.grade or verdict.problem
    return PrintedPuzzle(starters, grade, solution=solve(starters).solution)


def _per_page(values: Values) -> PerPage:
    return cast(PerPage, int(str(values[_PER_PAGE.key])))
