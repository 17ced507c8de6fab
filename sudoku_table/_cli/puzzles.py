"""`sudoku-table puzzles`: check and grade the puzzles in a file."""

import argparse
import json
import sys

from sudoku_table._cli.output import for_a_table
from sudoku_table._cli.progress import Progress
from sudoku_table._cli.puzzle_argument import doubts_in_words, items_of, tell
from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.source import line_count
from sudoku_table._sudoku.assessment import Assessment, assess
from sudoku_table._sudoku.grid import to_text

_HEADING = f"   Line  Solutions  Level   Rating  {'Starters':<81}  Notes"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a file of puzzles, a picture, a PDF, or - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    items, text = items_of(arguments.file)
    if not arguments.json:
        print(_HEADING)
    describe = _as_json if arguments.json else _row
    with Progress(lambda: line_count(text), "lines") as progress:
        for item in items:
            if isinstance(item, Unread):
                with progress.aside(sys.stderr):
                    tell(item.message)
            else:
                description = describe(item, assess(item.starters))
                with progress.aside(sys.stdout):
                    print(description)
            progress.reach(item.line)
    return 0


def _as_json(puzzle: Found, verdict: Assessment) -> str:
    fields = {
        "givens": to_text(puzzle.starters),
        "solutions": verdict.solutions,
        "level": verdict.level,
        "rating": verdict.rating,
        "logical": verdict.logical,
        "techniques": verdict.techniques,
        "problem": verdict.problem,
        "line": puzzle.line,
        "title": puzzle.title,
        "entries": to_text(puzzle.entries),
        "notes": ["".join(map(str, noted)) for noted in puzzle.notes],
        "remark": puzzle.remark,
        "doubtful": puzzle.doubtful,
    }
    return json.dumps(fields)


def _row(puzzle: Found, verdict: Assessment) -> str:
    rating = "-" if verdict.rating is None else f"{verdict.rating:.1f}"
    beyond = "beyond the hints" if verdict.level and not verdict.logical else ""
    notes = "; ".join(
        filter(
            None,
            (
                verdict.problem,
                beyond,
                for_a_table(puzzle.title),
                puzzle.remark,
                doubts_in_words(puzzle),
            ),
        )
    )
    return (
        f"{puzzle.line:>7}  {verdict.solutions:<9}  {verdict.level or '-':<6}  {rating:>6}  "
        f"{to_text(puzzle.starters)}  {notes}"
    ).rstrip()
