"""Checking the players' choices, and turning them into a set-up."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.mode import NO_CLOCK, Mode, ModeInfo
from sudoku_table._rules.options import SIZE, SeatOption, Value
from sudoku_table._rules.setup import (
    COMPUTER_PREFIX,
    STRONGEST,
    WEAKEST,
    Choices,
    Player,
    Setup,
)
from sudoku_table._sudoku.grid import Grid
from sudoku_table._text import later, tr

LONGEST_NAME = 1000
MOST_SECONDS = 36_000

_NOT_A_PUZZLE = {
    "none": later("That puzzle has no solution."),
    "many": later("That puzzle has more than one solution, so a number could not be judged."),
    "unknown": later("That puzzle could not be checked in a reasonable time."),
}


def default_choices(info: ModeInfo) -> Choices:
    names = info.seat_names[: info.seats[0]]
    return checked(info, Choices(tuple(map(Player, names))))


def prepare(mode: Mode[Any], choices: Choices, rng: Random) -> Setup:
    choices = checked(mode.INFO, choices)
    deal = mode.deal(choices, rng)
    return Setup(mode.INFO.key, choices, replace(deal, seed=rng.getrandbits(32)))


def checked(info: ModeInfo, choices: Choices) -> Choices:
    """The choices in standard form with defaults filled in, or an error that names the fault."""
    options = dict(choices.options)
    for size in (option for option in info.options if option.key == SIZE):
        asked = choices.geometry.side if choices.puzzle else options.get(SIZE, size.default)
        options[SIZE] = size.checked(asked, ())
    side = replace(choices, options=options).geometry.side
    players = _checked_players(on_a_board(info, side), choices.players)
    if choices.first not in range(len(players)):
        raise SudokuTableError(tr("The player who starts must be one of the players."))
    if choices.puzzle:
        _check_puzzle(info, choices.puzzle)
    options = _checked_options(on_a_board(info, side), options, [player.name for player in players])
    return replace(choices, players=players, options=options)


def on_a_board(info: ModeInfo, side: int) -> ModeInfo:
    """A copy of `info` with the defaults for a board of that size."""
    options = tuple(replace(each, default=each.default_on(side)) for each in info.options)
    return replace(info, timing=info.timing and info.timing.on(side), options=options)


def _check_puzzle(info: ModeInfo, puzzle: Grid) -> None:
    from sudoku_table._sudoku.solver import solve  # Late, to keep start-up fast.

    count = solve(puzzle).solutions
    if count != "one" and (info.needs_one_solution or count != "many"):
        raise SudokuTableError(tr(_NOT_A_PUZZLE[count]))
    if 0 not in puzzle:
        raise SudokuTableError(tr("That puzzle has no blanks left to fill."))


def _checked_players(info: ModeInfo, players: Sequence[Player]) -> tuple[Player, ...]:
    if len(players) not in info.seats:
        raise SudokuTableError(
            tr(
                "{game} is for {players}, not {given}.",
                game=tr(info.title),
                players=info.seats_in_words,
                given=len(players),
            )
        )
    tidy = tuple(checked_player(info, player) for player in players)
    seen = set()
    for player in tidy:
        if player.key in seen and not player.strength:
            raise SudokuTableError(
                tr("Two players are called {name}. Change one name.", name=player.short_name)
            )
        seen.add(player.key)
    return tidy


def checked_name(typed: str) -> str:
    # A terminal can pass bytes that are not valid text, which could not be stored.
    name = " ".join(typed.encode(errors="replace").decode().split())
    if not name:
        raise SudokuTableError(tr("Each player needs a name."))
    if len(name) > LONGEST_NAME:
        raise SudokuTableError(tr("A name may have at most {most} characters.", most=LONGEST_NAME))
    return name


def checked_player(info: ModeInfo, player: Player) -> Player:
    name = checked_name(player.name)
    if (squeezed := name.replace(" ", "").casefold()).startswith(COMPUTER_PREFIX):
        name = _checked_computer(info, squeezed)
    if info.timing is None:
        return Player(name)
    seconds = info.timing.default if player.seconds is None else player.seconds
    if seconds == NO_CLOCK and NO_CLOCK in info.timing.presets:
        needs_clock = Player(name).strength and info.timing.for_a_turn
        return replace(player, name=name, seconds=info.timing.default if needs_clock else NO_CLOCK)
    if not 1 <= seconds <= MOST_SECONDS:
        raise SudokuTableError(
            tr(
                "{option} must be from 1 to {most} seconds, not {seconds}.",
                option=tr(info.timing.label),
                most=MOST_SECONDS,
                seconds=seconds,
            )
        )
    return replace(player, name=name, seconds=seconds)


def _checked_computer(info: ModeInfo, name: str) -> str:
    if not info.has_computer:
        raise SudokuTableError(tr("{game} is for a person, not a computer.", game=tr(info.title)))
    with suppress(ValueError):
        name = Player.computer(float(name.removeprefix(COMPUTER_PREFIX))).name
    if Player(name).strength is None:
        raise SudokuTableError(
            tr(
                "A computer needs a strength from {weakest:g} to {strongest:g}, as in "
                "computer:2.4.",
                weakest=WEAKEST,
                strongest=STRONGEST,
            )
        )
    return name


def _checked_options(info: ModeInfo, given: dict[str, Value], names: list[str]) -> dict[str, Value]:
    declared = {option.key: option for option in info.options}
    if unknown := sorted(given.keys() - declared):
        raise SudokuTableError(
            tr("{game} has no option called {key}.", game=tr(info.title), key=unknown[0])
        )
    values = {key: o.checked(given.get(key, o.default), names) for key, o in declared.items()}
    for option in info.options:
        if not isinstance(option, SeatOption) or values[option.key] is None:
            continue
        if any(values[key] != needed for key, needed in option.implies.items()):
            raise SudokuTableError(tr(option.rule))
    return values
