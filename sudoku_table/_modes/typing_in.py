"""Typing in a puzzle. It is a mode, so that it has the table's large print, pad and zoom."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._rules.actions import Action, Clear, Entry, IllegalAction, Place
from sudoku_table._rules.events import Events
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.pieces import DeskView
from sudoku_table._rules.setup import Choices, Deal, Setup
from sudoku_table._rules.solo_actions import Restart, Undo
from sudoku_table._rules.view import (
    COVERED,
    Draft,
    Kind,
    Offer,
    Role,
    Square,
    TrayView,
    View,
    Viewer,
)
from sudoku_table._sudoku.diagnosis import Diagnosis, diagnose
from sudoku_table._sudoku.grid import BLANK_GRID, Grid, cell_name, first_clash, with_digit
from sudoku_table._text import later, plural, tr

INFO = ModeInfo(
    key="typing",
    rules_version=1,
    title=later("Type in a Puzzle"),
    credit=later("from a newspaper or a book"),
    blurb=later("Copy its numbers, then play it."),
    in_brief=(),
    seats=range(1, 2),
    timing=None,
    options=(),
    shares_help_with="solo",
)


class Diagnosed(Action, frozen=True):
    diagnosis: Diagnosis


class TypingState(Struct, frozen=True):
    """`diagnosis` is of an earlier grid until it is `current`.

    A puzzle that `came_sound` was brought in with nothing to correct.
    """

    grid: Grid
    diagnosis: Diagnosis = Diagnosis("too_few")
    current: bool = False
    earlier: tuple[Grid, ...] = ()
    came_sound: bool = False


def deal(choices: Choices, rng: Random) -> Deal:
    return Deal(choices.puzzle or BLANK_GRID)


def start(setup: Setup) -> TypingState:
    return TypingState(setup.deal.starters)


def outcome(state: TypingState) -> Outcome | None:
    return None


def deadline(state: TypingState) -> Entry | None:
    return None


def must_think(state: TypingState) -> bool:
    return not state.current


def think(state: TypingState) -> Diagnosed:
    return Diagnosed(diagnose(state.grid))


def apply(state: TypingState, entry: Entry) -> tuple[TypingState, Events]:
    match entry.action:
        case Diagnosed(diagnosis):
            sound = state.came_sound if state.earlier else diagnosis.verdict == "one"
            return replace(state, diagnosis=diagnosis, current=True, came_sound=sound), ()
        case Undo() if state.earlier:
            return replace(
                state, grid=state.earlier[-1], current=False, earlier=state.earlier[:-1]
            ), ()
        case Undo():
            raise IllegalAction(tr("There is nothing to undo."))
        case Place(cell, digit):
            grid = with_digit(state.grid, cell, digit)
        case Clear(cell):
            grid = with_digit(state.grid, cell, 0)
        case Restart():
            grid = BLANK_GRID
        case _:
            raise IllegalAction(tr("Type only the puzzle’s printed numbers here."))
    if grid == state.grid:
        return state, ()
    return replace(state, grid=grid, current=False, earlier=(*state.earlier, state.grid)), ()


def view(state: TypingState, viewer: Viewer) -> View:
    found, verdict = state.diagnosis, _verdict(state)
    squares = tuple(
        Square(Kind.STARTER, digit, wrong=cell in found.suspects) if digit else Square()
        for cell, digit in enumerate(state.grid)
    )
    playable = state.current and found.verdict in ("one", "many")
    title = plural(
        "Not started yet · {n} number", "Not started yet · {n} numbers", 81 - state.grid.count(0)
    )
    return View(
        squares=COVERED if viewer.paused else squares,
        covered=viewer.paused,
        seat=0,
        live=not viewer.paused,
        turn=0,
        prompt=_not_for_solving(state) or verdict,
        offers=(
            Offer(Undo(), tr("Undo"), "U", bool(state.earlier)),
            Offer(
                Restart(),
                tr("Clear the grid"),
                ask_first=tr("Rub out every number?"),
                role=Role.MENU,
            ),
        ),
        pieces=(DeskView(title, moves_on=True),),
        tray=TrayView(starters=True),
        part=Draft(state.grid, playable, unique=found.verdict == "one", verdict=verdict),
    )


def _not_for_solving(state: TypingState) -> str:
    """The preview looks so like the game that people start to solve in it."""
    first = state.earlier[0] if state.earlier else state.grid
    only_added = all(old in (0, new) for old, new in zip(first, state.grid, strict=True))
    if state.came_sound and only_added and first != state.grid:
        return tr(
            "That adds a starter to the puzzle itself. To solve it, press Undo and then Play."
        )
    return ""


def _verdict(state: TypingState) -> str:
    found = state.diagnosis
    if not any(state.grid):
        return tr("Type the puzzle row by row. For an empty cell, press Space or 0.")
    match found.verdict:
        case "too_few":
            return tr("Too few numbers so far. Keep going: Space or 0 leaves a cell empty.")
        case "one" if found.level:
            level = found.level.label
            return tr(
                "It has one solution, and its level is {level}. Check it over, then press Play.",
                level=level,
            )
        case "one":
            return tr(
                "It has one solution, and its level is beyond Expert. Check it over, "
                "then press Play."
            )
        case "many":
            return tr("It has several solutions so far. Is a number still missing?")
        case "clash" if clash := first_clash(state.grid):
            return tr("No solution: the crossed numbers clash, with {clash}.", clash=clash)
        case "clash":
            return tr("No solution: the crossed numbers clash.")
        case "none" if found.suspects:
            cell = cell_name(found.suspects[0])
            return tr(
                "No solution. Check the crossed numbers, and first the one in {cell}.", cell=cell
            )
        case "none":
            return tr("No solution, and more than one number looks mistyped. Check each row.")
    return tr("This puzzle could not be checked in a reasonable time.")
