"""`sudoku-table print`: write puzzles or a card as a PDF."""

import argparse
import os
from collections.abc import Iterator
from datetime import date
from itertools import islice
from pathlib import Path
from random import Random

from sudoku_table._cli.play import check_size
from sudoku_table._cli.progress import with_progress
from sudoku_table._cli.puzzle_argument import first_puzzle, puzzles_in, tell
from sudoku_table._errors import SudokuTableError
from sudoku_table._formats.found import Found
from sudoku_table._modes.common_options import CARD
from sudoku_table._modes.dealing import chosen_card
from sudoku_table._pages import week
from sudoku_table._pages.card import card_pages, own_card
from sudoku_table._pages.page import Page
from sudoku_table._pages.puzzles import PrintedPuzzle, booklet_pages, fresh_puzzle, puzzle_pages
from sudoku_table._rules.notes import notes_of
from sudoku_table._rules.options import SIZE
from sudoku_table._rules.setup import Choices
from sudoku_table._sudoku.assessment import assess
from sudoku_table._sudoku.card import Card
from sudoku_table._sudoku.grid import CLASSIC, SIDES, Geometry, geometry_for, geometry_of
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import solve
from sudoku_table._text import isolated
from sudoku_table._ui.system.requirements import advice_for

MOST_PUZZLES = 1000


def declare(parser: argparse.ArgumentParser) -> None:
    parser.allow_abbrev = False
    parser.description = "With no --card, --puzzle, --booklet or --week, prints one fresh puzzle."
    what = parser.add_mutually_exclusive_group().add_argument
    what("--card", metavar="N", help="a card to cut and fold: 1 to 500, any or fresh")
    what("--puzzle", metavar="GRID_OR_FILE", help="its cells, a link, or every puzzle in a file")
    what("--booklet", type=int, metavar="N", help="N fresh puzzles, with solutions at the back")
    what(
        "--week",
        nargs="?",
        const=week.week_to_print(date.today()),
        type=_day,
        metavar="YYYY-MM-DD",
        help="a week's pack, for the week of that day or else the coming one",
    )
    add = parser.add_argument
    add("-o", "--output", required=True, type=Path, metavar="FILE.pdf", help="the file to write")
    add("--paper", type=str.lower, choices=("a4", "letter"), help="the default is your country's")
    add("--per-page", type=int, choices=(1, 2, 4, 6), help="the default is 1, in large print")
    add("--solutions", action="store_true", help="add the solutions at the back")
    add("--entries", action="store_true", help="with --puzzle: add a saved game's own numbers")
    add("--as-card", action="store_true", help="with --puzzle: make a card round it")
    add("--size", type=int, choices=SIDES, help="of a card or fresh puzzles; the default is 9")
    add("--mix", choices=list(week.MIX.labels), help="with --week; the default is gentle")
    add("--title", help="with --week: the heading of each page")
    levels = [level.value for level in Level]
    add("--level", type=str.lower, choices=levels, help="of fresh puzzles; the default is medium")
    add("--seed", type=int, metavar="S", help="the same seed makes the same fresh puzzles")
    parser.set_defaults(run=run)


def _day(text: str) -> date:
    try:
        return week.monday_of(date.fromisoformat(text) + week.WEEK) - week.WEEK
    except (ValueError, OverflowError) as error:
        raise argparse.ArgumentTypeError(f"give a date such as 2027-01-04, not {text!r}") from error


def run(arguments: argparse.Namespace) -> int:
    _check_flags(arguments)
    rng = Random(arguments.seed)
    geometry = geometry_for(arguments.size or CLASSIC.side)
    content: Card | list[PrintedPuzzle]
    if arguments.week:
        content = []
    elif arguments.card is not None or arguments.as_card:
        content = _card(arguments, geometry, rng)
    elif arguments.puzzle is not None:
        content = _own_puzzles(arguments.puzzle, arguments.entries)
    else:
        level = Level(arguments.level or "medium")
        content = _fresh_puzzles(arguments.booklet or 1, level, geometry, rng)
    for grid in [content.easy] if isinstance(content, Card) else [p.starters for p in content]:
        check_size(arguments.size, geometry_of(grid))
    try:
        from sudoku_table._ui.printing.output import (
            Paper,
            start_without_display,
            usual_paper,
            write_pdf,
        )
    except ImportError as error:
        raise SudokuTableError(advice_for(str(error))) from error
    start_without_display()
    paper = Paper(arguments.paper) if arguments.paper else usual_paper()
    write_pdf(_pages(content, arguments), arguments.output, paper)
    return 0


def _check_flags(arguments: argparse.Namespace) -> None:
    own, card = arguments.puzzle is not None, arguments.card is not None or arguments.as_card
    if (arguments.as_card or arguments.entries) and not own:
        raise SudokuTableError("--as-card and --entries are for your own puzzle: add --puzzle.")
    if card and (arguments.per_page or arguments.solutions or arguments.entries):
        raise SudokuTableError("A card takes no --per-page, --solutions or --entries.")
    if (arguments.mix or arguments.title) and not arguments.week:
        raise SudokuTableError("--mix and --title are for a week's pack: add --week.")
    if arguments.week and (arguments.size or arguments.level or arguments.per_page):
        raise SudokuTableError("A week's pack takes no --size, --level or --per-page. Use --mix.")
    if arguments.level and (own or card):
        raise SudokuTableError("--level is for fresh puzzles, not for --card or --puzzle.")
    if arguments.booklet is not None and not 1 <= arguments.booklet <= MOST_PUZZLES:
        raise SudokuTableError(f"--booklet takes 1 to {MOST_PUZZLES}, not {arguments.booklet}.")
    if own and os.path.realpath(arguments.output) == os.path.realpath(arguments.puzzle):
        raise SudokuTableError("The PDF would replace the puzzle file. Give it another name.")


def _card(arguments: argparse.Namespace, geometry: Geometry, rng: Random) -> Card:
    if arguments.card is not None:
        options = {CARD.key: CARD.checked(arguments.card, ()), SIZE: geometry.side}
        return chosen_card(Choices((), options=options), rng)
    return own_card(first_puzzle(arguments.puzzle).starters, rng)


def _own_puzzles(argument: str, with_entries: bool) -> list[PrintedPuzzle]:
    found = list(islice(puzzles_in(argument), MOST_PUZZLES + 1))
    if len(found) > MOST_PUZZLES:
        raise SudokuTableError(
            f"That file has more than {MOST_PUZZLES} puzzles. Print a part of it."
        )
    if len(found) == 1 and (verdict := assess(found[0].starters)).solutions == "none":
        raise SudokuTableError(f"That puzzle cannot be solved: {verdict.problem}.")
    if not (puzzles := list(_solvable(found, with_entries))):
        raise SudokuTableError("None of those puzzles can be solved.")
    return puzzles


def _solvable(found: list[Found], with_entries: bool) -> Iterator[PrintedPuzzle]:
    for puzzle in with_progress(found, len(found), "puzzles"):
        verdict = assess(puzzle.starters)
        if verdict.problem:
            fate = "is left out" if verdict.solutions == "none" else "is printed all the same"
            tell(f"The puzzle at line {puzzle.line} {fate}: {verdict.problem}.")
        if verdict.solutions != "none":
            title = " · ".join(dict.fromkeys(filter(None, (verdict.grade, isolated(puzzle.title)))))
            played = puzzle if with_entries else Found.of(puzzle.starters, puzzle.line)
            solution = solve(puzzle.starters).solution
            yield PrintedPuzzle(
                puzzle.starters, title, played.entries, notes_of(played.notes), solution=solution
            )


def _fresh_puzzles(
    count: int, level: Level, geometry: Geometry, rng: Random
) -> list[PrintedPuzzle]:
    return [
        fresh_puzzle(rng, level, geometry) for _ in with_progress(range(count), count, "puzzles")
    ]


def _pages(content: Card | list[PrintedPuzzle], arguments: argparse.Namespace) -> list[Page]:
    if arguments.week:
        from sudoku_table._ui.system.language import use_english

        use_english()  # It brings the names of days and months.
        title = str(week.TITLE.checked(arguments.title or "", ()))
        return week.week_pages(arguments.week, arguments.mix or "gentle", title)
    if isinstance(content, Card):
        return card_pages(content)
    build = booklet_pages if arguments.booklet or arguments.solutions else puzzle_pages
    return build(content, arguments.per_page or 1)
